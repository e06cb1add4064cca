#include "search/sweep.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "account/fighter.h"
#include "account/notation.h"
#include "engine/expected/expected.h"
#include "engine/rolled/trial_summary.h"
#include "search/lineups/search.h"
#include "search/showing.h"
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

std::string description_of(const SweepInput& input, Side side) {
  if (input.is_of_hero())
    return hero_of(input.hero).name + (input.quantity == Quantity::Stars ? "'s stars" : "'s widget");
  return fmt::format("the {}'s {}{}", name_of(side),
                     input.lines == LineSet::all() ? "" : std::string(name_of(input.lines.front())) + " ",
                     input.quantity == Quantity::TroopCount ? "troops" : std::string(name_of(input.stat)) + " bonus");
}

std::string label_of(Quantity quantity, double value) {
  if (quantity == Quantity::Bonus) return fmt::format("{:+g}%", value);
  return quantity == Quantity::Stars ? stars_text({static_cast<int>(value)}) : grouped(std::llround(value));
}

double parse_end(std::string_view option, const std::string& typed, const SweepInput& input) try {
  if (input.quantity == Quantity::Bonus) return parse_percent(typed, kLeastBonus, kMostBonus);
  if (input.quantity == Quantity::Stars) return parse_stars(typed).value;
  if (input.quantity == Quantity::HeroWidget) return parse_count(typed, 0, WidgetLevel::kMax);
  return parse_count(typed, input.lines == LineSet::all() ? 1 : 0, Troops::kMax);
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", option, error.what()));
}

Interval usual_range(Quantity quantity, double present) {
  if (quantity == Quantity::Stars) return {0, StarStep::kMax};
  if (quantity == Quantity::HeroWidget) return {0, WidgetLevel::kMax};
  const double reach = kUsualReach * (quantity == Quantity::Bonus ? 100 + present : present);
  return {present - reach, present + reach};
}

std::vector<double> values_for(const SweepInput& input, const SweepRange& range, double present) {
  Interval ends = usual_range(input.quantity, present);
  if (!range.from.empty()) ends.low = parse_end("--from", range.from, input);
  if (!range.to.empty()) ends.high = parse_end("--to", range.to, input);
  if (ends.low >= ends.high) {
    throw InputError(fmt::format("the sweep would run from {} to {}; give a --from that is below --to",
                                 label_of(input.quantity, ends.low), label_of(input.quantity, ends.high)));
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

SweepPoint point_at(double value, const Battle& battle, const SweepRequest& asked) {
  for (const Side side : kEvery<Side>) {
    if (total_of(troops_of(battle[side])) == Troops{}) throw InputError("--from: that leaves an army without troops");
  }
  const Matchup matchup = compile(battle, asked.rules);
  std::vector<SearchTrial> trials;
  for (const Outcome& outcome : run_trials(matchup, asked.plan.seed, asked.plan.trials))
    trials.emplace_back(outcome, asked.own);
  return {value, label_of(asked.input.quantity, value),
          std::llround(SearchTrial(fight_expected(matchup), asked.own).margin()),
          showing_of(trials, battle, asked.own, asked.plan.safe_share)};
}

Sweep sweep_from(double present, const std::function<Battle(double)>& battle_at, const SweepRequest& asked,
                 Progress& progress) {
  Sweep sweep{description_of(asked.input, asked.input.side.value_or(asked.own)), asked.own, present};
  const std::vector<double> values = values_for(asked.input, asked.range, present);
  progress.begin("Sweeping", std::ssize(values));
  for (const double value : values) {
    sweep.interrupted = !sweep.points.empty() && progress.stop_requested();
    if (sweep.interrupted) break;
    SweepPoint point = point_at(value, battle_at(value), asked);
    if (!sweep.points.empty() && (point.margin > 0) != (sweep.points.back().margin > 0))
      sweep.turns.push_back(sweep.points.size());
    sweep.points.push_back(std::move(point));
    progress.advance();
  }
  return sweep;
}

Sweep sweep_hero(SearchRequest search, const Deployment& lineup, const SweepRequest& asked, Progress& progress) {
  AccountHero& hero = search.holdings.heroes.at(asked.input.hero);
  int& level = asked.input.quantity == Quantity::Stars ? hero.star_step.value : hero.widget.value;
  const auto battle_at = [&](double value) {
    level = static_cast<int>(value);
    return search.battle_of(lineup, search.enemies.front());
  };
  return sweep_from(level, battle_at, asked, progress);
}

}  // namespace

Sweep sweep_battle(const Battle& battle, const SweepRequest& asked, Progress& progress) {
  if (asked.input.is_of_hero()) {
    throw InputError(
        "--vary: a battle file does not say which part of its bonuses comes from stars or widgets; give an "
        "account, and the battle file with --against");
  }
  const Side side = asked.input.side.value_or(asked.own);
  const auto battle_at = [&](double value) {
    Battle changed = battle;
    changed[side] = with_value(battle[side], asked.input, value);
    return changed;
  };
  return sweep_from(value_in(battle[side], asked.input), battle_at, asked, progress);
}

Sweep sweep_account(SearchRequest search, const SweepRequest& asked, Progress& progress) {
  const SweepInput& input = asked.input;
  if (input.quantity == Quantity::HeroWidget && !hero_of(input.hero).widget) {
    throw InputError("--vary: " + hero_of(input.hero).name + " has no widget");
  }
  if (input.is_of_hero()) search.pinned.push_back(input.hero);
  search.shown = 1;
  const RankedLineup best = search_lineups(search, progress).best.front();
  Sweep sweep = input.is_of_hero() ? sweep_hero(search, best.lineup, asked, progress)
                                   : sweep_battle(best.battle, asked, progress);
  sweep.lineup = best.lineup;
  sweep.assumptions = search.assumptions;
  std::ranges::copy(search.enemies.front().assumptions, std::back_inserter(sweep.assumptions));
  return sweep;
}

}  // namespace shardwise
