// The two screens that list a label at the left and a value at the right: scout reports and Bonus Overview.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "game/vocabulary.h"
#include "ocr/art/badge.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

struct ListRow {
  Phrase value;
  std::vector<Phrase> label;
};

struct ValueList {
  std::vector<ListRow> rows;
  float digit_height = 0;
  float pitch = 0;
  float left = 0;
  float right = 0;

  // Whether rows are as long, for their pitch, as the layout's.
  bool fits(const Layout& layout) const {
    constexpr float kSlack = 0.11F;
    return std::abs((right - left) / pitch / (layout.length("row_length") / layout.length("pitch")) - 1) < kSlack;
  }
};

std::vector<Phrase> label_of(const Page& page, const Phrase& value, float digit_height, float pitch) {
  constexpr float kLongestRow = 40;  // in digit heights
  const float left = value.right() - kLongestRow * digit_height;
  const float height = std::min(pitch, 3.4F * digit_height);
  std::vector<Phrase> label =
      page.phrases_in({left, value.centre().y - height / 2, value.left() - digit_height - left, height});
  // Page arrows and the edges of panels leave specks.
  std::erase_if(label, [&](const Phrase& phrase) { return phrase.ink.width < 1.6F * digit_height; });
  return label;
}

std::optional<ValueList> list_of(const Page& page, std::vector<Phrase> values, bool signs) {
  const auto has_sign = [&](const Phrase& value) {
    return resembles_signed_percent(glimpse_glyphs(page.picture(), value.line, Lettering::Plain));
  };
  if (values.size() < 2 || (2 * std::ranges::count_if(values, has_sign) > std::ssize(values)) != signs)
    return std::nullopt;
  std::vector<float> heights;
  std::vector<float> gaps;
  std::vector<float> rights;
  for (std::size_t i = 0; i < values.size(); ++i) {
    heights.push_back(values[i].height());
    rights.push_back(values[i].right());
    if (i > 0) gaps.push_back(values[i].centre().y - values[i - 1].centre().y);
  }
  ValueList list{.digit_height = median_of(heights), .pitch = median_of(gaps), .right = median_of(rights)};
  std::vector<float> lefts;
  for (const Phrase& value : values) {
    if (!has_full_height(value, list.digit_height)) continue;
    const ListRow& row = list.rows.emplace_back(ListRow{value, label_of(page, value, list.digit_height, list.pitch)});
    if (!row.label.empty()) lefts.push_back(std::ranges::min(row.label, {}, &Phrase::left).left());
  }
  if (lefts.empty()) return std::nullopt;
  list.left = median_of(lefts);
  return list;
}

std::optional<ValueList> longest_list(const Page& page, bool signs) {
  std::vector<std::vector<Phrase>> columns = percent_columns(page);
  return columns.empty() ? std::nullopt : list_of(page, std::move(columns.front()), signs);
}

Box box_around(const ValueList& list, const ListRow& row) {
  return box_of({list.left, row.value.centre().y - list.digit_height, list.right - list.left, 2 * list.digit_height});
}

// The first row, if the stats follow a heading: their places then tell them apart in any language.
std::optional<Placed> top_row_of(const Page& page, const ValueList& list) {
  constexpr int kMostRowsHidden = 2;  // by the page arrows or the tooltip
  const Layout& layout = Layout::of("scout");
  if (std::ssize(list.rows) < kStatRows - kMostRowsHidden || !list.fits(layout)) return std::nullopt;
  const Placed first{&layout, {list.right, list.rows[0].value.centre().y}, list.pitch / layout.length("pitch")};
  for (int hidden = 0; hidden <= kMostRowsHidden; ++hidden) {
    const Placed top = first.rows_down(-hidden);
    if (!is_under_heading(page, top)) continue;
    // Other lists follow a heading too, so a label that can be read must be the expected one.
    const std::string words = words_of(page, list.rows[0].label);
    const bool contradicted = key_of(words, "bonus_overview") && stat_row_of(key_of(words, "stats")) != hidden;
    return contradicted ? std::nullopt : std::optional(top);
  }
  return std::nullopt;
}

void read_scouted_stats(const Page& page, ScreenReading& reading) {
  const std::optional<ValueList> list = longest_list(page, true);
  if (!list) return;
  const std::optional<Placed> top = top_row_of(page, *list);
  const bool fits = list->fits(Layout::of("scout"));
  // Other proportions may be the sister game's, but a short row is a stat table that lost its left column.
  constexpr float kShortestRow = 9.5;  // in pitches
  if (!fits && (std::ssize(list->rows) < kStatRows || list->right - list->left < kShortestRow * list->pitch)) return;

  ScreenReading rows;
  int stats = 0;
  int unknown = 0;
  for (const ListRow& row : list->rows) {
    const int place = top ? cvRound((row.value.centre().y - top->anchor.y) / list->pitch) : kStatRows;
    const auto value = [&](const std::string& key) {
      return read_figure(key, page, row.value, list->digit_height, as_signed_percent);
    };
    const std::string words = place < kStatRows ? "" : words_of(page, row.label);
    rows.anchors.push_back(box_around(*list, row));
    if (const auto stat = place < kStatRows ? stat_key(place) : key_of(words, "stats")) {
      add_labelled(rows.fields, value("stats." + *stat));
      ++stats;
    } else if (const auto special = key_of(words, "special")) {
      add_labelled(is_scored_special(*special) ? rows.fields : rows.extras, value("special." + *special));
    } else {
      rows.fields.push_back({fmt::format("special.unknown.{}", ++unknown), Blank{BlankReason::UnknownWording}});
    }
  }
  // A hero's page and gear list stats too, but those of one class.
  if (stats < (fits ? static_cast<int>(kCountOf<Stat>) + 1 : kStatRows)) return;
  for (int row = 0; row < kStatRows; ++row) {
    const std::string key = "stats." + stat_key(row);
    if (rows.find(key) == nullptr)
      rows.fields.push_back({key, Blank{top ? BlankReason::Unclear : BlankReason::CutOff}});
  }
  reading = std::move(rows);
}

