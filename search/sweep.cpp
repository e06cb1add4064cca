#include "search/sweep.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "account/fighter.h"
#include "account/notation.h"
#include "engine/expected/expected.h"
#include "search/lineups/search.h"
#include "search/troop_splits.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr int kDefaultPoints = 21;
constexpr double kUsualReach = 0.5;  // of the present army or stat, either way
constexpr double kLeastBonus = -99;
constexpr double kMostBonus = 100'000;

// The troops in the input's lines, or their mean bonus.
double value_in(const Fighter& fighter, const SweepInput& input) {
  double sum = 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (!input.lines.has(line)) continue;
    sum += input.quantity == Quantity::TroopCount
               ? troops_of(fighter)[line].value
               : fighter.bonus[line][input.stat].points / std::popcount(input.lines.bits);
  }
  return sum;
}

// Several lines move together: troops in proportion, bonuses by the same number of points.
Fighter with_value(Fighter fighter, const SweepInput& input, double value) {
  if (input.quantity == Quantity::Bonus) {
    const double change = value - value_in(fighter, input);
    for (const TroopClass line : kEvery<TroopClass>) {
      double& points = fighter.bonus[line][input.stat].points;
      if (input.lines.has(line)) points = std::max(points + change, kLeastBonus);
    }
    return fighter;
  }
  ByClass<Troops> troops = troops_of(fighter);
  if (input.lines == LineSet::all()) {
    TroopShares shares;
    std::ranges::transform(troops, shares.begin(), &Troops::value);
    troops = divide_troops({std::llround(value)}, shares);
  } else {
    troops[input.lines.front()] = {std::llround(value)};
  }
  return with_troops(std::move(fighter), troops);
}

double parse_end(std::string_view end, const std::string& typed, const SweepInput& input) try {
  if (input.quantity == Quantity::Bonus) return parse_percent(typed, kLeastBonus, kMostBonus);
  if (input.quantity == Quantity::Stars) return parse_stars(typed).value;
  if (input.quantity == Quantity::HeroWidget) return parse_count(typed, 0, WidgetLevel::kMax);
  return parse_count(typed, input.lines == LineSet::all() ? 1 : 0, Troops::kMax);
} catch (const InputError& error) {
  throw InputError(fmt::format("the sweep's {} value: {}", end, error.what()));
}

Interval usual_range(Quantity quantity, double present) {
  if (quantity == Quantity::Stars) return {0, StarStep::kMax};
  if (quantity == Quantity::HeroWidget) return {0, WidgetLevel::kMax};
  const double reach = kUsualReach * (quantity == Quantity::Bonus ? 100 + present : present);
  return {present - reach, present + reach};
}

std::vector<double> values_for(const SweepInput& input, const SweepRange& range, double present) {
  Interval ends = usual_range(input.quantity, present);
  if (!range.from.empty()) ends.low = parse_end("first", range.from, input);
  if (!range.to.empty()) ends.high = parse_end("last", range.to, input);
  if (ends.low >= ends.high) {
    throw InputError(
        fmt::format("the sweep's first value, {:.10g}, must be below its last, {:.10g}", ends.low, ends.high));
  }
  const std::int64_t points = range.points.value_or(input.is_of_hero() ? kMaxSweepPoints : kDefaultPoints);
  const double per_unit = input.quantity == Quantity::Bonus ? 10 : 1;  // a report shows one decimal
  std::vector<double> values;
  for (std::int64_t i = 0; i < points; ++i) {
    const double value =
        std::round(std::lerp(ends.low, ends.high, static_cast<double>(i) / (points - 1)) * per_unit) / per_unit;
    if (values.empty() || value > values.back()) values.push_back(value);
  }
  return values;
}

SweepPoint point_at(double value, const PossibleFights& fights, const SweepRequest& asked) {
  for (const Side side : kEvery<Side>) {
    if (total_of(troops_of(fights.shown[side])) == Troops{}) {
      throw InputError("the sweep's first value leaves an army without troops");
    }
  }
  const Outcome outcome = fight_expected(compile(fights.shown, asked.rules));
  return {value, std::llround(outcome.left(fights.own) - outcome.left(enemy_of(fights.own))),
          odds_of(set_of(fights.plausible, fights.own), asked.rules, asked.plan)};
}

Sweep sweep_from(Sweep sweep, const std::function<PossibleFights(double)>& fights_at, const SweepRequest& asked,
                 Progress& progress) {
  const std::vector<double> values = values_for(asked.input, asked.range, sweep.present);
  progress.begin("sweeping", std::ssize(values));
  for (const double value : values) {
    sweep.interrupted = !sweep.points.empty() && progress.stop_requested();
    if (sweep.interrupted) break;
    const SweepPoint point = point_at(value, fights_at(value), asked);
    if (!sweep.points.empty() && (point.margin > 0) != (sweep.points.back().margin > 0))
      sweep.turns.push_back(sweep.points.size());
    sweep.points.push_back(point);
    progress.advance();
  }
  return sweep;
}

PossibleFights fights_of(const SearchRequest& search, const Deployment& lineup) {
  const BattleSet battles = search.battles_of(lineup, search.enemies.front());
  PossibleFights fights{battles.own, battles.at(0)};
  for (std::size_t i = 0; i < battles.size; ++i) fights.plausible.push_back(battles.at(i));
  return fights;
}

Sweep sweep_hero(SearchRequest search, const Deployment& lineup, const SweepRequest& asked, Progress& progress) {
  AccountHero& hero = search.holdings.heroes.at(asked.input.hero);
  int& level = asked.input.quantity == Quantity::Stars ? hero.star_step.value : hero.widget.value;
  const auto fights_at = [&](double value) {
    level = static_cast<int>(value);
    return fights_of(search, lineup);
  };
  return sweep_from({asked.input, search.own_side(), static_cast<double>(level)}, fights_at, asked, progress);
}

void check_heroes_can_vary(const SweepInput& input, bool has_account) {
  if (input.is_of_hero() && !has_account) {
    throw InputError(
        "a battle does not say which part of its bonuses comes from stars or widgets; give an account, and the battle "
        "as its enemy");
  }
  if (input.quantity == Quantity::HeroWidget && !hero_of(input.hero).widget) {
    throw InputError(hero_of(input.hero).name + " has no widget");
  }
}

}  // namespace

Sweep sweep_fights(const PossibleFights& fights, const SweepRequest& asked, Progress& progress) {
  check_heroes_can_vary(asked.input, false);
  const Side side = asked.input.side.value_or(fights.own);
  const auto fights_at = [&](double value) {
    PossibleFights changed = fights;
    changed.shown[side] = with_value(changed.shown[side], asked.input, value);
    for (Battle& battle : changed.plausible) battle[side] = with_value(battle[side], asked.input, value);
    return changed;
  };
  return sweep_from({asked.input, fights.own, value_in(fights.shown[side], asked.input)}, fights_at, asked, progress);
}

Sweep sweep_account(SearchRequest search, const SweepRequest& asked, Progress& progress) {
  const SweepInput& input = asked.input;
  check_heroes_can_vary(input, search.given.empty());
  if (input.is_of_hero()) search.pinned.push_back(input.hero);
  search.shown = 1;
  const Deployment best = search_lineups(search, progress).best.front().lineup;
  Sweep sweep = input.is_of_hero() ? sweep_hero(search, best, asked, progress)
                                   : sweep_fights(fights_of(search, best), asked, progress);
  sweep.lineup = best;
  return sweep;
}

}  // namespace shardwise
