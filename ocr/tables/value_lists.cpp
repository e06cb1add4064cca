// The two screens that list a label at the left and a value at the right: scout reports and Bonus Overview.
#include <algorithm>
#include <cmath>
#include <set>

#include "game/vocabulary.h"
#include "ocr/art/badge.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/report_page.h"
#include "ocr/tables/scout_total.h"
#include "ocr/tables/stat_rows.h"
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
  bool fits(const ListLayout& layout) const {
    constexpr float kSlack = 0.11F;
    return std::abs((right - left) / pitch / (layout.row_length / layout.pitch) - 1) < kSlack;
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

// The first row, if all twelve stats follow a heading: their places then tell them apart in any language.
std::optional<Frame> top_row_of(const Page& page, const ValueList& list) {
  constexpr int kMostRowsHidden = 2;  // by the page arrows or the tooltip
  const ScoutLayout& layout = layouts().scout;
  if (std::ssize(list.rows) < kStatRows - kMostRowsHidden || !list.fits(layout.list)) return std::nullopt;
  const Frame first = page_frame({list.right, list.rows[0].value.centre().y}, list.pitch / layout.list.pitch);
  for (int hidden = 0; hidden <= kMostRowsHidden; ++hidden) {
    const Frame top = first.moved(0, static_cast<float>(-hidden) * layout.list.pitch);
    if (!is_under_heading(page, top, layout.heading)) continue;
    // The game leaves out rows that are zero, and then penalties move up.
    const auto is_last_stat = [&](const ListRow& row) {
      return cvRound((row.value.centre().y - top.anchor().y) / list.pitch) == kStatRows - 1 &&
             glimpse_glyphs(page.picture(), row.value.line, Lettering::Plain).contains('+');
    };
    if (std::ranges::none_of(list.rows, is_last_stat)) return std::nullopt;
    // Other lists follow a heading too, so a label that can be read must be the expected one.
    const Seen<Meaning> label = meaning_of(words_of(page, list.rows[0].label), Wordings::BonusOverview);
    return label && label->stat_row() != hidden ? std::nullopt : std::optional(top);
  }
  return std::nullopt;
}

bool read_scouted_stats(const Page& page, ScoutReport& scout, SeenScreen& screen) {
  const std::optional<ValueList> list = longest_list(page, true);
  if (!list) return false;
  const std::optional<Frame> top = top_row_of(page, *list);
  const bool fits = list->fits(layouts().scout.list);
  // Other proportions may be the sister game's, but a short row is a stat table that lost its left column.
  const bool is_short = list->right - list->left < layouts().scout.shortest_row * list->pitch;
  if (!fits && (std::ssize(list->rows) < kStatRows || is_short)) return false;

  ScoutReport rows;
  int stats = 0;
  for (const ListRow& row : list->rows) {
    const Seen<Percent> value = read_figure(page, row.value, list->digit_height).as(as_signed_percent);
    const int place = top ? cvRound((row.value.centre().y - top->anchor().y) / list->pitch) : kStatRows;
    const Seen<std::string> words = place < kStatRows ? Seen<std::string>{} : words_of(page, row.label);
    if (const Seen<Meaning> stat = meaning_of(words, Wordings::Stats); stat || place < kStatRows) {
      set_labelled(bonus_in_row(rows.bonuses, stat ? *stat->stat_row() : place), checked_bonus(value));
      ++stats;
    } else if (const Seen<Meaning> special = meaning_of(words, Wordings::Special)) {
      set_labelled(rows.special.rows[*special->special][*special->stat], checked_special(value, *special->special));
    } else {
      rows.special.unknown_rows.push_back({*special.blank()});
    }
  }
  // A hero's page and gear list stats too, but those of one class.
  if (stats < (fits ? static_cast<int>(kCountOf<Stat>) + 1 : kStatRows)) return false;
  for (int row = 0; row < kStatRows; ++row) {
    Seen<Percent>& bonus = bonus_in_row(rows.bonuses, row);
    if (!bonus.is_shown()) bonus = {top ? BlankReason::Unclear : BlankReason::CutOff};
  }
  std::vector<Area> grounds;
  for (const ListRow& row : list->rows) {
    screen.anchors.push_back(box_around(*list, row));
    const Frame frame = page_frame({list->right, row.value.centre().y}, list->pitch / layouts().scout.list.pitch);
    grounds.push_back(frame[layouts().scout.heading.row_ground]);
  }
  screen.game = game_by_rows(page, grounds);
  scout = std::move(rows);
  return true;
}

// The tooltip prints a share without decimals when it can. Its sum guards against a lost point.
std::optional<Percent> as_ratio(std::string_view text) {
  std::string digits(text);
  const std::optional<Troops> whole = std::erase(digits, '%') == 1 ? as_count(digits) : std::nullopt;
  return whole ? Percent{static_cast<double>(whole->value)} : as_percent(text);
}

// Three shares in a line, each under its class's badge.
bool read_troop_ratio(const Page& page, ScoutReport& scout, SeenScreen& screen) {
  const ScoutRatioLayout& layout = layouts().scout_ratio;
  for (const FacingColumns& ends : facing_columns(page, resembles_percent, layout.digits_apart)) {
    const Frame middle = page_frame({ends.middle(), ends.row_ys[0]}, ends.apart() / 2 / layout.pitch);
    const auto place_of = [&](TroopClass one) { return middle.moved((static_cast<float>(one) - 1) * layout.pitch, 0); };
    const auto has_badge = [&](TroopClass troop_class) {
      const Frame share = place_of(troop_class);
      const std::optional<art::Badge> badge = art::read_badge(page.picture(), share[layout.badge]);
      return (badge ? badge->symbol->troop_class == troop_class
                    : art::may_be_badge(page.picture(), share[layout.badge])) &&
             is_like(page.colour_of(share[layout.beside_badge]), page.colour_of(share[layout.beside_share]));
    };
    if (!std::ranges::all_of(kEvery<TroopClass>, has_badge)) continue;
    std::vector<Seen<Percent>*> shares;
    for (const TroopClass one : kEvery<TroopClass>) {
      scout.ratio[one] =
          read_figure_in(page, place_of(one)[layout.share], ends.digit_height, Margins::BelowAndAfter).as(as_ratio);
      shares.push_back(&scout.ratio[one]);
    }
    check_shares(shares);
    screen.anchors.push_back(box_of(middle[layout.badge]));
    if (const auto badge = art::read_badge(page.picture(), middle[layout.badge]); badge && badge->symbol->game) {
      screen.game = {*badge->symbol->game};
    }
    scout.total = read_total(page.picture(), middle[layout.total]);
    return true;
  }
  return false;
}

// Deployment Capacity is a count, so it is not among the list's percentages.
Seen<Troops> read_capacity(const Page& page, const ValueList& list) {
  Seen<Troops> capacity;
  for (const Phrase& phrase : page.phrases()) {
    if (std::abs(phrase.right() - list.right) > list.digit_height || !resembles_count(page.glimpse(phrase))) continue;
    const Seen<Meaning> label =
        meaning_of(words_of(page, label_of(page, phrase, list.digit_height, list.pitch)), Wordings::BonusOverview);
    if (label && label->is_capacity) set_labelled(capacity, read_whole_count(page, phrase, list.digit_height));
  }
  return capacity;
}

}  // namespace

