#include "benchmark/upgrades/piece_search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "benchmark/upgrades/shortlist.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

constexpr std::size_t kShortlist = 12;
constexpr Percent kProbe{10};
// How much more a class is taken to be worth, to find the formations that would favour it.
constexpr double kFavour = 2.5;

// The estimate that fits the fights of `holdings`, which hold these points more than the account does.
PanelWorth worth_at(const Holdings& holdings, const Panel& added, const Gauge& gauge) {
  const Panel shown = gauge.usual_panel(holdings);
  const Panel gains = gauge.gains_of_points(holdings, kProbe);
  PanelWorth worth;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      const Percent base = Percent{100} + shown[line][stat];
      const double gain = std::max(0.0, std::log(to_factor(gains[line][stat]).value));
      worth[line][stat] = {gain / FigureWorth{1, base}.of(kProbe), base - added[line][stat]};
    }
  }
  return worth;
}

class PieceSearch {
 public:
  PieceSearch(const Holdings& start, Gauge& gauge) : start_(start), gauge_(gauge), stock_(stock_of(start)) {
    for (const FieldId piece : every_piece()) {
      const std::optional<PieceLevel> level = level_of(start, piece);
      if (!level) continue;
      PieceChoices choices = upgrades_within_reach(piece, *level, stock_);
      if (choices.size() > 1) pieces_.push_back(std::move(choices));
    }
    best_.resize(pieces_.size());
  }

  std::vector<PieceUpgrade> run(Progress& progress) {
    if (pieces_.empty()) return {};
    best_score_ = gauge_.choose_lineups(start_);
    const PanelWorth worth = worth_at(start_, {}, gauge_);
    // A plan that favours one class may make another formation the best, under which it is the better plan.
    std::array<Selection, 1 + kCountOf<TroopClass>> starts;
    parallel_for(starts.size(), [&](std::size_t i) {
      PanelWorth favoured = worth;
      if (i > 0) {
        for (FigureWorth& figure : favoured.values.at(i - 1)) figure.weight *= kFavour;
      }
      starts[i] = rough_best(pieces_, stock_, favoured);
    });
    progress.begin("upgrades", std::ssize(starts));
    for (const Selection& start : starts) {
      progress.throw_if_stopped();
      climb_from(start);
      progress.advance();
    }
    std::vector<PieceUpgrade> upgrades;
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      if (best_[i] != 0) upgrades.push_back(pieces_[i][best_[i]]);
    }
    return upgrades;
  }

 private:
  Holdings holdings_of(const Selection& selection) const {
    Holdings holdings = start_;
    for (std::size_t i = 0; i < pieces_.size(); ++i) take(pieces_[i][selection[i]], holdings);
    return holdings;
  }

  double fight_out(const Selection& plan) {
    const double score = gauge_.choose_lineups(holdings_of(plan));
    if (score > best_score_) std::tie(best_score_, best_) = std::pair(score, plan);
    return score;
  }

  // Fits the estimate to a plan and fights out the plans that it likes, for as long as the winner has new lineups.
  void climb_from(Selection plan) {
    for (;;) {
      double score = fight_out(plan);
      const auto is_now = [&](const BestLineups& earlier) {
        return std::ranges::equal(earlier, gauge_.lineups(), is_same_march);
      };
      if (std::ranges::any_of(fitted_, is_now)) return;
      fitted_.push_back(gauge_.lineups());
      const PanelWorth worth = worth_at(holdings_of(plan), added_by(pieces_, plan), gauge_);
      for (const Selection& rival : shortlist(pieces_, stock_, worth, plan, kShortlist)) {
        if (const double its = fight_out(rival); its > score) std::tie(score, plan) = std::pair(its, rival);
      }
    }
  }

  const Holdings& start_;
  Gauge& gauge_;
  Materials stock_;
  std::vector<PieceChoices> pieces_;
  std::vector<BestLineups> fitted_;
  Selection best_;
  double best_score_ = kNoScore;
};

}  // namespace

std::vector<PieceUpgrade> best_piece_upgrades(const Holdings& holdings, Gauge& gauge, Progress& progress) {
  return PieceSearch(holdings, gauge).run(progress);
}

}  // namespace shardwise
