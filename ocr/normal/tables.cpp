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

// The columns of Notes on Special Bonuses lie further apart. A stretch changes every height, but no figure's width.
bool has_special_columns(const Page& page, const FacingColumns& columns, std::span<const float> ys) {
  constexpr float kMostSymbolsApart = 32;  // a stat table's are about 27.5 symbols apart, and these 36.5
  std::vector<float> widths;
  for (const Phrase& phrase : page.phrases()) {
    const bool is_in_column = std::abs(phrase.centre().x - columns.left_x) < columns.digit_height &&
                              phrase.centre().y > ys.front() - 1 && phrase.centre().y < ys.back() + 1;
    if (is_in_column && resembles_percent(page.glimpse(phrase))) {
      widths.push_back(phrase.line.width / static_cast<float>(page.glimpse(phrase).size()));
    }
  }
  return !widths.empty() && columns.apart() > kMostSymbolsApart * median_of(widths);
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
    const std::optional<Phrase> label = page.phrase_in(centred_at({columns.middle(), y}, {columns.apart() / 3, rows->pitch}));
    return label && label->line.width > columns.apart() / 6;
  });
  if (2 * labelled < std::ssize(ys)) return std::nullopt;
  const float apart = has_special_columns(page, columns, ys) ? kSpecialColumnsApart : layout().columns_apart;
  return TablePlace{columns.middle(), rows->first_y, rows->first_y + rows->pitch * static_cast<float>(rows->count - 1),
                    rows->pitch, columns.apart() / apart};
}

}  // namespace

float TablePlace::stretch() const { return pitch / (page_width * layout().pitch); }

std::vector<TablePlace> tables_in(const Page& page) {
  constexpr DigitsApart kAnyStretch{14, 38};
  const auto resembles_figure = [](std::string_view text) { return resembles_percent(text) || resembles_count(text); };
  std::vector<TablePlace> tables;
  for (const FacingColumns& columns : facing_columns(page, resembles_figure, kAnyStretch)) {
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

std::vector<cv::Rect> parts_around(const std::vector<TablePlace>& tables, cv::Size size) {
  constexpr float kNarrowestNeighbour = 0.7F;  // of the page's width
  constexpr float kRowsOfTiles = 4.5F;         // how far a table's troop tiles reach above it
  constexpr float kRowsOfScroll = 14;          // an overview and its report's table are further apart than this
  if (tables.empty()) return {};
  const TablePlace& first = tables.front();
  const int left = cvRound(first.middle - first.page_width / 2);
  const int right = cvRound(first.middle + first.page_width / 2);
  for (const int cut : {left, right}) {
    if (static_cast<float>(cut == left ? left : size.width - right) > kNarrowestNeighbour * first.page_width) {
      return {{0, 0, cut, size.height}, {cut, 0, size.width - cut, size.height}};
    }
  }
  if (tables.size() < 2 || tables[1].first_y < first.last_y + first.pitch) return {};
  const TablePlace& second = tables[1];
  const int cut = cvRound(std::clamp(second.first_y - kRowsOfScroll * second.pitch,
                                     std::min(first.last_y + kRowsOfTiles * first.pitch, second.first_y - kRowsOfTiles * second.pitch),
                                     second.first_y));
  const int top = std::max(cut, cvRound(first.last_y + first.pitch / 2));
  return {{0, 0, size.width, top}, {0, top, size.width, size.height - top}};
}

}  // namespace shardwise::ocr
