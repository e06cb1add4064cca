#include <algorithm>
#include <cmath>

#include "game/vocabulary.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

const StatTableLayout& layout() { return layouts().stat_table; }

Frame rows_down(const Frame& row, int rows) { return row.moved(0, static_cast<float>(rows) * layout().pitch); }

struct Rows {
  Frame first;
  int count;
};

bool holds_bonus(const Page& page, const Frame& row) {
  return std::ranges::any_of(kEvery<Column>, [&](Column side) {
    const std::optional<Phrase> phrase = page.phrase_in(row[layout().values[side]]);
    return phrase && resembles_percent(glimpse_glyphs(page.picture(), phrase->line, Lettering::Plain));
  });
}

// A long label can run into its values and hide a row from the search for columns, so look past both ends.
std::optional<Rows> rows_of(const Page& page, const FacingColumns& columns) {
  const float page_width = columns.apart() / layout().columns_apart;
  const std::optional<EvenRows> even = even_rows(columns.row_ys, page_width * layout().pitch);
  // Rows of another pitch fall in step now and then, but not most of them.
  if (columns.row_ys.size() > 1 && (!even || 3 * even->found < 2 * std::ssize(columns.row_ys))) return std::nullopt;
  const bool is_long = even && even->count > kStatRows / 2;
  Rows rows{page_frame({columns.middle(), even ? even->first_y : columns.row_ys[0]},
                       is_long ? even->pitch / layout().pitch : page_width),
            even ? even->count : 1};
  for (; rows.count <= kStatRows && holds_bonus(page, rows_down(rows.first, -1)); ++rows.count) {
    rows.first = rows_down(rows.first, -1);
  }
  while (rows.count <= kStatRows && holds_bonus(page, rows_down(rows.first, rows.count))) ++rows.count;
  return rows;
}

bool is_above_buttons(const Page& page, const Frame& row) {
  constexpr float kLightPage = 195;
  constexpr float kBlueOverRed = 60;
  const cv::Vec3f button = page.colour_of(row[layout().button_below]);
  return button[0] - button[2] > kBlueOverRed && brightness_of(page.colour_of(row[layout().page_below])) > kLightPage &&
         brightness_of(page.colour_of(row[layout().beside_button])) > kLightPage;
}

// Which of the twelve rows the first one in view is. A whole table needs no labels, and neither does one whose top or
// bottom is in view, so any language will do.
std::optional<int> first_row_number(const Page& page, const Rows& rows) {
  constexpr int kLabelsAsked = 4;
  if (rows.count == kStatRows) return 0;
  std::vector<int> votes;
  for (int row = 0; row < std::min(rows.count, kLabelsAsked) && votes.size() < 2; ++row) {
    const Seen<std::string> words = words_of(page, page.phrases_in(rows_down(rows.first, row)[layout().label]));
    if (meaning_of(words, Wordings::Special)) return std::nullopt;
    if (const Seen<Meaning> label = meaning_of(words, Wordings::Stats)) votes.push_back(*label->stat_row() - row);
  }
  if (rows.count > 1 && is_under_heading(page, rows.first, layout().heading)) votes.push_back(0);
  if (votes.empty() && rows.count > 1 && rows.count < kStatRows &&
      is_above_buttons(page, rows_down(rows.first, rows.count - 1))) {
    votes.push_back(kStatRows - rows.count);
  }
  if (votes.empty() || std::ranges::count(votes, votes[0]) != std::ssize(votes)) return std::nullopt;
  return votes[0];
}

// Above zero for green ink, below for red, and zero for the brown of a tie.
int colour_sign(const Page& page, const Frame& row, const Box& figure) {
  constexpr float kClearTint = 9;
  const cv::Vec3f tint = page.colour_of(rect_of(figure)) - page.colour_of(row[layout().heading.row_ground]);
  const float green_over_red = tint[1] - tint[2];
  return static_cast<int>(green_over_red > kClearTint) - static_cast<int>(green_over_red < -2 * kClearTint);
}

// The game prints the higher of a pair in green and the lower in red.
void check_colours(const Page& page, const Frame& row, Seen<Percent>& left, Seen<Percent>& right) {
  if (!left || !right || left->points < 0 || right->points < 0) return;
  const int left_colour = colour_sign(page, row, left.box);
  if (left_colour != -colour_sign(page, row, right.box) || left_colour * (*left - *right).points >= 0) return;
  left.withdraw(BlankReason::ColoursDisagree);
  right.withdraw(BlankReason::ColoursDisagree);
}

StatTable read_rows(const Page& page, const Frame& top, int first_seen, int last_seen) {
  ReportStats stats;
  std::vector<Box> anchors;
  for (int number = 0; number < kStatRows; ++number) {
    const Frame row = rows_down(top, number);
    const bool in_view = number >= first_seen && number <= last_seen;
    const auto bonus = [&](Column column) -> Seen<Percent>& { return bonus_in_row(stats.bonuses[column], number); };
    for (const Column column : kEvery<Column>) {
      bonus(column) = {BlankReason::CutOff};
      if (!in_view) continue;
      bonus(column) =
          read_figure_in(page, row[layout().values[column]], row.length(layout().digit_height)).as(as_signed_percent);
    }
    check_colours(page, row, bonus(Column::Left), bonus(Column::Right));
    if (in_view) anchors.push_back(box_of(row[layout().panel]));
  }
  if (first_seen == 0) read_troop_tiles(page, top.moved(0, layout().amounts_above.y), stats, anchors);
  return {{stats, anchors}, top.anchor().y > top.length(layout().least_room_for_heroes)};
}

}  // namespace

bool is_under_heading(const Page& page, const Frame& row, const HeadingLayout& layout) {
  constexpr float kDarkest = 0.66F;  // of the row's brightness
  constexpr float kLightest = 0.87F;
  constexpr int kStrips =
      3;  // each must be tan: text on a row, or a dark bar beside a light margin, only averages to it
  const cv::Rect2f heading = row[layout.above];
  if (!contains(page.picture(), heading)) return false;
  const float ground = brightness_of(page.colour_of(row[layout.row_ground]));
  const float height = heading.height / kStrips;
  for (int strip = 0; strip < kStrips; ++strip) {
    const cv::Vec3f colour =
        page.colour_of({heading.x, heading.y + static_cast<float>(strip) * height, heading.width, height});
    const bool warm = colour[2] > colour[1] && colour[1] > colour[0];
    if (!warm || brightness_of(colour) <= kDarkest * ground || brightness_of(colour) >= kLightest * ground)
      return false;
  }
  return true;
}

std::optional<StatTable> read_stat_table(const Page& page) {
  for (const FacingColumns& columns : facing_columns(page, resembles_percent, layout().digits_apart)) {
    const std::optional<Rows> rows = rows_of(page, columns);
    const std::optional<int> first = rows ? first_row_number(page, *rows) : std::nullopt;
    if (first) return read_rows(page, rows_down(rows->first, -*first), *first, *first + rows->count - 1);
  }
  return std::nullopt;
}

}  // namespace shardwise::ocr
