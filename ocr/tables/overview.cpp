#include <algorithm>
#include <cmath>

#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/report_page.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

constexpr int kRowCount = kCountOf<OverviewRow>;

using Counts = EnumArray<OverviewRow, Seen<Troops>>;

const OverviewLayout& layout() { return layouts().overview; }

struct Table {
  Frame top;
  FacingColumns columns;

  Frame row(int number) const { return top.moved(0, static_cast<float>(number) * layout().pitch); }
};

Seen<Troops> read_cell(const Page& page, const Table& table, Column column, int row) {
  constexpr float kOffCentre = 0.22F;  // in digit heights: less than the loss of a 1 would shift it
  const Area window = table.row(row)[layout().values[column]];
  const std::optional<Phrase> phrase = page.phrase_in(window);
  if (!phrase) return {contains(page.picture(), window) ? BlankReason::Unclear : BlankReason::CutOff};
  const float unit = table.columns.digit_height;
  Seen<Troops> count = read_whole_count(page, *phrase, unit);
  if (std::abs(phrase->centre().x - table.columns.x(column)) > kOffCentre * unit) count.withdraw(BlankReason::Covered);
  // Where no figure was read there may be a name instead, since names stand just above this table.
  if (!count) count.box = {};
  return count;
}

Counts read_column(const Page& page, const Table& table, Column column) {
  Counts counts;
  for (int row = 0; row < kRowCount; ++row) counts.values[row] = read_cell(page, table, column, row);
  return counts;
}

// Nothing when a row is blank.
std::optional<bool> adds_up(const Counts& counts) {
  if (std::ranges::any_of(counts, &Seen<Troops>::is_lost)) return std::nullopt;
  Troops parts;
  for (int row = 1; row < kRowCount; ++row) parts += *counts.values[row];
  return parts.value > 0 && parts == *counts[OverviewRow::Troops];
}

// Five rows that add up are an overview in any language.
std::optional<Table> table_by_sum(const Page& page, const Table& first, int rows) {
  constexpr int kNoCoincidence = 100;  // other tables hold small counts, which can add up by chance
  for (int shift = std::min(0, rows - kRowCount); shift <= std::max(0, rows - kRowCount); ++shift) {
    Table table{first.row(shift), first.columns};
    const auto side_adds_up = [&](Column side) {
      const Counts counts = read_column(page, table, side);
      return adds_up(counts) == true && counts[OverviewRow::Troops]->value >= kNoCoincidence;
    };
    if (std::ranges::any_of(kEvery<Column>, side_adds_up)) return table;
  }
  return std::nullopt;
}

// Two labels that agree place a table that is blurred or partly scrolled away.
std::optional<Table> table_by_labels(const Page& page, const Table& first, int rows) {
  std::optional<int> earlier_shift;
  for (int row = 0; row < std::min(rows, kRowCount + 1); ++row) {
    const Seen<Meaning> label = meaning_in(page, first.row(row)[layout().label], Wordings::Overview);
    if (!label) continue;
    const int shift = row - static_cast<int>(*label->overview_row);
    if (earlier_shift == shift) return Table{first.row(shift), first.columns};
    earlier_shift = shift;
  }
  return std::nullopt;
}

std::optional<std::string> as_time(std::string_view text) {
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

SeenScreen read_table(const Page& page, const Table& table) {
  ReportOverview overview;
  for (const Column column : kEvery<Column>) {
    Counts& counts = overview.counts[column] = read_column(page, table, column);
    if (adds_up(counts) != false) continue;
    for (Seen<Troops>& count : counts) count.withdraw(BlankReason::RowsDoNotAddUp);
  }
  const Seen<std::string> time = read_figure(page.picture(), table.top[layout().time], Lettering::Outlined).as(as_time);
  if (time) overview.time = time;
  overview.role = read_role(page.picture(), table.top);
  SeenScreen screen{overview};
  std::vector<Area> grounds;
  for (int row = 0; row < kRowCount; ++row) {
    screen.anchors.push_back(box_of(table.row(row)[layout().label]));
    grounds.push_back(table.row(row)[layout().row_ground]);
  }
  screen.game = game_by_rows(page, grounds);
  return screen;
}

}  // namespace

std::optional<SeenScreen> read_overview(const Page& page) {
  for (const FacingColumns& columns : facing_columns(page, resembles_count, layout().digits_apart)) {
    const float page_width = columns.apart() / layout().columns_apart;
    const std::optional<EvenRows> rows = even_rows(columns.row_ys, page_width * layout().pitch);
    if (!rows) continue;
    const Table first{page_frame({columns.middle(), rows->first_y}, rows->pitch / layout().pitch), columns};
    std::optional<Table> table = table_by_sum(page, first, rows->count);
    if (!table) table = table_by_labels(page, first, rows->count);
    if (table) return read_table(page, *table);
  }
  return std::nullopt;
}

}  // namespace shardwise::ocr
