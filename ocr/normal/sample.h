#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "ocr/picture.h"

namespace shardwise::ocr {

// Every `step`th pixel of a picture, each way. Nothing is averaged, so colours stay exact and edges sharp.
struct Sample {
  explicit Sample(const Picture& picture) {
    constexpr double kPixels = 110'000;
    step = std::clamp(cvRound(std::sqrt(static_cast<double>(picture.total()) / kPixels)), 1,
                      std::min(picture.cols, picture.rows));
    pixels.create(picture.size() / step);
    for (int y = 0; y < pixels.rows; ++y) {
      const cv::Vec3b* from = picture[y * step];
      cv::Vec3b* to = pixels[y];
      for (int x = 0; x < pixels.cols; ++x) to[x] = from[x * step];
    }
  }

  Picture pixels;
  int step = 1;
};

// The largest difference in any channel.
inline int contrast(const cv::Vec3b& a, const cv::Vec3b& b) {
  return std::max(std::abs(a[0] - b[0]), std::max(std::abs(a[1] - b[1]), std::abs(a[2] - b[2])));
}

}  // namespace shardwise::ocr
