#include "benchmark/strength/contenders.h"

namespace shardwise {
namespace {

// Fights asked for at once in each scenario, at first: four scenarios then fill a vector.
constexpr std::size_t kFirstBatch = 2;

constexpr auto kStronger = [](const ScoredLineup& a, const ScoredLineup& b) { return a.score > b.score; };

// Moves the lineups that were scored anew down to their places. Equal scores keep their order.
void restore_order(std::vector<ScoredLineup>& list, std::size_t rescored) {
  constexpr std::size_t kFew = 16;
  const auto rest = list.begin() + rescored;
  if (rescored > kFew) {
    std::stable_sort(list.begin(), rest, kStronger);
    std::inplace_merge(list.begin(), rest, list.end(), kStronger);
    return;
  }
  for (auto next = rest; next != list.begin(); --next) {
    std::rotate(next - 1, next, std::lower_bound(next, list.end(), *(next - 1), kStronger));
  }
}

}  // namespace

Contenders::Contenders(Scorer& scorer, const Build& top, const Filter& filter) : scorer_(&scorer) {
  for (const Scenario scenario : kEvery<Scenario>) {
    std::vector<Lineup> lineups = scorer.lineups(scenario, top);
    if (filter) std::erase_if(lineups, [&](const Lineup& lineup) { return !filter(scenario, lineup); });
    lists_[scenario] = scorer.score(scenario, lineups, top);
    std::ranges::stable_sort(lists_[scenario], kStronger);
  }
}

BestLineups Contenders::lower_to(const Build& build) {
  ByScenario<std::size_t> rescored;
  ByScenario<double> best;
  best.values.fill(kNoScore);
  std::vector<Scorer::Request> requests;
  for (std::size_t batch = kFirstBatch;; batch *= 2) {
    for (const Scenario scenario : kEvery<Scenario>) {
      std::vector<ScoredLineup>& list = lists_[scenario];
      const std::size_t full = requests.size() + batch;
      for (std::size_t& i = rescored[scenario]; i < list.size() && list[i].score > best[scenario]; ++i) {
        const Scorer::Ceiling known = scorer_->ceiling(scenario, list[i].lineup, build);
        if (known.exact || known.score < best[scenario]) {
          list[i].score = known.score;
          best[scenario] = std::max(best[scenario], known.score);
        } else if (requests.size() < full) {
          requests.push_back({scenario, &list[i]});
        } else {
          break;
        }
      }
    }
    if (requests.empty()) break;
    scorer_->score(requests, build);
    for (const auto& [scenario, target] : requests) best[scenario] = std::max(best[scenario], target->score);
    requests.clear();
  }

  BestLineups result;
  for (const Scenario scenario : kEvery<Scenario>) {
    restore_order(lists_[scenario], rescored[scenario]);
    if (!lists_[scenario].empty()) result[scenario] = lists_[scenario].front();
  }
  return result;
}

void Contenders::drop_below(Scenario scenario, double score) {
  std::vector<ScoredLineup>& list = lists_[scenario];
  while (list.size() > 1 && list.back().score < score) list.pop_back();
}

void Contenders::drop_below(const BestLineups& floor) {
  for (const Scenario scenario : kEvery<Scenario>) drop_below(scenario, floor[scenario].score - kSameScore);
}

bool Contenders::may_field(HeroId hero) const {
  const TroopClass line = hero_of(hero).troop_class;
  return std::ranges::any_of(lists_, [&](const std::vector<ScoredLineup>& list) {
    return std::ranges::any_of(list, [&](const ScoredLineup& each) { return each.lineup.slots[line] == hero; });
  });
}

}  // namespace shardwise
