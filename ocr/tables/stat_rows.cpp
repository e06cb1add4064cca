#include "ocr/tables/stat_rows.h"

#include <vector>

namespace shardwise::ocr {

std::array<StatPlace, kStatRows> place_stats(std::span<const std::optional<int>> labels, TableEdges edges) {
  using enum StatPlace::Kind;
  struct Known {
    int row;
    int stat;
  };
  std::vector<Known> known{{-1, -1}};
  for (int row = 0; row < std::ssize(labels); ++row) {
    if (labels[row]) known.push_back({row, *labels[row]});
  }
  known.push_back({static_cast<int>(labels.size()), kStatRows});

  std::array<StatPlace, kStatRows> places{};
  for (std::size_t i = 1; i < known.size(); ++i) {
    const Known above = known[i - 1], below = known[i];
    const int rows = below.row - above.row, stats = below.stat - above.stat;
    if (stats < rows) return {};
    const bool is_open = (i == 1 && !edges.shows_top) || (i + 1 == known.size() && !edges.shows_bottom);
    const StatPlace::Kind between = stats == rows ? InRow : is_open ? CutOff : rows == 1 ? LeftOut : Unknown;
    for (int step = 1; step < stats; ++step) places.at(above.stat + step) = {between, above.row + step};
    if (below.stat < kStatRows) places.at(below.stat) = {InRow, below.row};
  }
  return places;
}

}  // namespace shardwise::ocr
