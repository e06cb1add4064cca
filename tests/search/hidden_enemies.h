#pragma once

#include <algorithm>
#include <cmath>

#include "benchmark/usual.h"
#include "engine/expected/expected.h"
#include "search/lineups/joiner_pool.h"
#include "search/lineups/search.h"
#include "tests/harness/random_battles.h"

// Searches against an enemy whose heroes and joiners are hidden, judged once they are revealed. The enemy is a second
// made-up account that fields what it owns, and owes nothing to the search's list of plausible armies.
namespace shardwise::test {

class MadeUpServer {
 public:
  explicit MadeUpServer(std::uint64_t seed) : random_(seed), generation_(random_.between(1, 8)) {}

  // From a free player to a big spender. The newest heroes are the likeliest to be missing or low.
  Holdings player() {
    const int wealth = random_.between(0, 10);
    Holdings player{.generation = generation_};
    player.troops.march = {1000 * random_.between(80, 200)};
    const Truegold truegold{std::clamp(generation_ + random_.between(-2, 1), 0, 8)};
    player.troops.kinds.values.fill({{truegold.value > 0 ? 10.0 : random_.between(8, 10)}, truegold});
    for (StatBonuses& line : player.bonus) {
      for (Percent& stat : line) stat.points = generation_ * (70 + 6 * wealth) * random_.between(85, 115) / 100.0;
    }
    for (const Hero& hero : heroes()) {
      const int age = generation_ - hero.generation;
      if (age < 0 || (age > 3 && hero.rarity == Rarity::Mythic) || hero.rarity == Rarity::Rare) continue;
      if (hero.rarity == Rarity::Mythic && random_.between(0, 14) > wealth + 4 + 3 * age) continue;
      const int step =
          hero.rarity == Rarity::Mythic ? random_.between(10, 22) + wealth + 3 * age : random_.between(18, 30);
      player.heroes[hero.id] = {.star_step = {std::min(step, StarStep::kMax)},
                                .widget = {hero.widget ? random_.between(0, wealth) : 0},
                                .skill_lag = {0, random_.between(0, 3) / 3, random_.between(0, 2) / 2}};
    }
    return player;
  }

  // Mostly the hero with the highest bonus, and one time in four the next.
  std::vector<HeroId> leaders_of(const Holdings& player, bool surely_best) {
    std::vector<HeroId> leaders;
    for (const TroopClass line : kEvery<TroopClass>) {
      std::vector<HeroId> owned = player.owned_heroes();
      std::erase_if(owned, [&](HeroId hero) { return hero_of(hero).troop_class != line; });
      std::ranges::stable_sort(owned, std::greater(),
                               [&](HeroId hero) { return hero_of(hero).star_bonus(player.heroes.at(hero).star_step); });
      leaders.push_back(owned[!surely_best && owned.size() > 1 && random_.between(0, 3) == 0 ? 1 : 0]);
    }
    return leaders;
  }

  // Two members in three bring what they are asked for, and the others whatever they have.
  std::vector<Joiner> joiners_of(Side side) {
    const std::vector<HeroId> asked = asked_joiners(side, generation_);
    std::vector<Joiner> joiners;
    while (joiners.size() < kCountedJoiners) {
      const Hero& any = random_.hero();
      if (any.generation > generation_ || !any.skills.front().fights()) continue;
      const HeroId hero =
          random_.between(0, 2) > 0 ? asked[random_.between(0, static_cast<int>(asked.size()) - 1)] : any.id;
      joiners.push_back({hero, {std::min(random_.between(3, 8), SkillLevel::kMax)}});
    }
    return joiners;
  }

  Split formation() {
    const int infantry = 5 * random_.between(7, 13);
    const int cavalry = 5 * random_.between(1, std::min(8, (100 - infantry) / 5));
    return {{infantry, cavalry, 100 - infantry - cavalry}};
  }

  int between(int low, int high) { return random_.between(low, high); }

 private:
  RandomBattles random_;
  int generation_;
};

struct RevealedFight {
  double ours = 0;   // the true chance of the lineup that the search chose
  double usual = 0;  // and of the same heroes at the usual split
  Interval stated;
};

// Inlined, GCC takes the emptied optional for uninitialised.
[[gnu::noinline]] inline KnownArmy without_heroes(KnownArmy army) {
  army.leaders = {};
  army.joiners.reset();
  return army;
}

// Solo attacks, rallies, defences and garrisons in turn. The enemy's size makes the fight close, where advice matters.
inline RevealedFight fight_hidden_enemy(std::uint64_t seed) {
  constexpr int kTrueTrials = 2000;
  MadeUpServer server(seed);
  const bool in_group = seed % 2 == 1;
  const Side own = seed % 4 < 2 ? Side::Attacker : Side::Defender;
  const Role attack = in_group ? Role::Rally : Role::Solo;
  SearchRequest request{
      .holdings = server.player(), .role = own == Side::Attacker ? attack : Role::Defender, .shown = 1};
  const Holdings& holdings = request.holdings;
  request.troops = {holdings.troops.march.value * (in_group ? 6 : 1)};
  if (in_group) request.joiners = joiners_in({}, holdings);

  const Holdings other = server.player();
  const Split formation = server.formation();
  March march{server.leaders_of(other, false),
              in_group ? server.joiners_of(enemy_of(own)) : std::vector<Joiner>{},
              {},
              own == Side::Attacker ? Role::Defender : attack};
  const auto enemy_of_size = [&](double size) {
    march.troops = troops_of({std::llround(size)}, formation);
    return make_fighter(other, march);
  };
  const Split usual = own == Side::Attacker ? Split{{50, 20, 30}} : Split{{60, 20, 20}};
  const Fighter plain =
      request.fighter_of({server.leaders_of(holdings, true),
                          in_group ? usual_joiners(own, holdings.generation) : std::vector<Joiner>{}, usual});
  Interval even{request.troops.value / 30.0, request.troops.value * 30.0};
  while (even.high > 1.01 * even.low) {
    const double size = std::sqrt(even.low * even.high);
    (fight_expected(compile({plain, enemy_of_size(size)}, {})).margin() > 0 ? even.low : even.high) = size;
  }
  // The search finds better heroes than those, and in a group better joiners.
  const Fighter truth = enemy_of_size(even.low * (server.between(90, 125) + (in_group ? 10 : 0)) / 100);

  request.enemies = {make_enemy("", FightSource::Report, without_heroes(known_army_of(truth)),
                                {.side = enemy_of(own), .faces_group = in_group, .generation = holdings.generation})};
  Progress progress;
  const RankedLineup best = search_lineups(request, progress).best.front();
  request.enemies.front().plausible = {truth};
  request.plan.seed = seed + 1000;
  return {odds_of(request, best.lineup, kTrueTrials).win_rate,
          odds_of(request, {best.lineup.leaders, best.lineup.joiners, usual}, kTrueTrials).win_rate,
          best.odds.win_rate_range};
}

struct RevealedTotals {
  int fights = 0;
  double ours = 0;
  double usual = 0;
  int far_below_usual = 0;  // by more than 5 points
  int in_range = 0;
  double range_width = 0;

  void add(const RevealedFight& fight) {
    ++fights;
    ours += fight.ours;
    usual += fight.usual;
    far_below_usual += fight.ours < fight.usual - 0.05 ? 1 : 0;
    in_range += fight.stated.contains(fight.ours) ? 1 : 0;
    range_width += fight.stated.high - fight.stated.low;
  }
};

}  // namespace shardwise::test
