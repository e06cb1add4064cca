#include "ocr/art/widget_popup.h"

#include <opencv2/imgproc.hpp>

#include "ocr/art/colours.h"
#include "ocr/tables/figures.h"
#include "ocr/words.h"
#include "support/text.h"

namespace shardwise::ocr::art {
namespace {

// The lines of dark ink in a column of a pale popup.
std::vector<Area> lines_in(const Picture& picture, const Area& column, float tile_side) {
  constexpr float kInkContrast = 55, kLowest = 0.1F, kTallest = 0.24F;
  const cv::Rect pixels = cv::Rect(column) & cv::Rect({}, picture.size());
  if (pixels.empty()) return {};
  cv::Mat1b green, darkest;
  cv::extractChannel(picture(pixels), green, 1);
  cv::reduce(green, darkest, 1, cv::REDUCE_MIN);
  const float ink = median_colour(picture, pixels)[1] - kInkContrast;
  std::vector<Area> lines;
  for (int y = 0; y < darkest.rows; ++y) {
    const int top = y;
    while (y < darkest.rows && darkest(y) < ink) ++y;
    const auto height = static_cast<float>(y - top);
    if (height > kLowest * tile_side && height < kTallest * tile_side) {
      lines.emplace_back(column.x, pixels.y + top, column.width, height);
    }
  }
  return lines;
}

// The lines that read like "+62.50%". The Conquest figures above them are whole numbers.
std::vector<Seen<Percent>> bonuses_beside(const Picture& picture, const Tile& tile) {
  std::vector<Seen<Percent>> bonuses;
  for (const Area& line : lines_in(picture, tile.frame[layouts().widget_popup.values], tile.frame.area.height)) {
    const GlyphLine glyphs = read_glyphs(picture, line, Lettering::Plain);
    const std::string_view text = glyphs.text;
    if (!resembles_signed_percent(text)) continue;
    const bool has_two_decimals = text.find('.') + std::string_view(".00%").size() == text.size();
    bonuses.push_back(seen_or(glyphs.certain && has_two_decimals ? as_signed_percent(text) : std::nullopt,
                              BlankReason::Unclear, box_of(line)));
  }
  return bonuses;
}

// A widget gives a tenth of its greatest bonus for each level, to Lethality and Health alike.
bool gives(const Hero& hero, WidgetLevel level, Percent bonus) {
  constexpr double kLastDigit = 0.011;
  return hero.widget && std::abs((hero.widget->stat_bonus(level) - bonus).points) < kLastDigit;
}

// The owner's name stands in brackets, among other words.
Seen<HeroId> owner_named(const Picture& picture, const Area& line) {
  if (!contains(picture, line)) return {BlankReason::CutOff};
  const Seen<std::string> words = read_words(picture, line, Lettering::Plain);
  if (!words) return {*words.blank(), words.box};
  std::vector<HeroId> named;
  for (const Hero& hero : heroes()) {
    if (hero.widget && folded(*words).contains(folded(hero.name))) named.push_back(hero.id);
  }
  return seen_or(named.size() == 1 ? std::optional(named.front()) : std::nullopt, BlankReason::UnknownName, words.box);
}

WidgetScreen widget_in(const Picture& picture, const Tile& tile) {
  WidgetScreen widget{tile.level.as<WidgetLevel>()};
  std::vector<Seen<Percent>> bonuses = bonuses_beside(picture, tile);
  if (bonuses.size() != 2) return widget;
  if (bonuses[0].value() != bonuses[1].value()) {
    const BlankReason reason = bonuses[0] && bonuses[1] ? BlankReason::WidgetBonusesDisagree : BlankReason::Unclear;
    for (Seen<Percent>& bonus : bonuses) bonus.withdraw(reason);
  }
  widget.lethality = bonuses[0];
  widget.health = bonuses[1];
  if (!widget.lethality || !widget.level) return widget;

  widget.hero = owner_named(picture, tile.frame[layouts().widget_popup.owner]);
  if (widget.hero && !gives(hero_of(*widget.hero), *widget.level, *widget.lethality)) {
    widget.level.withdraw(BlankReason::WidgetBonusesDisagree);
    widget.hero.withdraw(BlankReason::WidgetBonusesDisagree);
  }
  return widget;
}

}  // namespace

SeenScreen read_widget(const Picture& picture, const Tile& tile) {
  return {widget_in(picture, tile), {box_of(tile.frame.area)}};
}

}  // namespace shardwise::ocr::art
