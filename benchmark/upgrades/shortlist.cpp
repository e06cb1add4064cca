#include "benchmark/upgrades/shortlist.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

// A beam search over the pieces. Materials are separate budgets, so each gets the price at which the pieces together
// would just use it up, and a part of a plan is judged by its worth less its cost at those prices.
namespace shardwise {
namespace {

using Prices = EnumArray<Material, double>;

constexpr double kNoGain = 1e-12;
constexpr std::size_t kRoughWidth = 12;
constexpr std::size_t kWidth = 160;
constexpr std::size_t kChoicesOfAPiece = 96;

double gain_of(const ByStat<FigureWorth>& worth, const StatBonuses& others, const StatBonuses& added) {
  double gain = 0;
  for (const Stat stat : kEvery<Stat>) {
    if (added[stat].points != 0)
      gain += FigureWorth{worth[stat].weight, worth[stat].base + others[stat]}.of(added[stat]);
  }
  return gain;
}

double cost_at(const Prices& prices, const Materials& materials) {
  double cost = 0;
  for (const Material material : kEvery<Material>) cost += prices[material] * materials[material].value;
  return cost;
}

// A part of a plan with one more choice.
struct Extension {
  double merit = 0;
  std::uint64_t budget_cell = 0;
  std::size_t plan = 0;
  std::size_t choice = 0;
};

// Roughly how much of each material is gone.
std::uint64_t budget_cell_of(const Materials& spent, const Materials& stock) {
  constexpr std::uint64_t kCells = 16;
  std::uint64_t cell = 0;
  for (const Material material : kEvery<Material>) {
    cell = cell * kCells + spent[material].value * kCells / (stock[material].value + std::uint64_t{1});
  }
  return cell;
}

// Prices cannot see that steps are lumpy. So half the places go to the best of each way to have used the budgets.
void keep_best(std::vector<Extension>& all, std::size_t width) {
  std::ranges::stable_sort(all, std::ranges::greater(), &Extension::merit);
  // Twin pieces give the same plan twice.
  const auto twins = std::ranges::unique(all, [](const Extension& a, const Extension& b) {
    return a.budget_cell == b.budget_cell && a.merit - b.merit < kNoGain / 100;
  });
  all.erase(twins.begin(), twins.end());
  if (all.size() <= width) return;
  std::unordered_set<std::uint64_t> cells;
  std::vector<Extension> first;
  std::vector<Extension> others;
  for (std::size_t i = 0; i < all.size() && first.size() < width; ++i) {
    const bool is_new = cells.insert(all[i].budget_cell).second;
    (is_new || i < width / 2 ? first : others).push_back(all[i]);
  }
  all = std::move(first);
  all.append_range(others);
  all.resize(width);
}

class BeamSearch {
 public:
  BeamSearch(std::span<const PieceChoices> pieces, const Materials& stock, const PanelWorth& worth)
      : pieces_(pieces), stock_(stock), worth_(worth) {}

  // Pieces that are still open are taken to end up as in `guess`.
  std::vector<Selection> run(const Selection& guess, std::size_t width, std::size_t count) {
    const Panel guessed = added_by(pieces_, guess);
    std::vector<Plan> plans{{.added = guessed}};
    for (std::size_t first = 0, end = 0; first < pieces_.size(); first = end) {
      while (end < pieces_.size() && kind_of(end) == kind_of(first)) ++end;
      std::vector<std::vector<double>> gains;
      for (std::size_t piece = first; piece < end; ++piece) gains.push_back(gains_of(piece, guessed, guess[piece]));
      const Prices prices = prices_of(first, gains);
      for (std::size_t piece = first; piece < end; ++piece) {
        plans =
            extended(plans, piece, guess[piece], likely_choices(piece, gains[piece - first], prices), prices, width);
      }
      finish(plans, first, end, count);
    }
    std::vector<Selection> selections;
    selections.reserve(plans.size());
    for (Plan& plan : plans) selections.push_back(std::move(plan.selection));
    return selections;
  }

