#include "benchmark/plan/lineup_budget.h"

#include <algorithm>

namespace shardwise {

std::optional<LineupBudget::Reached> LineupBudget::reach(Scenario scenario, const Candidate& candidate, double score) {
  if (candidate.ceiling < score) return std::nullopt;
  FixedList<HeroId, kCountOf<TroopClass>> leaders;
  Box box{root_.low, root_.low};
  for (const HeroId hero : scorer_.passive_heroes()) box.high.set(hero, root_.high[hero]);
  for (const auto& hero : candidate.leaders) {
    if (!hero || root_.high[*hero] == root_.low[*hero]) continue;
    leaders.push_back(*hero);
    box.high.set(*hero, root_.high[*hero]);
  }
  return reach_in(box, BoxCutter(prices_, {leaders.begin(), leaders.end()}), scenario, candidate, score);
}

std::optional<LineupBudget::Reached> LineupBudget::reach_in(Box box, const BoxCutter& cutter, Scenario scenario,
                                                            Candidate candidate, double score) {
  cutter.tighten(box);
  scorer_.lower(scenario, candidate, box.high, score);
  if (candidate.ceiling < score) return std::nullopt;
  const auto halves = cutter.halves(box, box.high);
  if (!halves) return Reached{box.high, candidate.ceiling};
  const auto lower = reach_in(halves->second, cutter, scenario, candidate, score);
  return lower ? lower : reach_in(halves->first, cutter, scenario, candidate, score);
}

}  // namespace shardwise
