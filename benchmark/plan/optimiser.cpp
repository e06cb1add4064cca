#include "benchmark/plan/optimiser.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "benchmark/plan/box.h"
#include "benchmark/plan/joiner_purchases.h"

namespace shardwise {
namespace {

// A first plan is sought among this many lineups of each scenario. The search needs a strong one in order to prune, and
// has it to give when it is cut short.
constexpr std::size_t kLikeliestLineups = 16;

struct Node {
  Box box;
  Contenders contenders;
  BestLineups lineups;  // none in the box scores more
  Build needed;         // the cheapest build of the box that is sure to reach the bound
  double bound = 0;
};

Contenders contenders_of(Scorer& scorer, const Prices& prices, const SearchLimits& limits, const Weights& weights) {
  Contenders contenders(scorer, prices.highest_at_any_budget(),
                        {.shortlist = limits.shortlist, .leaders = limits.leaders});
  for (const Scenario scenario : kEvery<Scenario>) {
    if (weights[scenario] == 0) contenders.drop(scenario);
  }
  return contenders;
}

class Search {
 public:
  Search(Scorer& scorer, const Prices& prices, const SearchLimits& limits)
      : scorer_(scorer),
        prices_(prices),
        cutter_(prices, prices.for_sale()),
        weights_(limits.weights.value_or(scorer.weights())),
        effort_(limits.effort),
        tolerance_(std::max(effort_.tolerance, kSameScore)),
        fielding_(limits.fielding),
        root_{prices.start(), prices.start()},
        contenders_(contenders_of(scorer, prices, limits, weights_)),
        joiner_purchases_(scorer.joiners(), prices) {
    for (const HeroId hero : prices.for_sale()) {
      const int limit = limits.ceiling ? std::max((*limits.ceiling)[hero], prices.start()[hero]) : StarStep::kMax;
      // Own shards have no other use, so every plan may as well spend them; `trim` takes back those that buy nothing.
      root_.low.set(hero, prices.reach(hero, {}, limit));
      root_.high.set(hero, prices.reach(hero, prices.budget()[prices.rarity(hero)], limit));
    }
    contenders_.lower_to(root_.high);
    contenders_.drop_below(contenders_.best_at(prices.start()));
    best_.build = limits.to_beat.value_or(root_.low);
    best_.score = best_.score_to_beat = score_at(contenders_, best_.build);
  }

  Solution run() {
    Node root = node_of(root_, contenders_);
    if (root.bound > best_.score + tolerance_ && !prices_.affords(root.needed)) {
      const Build first = cut_down(root);
      offer(first, score_at(contenders_, first));
    }
    last_work_ = work() + effort_.max_work;
    explore(std::move(root));
    best_.bound = std::max(best_.score, highest_pruned_);
    trim();
    if (!best_.proven()) spend_what_is_left();
    return best_;
  }

 private:
  double score_at(const Contenders& contenders, const Build& build) const {
    return weighted_score(contenders.best_at(build), weights_);
  }

  // To the last petal before the next star, where skills rise. The fifth star brings none, and its petals are dear.
  Build rounded_up(Build build) const {
    for (const HeroId hero : prices_.for_sale()) {
      const int stars = build.star_step(hero).stars();
      const int last_petal = StarStep::of_stars(stars + 1).value - 1;
      if (build.has(hero) && last_petal < StarStep::kMax - 1) build.set(hero, std::min(last_petal, root_.high[hero]));
    }
    return build;
  }

  Node node_of(Box box, Contenders contenders) {
    ++best_.nodes;
    cutter_.tighten(box);
    BestLineups lineups = contenders.lower_to(box.high, rounded_up(box.high));
    Lineup at_highest = Lineup::of(scorer_.passive_heroes());
    const JoinerPurchases::Best* joiners = nullptr;
    for (const Scenario scenario : kEvery<Scenario>) {
      if (is_led(scenario)) {
        at_highest.add(lineups[scenario].lineup);
      } else if (weights_[scenario] > 0) {
        joiners = &joiner_purchases_.between(box.low, box.high);
        lineups[scenario] = joiners->marches;
      }
    }
    Build needed = box.low;
    for (const HeroId hero : prices_.for_sale()) {
      if (at_highest.contains(hero)) {
        needed.set(hero, box.high[hero]);
      } else if (joiners != nullptr && joiners->marches.lineup.contains(hero)) {
        needed.set(hero, std::max(box.low[hero], joiners->build[hero]));
      }
    }
    return {box, std::move(contenders), lineups, needed, weighted_score(lineups, weights_)};
  }

  // Shards are committed to a hero in whom they can do nothing, and the same plans without them are in another box. Or
  // the hero who must be fielded cannot be.
  bool is_pointless(const Node& node) const {
    const Lineup leaders = node.contenders.leaders();
    const auto may_count = [&](HeroId hero) {
      return leaders.contains(hero) || hero_of(hero).passive ||
             scorer_.joiners().cheapest_like(hero, node.box.high[hero]) >= std::max(0, node.box.low[hero]);
    };
    const auto wastes = [&](HeroId hero) { return node.box.low[hero] > root_.low[hero] && !may_count(hero); };
    return std::ranges::any_of(prices_.for_sale(), wastes) ||
           (fielding_ && !leaders.contains(*fielding_) && !scorer_.joiners().is_asked(*fielding_));
  }

