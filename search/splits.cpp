#include "search/splits.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <ranges>

#include "engine/batch/split_fights.h"
#include "search/troop_splits.h"
#include "support/input_error.h"
#include "support/parallel.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::int64_t kSplitsPerTask = 16'384;
constexpr std::size_t kSplitsPerBatch = 512;
constexpr std::int64_t kCoarseRows = 32;
// Single precision is trusted to this share of the larger army, plus a few troops. A narrow win is where the margin
// is steepest, so the same error counts for more there.
constexpr double kSlackTroops = 8;
constexpr double kSlackNearBest = 1e-3;
constexpr double kSlackNearDraw = 1e-2;

// The splits of a march in order: by infantry, then by cavalry.
class Grid {
 public:
  Grid(Troops march, Troops step) : march_(march.value), step_(step.value), rows_(march_ / step_ + 1) {}

  std::int64_t size() const { return row_start(rows_); }

  // Fills the fights with the splits from `first` on.
  void fill(std::int64_t first, std::span<SplitFight> fights) const {
    const auto rows = std::views::iota(std::int64_t{0}, rows_);
    std::int64_t row = *std::ranges::partition_point(rows, [&](std::int64_t r) { return row_start(r + 1) <= first; });
    std::int64_t column = first - row_start(row);
    for (SplitFight& fight : fights) {
      const auto infantry = static_cast<double>(row * step_);
      const auto cavalry = static_cast<double>(column * step_);
      fight.attacker = {{infantry, cavalry, static_cast<double>(march_) - infantry - cavalry}};
      if (++column < rows_ - row) continue;
      column = 0;
      ++row;
    }
  }

 private:
  std::int64_t row_start(std::int64_t row) const { return row * rows_ - row * (row - 1) / 2; }

  std::int64_t march_;
  std::int64_t step_;
  std::int64_t rows_;
};

SplitOutcome outcome_of(const SplitFight& fight) {
  SplitOutcome outcome{.margin = std::llround(fight.margin)};
  for (const TroopClass line : kEvery<TroopClass>) outcome.troops[line] = {std::llround(fight.attacker[line])};
  return outcome;
}

struct Tally {
  std::int64_t fought = 0;
  std::int64_t wins = 0;
  SplitFight best{.margin = -HUGE_VAL};

  void offer(const SplitFight& fight) {
    if (fight.margin > best.margin || (fight.margin == best.margin && fight.attacker.values < best.attacker.values)) {
      best = fight;
    }
  }
};

// The matchup with a troop in every line, so that its skills are those of any split that has all three.
Matchup compile_for_splits(Battle battle, const Rules& rules) {
  const ByClass<Troops> given = troops_of(battle.attacker);
  ByClass<Troops> troops = given;
  for (Troops& count : troops) count = std::max(count, Troops{1});
  battle.attacker = with_troops(battle.attacker, troops);
  Matchup matchup = compile(battle, rules);
  matchup.troops[Side::Attacker] = counts_of(given);
  return matchup;
}

class SplitFighter {
 public:
  SplitFighter(const Battle& battle, const Rules& rules)
      : battle_(battle),
        rules_(rules),
        matchup_(compile_for_splits(battle, rules)),
        larger_army_(std::max(total_of(matchup_.troops[Side::Attacker]), total_of(matchup_.troops[Side::Defender]))) {}

  RateTable new_table() const { return {matchup_, Timing::ByRound}; }

  void fight_exactly(RateTable& table, std::span<SplitFight> fights) const {
    fight_splits(table, matchup_.troops[Side::Defender], Precision::Double, fights);
    for (SplitFight& fight : fights) {
      if (!has_own_skills(fight)) continue;
      const Battle battle{with_troops(battle_.attacker, outcome_of(fight).troops), battle_.defender};
      fight.margin = fight_expected(compile(battle, rules_)).margin();
    }
  }

