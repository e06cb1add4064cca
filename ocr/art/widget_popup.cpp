#include "ocr/art/widget_popup.h"

#include <opencv2/imgproc.hpp>

#include "ocr/art/colours.h"
#include "ocr/words.h"
#include "support/decimal.h"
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

struct Bonus {
  std::optional<double> points;
  Area area;
};

// The lines that read like "+62.50%". The Conquest figures above them are whole numbers.
std::vector<Bonus> bonuses_beside(const Picture& picture, const Tile& tile) {
  std::vector<Bonus> bonuses;
  for (const Area& line : lines_in(picture, tile.frame[layouts().widget_popup.values], tile.frame.area.height)) {
    const GlyphLine glyphs = read_glyphs(picture, line, Lettering::Plain);
    const std::string_view text = glyphs.text;
    if (!text.starts_with('+') || !text.ends_with('%')) continue;
    const std::optional<double> points = plain_decimal(text.substr(1, text.size() - 2));
    const bool has_two_decimals = text.find('.') + std::string_view(".00%").size() == text.size();
    bonuses.push_back({glyphs.certain && has_two_decimals ? points : std::nullopt, line});
  }
  return bonuses;
}

// A widget gives a tenth of its greatest bonus for each level, to Lethality and Health alike.
bool gives(const Hero& hero, int level, double points) {
  constexpr double kLastDigit = 0.011;
  return hero.widget && std::abs(hero.widget->stat_bonus(WidgetLevel{level}).points - points) < kLastDigit;
}

// The owner's name stands in brackets, among other words.
std::optional<HeroId> owner_named(const Picture& picture, const Area& line) {
  if (!contains(picture, line)) return std::nullopt;
  const std::string words = folded(read_words(picture, line, Lettering::Plain));
  std::vector<HeroId> named;
  for (const Hero& hero : heroes()) {
    if (hero.widget && words.find(folded(hero.name)) != std::string::npos) named.push_back(hero.id);
  }
  return named.size() == 1 ? std::optional(named.front()) : std::nullopt;
}

}  // namespace

ScreenReading read_widget(const Picture& picture, const Tile& tile) {
  ScreenReading reading{Screen::Widget, {tile.level.field("widget.level")}, {}, {box_of(tile.frame.area)}};
  const std::vector<Bonus> bonuses = bonuses_beside(picture, tile);
  if (bonuses.size() != 2) return reading;

  const std::optional<double> points = bonuses[0].points;
  Outcome outcome = Blank{};
  if (points && bonuses[1].points) {
    outcome = points == bonuses[1].points ? Outcome(Value(*points))
                                          : Blank{BlankReason::RowsDoNotAddUp, "the two bonuses differ"};
  }
  reading.fields.push_back({"widget.lethality", outcome, box_of(bonuses[0].area)});
  reading.fields.push_back({"widget.health", outcome, box_of(bonuses[1].area)});
  if (!std::holds_alternative<Value>(outcome) || !tile.level.number) return reading;

  const Area line = tile.frame[layouts().widget_popup.owner];
  const std::optional<HeroId> owner = owner_named(picture, line);
  if (!owner) return reading;
  if (gives(hero_of(*owner), *tile.level.number, *points)) {
    reading.extras.push_back({"widget.hero", Value(hero_of(*owner).key), box_of(line)});
  } else {
    reading.fields.front().outcome =
        Blank{BlankReason::RowsDoNotAddUp, "this hero's widget gives another bonus at that level"};
  }
  return reading;
}

}  // namespace shardwise::ocr::art