  std::int64_t work() const { return best_.nodes + scorer_.fought(); }

  // From what a node needs down to an affordable build: each time, the hero who loses least for each shard saved goes
  // down a star or more, or just far enough.
  Build cut_down(const Node& node) const {
    Contenders likeliest = node.contenders;
    likeliest.keep_first(kLikeliestLineups);
    Build build = node.needed;
    while (!prices_.affords(build)) {
      const double now = weighted_score(likeliest.lower_to(build), weights_);
      const ByRarity<Shards> spent = prices_.general_cost(build);
      Build cheapest = build;
      double least_loss = kNotFought;
      for (const HeroId hero : prices_.for_sale()) {
        const Shards over = spent[prices_.rarity(hero)] - prices_.budget()[prices_.rarity(hero)];
        const Shards cost = prices_.cost(hero, build[hero]).general;
        for (int step = build[hero] - 1; step >= root_.low[hero] && over.value > 0; --step) {
          const Shards saved = std::min(over, cost - prices_.cost(hero, step).general);
          if (saved < over && step > root_.low[hero] && StarStep{step}.petals() != 0) continue;
          const double loss = (now - score_at(likeliest, build.with(hero, step))) / saved.value;
          if (loss < least_loss) std::tie(cheapest, least_loss) = std::pair{build.with(hero, step), loss};
          if (saved == over) break;
        }
      }
      build = cheapest;
    }
    return build;
  }

  void offer(const Build& build, double score) {
    if (score > best_.score + kSameScore) std::tie(best_.build, best_.score) = std::tie(build, score);
  }

  void explore(Node node) {
    if (node.bound <= best_.score) return;
    const auto halves = cutter_.halves(node.box, node.needed);
    if (!halves) {
      offer(node.needed, node.bound);
      return;
    }
    const double to_beat = best_.score + tolerance_;
    if (node.bound <= to_beat || work() > last_work_) {
      highest_pruned_ = std::max(highest_pruned_, node.bound);
      return;
    }
    for (const Scenario scenario : kEvery<Scenario>) {
      if (weights_[scenario] == 0) continue;
      node.contenders.drop_below(scenario, node.lineups[scenario].score - (node.bound - to_beat) / weights_[scenario]);
    }
    highest_pruned_ = std::max(highest_pruned_, to_beat);
    if (is_pointless(node)) return;

    Node first = node_of(halves->first, node.contenders);
    Node second = node_of(halves->second, std::move(node.contenders));
    const bool swapped = second.bound > first.bound;
    explore(std::move(swapped ? second : first));
    explore(std::move(swapped ? first : second));
  }

  // A search that stops early may leave shards that would still buy something.
  void spend_what_is_left() {
    for (;;) {
      const Build before = best_.build;
      Box rest{before, root_.high};
      cutter_.tighten(rest);
      for (const HeroId hero : prices_.for_sale()) {
        if (rest.high[hero] <= before[hero]) continue;
        const Build raised = before.with(hero, rest.high[hero]);
        const double score = score_at(contenders_, raised);
        if (score > best_.score + 2 * kSameScore) offer(raised, score);
      }
      if (best_.build == before) return;
      trim();
    }
  }

  // Takes back every step that the score does not need.
  void trim() {
    Contenders contenders = contenders_;
    const double enough = weighted_score(contenders.lower_to(best_.build), weights_) - kSameScore;
    for (const HeroId hero : prices_.for_sale()) {
      const int start = prices_.start()[hero];
      const auto suffices = [&](int step) { return score_at(contenders, best_.build.with(hero, step)) >= enough; };
      if (best_.build[hero] > start && suffices(start)) best_.build.set(hero, start);
      while (best_.build[hero] > start && suffices(best_.build[hero] - 1)) best_.build.set(hero, best_.build[hero] - 1);
    }
    best_.score = score_at(contenders, best_.build);
  }

  Scorer& scorer_;
  const Prices& prices_;
  BoxCutter cutter_;
  Weights weights_;
  Effort effort_;
  double tolerance_;
  std::optional<HeroId> fielding_;
  Box root_;
  Contenders contenders_;
  JoinerPurchases joiner_purchases_;
  Solution best_;
  std::int64_t last_work_ = 0;
  double highest_pruned_ = kNoScore;
};

}  // namespace

Solution best_build(Scorer& scorer, const Prices& prices, const SearchLimits& limits) {
  Solution best = Search(scorer, prices, limits).run();
  if (limits.leaders) {
    best.bound =
        weighted_score(scorer.best_lineups(prices.highest_at_any_budget()), limits.weights.value_or(scorer.weights()));
  }
  return best;
}

}  // namespace shardwise