  // Fights in single precision, then again in double whatever could change the wins or reach `margin_to_beat`.
  Tally tally(RateTable table, const Grid& grid, std::int64_t first, std::int64_t end, double margin_to_beat) const {
    const double near_draw = kSlackTroops + kSlackNearDraw * larger_army_;
    const double near_best = margin_to_beat - kSlackTroops - kSlackNearBest * larger_army_;
    Tally tally{.fought = end - first};
    std::vector<SplitFight> batch;
    std::vector<SplitFight> doubtful;
    for (; first < end; first += kSplitsPerBatch) {
      batch.resize(std::min<std::size_t>(kSplitsPerBatch, end - first));
      grid.fill(first, batch);
      fight_splits(table, matchup_.troops[Side::Defender], Precision::Single, batch);
      for (const SplitFight& fight : batch) {
        if (fight.close_call || std::abs(fight.margin) < near_draw || fight.margin > near_best ||
            has_own_skills(fight)) {
          doubtful.push_back(fight);
        } else if (fight.margin > 0) {
          ++tally.wins;
        }
      }
    }
    fight_exactly(table, doubtful);
    for (const SplitFight& fight : doubtful) {
      if (fight.margin > 0) ++tally.wins;
      tally.offer(fight);
    }
    return tally;
  }

 private:
  // Under this switch a leader whose line starts empty keeps the skills that the others lose with theirs.
  bool has_own_skills(const SplitFight& fight) const {
    return rules_.has(Switch::SkillsEndWithLine) && lines_of(fight.attacker) != LineSet::all();
  }

  const Battle& battle_;
  const Rules& rules_;
  Matchup matchup_;
  double larger_army_;
};

void check_size(Troops march, Troops step) {
  const std::int64_t size = Grid(march, step).size();
  if (size <= kMaxSplits) return;
  Troops fitting = step;
  while (Grid(march, fitting).size() > kMaxSplits) ++fitting.value;
  throw InputError(
      fmt::format("a step of {} gives {} splits of {} troops, and the limit is {}: take a step of {} or more",
                  step.value, grouped(size), grouped(march.value), grouped(kMaxSplits), fitting.value));
}

// The best of a few of the grid's own splits, which the survey then need only beat.
Tally coarse_best(const SplitFighter& fighter, RateTable& table, Troops march, Troops step) {
  const Grid coarse(march, {step.value * (march.value / step.value / kCoarseRows + 1)});
  std::vector<SplitFight> fights(coarse.size());
  coarse.fill(0, fights);
  fighter.fight_exactly(table, fights);
  Tally tally;
  for (const SplitFight& fight : fights) tally.offer(fight);
  return tally;
}

std::vector<MapPoint> map_of(const SplitFighter& fighter, RateTable& table, Troops march) {
  const std::vector<Split> splits = split_grid(kMapStepPercent);
  std::vector<SplitFight> fights = fights_of(march, splits);
  fighter.fight_exactly(table, fights);
  std::vector<MapPoint> map(splits.size());
  for (std::size_t i = 0; i < map.size(); ++i) map[i] = {splits[i], std::llround(fights[i].margin)};
  return map;
}

}  // namespace

SplitSurvey survey_splits(const Battle& battle, std::optional<Troops> step, const Rules& rules, Progress& progress) {
  SplitSurvey survey{.march = total_of(troops_of(battle.attacker))};
  survey.step = step.value_or(Troops{std::max<std::int64_t>(survey.march.value / 100, 1)});
  check_size(survey.march, survey.step);
  for (const TroopClass line : kEvery<TroopClass>) {
    if (!std::ranges::contains(battle.attacker.squads, line, &Squad::troop_class)) survey.tier_assumed.push_back(line);
  }
  survey.given = {troops_of(battle.attacker), std::llround(fight_expected(compile(battle, rules)).margin())};

  const SplitFighter fighter(battle, rules);
  RateTable table = fighter.new_table();
  survey.map = map_of(fighter, table, survey.march);
  Tally total = coarse_best(fighter, table, survey.march, survey.step);
  const double margin_to_beat = total.best.margin;

  const Grid grid(survey.march, survey.step);
  std::mutex mutex;
  progress.begin("splits", grid.size());
  parallel_for((grid.size() + kSplitsPerTask - 1) / kSplitsPerTask, [&](std::size_t task) {
    if (progress.stop_requested()) return;
    const std::int64_t first = static_cast<std::int64_t>(task) * kSplitsPerTask;
    const Tally tally =
        fighter.tally(table, grid, first, std::min(first + kSplitsPerTask, grid.size()), margin_to_beat);
    progress.advance(tally.fought);
    const std::scoped_lock lock(mutex);
    total.fought += tally.fought;
    total.wins += tally.wins;
    total.offer(tally.best);
  });
  survey.candidates = total.fought;
  survey.wins = total.wins;
  survey.best = outcome_of(total.best);
  survey.interrupted = total.fought < grid.size();
  return survey;
}

}  // namespace shardwise
