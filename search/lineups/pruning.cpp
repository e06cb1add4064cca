#include "search/lineups/pruning.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "search/lineups/trio_judge.h"
#include "search/troop_splits.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

// Every bound takes the player's offence and guard to be this much better than measured.
constexpr double kAllowance = 1.01;
// The first bound measures joiners without leaders, and a leader can make a joiner worth more (Triton, extra hits).
constexpr double kLeaderlessAllowance = 1.04;
// Flat lifts are rounded up to powers of this, so that one fight answers for many joiner sets.
constexpr double kLiftGrain = 1.015;
// Trios are searched in waves that share one bar, so that the result does not depend on the threads.
constexpr std::size_t kFirstWave = 2;
constexpr std::size_t kLongestWave = 32;

using Splits = TrioJudge::Splits;

double best_margin(const Splits& splits) {
  return splits.empty() ? -HUGE_VAL : std::ranges::max(splits, {}, &SplitFight::margin).margin;
}

// Keeps the best few; of equals, the first to come.
class Shortlist {
 public:
  Shortlist(std::size_t places, double floor) : places_(places), floor_(floor) {}

  double bar() const { return entries_.size() < places_ ? floor_ : entries_.back().margin; }
  const std::vector<Screened>& entries() const { return entries_; }

  void offer(const Screened& entry) {
    if (entry.margin <= bar()) return;
    entries_.insert(std::ranges::upper_bound(entries_, entry.margin, std::greater(), &Screened::margin), entry);
    if (entries_.size() > places_) entries_.pop_back();
  }

 private:
  std::size_t places_;
  double floor_;
  std::vector<Screened> entries_;
};

FlatLift rounded_up(FlatLift lift) {
  const auto up = [](double factor) {
    return std::pow(kLiftGrain, std::ceil(std::log(factor) / std::log(kLiftGrain)));
  };
  return {up(lift.offence), up(lift.guard)};
}

// For each joiner set, the product of its kinds' lifts. Copies of one kind are measured together.
std::vector<FlatLift> flat_lifts(TrioJudge& judge, const LineupSpace& space) {
  std::vector<std::array<FlatLift, kCountedJoiners>> by_copies(space.kinds.size());
  for (std::size_t kind = 0; kind < space.kinds.size(); ++kind) {
    std::vector<Joiner> copies;
    for (FlatLift& lift : by_copies[kind]) {
      copies.push_back(space.kinds[kind].front());
      lift = highest_of(judge.lift_of(copies));
    }
  }
  std::vector<FlatLift> lifts;
  lifts.reserve(space.joiner_sets.size());
  for (const JoinerSet& set : space.joiner_sets) {
    FlatLift& lift = lifts.emplace_back();
    for (std::size_t first = 0, place = 0; place < set.size(); ++place) {
      if (place + 1 < set.size() && set[place + 1] == set[place]) continue;
      lift = lift * by_copies[set[place]][place - first];
      first = place + 1;
    }
  }
  return lifts;
}

class Screen {
 public:
  Screen(const SearchRequest& request, const LineupSpace& space, ScreenQuota quota, Progress& progress)
      : field_(request),
        space_(space),
        quota_(quota),
        progress_(progress),
        grid_(fights_of(request.troops, split_grid(kScreenStepPercent))) {}

  Screening run() {
    const std::vector<Screened> hopes = hopes_of_trios();
    Shortlist best(quota_.in_all, -HUGE_VAL);
    progress_.begin("Screening lineups", std::ssize(hopes));
    std::size_t wave = kFirstWave;
    for (std::span<const Screened> rest = hopes; !rest.empty() && rest.front().margin > best.bar();) {
      std::vector<std::vector<Screened>> found(std::min(wave, rest.size()));
      parallel_for(found.size(), [&](std::size_t i) {
        if (rest[i].margin > best.bar()) found[i] = best_of_trio(rest[i].trio, best.bar());
        progress_.advance();
      });
      for (const std::vector<Screened>& entries : found) {
        for (const Screened& entry : entries) best.offer(entry);
      }
      if (progress_.stop_requested()) break;
      rest = rest.subspan(found.size());
      wave = std::min(2 * wave, kLongestWave);
    }
    return {best.entries(), fights_};
  }

 private:
  // For each trio, a margin that it does not pass with any joiners. Best first.
  std::vector<Screened> hopes_of_trios() {
    TrioJudge leaderless(field_, {});
    std::vector<FlatLift> lifts = frontier_of(flat_lifts(leaderless, space_));
    std::ranges::transform(lifts, lifts.begin(), rounded_up);
    const std::vector<FlatLift> frontier = frontier_of(lifts);

    std::vector<Screened> hopes(space_.trios.size());
    progress_.begin("Sizing up leaders", std::ssize(hopes));
    parallel_for(hopes.size(), [&](std::size_t trio) {
      double hope = std::numeric_limits<double>::lowest();
      if (!progress_.stop_requested()) {
        TrioJudge judge(field_, space_.trios[trio]);
        for (const FlatLift lift : frontier) {
          hope = std::max(hope, best_margin(judge.above(hope, grid_, lift.spread(), kLeaderlessAllowance)));
        }
        fights_ += judge.fights();
      }
      hopes[trio] = {.trio = trio, .margin = hope};
      progress_.advance();
    });
    std::ranges::stable_sort(hopes, std::greater(), &Screened::margin);
    return hopes;
  }

  // A joiner set must pass a flat bound and one line by line before its own rates are worked out.
  std::vector<Screened> best_of_trio(std::size_t trio, double bar) {
    TrioJudge judge(field_, space_.trios[trio]);
    const std::vector<FlatLift> lifts = flat_lifts(judge, space_);
    std::vector<std::size_t> order(lifts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t set) { return lifts[set].offence * lifts[set].guard; });

    Shortlist best(quota_.per_trio, bar);
    std::vector<FlatLift> too_weak;
    std::map<std::pair<double, double>, double> flat_bounds;
    for (const std::size_t set : order) {
      if (std::ranges::any_of(too_weak, [&](FlatLift weak) { return weak.covers(lifts[set]); })) continue;
      const FlatLift flat = rounded_up(lifts[set]);
      const auto [bound, is_new] = flat_bounds.try_emplace({flat.offence, flat.guard});
      if (is_new) bound->second = best_margin(judge.above(best.bar(), grid_, flat.spread(), kAllowance));
      if (bound->second <= best.bar()) {
        too_weak.push_back(flat);
        continue;
      }
      const std::vector<Joiner> joiners = space_.joiners_of(space_.joiner_sets[set]);
      Splits hopeful = judge.above(best.bar(), grid_, judge.lift_of(joiners), kAllowance);
      if (hopeful.empty()) continue;
      best.offer({trio, set, best_margin(judge.above(best.bar(), std::move(hopeful), joiners))});
      if (progress_.stop_requested()) break;
    }
    fights_ += judge.fights();
    return best.entries();
  }

  Battlefield field_;
  const LineupSpace& space_;
  ScreenQuota quota_;
  Progress& progress_;
  Splits grid_;
  std::atomic<std::int64_t> fights_ = 0;
};

}  // namespace

Screening screen(const SearchRequest& request, const LineupSpace& space, ScreenQuota quota, Progress& progress) {
  return Screen(request, space, quota, progress).run();
}

}  // namespace shardwise
