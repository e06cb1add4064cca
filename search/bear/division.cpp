#include "search/bear/division.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>

#include "game/bear.h"

// Points are a sum of rates times roots of counts, which a flow from classes to marches maximises exactly. Two things
// bend that: a march that lacks a class may lose a skill, and one smaller than the bear has a smaller army factor. The
// flow takes the hopeful view of both, and the search branches wherever its answer leans on that.
namespace shardwise {
namespace {

constexpr double kRounding = 1e-9;

int total_of(const Lots& lots) { return std::accumulate(lots.begin(), lots.end(), 0); }

// What one branch of the search leaves open for a march.
struct MarchTerms {
  const HunterRates* rates = nullptr;
  LineSet allowed;
  LineSet required;
  int least = 0;  // lots
  int most = 0;

  bool met_by(const Lots& lots) const {
    const auto is_missing = [&](TroopClass line) { return required.has(line) && lots[line] == 0; };
    return total_of(lots) >= least && std::ranges::none_of(kEvery<TroopClass>, is_missing);
  }
  // Points for each root of a lot, were the march as large and as mixed as it may be.
  ByClass<double> hopeful_rates(double troops_per_lot) const {
    const double army = std::min(most * troops_per_lot, static_cast<double>(bear().troops.value));
    ByClass<double> hopeful = rates->with(allowed);
    for (double& rate : hopeful) rate *= std::sqrt(troops_per_lot * army);
    return hopeful;
  }
};

// Sends out one lot at a time by the most gainful route, which may take lots back from other marches.
class LotFlow {
 public:
  LotFlow(std::span<const MarchTerms> terms, const TroopStock& stock) : at_home_(stock.lots) {
    double highest = 0;
    for (const MarchTerms& each : terms) {
      const March& march = marches_.emplace_back(March{each, each.hopeful_rates(stock.troops_per_lot)});
      highest = std::max(highest, std::ranges::max(march.rates));
    }
    for (March& march : marches_) {
      for (const TroopClass line : kEvery<TroopClass>) {
        march.rates[line] *= highest > 0 ? kHighestGain / highest : 0;
        march.change(line, 0);
      }
    }
  }

  std::vector<Lots> solve() {
    while (March* const last = find_best_route()) send_to(last);
    std::vector<Lots> lots(marches_.size());
    std::ranges::transform(marches_, lots.begin(), &March::lots);
    return lots;
  }

 private:
  // Whole numbers, so that no round trip between equal marches gains by rounding.
  using Gain = std::int64_t;
  static constexpr double kHighestGain = 1e13;
  static constexpr Gain kDemanded = 1'000'000'000'000'000;  // for a lot that the terms demand
  static constexpr Gain kClosed = std::numeric_limits<Gain>::min() / 4;

  struct March {
    MarchTerms terms;
    ByClass<double> rates;
    Lots lots;
    ByClass<Gain> of_next_lot;
    ByClass<Gain> of_last_lot;
    // The best route to it.
    Gain gain = kClosed;
    TroopClass takes{};

    Gain gain_of_lot(TroopClass line, int number) const {
      const Gain demanded = number == 1 && terms.required.has(line) ? kDemanded : 0;
      return demanded + std::llround(rates[line] * (std::sqrt(number) - std::sqrt(number - 1)));
    }
    void change(TroopClass line, int by) {
      lots[line] += by;
      of_next_lot[line] = gain_of_lot(line, lots[line] + 1);
      of_last_lot[line] = lots[line] > 0 ? gain_of_lot(line, lots[line]) : 0;
    }
  };

  bool extend_routes_through(March& march) {
    for (const TroopClass line : kEvery<TroopClass>) {
      if (gain_[line] == kClosed || !march.terms.allowed.has(line)) continue;
      if (const Gain gain = gain_[line] + march.of_next_lot[line]; gain > march.gain) {
        march.gain = gain;
        march.takes = line;
      }
    }
    bool improved = false;
    for (const TroopClass line : kEvery<TroopClass>) {
      if (march.lots[line] == 0 || march.gain == kClosed) continue;
      if (const Gain gain = march.gain - march.of_last_lot[line]; gain > gain_[line]) {
        gain_[line] = gain;
        given_up_by_[line] = &march;
        improved = true;
      }
    }
    return improved;
  }

  // Bellman and Ford's method. Gives the march that grows, or null when nothing gains.
  March* find_best_route() {
    for (const TroopClass line : kEvery<TroopClass>) gain_[line] = at_home_[line] > 0 ? 0 : kClosed;
    given_up_by_ = {};
    for (March& march : marches_) march.gain = kClosed;
    for (bool improved = true; improved;) {
      improved = false;
      for (March& march : marches_) improved |= extend_routes_through(march);
    }
    March* best = nullptr;
    Gain best_gain = 0;
    for (March& march : marches_) {
      const int size = total_of(march.lots);
      const Gain gain = march.gain + (size < march.terms.least ? kDemanded : 0);
      if (size == march.terms.most || gain <= best_gain) continue;
      best = &march;
      best_gain = gain;
    }
    return best;
  }

  void send_to(March* march) {
    while (march != nullptr) {
      const TroopClass line = march->takes;
      march->change(line, 1);
      march = given_up_by_[line];
      if (march != nullptr) {
        march->change(line, -1);
      } else {
        --at_home_[line];
      }
    }
  }

