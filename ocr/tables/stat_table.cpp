#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "game/vocabulary.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

// How far the columns' distance, counted in digit heights, may be from the layout's. Blur makes digits look taller.
constexpr float kLeastApart = 0.72F;
constexpr float kMostApart = 1.15F;

struct Rows {
  Placed first;
  int count;
};

bool holds_bonus(const Page& page, const Placed& row) {
  return std::ranges::any_of(kEvery<Side>, [&](Side side) {
    const std::optional<Phrase> phrase = page.phrase_in(row[name_of(side)]);
    return phrase && resembles_percent(glimpse_glyphs(page.picture(), phrase->line, Lettering::Plain));
  });
}

// A long label can run into its values and hide a row from the search for columns, so look past both ends.
std::optional<Rows> rows_of(const Page& page, const FacingColumns& columns, const Layout& layout) {
  const float page_width = columns.apart() / layout.length("columns_apart");
  const std::optional<EvenRows> even = even_rows(columns.row_ys, page_width * layout.length("pitch"));
  // Rows of another pitch fall in step now and then, but not most of them.
  if (columns.row_ys.size() > 1 && (!even || 3 * even->found < 2 * std::ssize(columns.row_ys))) return std::nullopt;
  Rows rows{{&layout, {columns.middle(), even ? even->first_y : columns.row_ys[0]}, page_width},
            even ? even->count : 1};
  if (even && even->count > kStatRows / 2) rows.first.page_width = even->pitch / layout.length("pitch");
  for (; rows.count <= kStatRows && holds_bonus(page, rows.first.rows_down(-1)); ++rows.count) {
    rows.first = rows.first.rows_down(-1);
  }
  while (rows.count <= kStatRows && holds_bonus(page, rows.first.rows_down(rows.count))) ++rows.count;
  return rows;
}

bool is_above_buttons(const Page& page, const Placed& row) {
  constexpr float kLightPage = 195;
  constexpr float kBlueOverRed = 60;
  const cv::Vec3f button = page.colour_of(row["button_below"]);
  return button[0] - button[2] > kBlueOverRed && brightness_of(page.colour_of(row["page_below"])) > kLightPage &&
         brightness_of(page.colour_of(row["beside_button"])) > kLightPage;
}

// Which of the twelve rows the first one in view is. A whole table needs no labels, and neither does one whose top or
// bottom is in view, so any language will do.
std::optional<int> first_row_number(const Page& page, const Rows& rows) {
  constexpr int kLabelsAsked = 4;
  if (rows.count == kStatRows) return 0;
  std::vector<int> votes;
  for (int row = 0; row < std::min(rows.count, kLabelsAsked) && votes.size() < 2; ++row) {
    const std::string words = words_of(page, page.phrases_in(rows.first.rows_down(row)["label"]));
    if (key_of(words, "special")) return std::nullopt;
    if (const std::optional<int> number = stat_row_of(key_of(words, "stats"))) votes.push_back(*number - row);
  }
  if (rows.count > 1 && is_under_heading(page, rows.first)) votes.push_back(0);
  if (votes.empty() && rows.count > 1 && rows.count < kStatRows &&
      is_above_buttons(page, rows.first.rows_down(rows.count - 1))) {
    votes.push_back(kStatRows - rows.count);
  }
  if (votes.empty() || std::ranges::count(votes, votes[0]) != std::ssize(votes)) return std::nullopt;
  return votes[0];
}

// Above zero for green ink, below for red, and zero for the brown of a tie.
int colour_sign(const Page& page, const Placed& row, const Field& field) {
  constexpr float kClearTint = 9;
  const cv::Vec3f tint = page.colour_of(rect_of(field.box)) - page.colour_of(row["row_ground"]);
  const float green_over_red = tint[1] - tint[2];
  return static_cast<int>(green_over_red > kClearTint) - static_cast<int>(green_over_red < -2 * kClearTint);
}

// The game prints the higher of a pair in green and the lower in red.
void check_colours(const Page& page, const Placed& row, Field& left, Field& right) {
  if (!left.number() || !right.number() || *left.number() < 0 || *right.number() < 0) return;
  const int left_colour = colour_sign(page, row, left);
  if (left_colour != -colour_sign(page, row, right) || left_colour * (*left.number() - *right.number()) >= 0) return;
  for (Field* field : {&left, &right}) withdraw(*field, "the lower value is the green one");
}

StatTable read_rows(const Page& page, const Placed& top, int first_seen, int last_seen) {
  ScreenReading reading{Screen::ReportStats};
  EnumArray<Side, std::vector<Field>> columns;
  for (int number = 0; number < kStatRows; ++number) {
    const Placed row = top.rows_down(number);
    const bool seen = number >= first_seen && number <= last_seen;
    for (const Side side : kEvery<Side>) {
      std::string key = fmt::format("{}.{}", name_of(side), stat_key(number));
      columns[side].push_back(
          seen ? read_figure_in(key, page, row[name_of(side)], row.length("digit_height"), as_signed_percent)
               : Field{key, Blank{BlankReason::CutOff}});
    }
    check_colours(page, row, columns[Side::Left].back(), columns[Side::Right].back());
    if (seen) reading.anchors.push_back(box_of(row["panel"]));
  }
  for (const std::vector<Field>& column : columns)
    reading.fields.insert(reading.fields.end(), column.begin(), column.end());
  if (first_seen == 0) read_troop_tiles(page, top.point("amounts_above"), top.page_width, reading);
  return {reading, top.anchor.y > top.length("least_room_for_heroes")};
}

}  // namespace

std::string stat_key(int row) {
  return fmt::format("{}.{}", kNamesOf<TroopClass>.at(row / kCountOf<Stat>), kNamesOf<Stat>.at(row % kCountOf<Stat>));
}

std::optional<int> stat_row_of(const std::optional<std::string>& key) {
  for (int row = 0; row < kStatRows; ++row) {
    if (key == stat_key(row)) return row;
  }
  return std::nullopt;
}

bool is_under_heading(const Page& page, const Placed& row) {
  constexpr float kDarkest = 0.66F;  // of the row's brightness
  constexpr float kLightest = 0.87F;
  constexpr int kStrips =
      3;  // each must be tan: text on a row, or a dark bar beside a light margin, only averages to it
  const cv::Rect2f heading = row["heading_above"];
  if (!contains(page.picture(), heading)) return false;
  const float ground = brightness_of(page.colour_of(row["row_ground"]));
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
  const Layout& layout = Layout::of("stat_table");
  const float apart = layout.length("columns_apart") / layout.length("digit_height");
  for (const FacingColumns& columns :
       facing_columns(page, resembles_percent, kLeastApart * apart, kMostApart * apart)) {
    const std::optional<Rows> rows = rows_of(page, columns, layout);
    const std::optional<int> first = rows ? first_row_number(page, *rows) : std::nullopt;
    if (first) return read_rows(page, rows->first.rows_down(-*first), *first, *first + rows->count - 1);
  }
  return std::nullopt;
}

}  // namespace shardwise::ocr
