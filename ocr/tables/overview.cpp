#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

// The first is the sum of the others.
constexpr auto kRows = names("troops", "losses", "injured", "lightly_injured", "survivors");
constexpr int kRowCount = kRows.size();

struct Table {
  Placed top;
  FacingColumns columns;
};

Field read_cell(const Page& page, const Table& table, Side side, int row) {
  constexpr float kOffCentre = 0.22F;  // in digit heights: less than the loss of a 1 would shift it
  std::string key = fmt::format("{}.{}", name_of(side), kRows[row]);
  const cv::Rect2f window = table.top.rows_down(row)[name_of(side)];
  const std::optional<Phrase> phrase = page.phrase_in(window);
  if (!phrase) return {key, Blank{contains(page.picture(), window) ? BlankReason::Unclear : BlankReason::CutOff}};
  const float unit = table.columns.digit_height;
  Field field = read_whole_count(key, page, *phrase, unit);
  const float middle = side == Side::Left ? table.columns.left_x : table.columns.right_x;
  if (std::abs(phrase->centre().x - middle) > kOffCentre * unit) withdraw(field, "part of it is hidden");
  return field;
}

std::vector<Field> read_column(const Page& page, const Table& table, Side side) {
  std::vector<Field> fields(kRowCount);
  for (int row = 0; row < kRowCount; ++row) fields[row] = read_cell(page, table, side, row);
  return fields;
}

// Nothing when a row is blank.
std::optional<bool> adds_up(const std::vector<Field>& column) {
  if (!std::ranges::all_of(column, [](const Field& field) { return field.integer().has_value(); })) return std::nullopt;
  std::int64_t parts = 0;
  for (int row = 1; row < kRowCount; ++row) parts += *column[row].integer();
  return parts > 0 && parts == column[0].integer();
}

// Five rows that add up are an overview in any language.
std::optional<Table> table_by_sum(const Page& page, const Table& first, int rows) {
  constexpr int kNoCoincidence = 100;  // other tables hold small counts, which can add up by chance
  for (int shift = std::min(0, rows - kRowCount); shift <= std::max(0, rows - kRowCount); ++shift) {
    Table table{first.top.rows_down(shift), first.columns};
    const auto side_adds_up = [&](Side side) {
      const std::vector<Field> column = read_column(page, table, side);
      return adds_up(column) == true && column[0].integer() >= kNoCoincidence;
    };
    if (std::ranges::any_of(kEvery<Side>, side_adds_up)) return table;
  }
  return std::nullopt;
}

// Two labels that agree place a table that is blurred or partly scrolled away.
std::optional<Table> table_by_labels(const Page& page, const Table& first, int rows) {
  std::optional<int> earlier_shift;
  for (int row = 0; row < std::min(rows, kRowCount + 1); ++row) {
    const auto* known =
        std::ranges::find(kRows, key_in(page, first.top.rows_down(row)["label"], "overview").value_or(""));
    if (known == kRows.end()) continue;
    const int shift = row - static_cast<int>(known - kRows.begin());
    if (earlier_shift == shift) return Table{first.top.rows_down(shift), first.columns};
    earlier_shift = shift;
  }
  return std::nullopt;
}

std::optional<Value> as_time(std::string_view text) {
  std::string time = "0000-00-00 00:00:00";
  if (text.size() != time.size() - 1) return std::nullopt;
  for (char& place : time) {
    if (place == ' ') continue;
    if (place == '0' ? !as_count(text.substr(0, 1)) : place != text[0]) return std::nullopt;
    place = text[0];
    text.remove_prefix(1);
  }
  return time;
}

ScreenReading read_table(const Page& page, const Table& table) {
  ScreenReading reading{Screen::ReportOverview};
  for (const Side side : kEvery<Side>) {
    std::vector<Field> column = read_column(page, table, side);
    const bool contradicted = adds_up(column) == false;
    for (Field& field : column) {
      if (contradicted) withdraw(field, "the four rows do not add up to the squad");
      // Where no figure was read there may be a name instead, since names stand just above this table.
      if (field.blank() != nullptr && !contradicted) field.box = {};
      reading.fields.push_back(std::move(field));
    }
  }
  for (int row = 0; row < kRowCount; ++row) reading.anchors.push_back(box_of(table.top.rows_down(row)["label"]));
  Field time = read_figure("time", page.picture(), table.top["time"], Lettering::Outlined, as_time);
  if (time.value() != nullptr) reading.extras.push_back(std::move(time));
  return reading;
}

}  // namespace

std::optional<ScreenReading> read_overview(const Page& page) {
  constexpr float kLeastApart = 15;  // in digit heights
  constexpr float kMostApart = 26;
  const Layout& layout = Layout::of("overview");
  for (const FacingColumns& columns : facing_columns(page, resembles_count, kLeastApart, kMostApart)) {
    const float page_width = columns.apart() / layout.length("columns_apart");
    const std::optional<EvenRows> rows = even_rows(columns.row_ys, page_width * layout.length("pitch"));
    if (!rows) continue;
    const Table first{{&layout, {columns.middle(), rows->first_y}, rows->pitch / layout.length("pitch")}, columns};
    std::optional<Table> table = table_by_sum(page, first, rows->count);
    if (!table) table = table_by_labels(page, first, rows->count);
    if (table) return read_table(page, *table);
  }
  return std::nullopt;
}

}  // namespace shardwise::ocr
