#include "report/plots/svg.h"

#include <fmt/core.h>

#include <array>

#include "report/template.h"

namespace shardwise {
namespace {

std::string pixels(double value) { return fmt::format("{:.1f}", value); }

std::string points_text(std::span<const Point> points) {
  std::string list;
  for (const Point point : points)
    list += fmt::format("{}{},{}", list.empty() ? "" : " ", pixels(point.x), pixels(point.y));
  return list;
}

}  // namespace

Svg::Svg(Point size, std::string_view title, std::string_view subtitle)
    : view_(Json::object(
          {{"width", pixels(size.x)}, {"height", pixels(size.y)}, {"title", title}, {"subtitle", subtitle}})) {}

void Svg::text(Point at, std::string_view look, std::string_view words) {
  texts_.push(Json::object({{"x", pixels(at.x)}, {"y", pixels(at.y)}, {"look", look}, {"words", words}}));
}

void Svg::line(std::span<const Point> points, std::string_view look) {
  shapes_.push(Json::object({{"tag", "polyline"}, {"points", points_text(points)}, {"look", look}}));
}

void Svg::line(Point from, Point to, std::string_view look) { line(std::array{from, to}, look); }

void Svg::polygon(std::span<const Point> corners, std::string_view look, std::string_view tip) {
  shapes_.push(Json::object({{"tag", "polygon"}, {"points", points_text(corners)}, {"look", look}, {"tip", tip}}));
}

void Svg::circle(Point centre, double radius, std::string_view look, std::string_view tip) {
  shapes_.push(Json::object({{"tag", "circle"},
                             {"x", pixels(centre.x)},
                             {"y", pixels(centre.y)},
                             {"radius", pixels(radius)},
                             {"look", look},
                             {"tip", tip}}));
}

std::string Svg::finished() { return render("plots/plot.svg.html", view_.set("shapes", shapes_).set("texts", texts_)); }

}  // namespace shardwise
