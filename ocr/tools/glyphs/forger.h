#pragma once

#include <vector>

#include "ocr/tools/glyphs/typeface.h"

namespace shardwise::ocr {

// Makes up lines that no screenshot shows: every digit in every place, in the game's typeface, on any ground.
class Forger {
 public:
  Forger(Typeface typeface, std::vector<Picture> art) : typeface_(std::move(typeface)), art_(std::move(art)) {}

  LabelledLine plain(cv::RNG& random) const;
  LabelledLine outlined(cv::RNG& random) const;
  // A real outlined line's surroundings, with other digits in the place of its own.
  LabelledLine overwritten(const LabelledLine& real, cv::RNG& random) const;

 private:
  Picture art_patch(cv::Size size, cv::RNG& random) const;

  Typeface typeface_;
  std::vector<Picture> art_;
};

}  // namespace shardwise::ocr