  std::vector<March> marches_;
  Lots at_home_;
  // The best route to a lot of each class: from home, or from a march that gives it up.
  ByClass<Gain> gain_;
  ByClass<March*> given_up_by_;
};

bool never_worse(const HunterRates& one, const HunterRates& other) {
  const auto lines_never_worse = [](const ByClass<double>& rates, const ByClass<double>& others) {
    return std::ranges::equal(rates, others, [](double rate, double rival) { return rate >= rival * (1 - kRounding); });
  };
  return std::ranges::equal(one.by_lines, other.by_lines, lines_never_worse);
}

double sum_of(const HunterRates& rates) {
  double sum = 0;
  for (const ByClass<double>& by_class : rates.by_lines) sum += shardwise::total_of(by_class);
  return sum;
}

class DivisionSearch {
 public:
  explicit DivisionSearch(const DivisionProblem& problem)
      : problem_(problem), best_first_(problem.first_heroes.size()) {
    std::iota(best_first_.begin(), best_first_.end(), 0);
    std::ranges::stable_sort(best_first_, {}, [&](std::size_t hero) { return -sum_of(problem.first_heroes[hero]); });
  }

  Division run() {
    choose_heroes(0);
    return best_;
  }

 private:
  static constexpr int kMostBranches = 2000;

  // A hero never goes while one stays home who is at least as good in every march.
  void choose_heroes(std::size_t next) {
    const std::size_t wanted = std::min<std::size_t>(problem_.joining_marches, best_first_.size());
    if (going_.size() == wanted) return divide(open_terms());
    if (going_.size() + best_first_.size() - next < wanted) return;
    const std::size_t hero = best_first_[next];
    const auto is_as_good = [&](std::size_t other) {
      return never_worse(problem_.first_heroes[other], problem_.first_heroes[hero]);
    };
    const bool outclassed = std::ranges::any_of(staying_, is_as_good);
    for (std::vector<std::size_t>* group : {&going_, &staying_}) {
      if (outclassed && group == &going_) continue;
      group->push_back(hero);
      choose_heroes(next + 1);
      group->pop_back();
    }
  }

  std::vector<MarchTerms> open_terms() const {
    LineSet in_stock;
    for (const TroopClass line : kEvery<TroopClass>) {
      if (problem_.stock.lots[line] > 0) in_stock.add(line);
    }
    const int all_lots = total_of(problem_.stock.lots);
    std::vector<MarchTerms> terms{{&problem_.own_rally, in_stock, {}, 1, std::min(problem_.own_capacity, all_lots)}};
    for (std::size_t march = 0; march < static_cast<std::size_t>(problem_.joining_marches); ++march) {
      const HunterRates& rates = march < going_.size() ? problem_.first_heroes[going_[march]] : problem_.without_hero;
      terms.push_back({&rates, in_stock, {}, 0, std::min(problem_.joining_capacity, all_lots)});
    }
    return terms;
  }

  void divide(std::vector<MarchTerms> terms) {
    const double per_lot = problem_.stock.troops_per_lot;
    const std::vector<Lots> lots = LotFlow(terms, problem_.stock).solve();
    if (!std::ranges::equal(terms, lots, &MarchTerms::met_by)) return;
    double points = 0;
    std::vector<double> overrated(terms.size());
    for (std::size_t march = 0; march < terms.size(); ++march) {
      const ByClass<double> hopeful = terms[march].hopeful_rates(per_lot);
      for (const TroopClass line : kEvery<TroopClass>) overrated[march] += hopeful[line] * std::sqrt(lots[march][line]);
      const double real = terms[march].rates->points(troops_in(lots[march]));
      points += real;
      overrated[march] -= real;
    }
    if (best_.marches.empty() || points > best_.points * (1 + kRounding)) keep(lots, points);

    const double bound = std::accumulate(overrated.begin(), overrated.end(), points);
    if (bound <= best_.points * (1 + 2 * kRounding) || ++branches_ > kMostBranches) return;
    const auto march = std::ranges::max_element(overrated) - overrated.begin();
    for (const MarchTerms& narrower : branches_of(terms[march], lots[march])) {
      terms[march] = narrower;
      divide(terms);
    }
  }

  // Two sets of terms that cover the given ones between them, and hope for less of this march.
  std::array<MarchTerms, 2> branches_of(const MarchTerms& terms, const Lots& lots) const {
    MarchTerms more = terms;
    MarchTerms less = terms;
    const double bears_lots = std::ceil(static_cast<double>(bear().troops.value) / problem_.stock.troops_per_lot);
    const int full_factor_at = std::min(terms.most, static_cast<int>(bears_lots));
    if (total_of(lots) < full_factor_at) {
      less.most = (total_of(lots) + full_factor_at) / 2;
      more.least = less.most + 1;
      return {more, less};
    }
    const TroopClass absent = *std::ranges::find_if(
        kEvery<TroopClass>, [&](TroopClass line) { return terms.allowed.has(line) && lots[line] == 0; });
    more.required.add(absent);
    less.allowed.bits ^= LineSet::only(absent).bits;
    return {more, less};
  }

  ByClass<double> troops_in(const Lots& lots) const {
    ByClass<double> troops;
    for (const TroopClass line : kEvery<TroopClass>) troops[line] = lots[line] * problem_.stock.troops_per_lot;
    return troops;
  }

  void keep(const std::vector<Lots>& lots, double points) {
    best_ = {{{std::nullopt, lots.front()}}, points};
    for (std::size_t march = 1; march < lots.size(); ++march) {
      if (total_of(lots[march]) == 0) continue;
      best_.marches.push_back({march <= going_.size() ? std::optional(going_[march - 1]) : std::nullopt, lots[march]});
    }
  }

  const DivisionProblem& problem_;
  std::vector<std::size_t> best_first_;
  std::vector<std::size_t> going_;
  std::vector<std::size_t> staying_;
  Division best_;
  int branches_ = 0;
};

}  // namespace

Division divide_marches(const DivisionProblem& problem) { return DivisionSearch(problem).run(); }

}  // namespace shardwise
