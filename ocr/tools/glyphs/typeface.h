#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "ocr/tools/glyphs/samples.h"

namespace shardwise::ocr {

// The shapes of the game's characters, cut from labelled lines while training runs, so that any text can be set in
// them.
class Typeface {
 public:
  static constexpr int kDigitHeight = 24;
  static constexpr int kRows = 58;       // the digits stand in the middle
  static constexpr char kForeign = '#';  // a letter of another script, or an icon: random strokes

  explicit Typeface(std::span<const LabelledLine> plain_lines);

  // How much ink covers each pixel. A character that no line holds, and now and then a whole text, is set in a
  // stroke font instead.
  cv::Mat1b set(std::string_view text, cv::RNG& random) const;

 private:
  void learn(const LabelledLine& sample);

  std::map<char, std::vector<cv::Mat1b>> shapes_;
};

}  // namespace shardwise::ocr
