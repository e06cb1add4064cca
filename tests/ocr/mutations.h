#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ocr/picture.h"

namespace shardwise::ocr {

// Seeds from here on always cover, and aim at the values themselves, which finds a fault far sooner.
inline constexpr std::uint64_t kFirstAimedSeed = 1'000'000;

struct Mutant {
  Picture picture;
  std::string changes;  // for a failure's message
  bool is_cropped = false;
};

// Where a capture has text or art. Unlike the places of its values, these stay put when a reader changes.
std::vector<cv::Rect> busy_places(const Picture& capture);

// A capture after one to three changes of the kinds that pictures suffer, at places and strengths that the seed
// chooses. Most covers are aimed at `targets`.
Mutant mutant_of(const Picture& capture, const std::vector<cv::Rect>& targets, std::uint64_t seed);

}  // namespace shardwise::ocr
