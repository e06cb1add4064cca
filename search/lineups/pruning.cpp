#include "search/lineups/pruning.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <limits>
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
// Flat boosts are rounded up to powers of this, so that one fight answers for many joiner sets.
constexpr double kBoostGrain = 1.015;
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
  const std::vector<ShortlistEntry>& entries() const { return entries_; }

  void offer(const ShortlistEntry& entry) {
    if (entry.margin <= bar()) return;
    entries_.insert(std::ranges::upper_bound(entries_, entry.margin, std::greater(), &ShortlistEntry::margin), entry);
    if (entries_.size() > places_) entries_.pop_back();
  }

 private:
  std::size_t places_;
  double floor_;
  std::vector<ShortlistEntry> entries_;
};

FlatBoost rounded_up(FlatBoost boost) {
  const auto up = [](double factor) {
    return std::pow(kBoostGrain, std::ceil(std::log(factor) / std::log(kBoostGrain)));
  };
  return {up(boost.offence), up(boost.guard)};
}

// For each joiner set, the product of its kinds' boosts. Copies of one kind are measured together.
std::vector<FlatBoost> flat_boosts(TrioJudge& judge, const LineupSpace& space) {
  std::vector<std::array<FlatBoost, kCountedJoiners>> by_copies(space.kinds.size());
  for (std::size_t kind = 0; kind < space.kinds.size(); ++kind) {
    std::vector<Joiner> copies;
    for (FlatBoost& boost : by_copies[kind]) {
      copies.push_back(space.kinds[kind].front());
      boost = highest_of(judge.boost_of(copies));
    }
  }
  std::vector<FlatBoost> boosts;
  boosts.reserve(space.joiner_sets.size());
  for (const JoinerSet& set : space.joiner_sets) {
    FlatBoost& boost = boosts.emplace_back();
    for (std::size_t first = 0, place = 0; place < set.size(); ++place) {
      if (place + 1 < set.size() && set[place + 1] == set[place]) continue;
      boost = boost * by_copies[set[place]][place - first];
      first = place + 1;
    }
  }
  return boosts;
}

class Pruner {
 public:
  Pruner(const SearchRequest& request, const LineupSpace& space, ShortlistQuota quota, Progress& progress)
      : field_(request),
        space_(space),
        quota_(quota),
        progress_(progress),
        grid_(request.fights_at(split_grid(kCoarseStepPercent))) {}

  Shortlisted run() {
    const std::vector<ShortlistEntry> bounds = bounds_of_trios();
    Shortlist best(quota_.in_all, -HUGE_VAL);
    progress_.begin("lineups", std::ssize(bounds));
    std::size_t wave = kFirstWave;
    for (std::span<const ShortlistEntry> rest = bounds; !rest.empty() && rest.front().margin > best.bar();) {
      std::vector<std::vector<ShortlistEntry>> found(std::min(wave, rest.size()));
      parallel_for(found.size(), [&](std::size_t i) {
        if (rest[i].margin > best.bar()) found[i] = best_of_trio(rest[i].trio, best.bar());
        progress_.advance();
      });
      for (const std::vector<ShortlistEntry>& entries : found) {
        for (const ShortlistEntry& entry : entries) best.offer(entry);
      }
      if (progress_.stop_requested()) break;
      rest = rest.subspan(found.size());
      wave = std::min(2 * wave, kLongestWave);
    }
    return {best.entries(), fights_};
  }

 private:
  // For each trio, a margin that it does not pass with any joiners. Best first.
  std::vector<ShortlistEntry> bounds_of_trios() {
    TrioJudge leaderless(field_, {});
    const std::array<FlatBoost, 3> strongest = strongest_of(flat_boosts(leaderless, space_));

    std::vector<ShortlistEntry> bounds(space_.trios.size());
    progress_.begin("leaders", std::ssize(bounds));
    parallel_for(bounds.size(), [&](std::size_t trio) {
      double bound = std::numeric_limits<double>::lowest();
      if (!progress_.stop_requested()) {
        TrioJudge judge(field_, space_.trios[trio]);
        for (const FlatBoost boost : strongest) {
          bound = std::max(bound, best_margin(judge.above(bound, grid_, boost.spread(), kLeaderlessAllowance)));
        }
        fights_ += judge.fights();
      }
      bounds[trio] = {.trio = trio, .margin = bound};
      progress_.advance();
    });
    std::ranges::stable_sort(bounds, std::greater(), &ShortlistEntry::margin);
    return bounds;
  }

  // A joiner set must pass a flat bound and one line by line before its own rates are worked out.
  std::vector<ShortlistEntry> best_of_trio(std::size_t trio, double bar) {
    TrioJudge judge(field_, space_.trios[trio]);
    const std::vector<FlatBoost> boosts = flat_boosts(judge, space_);
    std::vector<std::size_t> order(boosts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t set) { return boosts[set].product(); });

    Shortlist best(quota_.per_trio, bar);
    std::vector<FlatBoost> too_weak;
    std::map<std::pair<double, double>, double> flat_bounds;
    for (const std::size_t set : order) {
      if (std::ranges::any_of(too_weak, [&](FlatBoost weak) { return weak.covers(boosts[set]); })) continue;
      const FlatBoost flat = rounded_up(boosts[set]);
      const auto [bound, is_new] = flat_bounds.try_emplace({flat.offence, flat.guard});
      if (is_new) bound->second = best_margin(judge.above(best.bar(), grid_, flat.spread(), kAllowance));
      if (bound->second <= best.bar()) {
        too_weak.push_back(flat);
        continue;
      }
      const std::vector<Joiner> joiners = space_.joiners_of(space_.joiner_sets[set]);
      Splits within_bound = judge.above(best.bar(), grid_, judge.boost_of(joiners), kAllowance);
      if (within_bound.empty()) continue;
      best.offer({trio, set, best_margin(judge.above(best.bar(), std::move(within_bound), joiners))});
      if (progress_.stop_requested()) break;
    }
    fights_ += judge.fights();
    return best.entries();
  }

  Battlefield field_;
  const LineupSpace& space_;
  ShortlistQuota quota_;
  Progress& progress_;
  Splits grid_;
  std::atomic<std::int64_t> fights_ = 0;
};

}  // namespace

Shortlisted shortlist(const SearchRequest& request, const LineupSpace& space, ShortlistQuota quota,
                      Progress& progress) {
  return Pruner(request, space, quota, progress).run();
}

}  // namespace shardwise
