#pragma once

#include <optional>

#include "ocr/files/light.h"
#include "ocr/normal/sample.h"
#include "ocr/seen.h"

namespace shardwise::ocr {

// A change to all of a picture's colours, with the way back where there is one.
struct ColourCast {
  BlankReason flaw = BlankReason::Tinted;
  // What black and white became.
  cv::Vec3f black = cv::Vec3f::all(0);
  cv::Vec3f white = cv::Vec3f::all(255);
  // In their place, for a change that is not a straight line in each channel.
  std::optional<ColourCoding> coding;

  cv::Vec3f undone(const cv::Vec3f& colour) const;
  Picture undone(const Picture& picture) const;
};

// Every page of the game has pure white, near black and a few flat colours that never change. The cast is the one
// whose undoing brings most of them back. Nothing when the colours are the game's own.
std::optional<ColourCast> cast_of(const Sample& sample);

}  // namespace shardwise::ocr