// The tooltip prints a share without decimals when it can. Its sum guards against a lost point.
std::optional<Value> as_ratio(std::string_view text) {
  const std::optional<Value> whole = text.ends_with('%') ? as_count(text.substr(0, text.size() - 1)) : std::nullopt;
  return whole ? static_cast<double>(std::get<std::int64_t>(*whole)) : as_percent(text);
}

// The tooltip hangs from the end of "Troops Total: 234,567". A total that is cut short to "1.2M" is left to be typed.
void read_total(const Page& page, const cv::Rect2f& line, ScreenReading& reading) {
  const GlyphLine read = read_glyphs(page.picture(), line, Lettering::Outlined);
  const std::size_t colon = read.text.rfind(':');
  if (!read.certain || colon == std::string::npos) return;
  const std::string figure = read.text.substr(colon + 1);
  if (const std::optional<Value> total = as_count(figure))
    reading.extras.push_back({"troops.total", *total, box_of(line)});
}

// Three shares in a line, each under its class's badge.
void read_troop_ratio(const Page& page, ScreenReading& reading) {
  const Layout& layout = Layout::of("scout_ratio");
  for (const FacingColumns& ends : facing_columns(page, resembles_percent, 12, 22)) {
    const Placed middle{&layout, {ends.middle(), ends.row_ys[0]}, ends.apart() / 2 / layout.length("pitch")};
    std::vector<Field> shares;
    for (const TroopClass troop_class : kEvery<TroopClass>) {
      const Placed share = middle.moved({(static_cast<float>(troop_class) - 1) * layout.length("pitch"), 0});
      const std::optional<art::Badge> badge = art::read_badge(page.picture(), share["badge"]);
      if (badge ? badge->symbol->troop_class != troop_class : !art::may_be_badge(page.picture(), share["badge"])) break;
      if (!is_like(page.colour_of(share["beside_badge"]), page.colour_of(share["beside_share"]))) break;
      shares.push_back(read_figure_in(fmt::format("ratio.{}", name_of(troop_class)), page, share["share"],
                                      ends.digit_height, as_ratio));
    }
    if (shares.size() != kCountOf<TroopClass>) continue;
    check_shares({&shares[0], &shares[1], &shares[2]});
    reading.fields.insert(reading.fields.end(), shares.begin(), shares.end());
    reading.anchors.push_back(box_of(middle["badge"]));
    read_total(page, middle["total"], reading);
    return;
  }
}

// Deployment Capacity is a count, so it is not among the list's percentages.
void read_capacity(const Page& page, const ValueList& list, ScreenReading& reading) {
  for (const Phrase& phrase : page.phrases()) {
    if (std::abs(phrase.right() - list.right) > list.digit_height || !resembles_count(page.glimpse(phrase))) continue;
    const auto key = key_of(words_of(page, label_of(page, phrase, list.digit_height, list.pitch)), "bonus_overview");
    if (key == "deployment_capacity")
      add_labelled(reading.extras, read_whole_count(*key, page, phrase, list.digit_height));
  }
}

}  // namespace

std::optional<ScreenReading> read_scout(const Page& page) {
  ScreenReading reading;
  read_scouted_stats(page, reading);
  read_troop_ratio(page, reading);
  reading.screen = Screen::Scout;
  return reading.fields.empty() ? std::nullopt : std::optional(reading);
}

std::optional<ScreenReading> read_bonus_overview(const Page& page) {
  const std::optional<ValueList> list = longest_list(page, false);
  if (!list || !list->fits(Layout::of("bonus_overview"))) return std::nullopt;
  ScreenReading reading{Screen::BonusOverview};
  std::set<std::string> groups;
  int ignored = 0;
  for (const ListRow& row : list->rows) {
    const std::optional<std::string> key = key_of(words_of(page, row.label), "bonus_overview");
    if (!key) continue;
    reading.anchors.push_back(box_around(*list, row));
    if (key->starts_with("stats.")) {
      groups.insert(key->substr(0, key->rfind('.')));
      add_labelled(reading.fields, read_figure(*key, page, row.value, list->digit_height, as_percent));
    } else {
      ++ignored;
    }
  }
  // A hero's page lists stats too, but those of one class and nothing else.
  const bool long_list = !groups.empty() && list->rows.size() > 2 * kCountOf<Stat>;
  if (std::ssize(groups) + ignored < 2 && !long_list) return std::nullopt;
  read_capacity(page, *list, reading);
  return reading;
}

}  // namespace shardwise::ocr
