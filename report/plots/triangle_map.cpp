#include "report/plots/triangle_map.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "game/wording.h"
#include "report/plots/svg.h"
#include "report/search/survey_views.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr Point kSize{760, 790};
constexpr double kSide = 620;
constexpr double kHeight = kSide * std::numbers::sqrt3 / 2;
constexpr Point kTop{kSize.x / 2, 115};
constexpr ByClass<Point> kCorners{
    {kTop, {kTop.x - kSide / 2, kTop.y + kHeight}, {kTop.x + kSide / 2, kTop.y + kHeight}}};
constexpr double kCellRadius = kSide * kMapStepPercent / 100 / std::numbers::sqrt3;
constexpr int kShades = 4;
constexpr int kGridStepPercent = 20;

Point place_of(double infantry, double cavalry, double archers) {
  const ByClass<double> shares{{infantry, cavalry, archers}};
  Point place;
  for (const TroopClass line : kEvery<TroopClass>) {
    const double weight = shares[line] / (infantry + cavalry + archers);
    place = {place.x + kCorners[line].x * weight, place.y + kCorners[line].y * weight};
  }
  return place;
}

Point place_of(const ByClass<int>& split) { return place_of(split.values[0], split.values[1], split.values[2]); }

Point place_of(const ByClass<Troops>& troops) {
  return place_of(troops.values[0].value, troops.values[1].value, troops.values[2].value);
}

// The corners of a polygon that points up. Every second one lies on the inner radius.
std::vector<Point> ring(Point centre, int corners, double outer, double inner) {
  std::vector<Point> points;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / corners;
    const double radius = i % 2 == 0 ? outer : inner;
    points.push_back({centre.x + radius * std::sin(angle), centre.y - radius * std::cos(angle)});
  }
  return points;
}

std::vector<Point> hexagon(Point centre, double radius) { return ring(centre, 6, radius, radius); }
std::vector<Point> star(Point centre) { return ring(centre, 10, 13, 5.5); }

// Equal bands of margin on one side of zero, spanning what the map holds there.
struct Shades {
  std::string_view look;
  std::int64_t nearest = 0;  // to zero
  std::int64_t farthest = 0;
  bool used = false;

  void cover(std::int64_t margin) {
    if (!used || std::abs(margin) < std::abs(nearest)) nearest = margin;
    if (!used || std::abs(margin) > std::abs(farthest)) farthest = margin;
    used = true;
  }
  int shade_of(std::int64_t margin) const {
    return static_cast<int>(std::abs(margin - nearest) * kShades / (std::abs(farthest - nearest) + 1));
  }
  int count() const { return shade_of(farthest) + 1; }
  std::int64_t start_of(int shade) const { return nearest + (farthest - nearest) * shade / kShades; }
};

class TriangleMap {
 public:
  explicit TriangleMap(const SplitSurvey& survey)
      : survey_(survey),
        svg_(kSize, say("survey.map.title", Json::object({{"march", grouped(survey.march.value)}})),
             say("survey.map.subtitle",
                 Json::object({{"wins", grouped(survey.wins)}, {"fought", grouped(survey.candidates)}}))) {
    for (const MapPoint& point : survey.map) (point.margin > 0 ? wins_ : losses_).cover(point.margin);
  }

  std::string drawn() {
    for (const MapPoint& point : survey_.map) {
      draw_cell(place_of(point.split), kCellRadius, point.margin,
                fmt::format("{}: {}", split_text(point.split), signed_text(point.margin)));
    }
    draw_border_of_wins();
    draw_grid();
    draw_legend(wins_, say("survey.map.wins_by"), {24, 110});
    draw_legend(losses_, say("survey.map.loses_by"), {kSize.x - 190, 110});
    draw_markers();
    return svg_.finished();
  }

 private:
  void draw_swatch(const std::vector<Point>& corners, const Shades& shades, int shade, std::string_view tip) {
    const bool hatched = &shades == &losses_;
    svg_.polygon(corners, fmt::format("{}{}", shades.look, shade), hatched ? "" : tip);
    if (hatched) svg_.polygon(corners, "hatched", tip);
  }

  void draw_cell(Point centre, double radius, std::int64_t margin, std::string_view tip) {
    const Shades& shades = margin > 0 ? wins_ : losses_;
    draw_swatch(hexagon(centre, radius), shades, shades.shade_of(margin), tip);
  }

