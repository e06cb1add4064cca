#pragma once

#include <vector>

#include "ocr/tables/page.h"

namespace shardwise::ocr {

// A report's table, by its place alone. Its rows and columns are so regular that they measure the whole page.
struct TablePlace {
  float middle = 0;
  float first_y = 0;
  float last_y = 0;
  float pitch = 0;
  float page_width = 0;
  bool has_percentages = false;

  // How many times taller the page is than the game draws it.
  float stretch() const;
};

// From top to bottom.
std::vector<TablePlace> tables_in(const Page& page);

// The parts of a picture that holds more than the page of its first table. Empty if it does not.
std::vector<cv::Rect> parts_around(const std::vector<TablePlace>& tables, cv::Size size);

}  // namespace shardwise::ocr
