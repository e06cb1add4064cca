#include "benchmark/plan/optimiser.h"

#include <array>

namespace shardwise {
namespace {

// The search is run at each of these tolerances in turn. The coarse runs find a strong plan early, which the fine
// ones need in order to prune, and a run that is cut short leaves the bound of the one before.
constexpr std::array kTolerances{0.04, 0.012, 0.004, 0.001, 0.0};

// Every build in which each hero stands between two steps.
struct Box {
  Build low;
  Build high;
};

struct Node {
  Box box;
  Contenders contenders;
  BestLineups lineups;  // at the top of the box
  double bound;
};

class Search {
 public:
  Search(Scorer& scorer, const Prices& prices, const SearchLimits& limits)
      : scorer_(scorer),
        prices_(prices),
        effort_(limits.effort),
        fielding_(limits.fielding),
        root_{prices.start(), prices.start()},
        contenders_(scorer, prices.highest_at_any_budget(),
                    [&](Scenario scenario, const Lineup& lineup) {
                      return scorer.weights()[scenario] > 0 &&
                             (!limits.shortlist || limits.shortlist(scenario, lineup));
                    }),
        best_{prices.start()} {
    for (const HeroId hero : prices.for_sale()) {
      const int limit = limits.ceiling ? (*limits.ceiling)[hero] : StarStep::kMax;
      // Own shards have no other use, so every plan may as well spend them; `trim` takes back those that buy nothing.
      root_.low.set(hero, prices.reach(hero, {}, limit));
      root_.high.set(hero, prices.reach(hero, prices.budget()[prices.rarity(hero)], limit));
    }
    contenders_.lower_to(root_.high);
    contenders_.drop_below(contenders_.best_at(prices.start()));
    best_.build = limits.to_beat.value_or(root_.low);
    best_.score = best_.score_to_beat = contenders_.score_at(best_.build);
  }

  Solution run() {
    fought_before_ = scorer_.fought();
    best_.bound = contenders_.score_at(root_.high);
    for (const double tolerance : kTolerances) {
      tolerance_ = std::max({tolerance, effort_.tolerance, kSameScore});
      if (best_.bound <= best_.score + tolerance_) continue;
      highest_pruned_ = kNoScore;
      explore(node_of(root_, contenders_));
      best_.bound = std::min(best_.bound, std::max(best_.score, highest_pruned_));
    }
    trim();
    return best_;
  }

 private:
  // No hero can go higher than the shards allow once every other is at the box's lowest.
  void tighten(Box& box) const {
    const ByRarity<Shards> committed = prices_.general_cost(box.low);
    for (const HeroId hero : prices_.for_sale()) {
      const Rarity rarity = prices_.rarity(hero);
      const Shards offer = prices_.budget()[rarity] - committed[rarity] + prices_.cost(hero, box.low[hero]).general;
      box.high.set(hero, prices_.reach(hero, offer, box.high[hero]));
    }
  }

  // The cheapest build of the box that is sure to score its bound: only those who count go to the top.
  Build wish(const Box& box, const BestLineups& lineups) const {
    Build build = box.low;
    for (const ScoredLineup& best : lineups) {
      for (const auto& hero : best.lineup.slots) {
        if (hero) build.set(*hero, box.high[*hero]);
      }
    }
    for (const HeroId hero : scorer_.passive_heroes()) build.set(hero, box.high[hero]);
    return build;
  }

  // The hero on whom the wish spends most of a rarity that it overspends; none when it is affordable.
  std::optional<HeroId> costliest(const Box& box, const Build& wished) const {
    const ByRarity<Shards> cost = prices_.general_cost(wished);
    std::optional<HeroId> chosen;
    std::pair<Rarity, Shards> widest;
    for (const HeroId hero : prices_.for_sale()) {
      const Rarity rarity = prices_.rarity(hero);
      const std::pair width{rarity, (prices_.cost(hero, wished[hero]) - prices_.cost(hero, box.low[hero])).general};
      if (cost[rarity] > prices_.budget()[rarity] && width > widest) {
        chosen = hero;
        widest = width;
      }
    }
    return chosen;
  }

  // Shards are committed to a hero who is in no lineup that could still win. The same plans without them are in
  // another box.
  bool wastes_shards(const Box& box, const Contenders& contenders) const {
    return std::ranges::any_of(prices_.for_sale(), [&](HeroId hero) {
      return box.low[hero] > root_.low[hero] && !hero_of(hero).passive && !contenders.may_field(hero);
    });
  }

  Node node_of(Box box, Contenders contenders) {
    ++best_.nodes;
    tighten(box);
    const BestLineups lineups = contenders.lower_to(box.high);
    return {std::move(box), std::move(contenders), lineups, scorer_.weighted(lineups)};
  }

  bool out_of_work() const { return best_.nodes + scorer_.fought() - fought_before_ > effort_.max_work; }

  void explore(Node node) {
    auto& [box, contenders, lineups, bound] = node;
    if (bound <= best_.score) return;
    const Build wished = wish(box, lineups);
    const std::optional<HeroId> hero = costliest(box, wished);
    if (!hero) {
      if (bound > best_.score + kSameScore) std::tie(best_.build, best_.score) = std::tie(wished, bound);
      return;
    }
    const double to_beat = best_.score + tolerance_;
    if (bound <= to_beat || out_of_work()) {
      highest_pruned_ = std::max(highest_pruned_, bound);
      return;
    }
    for (const Scenario scenario : kEvery<Scenario>) {
      const double weight = scorer_.weights()[scenario];
      if (weight > 0) contenders.drop_below(scenario, lineups[scenario].score - (bound - to_beat) / weight);
    }
    highest_pruned_ = std::max(highest_pruned_, to_beat);
    if (wastes_shards(box, contenders) || (fielding_ && !contenders.may_field(*fielding_))) return;

    const auto general_cost = [&](const Build& build) { return prices_.cost(*hero, build[*hero]).general.value; };
    const int middle =
        prices_.reach(*hero, {(general_cost(box.low) + general_cost(box.high)) / 2}, box.high[*hero] - 1);
    Node first = node_of({box.low.with(*hero, middle + 1), box.high}, contenders);
    Node second = node_of({box.low, box.high.with(*hero, middle)}, std::move(contenders));
    if (second.bound > first.bound) std::swap(first, second);
    explore(std::move(first));
    explore(std::move(second));
  }

  // Takes back every step that the score does not need.
  void trim() {
    Contenders contenders = contenders_;
    const double enough = scorer_.weighted(contenders.lower_to(best_.build)) - kSameScore;
    for (const HeroId hero : prices_.for_sale()) {
      const int start = prices_.start()[hero];
      const auto suffices = [&](int step) { return contenders.score_at(best_.build.with(hero, step)) >= enough; };
      if (best_.build[hero] > start && suffices(start)) best_.build.set(hero, start);
      while (best_.build[hero] > start && suffices(best_.build[hero] - 1)) best_.build.set(hero, best_.build[hero] - 1);
    }
    best_.score = contenders.score_at(best_.build);
  }

  Scorer& scorer_;
  const Prices& prices_;
  Effort effort_;
  std::optional<HeroId> fielding_;
  Box root_;
  Contenders contenders_;
  Solution best_;
  std::int64_t fought_before_ = 0;
  double tolerance_ = 0;
  double highest_pruned_ = kNoScore;
};

}  // namespace

Solution best_build(Scorer& scorer, const Prices& prices, const SearchLimits& limits) {
  return Search(scorer, prices, limits).run();
}

}  // namespace shardwise