  void draw_border_of_wins() {
    // The change of infantry and cavalry that crosses each side of a hexagon, clockwise from its top.
    constexpr std::array<std::array<int, 2>, 6> kAcross{{{1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 0}}};
    std::map<std::array<int, 2>, bool> wins_at;
    const auto key_of = [](const MapPoint& point, std::array<int, 2> move) {
      return std::array{point.split[TroopClass::Infantry] + move[0] * kMapStepPercent,
                        point.split[TroopClass::Cavalry] + move[1] * kMapStepPercent};
    };
    for (const MapPoint& point : survey_.map) wins_at[key_of(point, {})] = point.margin > 0;
    for (const MapPoint& point : survey_.map) {
      if (point.margin <= 0) continue;
      const std::vector<Point> corners = hexagon(place_of(point.split), kCellRadius);
      for (std::size_t side = 0; side < kAcross.size(); ++side) {
        const auto neighbour = wins_at.find(key_of(point, kAcross[side]));
        if (neighbour != wins_at.end() && neighbour->second) continue;
        svg_.line(corners[side], corners[(side + 1) % corners.size()], "border");
      }
    }
  }

  void draw_grid() {
    for (int share = kGridStepPercent; share < 100; share += kGridStepPercent) {
      const int rest = 100 - share;
      const Json figures = Json::object({{"share", share}});
      const Point infantry = place_of(share, rest, 0);
      const Point cavalry = place_of(0, share, rest);
      const Point archers = place_of(rest, 0, share);
      svg_.line(infantry, place_of(share, 0, rest), "grid");
      svg_.line(cavalry, place_of(rest, share, 0), "grid");
      svg_.line(archers, place_of(0, rest, share), "grid");
      svg_.text({infantry.x - 14, infantry.y + 4}, "quiet end", say("survey.map.share", TroopClass::Infantry, figures));
      svg_.text({cavalry.x, cavalry.y + 26}, "quiet middle", say("survey.map.share", TroopClass::Cavalry, figures));
      svg_.text({archers.x + 14, archers.y + 4}, "quiet", say("survey.map.share", TroopClass::Archer, figures));
    }
    svg_.text({kTop.x, kTop.y - 18}, "strong middle", say("survey.map.all", TroopClass::Infantry));
    svg_.text({kTop.x - kSide / 2, kTop.y + kHeight + 26}, "strong middle", say("survey.map.all", TroopClass::Cavalry));
    svg_.text({kTop.x + kSide / 2, kTop.y + kHeight + 26}, "strong middle", say("survey.map.all", TroopClass::Archer));
  }

  void draw_legend(const Shades& shades, std::string_view heading, Point at) {
    if (!shades.used) return;
    svg_.text(at, "strong", heading);
    for (int shade = 0; shade < shades.count(); ++shade) {
      const double y = at.y + 24 * (shade + 1);
      draw_swatch(hexagon({at.x + 10, y - 5}, 11), shades, shade, "");
      svg_.text({at.x + 28, y}, "quiet",
                range_text({std::fabs(shades.start_of(shade)), std::fabs(shades.start_of(shade + 1))}));
    }
  }

  void draw_markers() {
    constexpr Point kKey{40, kSize.y - 66};
    constexpr Point kSecondKey{kKey.x, kKey.y + 32};
    for (const Point at : {place_of(survey_.given.troops), kSecondKey}) svg_.circle(at, 7, "marker");
    for (const Point at : {place_of(survey_.best.troops), kKey}) svg_.polygon(star(at), "marker");
    svg_.text({kKey.x + 24, kKey.y + 5}, "strong",
              say("survey.splits.best", Json::object({{"best", outcome_text(survey_.best)}})));
    svg_.text({kKey.x + 24, kSecondKey.y + 5}, "plain",
              say("survey.splits.given", Json::object({{"given", outcome_text(survey_.given)}})));
  }

  const SplitSurvey& survey_;
  Svg svg_;
  Shades wins_{"win"};
  Shades losses_{"loss"};
};

}  // namespace

std::string triangle_map(const SplitSurvey& survey) { return TriangleMap(survey).drawn(); }

}  // namespace shardwise
