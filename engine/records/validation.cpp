#include "engine/records/validation.h"

#include <algorithm>
#include <cmath>

#include "engine/battle_log.h"
#include "engine/expected/expected.h"

namespace shardwise {
namespace {

DeterministicCheck check_deterministic(const Record& record, const Matchup& matchup) {
  const double margin = fight_expected(matchup).margin();
  const auto error = [margin](const RecordedOutcome& report) { return std::abs(report.margin() - margin); };
  return {record.id, std::ranges::max_element(record.reports, {}, error)->margin(), margin};
}

SeededCheck check_seeded(const Record& record, const RecordedOutcome& report, const Matchup& matchup) {
  SeededCheck check{record.id, *report.seed};
  const BattleLog log = replay(matchup, check.seed);
  for (const Side side : kEvery<Side>) {
    const auto compare = [&](std::optional<TroopClass> line, const std::string& skill, double observed,
                             double replayed) {
      if (observed != replayed) check.differences.push_back({side, line, skill, observed, replayed});
    };
    compare({}, {}, report.survivors[side], log.outcome.left(side));
    if (const auto& lines = report.by_class[side]) {
      for (const TroopClass line : kEvery<TroopClass>)
        compare(line, {}, (*lines)[line], log.outcome.survivors[side][line]);
    }
    for (const auto& [key, count] : report.triggers[side]) compare({}, key, count, log.skills[side].triggers_of(key));
  }
  return check;
}

ChanceCheck check_chance(const Record& record, const RecordedOutcome& report, const Matchup& matchup,
                         const TrialSummary& trials) {
  const Side winner = report.margin() > 0 ? Side::Attacker : Side::Defender;
  const double brought = total_of(matchup.troops[winner]);
  const Spread& left = trials.sides[winner].survivors;
  const Spread losses{brought - left.highest,
                      {brought - left.likely.high, brought - left.likely.low},
                      brought - left.median,
                      brought - left.lowest};
  return {record.id, !record.against_monster, brought - report.survivors[winner], losses};
}

ValidationTotals add_up(const Validation& validation) {
  ValidationTotals totals;
  for (const DeterministicCheck& check : validation.deterministic) {
    totals.exact += check.error() == 0;
    totals.close += check.close();
    totals.wrong_winners += !check.right_winner();
    totals.worst_error = std::max(totals.worst_error, check.error());
  }
  for (const SeededCheck& check : validation.seeded) totals.exact_replays += check.differences.empty();
  double squares = 0;
  for (const ChanceCheck& check : validation.chance) {
    if (!check.counted) continue;
    ++totals.counted_draws;
    totals.inside += check.inside();
    squares += check.log_error() * check.log_error();
  }
  if (totals.counted_draws > 0) totals.rms_log_error = std::sqrt(squares / static_cast<double>(totals.counted_draws));
  return totals;
}

}  // namespace

// A fight without a loss counts as one loss, so that the ratio exists.
double ChanceCheck::log_error() const {
  return std::log(std::max(losses.median, 1.0) / std::max(observed_losses, 1.0));
}

Validation validate(std::span<const Record> records, const Rules& rules, std::int64_t trials, std::uint64_t seed) {
  Validation validation{trials};
  for (const Record& record : records) {
    const Matchup matchup = compile(record.battle, rules);
    if (record.deterministic.value_or(!matchup.has_luck())) {
      validation.deterministic.push_back(check_deterministic(record, matchup));
      continue;
    }
    std::optional<TrialSummary> summary;
    for (const RecordedOutcome& report : record.reports) {
      if (report.seed) {
        validation.seeded.push_back(check_seeded(record, report, matchup));
        continue;
      }
      if (!summary) summary = summarise(run_trials(matchup, seed, trials));
      validation.chance.push_back(check_chance(record, report, matchup, *summary));
    }
  }
  validation.totals = add_up(validation);
  return validation;
}

}  // namespace shardwise
