#include "ocr/normal/tables.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "ocr/tables/columns.h"
#include "ocr/tables/figures.h"

namespace shardwise::ocr {
namespace {

constexpr int kFewestRows = 3;
constexpr int kMostRows = 12;
constexpr float kSpecialColumnsApart = 0.69F;  // in page widths

const StatTableLayout& layout() { return layouts().stat_table; }

std::vector<float> gaps_in(std::span<const float> ys) {
  std::vector<float> gaps;
  for (std::size_t i = 1; i < ys.size(); ++i) gaps.push_back(ys[i] - ys[i - 1]);
  return gaps;
}

// Two tables, one above the other, share their columns.
std::vector<std::vector<float>> runs_of(const std::vector<float>& ys, float digit_height) {
  constexpr float kWidestGap = 2.5F;  // in rows
  const float pitch = digit_height * layout().pitch / layout().digit_height;
  std::vector<std::vector<float>> runs;
  for (const float y : ys) {
    const auto ends_run = [&](const std::vector<float>& run) {
      return y - run.back() > kWidestGap * pitch && y - run.front() > (kMostRows + 1) * pitch;
    };
    if (runs.empty() || ends_run(runs.back())) runs.emplace_back();
    runs.back().push_back(y);
  }
  return runs;
}

// How wide a symbol is in each percentage of the left column. A stretch changes every height, but no width.
std::vector<float> symbol_widths(const Page& page, const FacingColumns& columns, std::span<const float> ys) {
  std::vector<float> widths;
  for (const Phrase& phrase : page.phrases()) {
    const bool is_in_column = std::abs(phrase.centre().x - columns.left_x) < columns.digit_height &&
                              phrase.centre().y > ys.front() - 1 && phrase.centre().y < ys.back() + 1;
    if (is_in_column && resembles_percent(page.glimpse(phrase))) {
      widths.push_back(phrase.line.width / static_cast<float>(page.glimpse(phrase).size()));
    }
  }
  return widths;
}

std::optional<TablePlace> table_at(const Page& page, const FacingColumns& columns, const std::vector<float>& ys) {
  constexpr float kPitchSlack = 0.2F;
  if (std::ssize(ys) < kFewestRows) return std::nullopt;
  const float expected = columns.digit_height * layout().pitch / layout().digit_height;
  std::vector<float> pitches = gaps_in(ys);
  if (std::ranges::min(pitches) > (1 + kPitchSlack) * expected) return std::nullopt;
  for (float& gap : pitches) gap /= std::max(1.F, std::round(gap / expected));
  const std::optional<EvenRows> rows = even_rows(ys, median_of(pitches));
  if (!rows || rows->found < kFewestRows || std::abs(rows->pitch / expected - 1) > kPitchSlack) return std::nullopt;
  // The near columns of two reports that lie side by side face each other too, but across no label.
  const auto labelled = std::ranges::count_if(ys, [&](float y) {
    const std::optional<Phrase> label =
        page.phrase_in(centred_at({columns.middle(), y}, {columns.apart() / 3, rows->pitch}));
    return label && label->line.width > columns.apart() / 6;
  });
  if (2 * labelled < std::ssize(ys)) return std::nullopt;
  // The columns of a stat table are about 27.5 symbols apart, and those of Notes on Special Bonuses 36.5.
  constexpr float kMostSymbolsApart = 32;
  const std::vector<float> widths = symbol_widths(page, columns, ys);
  const bool is_special = !widths.empty() && columns.apart() > kMostSymbolsApart * median_of(widths);
  return TablePlace{.middle = columns.middle(),
                    .first_y = rows->first_y,
                    .last_y = rows->first_y + rows->pitch * static_cast<float>(rows->count - 1),
                    .pitch = rows->pitch,
                    .page_width = columns.apart() / (is_special ? kSpecialColumnsApart : layout().columns_apart),
                    .has_percentages = !widths.empty()};
}

std::vector<TablePlace> tables_among(const Page& page, const std::vector<FacingColumns>& candidates) {
  std::vector<TablePlace> tables;
  for (const FacingColumns& columns : candidates) {
    for (const std::vector<float>& ys : runs_of(columns.row_ys, columns.digit_height)) {
      const std::optional<TablePlace> table = table_at(page, columns, ys);
      const auto shares_its_place = [&](const TablePlace& other) {
        return std::abs(other.middle - table->middle) < other.page_width / 2 &&
               table->first_y < other.last_y + 2 * other.pitch && table->last_y > other.first_y - 2 * other.pitch;
      };
      if (table && std::ranges::none_of(tables, shares_its_place)) tables.push_back(*table);
    }
  }
  std::ranges::stable_sort(tables, {}, &TablePlace::first_y);
  return tables;
}

}  // namespace

float TablePlace::stretch() const { return pitch / (page_width * layout().pitch); }

std::vector<TablePlace> tables_in(const Page& page) {
  constexpr DigitsApart kAnyStretch{14, 38};
  const auto resembles_figure = [](std::string_view text) { return resembles_percent(text) || resembles_count(text); };
  // The stat table's reader looks at these figures anyway, so the commonest page costs nothing more.
  std::vector<TablePlace> tables = tables_among(page, facing_columns(page, resembles_figure, layout().digits_apart));
  const bool has_whole_table = std::ranges::any_of(
      tables, [](const TablePlace& table) { return table.last_y - table.first_y > (kMostRows - 2) * table.pitch; });
  return has_whole_table ? tables : tables_among(page, facing_columns(page, resembles_figure, kAnyStretch));
}

std::vector<cv::Rect> parts_around(const std::vector<TablePlace>& tables, cv::Size size) {
  constexpr float kNarrowestNeighbour = 0.7F;  // of the page's width
  constexpr float kRowsOfTiles = 4.5F;         // how far a table's tiles reach above it, and its buttons below
  if (tables.empty()) return {};
  const TablePlace& first = tables.front();
  const int left = cvRound(first.middle - first.page_width / 2);
  const int right = cvRound(first.middle + first.page_width / 2);
  for (const int cut : {left, right}) {
    if (static_cast<float>(cut == left ? left : size.width - right) > kNarrowestNeighbour * first.page_width) {
      return {{0, 0, cut, size.height}, {cut, 0, size.width - cut, size.height}};
    }
  }
  // One report has a table of counts and one of percentages, so a second of either kind starts another.
  const auto next = std::find_if(tables.begin() + 1, tables.end(), [&](const TablePlace& table) {
    return table.has_percentages == first.has_percentages && table.first_y > first.last_y + first.pitch &&
           table.last_y > first.first_y + kMostRows * first.pitch;
  });
  if (next == tables.end()) return {};
  // The buttons below the upper table stay with it, unless the lower one's tiles come first.
  const TablePlace& upper = next[-1];
  const int top =
      cvRound(std::max(upper.last_y + upper.pitch / 2, std::min(upper.last_y + kRowsOfTiles * upper.pitch,
                                                                next->first_y - kRowsOfTiles * next->pitch)));
  if (top <= 0 || top >= size.height) return {};
  return {{0, 0, size.width, top}, {0, top, size.width, size.height - top}};
}

}  // namespace shardwise::ocr
