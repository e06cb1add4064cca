#include <algorithm>
#include <cmath>

#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

const SpecialLayout& layout() { return layouts().special; }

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

std::optional<SeenScreen> read_rows(const Page& page, const FacingColumns& columns) {
  const float unit = columns.digit_height;
  ReportSpecial special;
  std::vector<Box> anchors;
  for (const float y : row_ys(page, columns)) {
    const Area label = centred_at({columns.middle(), y},
                                  {columns.apart() - (layout().value.x - 1) * unit, layout().label_height * unit});
    Seen<Meaning> meaning = meaning_in(page, label, Wordings::Special);
    const auto window_of = [&](Column column) { return centred_at({columns.x(column), y}, layout().value * unit); };
    EnumArray<Column, Seen<Percent>> values;
    for (const Column column : kEvery<Column>) {
      if (!meaning) break;
      values[column] = read_figure_in(page, window_of(column), unit).as(as_signed_percent);
      // A sign that the label rules out means that part of the label is hidden, which misnames both sides.
      if (values[column] && !checked_special(values[column], *meaning->special))
        meaning = {BlankReason::Covered, meaning.box};
    }
    anchors.push_back(box_of(label));
    for (const Column column : kEvery<Column>) {
      if (meaning) {
        set_labelled(special.columns[column].rows[*meaning->special][*meaning->stat], values[column]);
      } else {
        special.columns[column].unknown_rows.push_back({*meaning.blank(), box_of(label | window_of(column))});
      }
    }
  }
  // With no label to go by, only the popup's own proportions tell it from a stat table.
  const bool looks_like_popup = anchors.size() > 2 && columns.apart() > layout().least_apart_unlabelled * unit;
  if (special.columns[Column::Left].unknown_rows.size() == anchors.size() && !looks_like_popup) return std::nullopt;
  return SeenScreen{special, anchors};
}

// An empty popup on a dimmed page holds hardly any other text.
std::optional<SeenScreen> read_empty_popup(const Page& page) {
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
    if (length < kShortest || length > kLongest) continue;
    if (meaning_of(words_of(page, {&phrase, 1}), Wordings::NoSpecial)) {
      return SeenScreen{ReportSpecial{.has_none = {true, box_of(phrase.ink)}}};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<SeenScreen> read_special_bonuses(const Page& page) {
  const std::vector<FacingColumns> tables = facing_columns(page, resembles_signed_percent, layout().digits_apart);
  return tables.empty() ? read_empty_popup(page) : read_rows(page, tables.front());
}

}  // namespace shardwise::ocr
