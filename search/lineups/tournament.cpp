#include "search/lineups/tournament.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "support/parallel.h"

namespace shardwise {
namespace {

constexpr double kNormal99 = 2.576;
// Fewer plausible enemies than this say too little of the rest, however many trials each had.
constexpr int kTurnsToJudgeBy = 8;
constexpr std::size_t kLargeField = 48;

// The differences between two lineups, trial by trial.
class PairedSample {
 public:
  void add(double difference) {
    ++count_;
    sum_ += difference;
    squares_ += difference * difference;
  }
  bool clearly_positive() const { return sum_ > kNormal99 * std::sqrt(std::max(squares_ - sum_ * sum_ / count_, 0.0)); }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace

Standings Tournament::race(std::vector<Deployment> lineups, const RacePlan& plan) {
  std::set<Deployment> seen;
  std::erase_if(lineups, [&](const Deployment& lineup) { return !seen.insert(lineup).second; });
  for (int trials = plan.first_trials;; trials = std::min(2 * trials, plan.most_trials)) {
    fight(lineups, trials);
    sort(lineups, trials);
    const std::size_t places = std::min(plan.places, lineups.size());
    const auto outrun = [&](const Deployment& lineup) { return clearly_beats(lineups[places - 1], lineup, trials); };
    lineups.erase(std::remove_if(lineups.begin() + places, lineups.end(), outrun), lineups.end());
    const std::size_t others = lineups.size() - places;
    lineups.resize(places + (others > kLargeField ? others / 3 : (others + 1) / 2));

    const auto in_doubt = [&](const Deployment& ahead, const Deployment& next) {
      return !clearly_beats(ahead, next, trials);
    };
    if (trials >= plan.most_trials || progress_.stop_requested() ||
        std::ranges::adjacent_find(lineups, in_doubt) == lineups.end()) {
      lineups.resize(places);
      return {lineups, trials};
    }
  }
}

void Tournament::fight(const std::vector<Deployment>& lineups, int trials) {
  const std::size_t enemies = request_.enemies.size();
  for (const Deployment& lineup : lineups) records_[lineup].resize(enemies);
  progress_.begin("finalists", std::ssize(lineups) * enemies);
  parallel_for(lineups.size() * enemies, [&](std::size_t task) {
    const Deployment& lineup = lineups[task / enemies];
    std::vector<TrialResult>& record = records_.at(lineup)[task % enemies];
    if (std::ssize(record) < trials) {
      extend_trials(record, request_.battles_of(lineup, request_.enemies[task % enemies]), request_.rules,
                    request_.plan.seed, trials);
    }
    progress_.advance();
  });
}

std::span<const TrialResult> Tournament::record_of(const Deployment& lineup, std::size_t enemy, int trials) const {
  return std::span(records_.at(lineup).at(enemy)).first(trials);
}

std::size_t Tournament::worst_enemy(const Deployment& lineup, int trials) const {
  return std::ranges::min(std::views::iota(std::size_t{0}, request_.enemies.size()), {},
                          [&](std::size_t enemy) { return totals_of(record_of(lineup, enemy, trials)); });
}

TrialTotals Tournament::totals(const Deployment& lineup, int trials) const {
  return totals_of(record_of(lineup, worst_enemy(lineup, trials), trials));
}

void Tournament::sort(std::vector<Deployment>& lineups, int trials) const {
  std::map<Deployment, TrialTotals> scores;
  for (const Deployment& lineup : lineups) scores[lineup] = totals(lineup, trials);
  std::ranges::stable_sort(lineups, std::greater(), [&](const Deployment& lineup) { return scores.at(lineup); });
}

bool Tournament::clearly_beats(const Deployment& ahead, const Deployment& behind, int trials) const {
  if (request_.most_battles() > 1 && trials < kTurnsToJudgeBy * kTrialsPerTurn) return false;
  const std::span<const TrialResult> better = record_of(ahead, worst_enemy(ahead, trials), trials);
  const std::span<const TrialResult> worse = record_of(behind, worst_enemy(behind, trials), trials);
  PairedSample wins;
  PairedSample balances;
  for (std::size_t i = 0; i < better.size(); ++i) {
    wins.add(static_cast<int>(better[i].won) - static_cast<int>(worse[i].won));
    balances.add(better[i].balance() - worse[i].balance());
  }
  return wins.clearly_positive() || balances.clearly_positive();
}

FightOdds Tournament::odds(const Deployment& lineup, std::size_t enemy, int trials) const {
  return odds_of(record_of(lineup, enemy, trials), request_.battles_of(lineup, request_.enemies[enemy]).size,
                 request_.plan.safe_share);
}

std::int64_t Tournament::trials_fought() const {
  std::int64_t trials = 0;
  for (const auto& [lineup, by_enemy] : records_) {
    for (const std::vector<TrialResult>& record : by_enemy) trials += std::ssize(record);
  }
  return trials;
}

}  // namespace shardwise
