#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

// In digit heights. The range is wide because no capture of KingShot's popup has been seen.
constexpr float kLeastApart = 17;
constexpr float kMostApart = 36;
constexpr float kValueWidth = 7;
constexpr float kValueHeight = 2.2F;
constexpr float kLabelHeight = 3.4F;

// Rows vary and scroll, so each is found by itself, by either of its values.
std::vector<float> row_ys(const Page& page, const FacingColumns& columns) {
  const float unit = columns.digit_height;
  std::vector<float> ys;
  for (const Phrase& phrase : page.phrases()) {
    const cv::Point2f at = phrase.centre();
    const bool in_column = std::min(std::abs(at.x - columns.left_x), std::abs(at.x - columns.right_x)) < unit;
    const bool new_row = ys.empty() || at.y > ys.back() + unit;
    if (in_column && new_row && has_full_height(phrase, unit) && resembles_percent(page.glimpse(phrase)))
      ys.push_back(at.y);
  }
  return ys;
}

std::optional<ScreenReading> read_rows(const Page& page, const FacingColumns& columns) {
  const float unit = columns.digit_height;
  ScreenReading reading{Screen::ReportSpecial};
  int unknown = 0;
  const std::vector<float> ys = row_ys(page, columns);
  for (const float y : ys) {
    const cv::Rect2f label =
        centred_at({columns.middle(), y}, {columns.apart() - (kValueWidth - 1) * unit, kLabelHeight * unit});
    const std::optional<std::string> key = key_in(page, label, "special");
    reading.anchors.push_back(box_of(label));
    if (!key) ++unknown;
    for (const Side side : kEvery<Side>) {
      const std::string prefix = fmt::format("{}.special.", name_of(side));
      const cv::Rect2f window = centred_at({side == Side::Left ? columns.left_x : columns.right_x, y},
                                           {kValueWidth * unit, kValueHeight * unit});
      if (key) {
        add_labelled(is_scored_special(*key) ? reading.fields : reading.extras,
                     read_figure_in(prefix + *key, page, window, unit, as_signed_percent));
      } else {
        reading.fields.push_back(
            {fmt::format("{}unknown.{}", prefix, unknown), Blank{BlankReason::UnknownWording}, box_of(label | window)});
      }
    }
  }
  // With no label to go by, only the popup's own proportions tell it from a stat table.
  const Layout& layout = Layout::of("special");
  const float shape = columns.apart() / unit / (layout.length("columns_apart") / layout.length("digit_height"));
  const bool looks_like_popup = ys.size() > 2 && shape > 0.88F;
  return std::cmp_less(unknown, ys.size()) || looks_like_popup ? std::optional(reading) : std::nullopt;
}

// An empty popup on a dimmed page holds hardly any other text.
std::optional<ScreenReading> read_empty_popup(const Page& page) {
  constexpr std::size_t kMostPhrases = 40;
  constexpr float kDimmed = 120;
  constexpr float kShortest = 9;  // in heights
  constexpr float kLongest = 26;
  const cv::Size2f size = page.picture().size();
  if (page.phrases().size() > kMostPhrases ||
      brightness_of(page.colour_of({0, 0, size.width, size.height / 5})) > kDimmed) {
    return std::nullopt;
  }
  float read_down_to = 0;
  for (const Phrase& word : page.phrases()) {
    if (word.centre().y < read_down_to) continue;
    const cv::Size2f middle(size.width * 3 / 4, 3 * word.ink.height);
    const Phrase phrase = page.phrase_in(centred_at({size.width / 2, word.centre().y}, middle)).value_or(word);
    read_down_to = phrase.ink.br().y;
    const float length = phrase.ink.width / phrase.ink.height;
    if (length < kShortest || length > kLongest || !key_of(words_of(page, {&phrase, 1}), "no_special")) continue;
    return ScreenReading{.screen = Screen::ReportSpecial,
                         .extras = {{"special.none", Value(true), box_of(phrase.ink)}}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<ScreenReading> read_special_bonuses(const Page& page) {
  const std::vector<FacingColumns> tables = facing_columns(page, resembles_signed_percent, kLeastApart, kMostApart);
  return tables.empty() ? read_empty_popup(page) : read_rows(page, tables.front());
}

}  // namespace shardwise::ocr