std::optional<SeenScreen> read_scout(const Page& page) {
  ScoutReport scout;
  SeenScreen screen;
  const bool has_stats = read_scouted_stats(page, scout, screen);
  const bool has_ratio = read_troop_ratio(page, scout, screen);
  if (!scout.total) {
    if (const Seen<TroopRange> total = find_total(page); total.is_shown()) scout.total = total;
  }
  if (!has_stats && !has_ratio && !scout.total.is_shown()) return std::nullopt;
  screen.content = std::move(scout);
  return screen;
}

std::optional<BlankReason> doubt_about_list(const Page& page) {
  constexpr std::size_t kFewestRows = 8;  // a hero's page has four
  const std::optional<ValueList> list = longest_list(page, false);
  if (!list || list->rows.size() < kFewestRows || !list->fits(layouts().bonus_overview)) return std::nullopt;
  return words_of(page, list->rows.front().label).blank().value_or(BlankReason::UnknownWording);
}

std::optional<SeenScreen> read_bonus_overview(const Page& page) {
  const std::optional<ValueList> list = longest_list(page, false);
  if (!list || !list->fits(layouts().bonus_overview)) return std::nullopt;
  BonusOverview overview;
  std::vector<Box> anchors;
  std::set<std::optional<TroopClass>> groups;
  Seen<Game> game;
  int ignored = 0;
  for (const ListRow& row : list->rows) {
    const Seen<std::string> words = words_of(page, row.label);
    note_game(words, game);
    const Seen<Meaning> label = meaning_of(words, Wordings::BonusOverview);
    if (!label) continue;
    anchors.push_back(box_around(*list, row));
    if (label->stat) {
      groups.insert(label->troop_class);
      SeenStats& stats = label->troop_class ? overview.by_class[*label->troop_class] : overview.all_squads;
      set_labelled(stats[*label->stat], read_figure(page, row.value, list->digit_height).as(as_percent));
    } else {
      ++ignored;
    }
  }
  // A hero's page lists stats too, but those of one class and nothing else.
  const bool long_list = !groups.empty() && list->rows.size() > 2 * kCountOf<Stat>;
  if (std::ssize(groups) + ignored < 2 && !long_list) return std::nullopt;
  overview.deployment_capacity = read_capacity(page, *list);
  return SeenScreen{overview, anchors, game};
}

}  // namespace shardwise::ocr
