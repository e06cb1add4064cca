#include <algorithm>
#include <cmath>

#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/report_page.h"
#include "ocr/tables/stat_rows.h"
#include "ocr/tables/wordings.h"
#include "ocr/words.h"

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
    return phrase && resembles_signed_percent(glimpse_glyphs(page.picture(), phrase->line, Lettering::Plain));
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
  // The shares under the tiles can fall in step too, but they have no sign.
  while (rows.count > 1 && !holds_bonus(page, rows.first)) rows = {rows_down(rows.first, 1), rows.count - 1};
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

// Rows at either end may be hidden, and the table is still whole if its two edges are twelve rows apart.
Rows widened_to_edges(const Page& page, const Rows& rows) {
  constexpr int kMostHidden = 4;
  const int hidden = kStatRows - rows.count;
  for (int above = 0; hidden > 0 && hidden <= kMostHidden && above <= hidden; ++above) {
    const Frame top = rows_down(rows.first, -above);
    if (is_under_heading(page, top, layout().heading) && is_above_buttons(page, rows_down(top, kStatRows - 1))) {
      return {top, kStatRows};
    }
  }
  return rows;
}

struct Labels {
  std::vector<std::optional<int>> stats;  // of each row in view
  BlankReason why_unknown = BlankReason::UnknownWording;
  bool are_special = false;
};

// A whole table needs no labels, so any language will do.
Labels labels_of(const Page& page, const Rows& rows) {
  constexpr int kMostTriedInVain = 4;
  Labels labels{std::vector<std::optional<int>>(rows.count)};
  bool any_known = false;
  for (int row = 0; rows.count != kStatRows && row < rows.count && (any_known || row < kMostTriedInVain); ++row) {
    const Seen<std::string> words = words_of(page, page.phrases_in(rows_down(rows.first, row)[layout().label]));
    if (meaning_of(words, Wordings::Special)) return {.are_special = true};
    if (const Seen<Meaning> label = meaning_of(words, Wordings::Stats)) {
      labels.stats[row] = label->stat_row();
      any_known = true;
    }
    if (!words) labels.why_unknown = *words.blank();
  }
  return labels;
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
  if (!left || !right) return;
  const int left_colour = colour_sign(page, row, left.box);
  if (left_colour != -colour_sign(page, row, right.box) || left_colour * (*left - *right).points >= 0) return;
  left.withdraw(BlankReason::ColoursDisagree);
  right.withdraw(BlankReason::ColoursDisagree);
}

// A bonus has one decimal, which shows that a figure that ends in its digits is whole.
std::optional<Percent> as_bonus(std::string_view text) {
  const std::size_t point = text.rfind('.');
  if (point == std::string_view::npos || resembles_count(text.substr(std::min(point + 2, text.size()), 1))) {
    return std::nullopt;
  }
  return as_signed_percent(text);
}

// Values are centred in their column, so one that is not has lost a digit.
Seen<Percent> read_bonus(const Page& page, const Frame& row, const FacingColumns& columns, Column column) {
  constexpr float kOffCentre = 0.25F;  // in digit heights
  const float unit = row.length(layout().digit_height);
  Seen<Percent> bonus = checked_bonus(read_figure_in(page, row[layout().values[column]], unit).as(as_bonus));
  if (std::abs(centre_of(rect_of(bonus.box)).x - columns.x(column)) > kOffCentre * unit + 1) {
    bonus.withdraw(BlankReason::Covered);
  }
  return bonus;
}

ByColumn<Seen<Percent>> read_stat(const Page& page, const Rows& rows, const FacingColumns& columns, StatPlace place,
                                  BlankReason why_unknown) {
  const auto both = [](const Seen<Percent>& bonus) { return ByColumn<Seen<Percent>>{{bonus, bonus}}; };
  switch (place.kind) {
    case StatPlace::Kind::LeftOut:
      return both({Percent{}, {}, true});
    case StatPlace::Kind::CutOff:
      return both({BlankReason::CutOff});
    case StatPlace::Kind::Unknown:
      return both({why_unknown});
    case StatPlace::Kind::InRow:
      break;
  }
  const Frame row = rows_down(rows.first, place.row);
  ByColumn<Seen<Percent>> pair;
  for (const Column column : kEvery<Column>) pair[column] = read_bonus(page, row, columns, column);
  check_colours(page, row, pair[Column::Left], pair[Column::Right]);
  return pair;
}

// Only KingShot words the heading differently against the computer.
Seen<Opponent> opponent_by_heading(const Page& page, const Frame& first_row) {
  const Seen<std::string> words = read_words(page.picture(), first_row[layout().title], Lettering::Outlined);
  if (meaning_of(words, Wordings::PlayersHeading)) return {Opponent::Player, words.box};
  if (meaning_of(words, Wordings::ComputersHeading)) return {Opponent::Computer, words.box};
  return {words.blank().value_or(BlankReason::UnknownWording)};
}

std::optional<StatTable> read_table(const Page& page, const FacingColumns& columns) {
  constexpr int kFewestUnlabelled = 3;
  const std::optional<Rows> found = rows_of(page, columns);
  if (!found) return std::nullopt;
  const Rows rows = widened_to_edges(page, *found);
  const Labels labels = labels_of(page, rows);
  const TableEdges edges{is_under_heading(page, rows.first, layout().heading),
                         is_above_buttons(page, rows_down(rows.first, rows.count - 1))};
  const bool is_labelled = std::ranges::any_of(labels.stats, [](const auto& stat) { return stat.has_value(); });
  const bool has_shape =
      rows.count == kStatRows || (rows.count >= kFewestUnlabelled && (edges.shows_top || edges.shows_bottom));
  if (labels.are_special || (!is_labelled && !has_shape)) return std::nullopt;

  ReportStats stats;
  const std::array<StatPlace, kStatRows> places = place_stats(labels.stats, edges);
  for (int stat = 0; stat < kStatRows; ++stat) {
    const ByColumn<Seen<Percent>> pair = read_stat(page, rows, columns, places.at(stat), labels.why_unknown);
    for (const Column column : kEvery<Column>) bonus_in_row(stats.bonuses[column], stat) = pair[column];
  }
  std::vector<Box> anchors;
  std::vector<Area> grounds;
  for (int row = 0; row < rows.count; ++row) {
    anchors.push_back(box_of(rows_down(rows.first, row)[layout().panel]));
    grounds.push_back(rows_down(rows.first, row)[layout().heading.row_ground]);
  }
  const Seen<Game> game = game_by_rows(page, grounds);
  if (edges.shows_top || (places[0].kind == StatPlace::Kind::InRow && places[0].row == 0)) {
    read_troop_tiles(page, rows.first.moved(0, layout().amounts_above.y), stats, anchors);
  }
  if (!stats.opponent && edges.shows_top && game.value() == Game::KingShot) {
    stats.opponent = opponent_by_heading(page, rows.first);
  }
  if (stats.opponent.value() == Opponent::Computer && is_under_trial_title(page, rows.first)) {
    stats.opponent.content = Opponent::MysticTrial;
  }
  return StatTable{{stats, anchors, game}, rows.first.anchor().y > rows.first.length(layout().least_room_for_heroes)};
}

}  // namespace

std::optional<StatTable> read_stat_table(const Page& page) {
  for (const FacingColumns& columns : facing_columns(page, resembles_percent, layout().digits_apart)) {
    if (std::optional<StatTable> table = read_table(page, columns)) return table;
  }
  return std::nullopt;
}

}  // namespace shardwise::ocr
