#include "benchmark/strength/contenders.h"

#include <algorithm>

namespace shardwise {
namespace {

// Moves the candidates that were lowered down to their places.
void restore_order(std::vector<Candidate>& list, std::ptrdiff_t lowered) {
  const auto before = [](const Candidate& a, const Candidate& b) { return comes_before(a, b); };
  const auto rest = list.begin() + lowered;
  std::sort(list.begin(), rest, before);
  if (lowered == 0 || rest == list.end() || before(*(rest - 1), *rest)) return;
  std::inplace_merge(list.begin(), rest, std::lower_bound(rest, list.end(), *(rest - 1), before), before);
}

}  // namespace

Contenders::Contenders(Scorer& scorer, const Build& top, const Choice& choice)
    : scorer_(&scorer), choice_{choice.with, choice.without} {
  const std::vector<Candidate> unfought = choice.shortlist ? scorer.candidates(top) : std::vector<Candidate>{};
  for (const Scenario scenario : kEvery<Scenario>) {
    if (!is_led(scenario)) continue;
    for (const Candidate& candidate : choice.shortlist ? unfought : scorer.surveyed(scenario, top)) {
      const Lineup lineup = candidate.lineup();
      if ((choice.with && !lineup.contains(*choice.with)) || (choice.without && lineup.contains(*choice.without)))
        continue;
      if (choice.leaders && !choice.leaders->contains(lineup)) continue;
      if (!choice.shortlist || choice.shortlist(scenario, lineup)) lists_[scenario].push_back(candidate);
    }
  }
}

BestLineups Contenders::lower_to(const Build& build, const Build& rough) {
  const bool tries_rough = rough != build;
  BestLineups result;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (!is_led(scenario)) result[scenario] = scorer_->joining(build, choice_);
    std::vector<Candidate>& list = lists_[scenario];
    double best = kNoScore;
    auto next = list.begin();
    for (; next != list.end() && next->ceiling >= best; ++next) {
      if (tries_rough && best != kNoScore) {
        Candidate above = *next;
        scorer_->lower(scenario, above, rough, best);
        std::ranges::transform(above.ceilings, next->ceilings, next->ceilings.begin(), std::ranges::min);
        next->ceiling = std::ranges::max(next->ceilings);
        if (next->ceiling < best) continue;
      }
      scorer_->lower(scenario, *next, build, best);
      best = std::max(best, next->ceiling);
    }
    restore_order(list, next - list.begin());
    if (best != kNoScore) result[scenario] = scorer_->result_of(scenario, list.front());
  }
  return result;
}

BestLineups Contenders::best_at(const Build& build) const {
  BestLineups result;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (!is_led(scenario)) result[scenario] = scorer_->joining(build, choice_);
    Candidate best{.ceiling = kNoScore};
    for (Candidate candidate : lists_[scenario]) {
      if (candidate.ceiling < best.ceiling) break;
      scorer_->lower(scenario, candidate, build, best.ceiling);
      if (comes_before(candidate, best)) best = candidate;
    }
    if (best.ceiling != kNoScore) result[scenario] = scorer_->result_of(scenario, best);
  }
  return result;
}

void Contenders::drop_below(Scenario scenario, double score) {
  std::vector<Candidate>& list = lists_[scenario];
  while (list.size() > 1 && list.back().ceiling < score) list.pop_back();
}

void Contenders::drop_below(const BestLineups& floor) {
  for (const Scenario scenario : kEvery<Scenario>) drop_below(scenario, floor[scenario].score - kSameScore);
}

void Contenders::keep_first(std::size_t count) {
  for (std::vector<Candidate>& list : lists_) list.resize(std::min(list.size(), count));
}

Lineup Contenders::leaders() const {
  Lineup all;
  for (const std::vector<Candidate>& list : lists_) {
    for (const Candidate& candidate : list) all.add(candidate.lineup());
  }
  return all;
}

}  // namespace shardwise
