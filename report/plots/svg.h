#pragma once

#include <span>
#include <string>
#include <string_view>

#include "support/json_output.h"

namespace shardwise {

struct Point {
  double x = 0;
  double y = 0;
};

// A picture that stands alone: no fonts, scripts or styles from elsewhere. Looks are classes of data/plots/plot.css.
class Svg {
 public:
  Svg(Point size, std::string_view title, std::string_view subtitle);

  void text(Point at, std::string_view look, std::string_view words);
  void line(std::span<const Point> points, std::string_view look);
  void line(Point from, Point to, std::string_view look);
  // The tip shows when the pointer rests on the shape.
  void polygon(std::span<const Point> corners, std::string_view look, std::string_view tip = {});
  void circle(Point centre, double radius, std::string_view look, std::string_view tip = {});

  std::string finished();

 private:
  Json view_;
  Json shapes_ = Json::array();
  Json texts_ = Json::array();  // drawn over the shapes
};

}  // namespace shardwise
