#pragma once

#include <vector>

#include "ocr/files/light.h"
#include "ocr/picture.h"

namespace shardwise::ocr {

// The contents of data/normal/colours.json.
struct Palette {
  std::vector<cv::Vec3f> page_colours;  // the flat colours of both games' pages
  std::vector<ColourMatrix> filters;    // what each colour-blindness filter adds to the light at full strength
};
const Palette& palette();

// 255 where a pixel has about a colour that is peculiar to the game's pages, and 0 elsewhere.
cv::Mat1b page_coloured(const Picture& picture);

}  // namespace shardwise::ocr
