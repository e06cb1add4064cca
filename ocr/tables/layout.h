#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ocr/picture.h"

namespace shardwise::ocr {

// The measures of one entry of data/tables/layouts.json, in widths of the game's page.
class Layout {
 public:
  static const Layout& of(std::string_view name);

  const std::vector<float>& numbers(std::string_view name) const;
  float length(std::string_view name) const { return numbers(name).at(0); }
  cv::Point2f point(std::string_view name) const { return {numbers(name).at(0), numbers(name).at(1)}; }

 private:
  std::map<std::string, std::vector<float>, std::less<>> measures_;
};

// A layout laid over a picture.
struct Placed {
  const Layout* layout;
  cv::Point2f anchor;
  float page_width;  // in pixels

  float length(std::string_view name) const { return layout->length(name) * page_width; }
  cv::Point2f point(std::string_view name) const { return anchor + layout->point(name) * page_width; }
  cv::Rect2f operator[](std::string_view region) const;
  Placed moved(cv::Point2f page_widths) const { return {layout, anchor + page_widths * page_width, page_width}; }
  Placed rows_down(int rows) const { return moved({0, static_cast<float>(rows) * layout->length("pitch")}); }
};

}  // namespace shardwise::ocr
