#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ocr/layouts.h"
#include "ocr/median.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

using Resemblance = bool (*)(std::string_view glimpse);

// Figures that face each other across a label, row after row.
struct FacingColumns {
  float left_x = 0;
  float right_x = 0;
  float digit_height = 0;
  std::vector<float> row_ys;  // from top to bottom

  float middle() const { return (left_x + right_x) / 2; }
  float x(Column column) const { return column == Column::Left ? left_x : right_x; }
  float apart() const { return right_x - left_x; }
};

// Every such table whose columns are so far apart, the longest first.
std::vector<FacingColumns> facing_columns(const Page& page, Resemblance resembles, DigitsApart range);

// Percentages that end one under the other, from top to bottom; the longest column first.
std::vector<std::vector<Phrase>> percent_columns(const Page& page);

struct EvenRows {
  float first_y = 0;
  float pitch = 0;
  int count = 0;  // from the first row found to the last, those missed in between included
  int found = 0;
};

// The longest run of rows that lie about `pitch` apart, fitted exactly. Needs two.
std::optional<EvenRows> even_rows(const std::vector<float>& ys, float pitch);

bool on_one_line(const Phrase& a, const Phrase& b);

}  // namespace shardwise::ocr
