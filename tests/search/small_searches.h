#pragma once

#include <algorithm>

#include "search/lineups/pruning.h"
#include "search/troop_splits.h"
#include "tests/harness/random_battles.h"

namespace shardwise::test {

// A few heroes and joiners of any kind against one or two enemies, from a fifth as strong to five times.
inline SearchRequest small_search(std::uint64_t seed, std::size_t roster = 5, std::size_t joiners = 5) {
  RandomBattles random(seed);
  SearchRequest request{.role = kEvery<Role>[seed % kCountOf<Role>]};
  request.rules.set = random.between(0, 2) == 0 ? RuleSet::Published : RuleSet::Observed;
  const int troops = 2000 << random.between(0, 9);
  const int bonus = random.between(100, 1200);
  const Fighter own = random.fighter(troops, bonus);
  request.troops = {troops};
  request.holdings.bonus = own.bonus;
  request.holdings.troops.kinds.values.fill({own.squads[0].tier, own.squads[0].truegold});
  while (request.holdings.heroes.size() < roster) {
    const Hero& hero = random.hero();
    request.holdings.heroes[hero.id] = {.star_step = {random.between(6, StarStep::kMax)},
                                        .widget = {hero.widget ? random.between(0, WidgetLevel::kMax) : 0}};
  }
  while (request.role != Role::Solo && request.joiners.size() < joiners) {
    const HeroId hero = random.hero().id;
    if (!std::ranges::contains(request.joiners, hero, &Joiner::hero))
      request.joiners.push_back({hero, {random.between(3, 5)}});
  }
  for (int enemies = random.between(0, 3) == 0 ? 2 : 1; enemies > 0; --enemies) {
    request.enemies.push_back(
        {"enemy", {random.fighter(troops * random.between(2, 12) / 4, bonus * random.between(80, 200) / 100)}});
  }
  return request;
}

// The best margin of every trio with every joiner set, best first, from whole battles and with nothing pruned.
inline std::vector<double> exhaustive_margins(const SearchRequest& request, const LineupSpace& space) {
  std::vector<double> margins;
  const std::vector<SplitFight> grid = fights_of(request.troops, split_grid(kCoarseStepPercent));
  for (const std::vector<HeroId>& trio : space.trios) {
    for (const JoinerSet& set : space.joiner_sets) {
      const Fighter own = request.fighter_of({trio, space.joiners_of(set), {{34, 33, 33}}});
      std::vector<double> worst(grid.size(), HUGE_VAL);
      for (const Enemy& enemy : request.enemies) {
        const Matchup matchup = compile({own, enemy.likeliest()}, request.rules);
        RateTable table(matchup, Timing::Steady);
        std::vector<SplitFight> fights = grid;
        fight_splits(table, matchup.troops[Side::Defender], Precision::Double, fights);
        for (std::size_t i = 0; i < grid.size(); ++i) worst[i] = std::min(worst[i], fights[i].margin);
      }
      margins.push_back(std::ranges::max(worst));
    }
  }
  std::ranges::sort(margins, std::greater());
  return margins;
}

// The margins of the best `places` that pruning finds.
inline std::vector<double> pruned_margins(const SearchRequest& request, const LineupSpace& space, std::size_t places) {
  Progress progress;
  std::vector<double> margins;
  for (const ShortlistEntry& entry : shortlist(request, space, {places, places}, progress).best)
    margins.push_back(entry.margin);
  return margins;
}

}  // namespace shardwise::test
