#include "report/plots/svg.h"

#include <fmt/core.h>

#include <array>
#include <kainjow/mustache.hpp>

#include "game/io/embedded.h"
#include "game/io/text.h"

namespace shardwise {
namespace {

std::string escaped(std::string_view words) { return kainjow::mustache::html_escape(printable(words)); }

std::string points_attribute(std::span<const Point> points) {
  std::string list;
  for (const Point point : points) list += fmt::format("{}{:.1f},{:.1f}", list.empty() ? "" : " ", point.x, point.y);
  return fmt::format(R"(points="{}")", list);
}

}  // namespace

Svg::Svg(Point size, std::string_view title, std::string_view subtitle)
    : markup_(fmt::format(R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" role="img">
<title>{2}</title>
<desc>{3}</desc>
<style>{4}</style>
<pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<path class="hatch-line" d="M2 0V5"/></pattern>
<rect class="paper" width="{0}" height="{1}"/>
)svg",
                          size.x, size.y, escaped(title), escaped(subtitle), report_data()["plots/plot.css"])) {
  text({24, 36}, "title", title);
  text({24, 60}, "quiet", subtitle);
}

void Svg::text(Point at, std::string_view look, std::string_view words) {
  markup_ += fmt::format("<text class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", look, at.x, at.y, escaped(words));
}

void Svg::line(std::span<const Point> points, std::string_view look) {
  shape("polyline", points_attribute(points), look, {});
}

void Svg::line(Point from, Point to, std::string_view look) { line(std::array{from, to}, look); }

void Svg::polygon(std::span<const Point> corners, std::string_view look, std::string_view tip) {
  shape("polygon", points_attribute(corners), look, tip);
}

void Svg::circle(Point centre, double radius, std::string_view look, std::string_view tip) {
  shape("circle", fmt::format(R"(cx="{:.1f}" cy="{:.1f}" r="{}")", centre.x, centre.y, radius), look, tip);
}

void Svg::shape(std::string_view tag, std::string_view geometry, std::string_view look, std::string_view tip) {
  markup_ += fmt::format(R"(<{} class="{}" {})", tag, look, geometry);
  markup_ += tip.empty() ? "/>\n" : fmt::format("><title>{}</title></{}>\n", escaped(tip), tag);
}

std::string Svg::finished() const { return markup_ + "</svg>\n"; }

}  // namespace shardwise
