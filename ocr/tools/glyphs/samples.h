#pragma once

#include <filesystem>
#include <opencv2/core.hpp>
#include <string>
#include <vector>

#include "ocr/glyphs/glyphs.h"

namespace shardwise::ocr {

// A line of text with a little of its surroundings.
struct LabelledLine {
  Picture picture;
  cv::Rect2f line;
  std::string printed;
};

struct LabelledScreenshot {
  std::string name;
  EnumArray<Lettering, std::vector<LabelledLine>> samples;
};

// Cuts out the lines that the JSON files in `lists` name:
// {"picture": {"plain": [[x, y, width, height, "text"], ...], "outlined": [...], "stretch": how much too wide it is}}
std::vector<LabelledScreenshot> load_samples(const std::filesystem::path& lists,
                                             const std::filesystem::path& screenshots);

// The files under a folder, sorted.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

// As a chat app would leave it. A quality of 100 skips the JPEG step.
LabelledLine resaved(const LabelledLine& sample, cv::Size2f scale, int quality, cv::RNG& random);

// One of the countless ways in which a line may reach the reader: shrunk, compressed, recoloured, loosely boxed.
LabelledLine worn(LabelledLine sample, Lettering lettering, cv::RNG& random);

inline bool happens(float chance, cv::RNG& random) { return random.uniform(0.F, 1.F) < chance; }

template <class List>
const auto& one_of(const List& list, cv::RNG& random) {
  return list[random.uniform(0, static_cast<int>(list.size()))];
}

inline cv::Scalar any_colour(int darkest, int lightest, cv::RNG& random) {
  cv::Scalar colour;
  for (int channel = 0; channel < 3; ++channel) colour[channel] = random.uniform(darkest, lightest + 1);
  return colour;
}

}  // namespace shardwise::ocr
