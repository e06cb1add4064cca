#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "benchmark/upgrades/piece.h"

// Finds the few uses of a stock that are worth fighting out, by an estimate that needs no fight.
namespace shardwise {

// What more points of one figure add to the logarithm of strength: weight x ln(1 + points / base). Damage is a product
// of the figures, so this is exact but for the way in which their weights shift.
struct FigureWorth {
  double weight = 0;
  Percent base{100};

  double of(Percent points) const;
};
using PanelWorth = ByClass<ByStat<FigureWorth>>;

// One piece's upgrades, of which a plan takes one. The first leaves it as it is.
using PieceChoices = std::vector<PieceUpgrade>;
// For each piece, its place among those.
using Selection = std::vector<std::uint16_t>;

Panel added_by(std::span<const PieceChoices> pieces, const Selection& selection);

// These give selections within the stock, none of which leaves enough over for a further gain. Pieces that are paid
// from the same materials must stand together.
Selection rough_best(std::span<const PieceChoices> pieces, const Materials& stock, const PanelWorth& worth);
// At most `count`, best first. `guess` is a good one.
std::vector<Selection> shortlist(std::span<const PieceChoices> pieces, const Materials& stock, const PanelWorth& worth,
                                 const Selection& guess, std::size_t count);

}  // namespace shardwise
