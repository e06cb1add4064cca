#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ocr/area.h"

namespace shardwise::ocr::art {

// What is measured of a drawing: some tens of spots, each with a coarse histogram of the edge directions around it
// (upright RootSIFT, four bits a bin). No pixel and no colour is kept.
struct Features {
  std::vector<cv::Point3f> spots;  // x, y and size
  cv::Mat1b descriptors;           // a row a spot
};

// Measures `part` of a frame, at the scale where `portrait_width` of the frame is as wide as every other portrait.
// Spots in the `ignored` parts of the frame are left out.
Features measure(const Picture& picture, const Frame& frame, const Area& part, float portrait_width,
                 std::span<const Area> ignored = {});

// Lays `known` over `seen` where most spots agree, and sums how alike the spots are that then coincide, up to 1 each.
float likeness(const Features& known, const Features& seen);

// As hexadecimal digits, and back. Nothing if the text is not such.
std::string text_of(const Features& features);
std::optional<Features> features_from(std::string_view text);

}  // namespace shardwise::ocr::art