 private:
  struct Plan {
    Selection selection;
    Panel added;
    Materials spent;
    double worth = 0;  // over the guess
  };

  FieldKind kind_of(std::size_t piece) const { return pieces_[piece][0].piece.kind; }
  TroopClass line_of(std::size_t piece) const { return pieces_[piece][0].piece.line; }

  // Of each choice of a piece, in a plan that holds the choice `present`.
  std::vector<double> gains_of(std::size_t piece, const Panel& added, std::size_t present) const {
    const StatBonuses others = added[line_of(piece)] - pieces_[piece][present].added;
    std::vector<double> gains;
    gains.reserve(pieces_[piece].size());
    for (const PieceUpgrade& choice : pieces_[piece])
      gains.push_back(gain_of(worth_[line_of(piece)], others, choice.added));
    return gains;
  }

  // The lowest price of one material at which the pieces want no more of it than there is.
  double clearing_price(Material material, std::size_t first, const std::vector<std::vector<double>>& gains,
                        Prices prices) const {
    prices[material] = 0;
    // Along the upper hull of a piece's gain against this material, each edge is bought below its slope.
    std::vector<std::pair<double, int>> edges;
    for (std::size_t i = 0; i < gains.size(); ++i) {
      std::vector<std::pair<int, double>> points;
      for (std::size_t choice = 0; choice < gains[i].size(); ++choice) {
        const Materials& cost = pieces_[first + i][choice].price.materials;
        points.emplace_back(cost[material].value, cost_at(prices, cost) - gains[i][choice]);
      }
      std::ranges::sort(points);
      const auto slope = [](const auto& a, const auto& b) { return (a.second - b.second) / (b.first - a.first); };
      std::vector<std::pair<int, double>> hull;
      for (const auto& point : points) {
        if (!hull.empty() && point.second >= hull.back().second) continue;
        while (hull.size() > 1 && slope(hull[hull.size() - 2], hull.back()) <= slope(hull.back(), point))
          hull.pop_back();
        hull.push_back(point);
      }
      for (std::size_t k = 1; k < hull.size(); ++k) {
        edges.emplace_back(slope(hull[k - 1], hull[k]), hull[k].first - hull[k - 1].first);
      }
    }
    std::ranges::sort(edges, std::ranges::greater());
    std::int64_t wanted = 0;
    for (const auto& [price, amount] : edges) {
      wanted += amount;
      if (wanted > stock_[material].value) return price;
    }
    return 0;
  }

  Prices prices_of(std::size_t first, const std::vector<std::vector<double>>& gains) const {
    constexpr int kSweeps = 4;
    Prices prices;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      for (const Material material : materials_of(kind_of(first))) {
        // What is never short still is not given away.
        prices[material] =
            std::max(clearing_price(material, first, gains, prices), kNoGain / (stock_[material].value + 1.0));
      }
    }
    return prices;
  }

  std::vector<std::size_t> likely_choices(std::size_t piece, const std::vector<double>& gains,
                                          const Prices& prices) const {
    std::vector<Extension> all;
    for (std::size_t choice = 1; choice < gains.size(); ++choice) {
      const Materials& cost = pieces_[piece][choice].price.materials;
      if (gains[choice] > kNoGain)
        all.push_back({gains[choice] - cost_at(prices, cost), budget_cell_of(cost, stock_), 0, choice});
    }
    keep_best(all, kChoicesOfAPiece);
    std::vector<std::size_t> choices{0};
    for (const Extension& each : all) choices.push_back(each.choice);
    return choices;
  }

  // Puts a choice in the place of the one whose points the plan holds.
  void replace(Plan& plan, std::size_t piece, std::size_t present, std::size_t choice) const {
    const PieceChoices& choices = pieces_[piece];
    StatBonuses& added = plan.added[line_of(piece)];
    const StatBonuses change = choices[choice].added - choices[present].added;
    plan.worth += gain_of(worth_[line_of(piece)], added, change);
    added = added + change;
    plan.selection.resize(std::max(plan.selection.size(), piece + 1));
    plan.spent = plan.spent - choices[plan.selection[piece]].price.materials + choices[choice].price.materials;
    plan.selection[piece] = static_cast<std::uint16_t>(choice);
  }

