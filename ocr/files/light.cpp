#include "ocr/files/light.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <opencv2/core.hpp>
#include <vector>

namespace shardwise::ocr {
namespace {

template <class Code>
Picture converted(const cv::Mat& pixels, const ColourCoding& coding) {
  constexpr int kLightSteps = 4095;  // enough for every 8-bit code to have its own
  constexpr int kLostBits = sizeof(Code) == 1 ? 0 : 4;
  constexpr int kLastCode = std::numeric_limits<Code>::max() >> kLostBits;
  std::vector<float> light(kLastCode + 1);
  for (int code = 0; code <= kLastCode; ++code) light[code] = coding.light_of(static_cast<float>(code) / kLastCode);
  static const std::vector<uchar> kCodes = [] {
    std::vector<uchar> codes(kLightSteps + 1);
    for (int step = 0; step <= kLightSteps; ++step) {
      codes[step] = cv::saturate_cast<uchar>(255 * srgb_of_light(static_cast<float>(step) / kLightSteps));
    }
    return codes;
  }();

  Picture result(pixels.size());
  const int count = pixels.cols * pixels.channels();
  cv::Mat3f row(1, pixels.cols);
  cv::Mat mixed;
  cv::Mat steps;
  for (int y = 0; y < pixels.rows; ++y) {
    std::transform(pixels.ptr<Code>(y), pixels.ptr<Code>(y) + count, row.ptr<float>(),
                   [table = light.data()](Code code) { return table[code >> kLostBits]; });
    cv::transform(row, mixed, coding.to_srgb);
    mixed.convertTo(steps, CV_16U, kLightSteps);
    std::transform(steps.ptr<std::uint16_t>(), steps.ptr<std::uint16_t>() + count, result.ptr(y),
                   [table = kCodes.data()](int step) { return table[step < kLightSteps ? step : kLightSteps]; });
  }
  return result;
}

ColourMatrix from_display_p3() { return {1.0983F, -0.0786F, -0.0196F, 0, 1.0421F, -0.0421F, 0, -0.2249F, 1.2249F}; }

// The brightest green but for a few specks, from 0 to 1.
float brightest_code(const cv::Mat& pixels) {
  constexpr int kStep = 4;
  constexpr int kPixelsToASpeck = 1000;
  std::vector<float> greens;
  for (int y = 0; y < pixels.rows; y += kStep) {
    for (int x = 0; x < pixels.cols; x += kStep) {
      greens.push_back(pixels.depth() == CV_8U ? pixels.at<cv::Vec3b>(y, x)[1] / 255.F
                                               : pixels.at<cv::Vec3w>(y, x)[1] / 65535.F);
    }
  }
  const auto brightest = greens.end() - 1 - std::ssize(greens) / kPixelsToASpeck;
  std::nth_element(greens.begin(), brightest, greens.end());
  return *brightest;
}

}  // namespace

// IEC 61966-2-1.
float light_of_srgb(float code) { return code <= 0.04045F ? code / 12.92F : std::pow((code + 0.055F) / 1.055F, 2.4F); }

float srgb_of_light(float light) {
  light = std::clamp(light, 0.F, 1.F);
  return light <= 0.0031308F ? light * 12.92F : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
}

// Both from ITU-R BT.2100.
float light_of_pq(float code) {
  const float power = std::pow(code, 1 / 78.84375F);
  return std::pow(std::max(power - 0.8359375F, 0.F) / (18.8515625F - 18.6875F * power), 1 / 0.1593017578F);
}

float light_of_hlg(float code) {
  constexpr float kDisplayGamma = 1.2F;
  const float scene =
      code <= 0.5F ? code * code / 3 : (std::exp((code - 0.55991073F) / 0.17883277F) + 0.28466892F) / 12;
  return std::pow(scene, kDisplayGamma);
}

// ITU-R BT.2407.
ColourMatrix from_rec2020() {
  return {1.1187F, -0.1006F, -0.0182F, -0.0083F, 1.1329F, -0.1246F, -0.0728F, -0.5876F, 1.6605F};
}

cv::Vec3f ColourCoding::convert(const cv::Vec3f& colour) const {
  const cv::Vec3f light =
      to_srgb * cv::Vec3f(light_of(colour[0] / 255), light_of(colour[1] / 255), light_of(colour[2] / 255));
  return cv::Vec3f(srgb_of_light(light[0]), srgb_of_light(light[1]), srgb_of_light(light[2])) * 255;
}

Picture ColourCoding::convert(const cv::Mat& pixels) const {
  return pixels.depth() == CV_8U ? converted<uchar>(pixels, *this) : converted<std::uint16_t>(pixels, *this);
}

Picture DeclaredColours::to_srgb(const cv::Mat& pixels) const {
  ColourCoding coding;
  if (primaries == kRec2020) coding.to_srgb = from_rec2020();
  if (primaries == kDisplayP3) coding.to_srgb = from_display_p3();
  if (is_hdr()) {
    // ITU-R BT.2408 puts the white of graphics at 203 nits, which are these codes.
    const float white = transfer == kPq ? 0.5807F : 0.75F;
    coding.light_of = transfer == kPq ? light_of_pq : light_of_hlg;
    coding.to_srgb *= 1 / coding.light_of(std::max(white, brightest_code(pixels)));
  }
  return coding.convert(pixels);
}

}  // namespace shardwise::ocr
