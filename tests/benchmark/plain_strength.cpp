#include "tests/benchmark/plain_strength.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <optional>

#include "benchmark/strength/setup.h"
#include "benchmark/usual.h"
#include "engine/bear.h"

namespace shardwise::test {
namespace {

constexpr Troops kAnySize{100'000};
constexpr Split kAnySplit{{50, 20, 30}};
constexpr double kNothing = -std::numeric_limits<double>::infinity();

std::vector<Joiner> joiners_in(Scenario scenario, Side side, int generation) {
  return setup_of(scenario).has_joiners ? usual_joiners(side, generation) : std::vector<Joiner>{};
}

// With and without a leader of each class.
std::vector<std::vector<HeroId>> every_lineup(const Holdings& account) {
  std::vector<std::vector<HeroId>> lineups(1);
  const std::vector<HeroId> owned = account.owned_heroes();
  for (const TroopClass line : kEvery<TroopClass>) {
    const std::size_t shorter = lineups.size();
    for (const HeroId hero : owned) {
      for (std::size_t i = 0; i < shorter && hero_of(hero).troop_class == line; ++i) {
        std::vector<HeroId> longer = lineups[i];
        longer.push_back(hero);
        lineups.push_back(std::move(longer));
      }
    }
  }
  return lineups;
}

}  // namespace

Fighter with_troops(Fighter fighter, const AccountTroops& troops, const Split& split, Troops size) {
  fighter.squads.clear();
  for (const TroopClass line : kEvery<TroopClass>) {
    const TroopKind& kind = troops.kinds[line];
    fighter.squads.push_back({line, kind.tier, kind.truegold, {size.value * split[line] / 100}});
  }
  return fighter;
}

PlainStrength::PlainStrength(const Holdings& account, const Rules& rules)
    : rules_(rules), usual_(usual_holdings(account.generation, usual_stars())) {
  const int generation = account.generation;
  const Fighter own_troops = with_troops({}, account.troops, kAnySplit, kAnySize);
  for (const Scenario scenario : {Scenario::Solo, Scenario::Rally, Scenario::Defence, Scenario::Garrison}) {
    const Side enemy = enemy_of(setup_of(scenario).side);
    for (const auto& [leaders, split] : usual_armies(enemy, generation)) {
      const Fighter side =
          side_of(usual_, leaders, setup_of(scenario).opponents_role, joiners_in(scenario, enemy, generation));
      opponents_[scenario].emplace_back(with_troops(side, usual_.troops, split, kAnySize), own_troops, rules);
    }
  }
  const auto captain = [&](Side side, std::vector<Joiner> joiners) {
    return side_of(usual_, usual_armies(side, generation).front().leaders,
                   side == Side::Attacker ? Role::Rally : Role::Defender, std::move(joiners));
  };
  usual_points_ = points_of(captain(Side::Attacker, usual_joiners(Side::Attacker, generation)), {{10, 10, 80}});
  for (const Side side : kEvery<Side>) {
    const auto march = [&](std::optional<HeroId> fourth) {
      std::vector<Joiner> joiners = usual_joiners(side, generation);
      joiners.pop_back();
      if (fourth) joiners.push_back({*fourth, {5}});
      const Fighter rally = with_troops(captain(side, joiners), account.troops, kAnySplit, kAnySize);
      return std::exp(best_for_each_troop(side == Side::Attacker ? Scenario::Rally : Scenario::Garrison, rally));
    };
    plain_march_[side] = march(std::nullopt);
    for (const HeroId hero : asked_joiners(side, generation)) march_with_[side][hero] = march(hero);
  }
}

Fighter PlainStrength::side_of(const Holdings& account, const std::vector<HeroId>& leaders, Role role,
                               std::vector<Joiner> joiners) const {
  return with_troops(make_fighter(account, {leaders, std::move(joiners), {}, role}, rules_), account.troops, kAnySplit,
                     kAnySize);
}

double PlainStrength::points_of(const Fighter& side, const Split& split) const {
  const auto& [infantry, cavalry, archers] = split.values;
  return bear_points(bear_rates(SideMeans(side, rules_), muster(side.squads, rules_), side.bonus, {5}, LineSet::all()),
                     {{1000.0 * infantry, 1000.0 * cavalry, 1000.0 * archers}});
}

double PlainStrength::best_for_each_troop(Scenario scenario, const Fighter& side) const {
  double best = kNothing;
  if (scenario == Scenario::Bear) {
    for (const Split& split : setup_of(scenario).formations) best = std::max(best, points_of(side, split));
    return 2 * std::log(best / usual_points_);
  }
  const SmoothSide own(side, with_troops({}, usual_.troops, kAnySplit, kAnySize), rules_);
  const std::vector<SmoothSide>& enemies = opponents_[scenario];
  SmoothArmy army = own.army();
  for (const Split& split : setup_of(scenario).formations) {
    army.shares = quad_of(split) / 100;
    const auto [a, b, c] = break_even(army, std::array{enemies[0].army(), enemies[1].army(), enemies[2].army()});
    best = std::max(best, std::log(std::cbrt(double{a} * b * c)));
  }
  return best;
}

double PlainStrength::led(const Holdings& account, Scenario scenario, const std::vector<HeroId>& leaders) {
  std::vector<int> key{static_cast<int>(scenario)};
  for (const HeroId hero : leaders)
    key.insert(key.end(), {static_cast<int>(hero), account.owned(hero)->star_step.value});
  for (const Percent passive : account.passives()) key.push_back(static_cast<int>(std::lround(100 * passive.points)));
  const auto [entry, is_new] = fought_.try_emplace(std::move(key));
  if (is_new) {
    const ScenarioSetup& setup = setup_of(scenario);
    const Fighter side = side_of(account, leaders, setup.role, joiners_in(scenario, setup.side, account.generation));
    entry->second = best_for_each_troop(scenario, side) +
                    std::log(static_cast<double>(account.troops.march.value) * (setup.has_joiners ? 6 : 1));
  }
  return entry->second;
}

double PlainStrength::joining(const Holdings& account) const {
  double score = std::log(static_cast<double>(account.troops.march.value));
  const auto count = static_cast<std::size_t>(account.troops.marches.value_or(5));
  for (const Side side : kEvery<Side>) {
    std::vector<double> marches(count, plain_march_[side]);
    for (const auto& [hero, at_level_5] : march_with_[side]) {
      const int level = account.owned(hero) == nullptr ? 0 : account.owned(hero)->skill_levels()[0].value;
      if (level >= 4) marches.push_back(std::lerp(plain_march_[side], at_level_5, level == 5 ? 1 : 0.8 * 0.25));
    }
    std::ranges::sort(marches, std::greater{});
    marches.resize(count);
    score += (side == Side::Attacker ? 0.7 : 0.3) * std::log(std::accumulate(marches.begin(), marches.end(), 0.0));
  }
  return score;
}

double PlainStrength::score(const Holdings& account, Scenario scenario) {
  if (scenario == Scenario::Joining) return joining(account);
  double best = kNothing;
  for (const std::vector<HeroId>& leaders : every_lineup(account))
    best = std::max(best, led(account, scenario, leaders));
  return best;
}

double PlainStrength::score(const Holdings& account, const Weights& weights) {
  double sum = 0;
  for (const Scenario scenario : kEvery<Scenario>) sum += weights[scenario] * score(account, scenario);
  return sum;
}

}  // namespace shardwise::test
