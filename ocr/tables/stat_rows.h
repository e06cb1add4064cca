#pragma once

#include <array>
#include <optional>
#include <span>

#include "ocr/screen_readings.h"

namespace shardwise::ocr {

// The rows of a stat table or a scout report run through the stats of each class in turn.
inline constexpr int kStatRows = 12;
inline Seen<Percent>& bonus_in_row(SeenPanel& panel, int row) {
  return panel.values.at(row / kCountOf<Stat>).values.at(row % kCountOf<Stat>);
}

struct TableEdges {
  bool shows_top = false;
  bool shows_bottom = false;
};

// Where one of the twelve stats is to be found.
struct StatPlace {
  enum class Kind { InRow, LeftOut, CutOff, Unknown };
  Kind kind = Kind::Unknown;
  int row = 0;  // among the rows in view
};

// The game leaves out a row that is zero on both sides, so a row's place alone does not tell its stat. `labels` has,
// for each row in view, which of the twelve its label names. An unread label is filled in only where nothing else fits.
std::array<StatPlace, kStatRows> place_stats(std::span<const std::optional<int>> labels, TableEdges edges);

}  // namespace shardwise::ocr
