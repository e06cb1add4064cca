#pragma once

#include <opencv2/core/mat.hpp>

#include "ocr/picture.h"

namespace shardwise::ocr {

// Code values and light both run from 0 to 1. For PQ, 1 is 10,000 nits.
float light_of_srgb(float code);
float srgb_of_light(float light);
float light_of_pq(float code);
float light_of_hlg(float code);

// Mixes light, in blue-green-red order.
using ColourMatrix = cv::Matx33f;
ColourMatrix from_rec2020();

// A way from a picture's code values to sRGB: a curve to light, then a mix of the channels.
struct ColourCoding {
  float (*light_of)(float code) = light_of_srgb;
  ColourMatrix to_srgb = ColourMatrix::eye();

  // From 0-255 to 0-255.
  cv::Vec3f convert(const cv::Vec3f& colour) const;
  // Takes three channels of 8 or 16 bits.
  Picture convert(const cv::Mat& pixels) const;
};

// What a file declares, by the code points of ITU-T H.273.
struct DeclaredColours {
  static constexpr int kRec2020 = 9;
  static constexpr int kDisplayP3 = 12;
  static constexpr int kPq = 16;
  static constexpr int kHlg = 18;

  int primaries = 1;
  int transfer = 1;

  bool is_hdr() const { return transfer == kPq || transfer == kHlg; }
  bool is_srgb() const { return !is_hdr() && primaries != kRec2020 && primaries != kDisplayP3; }
  // Takes three channels of 8 or 16 bits. HDR's white is the standard's or, if that is brighter, the picture's own.
  Picture to_srgb(const cv::Mat& pixels) const;
};

}  // namespace shardwise::ocr