  std::vector<Plan> extended(const std::vector<Plan>& plans, std::size_t piece, std::size_t guessed,
                             const std::vector<std::size_t>& choices, const Prices& prices, std::size_t width) const {
    const TroopClass line = line_of(piece);
    std::vector<Extension> all;
    for (std::size_t i = 0; i < plans.size(); ++i) {
      for (const std::size_t choice : choices) {
        const PieceUpgrade& upgrade = pieces_[piece][choice];
        const Materials spent = plans[i].spent + upgrade.price.materials;
        if (!can_pay(stock_, spent)) continue;
        const double gain = gain_of(worth_[line], plans[i].added[line], upgrade.added - pieces_[piece][guessed].added);
        all.push_back({plans[i].worth + gain - cost_at(prices, spent), budget_cell_of(spent, stock_), i, choice});
      }
    }
    keep_best(all, width);
    std::vector<Plan> longer;
    longer.reserve(all.size());
    for (const Extension& each : all) replace(longer.emplace_back(plans[each.plan]), piece, guessed, each.choice);
    return longer;
  }

  // Changes one piece at a time, for as long as what is left over buys a gain.
  void use_the_rest(Plan& plan, std::size_t first, std::size_t end) const {
    for (;;) {
      Extension best{.merit = kNoGain, .plan = end};
      for (std::size_t piece = first; piece < end; ++piece) {
        const PieceUpgrade& present = pieces_[piece][plan.selection[piece]];
        const Materials left = stock_ - plan.spent + present.price.materials;
        for (std::size_t choice = 0; choice < pieces_[piece].size(); ++choice) {
          const PieceUpgrade& other = pieces_[piece][choice];
          if (!can_pay(left, other.price.materials)) continue;
          const double gain = gain_of(worth_[line_of(piece)], plan.added[line_of(piece)], other.added - present.added);
          if (gain > best.merit) best = {.merit = gain, .plan = piece, .choice = choice};
        }
      }
      if (best.plan == end) return;
      replace(plan, best.plan, plan.selection[best.plan], best.choice);
    }
  }

  // The materials of these pieces buy nothing else, so from here on only worth counts.
  void finish(std::vector<Plan>& plans, std::size_t first, std::size_t end, std::size_t count) const {
    const auto keep = [&](std::size_t most) {
      std::ranges::stable_sort(plans, std::ranges::greater(), &Plan::worth);
      const auto twins =
          std::ranges::unique(plans, [](const Plan& a, const Plan& b) { return a.worth - b.worth < kNoGain; });
      plans.erase(twins.begin(), twins.end());
      plans.resize(std::min(plans.size(), most));
    };
    keep(2 * count);
    for (Plan& plan : plans) use_the_rest(plan, first, end);
    keep(count);
    for (Plan& plan : plans) plan.spent = {};
  }

  std::span<const PieceChoices> pieces_;
  const Materials& stock_;
  const PanelWorth& worth_;
};

}  // namespace

double FigureWorth::of(Percent points) const { return weight * std::log1p(points.points / base.points); }

Panel added_by(std::span<const PieceChoices> pieces, const Selection& selection) {
  Panel added;
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    const PieceUpgrade& upgrade = pieces[piece][selection[piece]];
    added[upgrade.piece.line] = added[upgrade.piece.line] + upgrade.added;
  }
  return added;
}

Selection rough_best(std::span<const PieceChoices> pieces, const Materials& stock, const PanelWorth& worth) {
  return BeamSearch(pieces, stock, worth).run(Selection(pieces.size()), kRoughWidth, 1).front();
}

std::vector<Selection> shortlist(std::span<const PieceChoices> pieces, const Materials& stock, const PanelWorth& worth,
                                 const Selection& guess, std::size_t count) {
  return BeamSearch(pieces, stock, worth).run(guess, kWidth, count);
}

}  // namespace shardwise
