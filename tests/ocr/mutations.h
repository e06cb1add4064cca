#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ocr/picture.h"

namespace shardwise::ocr {

struct Mutant {
  Picture picture;
  std::string changes;  // for a failure's message
  bool is_cropped = false;
};

// Where a capture has text or art. Aiming covers by our own reading would move them whenever a reader changed.
std::vector<cv::Rect> busy_places(const Picture& capture);

// A capture after one to three changes of the kinds that pictures suffer, at places and strengths that the seed
// chooses. Most covers are aimed at `targets`.
Mutant mutant_of(const Picture& capture, const std::vector<cv::Rect>& targets, std::uint64_t seed);

}  // namespace shardwise::ocr
