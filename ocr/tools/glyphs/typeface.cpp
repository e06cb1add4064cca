#include "ocr/tools/glyphs/typeface.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace shardwise::ocr {
namespace {

constexpr float kSharpEnough = 17;  // digit height, in pixels
constexpr int kTop = (Typeface::kRows - Typeface::kDigitHeight) / 2;
constexpr int kHalfInk = 128;

// The runs of columns that hold ink.
std::vector<cv::Range> inked_columns(const cv::Mat1b& ink) {
  cv::Mat1b darkest;
  cv::reduce(ink, darkest, 0, cv::REDUCE_MAX);
  std::vector<cv::Range> runs;
  for (int x = 0; x < ink.cols; ++x) {
    if (darkest(x) < kHalfInk) continue;
    if (runs.empty() || runs.back().end != x) runs.emplace_back(x, x);
    runs.back().end = x + 1;
  }
  return runs;
}

cv::Mat1b with_soft_edges(const cv::Mat1b& ink, const cv::Range& columns) {
  return ink.colRange(std::max(0, columns.start - 1), std::min(ink.cols, columns.end + 1)).clone();
}

struct StrokeFont {
  int face;
  int thickness;

  cv::Mat1b shape_of(char character) const {
    constexpr double kCapitalHeight = 21;  // of these fonts at scale 1
    cv::Mat1b ink(Typeface::kRows, Typeface::kRows, uchar{0});
    const int foot = kTop + Typeface::kDigitHeight - thickness / 2 - 1;
    cv::putText(ink, std::string(1, character), {thickness, foot}, face,
                (Typeface::kDigitHeight - thickness) / kCapitalHeight, 255, thickness, cv::LINE_AA);
    const std::vector<cv::Range> runs = inked_columns(ink);
    return with_soft_edges(ink, {runs.front().start, runs.back().end});
  }
};

cv::Mat1b random_strokes(cv::RNG& random) {
  constexpr int kSide = Typeface::kDigitHeight + 2;
  cv::Mat1b ink(Typeface::kRows, kSide + 2, uchar{0});
  const auto anywhere = [&] { return cv::Point{random.uniform(2, kSide), kTop + random.uniform(-1, kSide)}; };
  const int thickness = happens(0.15F, random) ? 9 : random.uniform(2, 4);
  for (int strokes = random.uniform(6, 12); strokes > 0; --strokes) {
    const cv::Point from = anywhere();
    cv::Point to = anywhere();
    if (strokes % 3 == 0) to.x = from.x;
    if (strokes % 3 == 1) to.y = from.y;
    cv::line(ink, from, to, 255, thickness, cv::LINE_AA);
  }
  return ink;
}

}  // namespace

Typeface::Typeface(std::span<const LabelledLine> plain_lines) {
  for (const LabelledLine& sample : plain_lines) {
    if (sample.line.height >= kSharpEnough) learn(sample);
  }
}

// A line teaches its characters only if it falls apart into exactly as many pieces.
void Typeface::learn(const LabelledLine& sample) {
  const float pixel = sample.line.height / kDigitHeight;
  const cv::Size size(cvCeil(sample.line.width / pixel) + 4, kRows);
  cv::Mat1b ink;
  cv::cvtColor(patch_of(sample.picture, centred_at(centre_of(sample.line), cv::Size2f(size) * pixel), size), ink,
               cv::COLOR_BGR2GRAY);
  cv::Mat1b text_rows = ink.rowRange(kTop - 4, kTop + kDigitHeight + 8);
  cv::normalize(~text_rows, text_rows, -25, 290, cv::NORM_MINMAX);  // a little beyond, to clear the ground of noise
  ink.rowRange(0, kTop - 4) = 0;
  ink.rowRange(kTop + kDigitHeight + 8, kRows) = 0;

  std::string characters = sample.printed;
  std::erase(characters, ' ');
  const std::vector<cv::Range> runs = inked_columns(ink);
  if (runs.size() != characters.size() || characters.starts_with(kForeign)) return;
  for (std::size_t i = 0; i < runs.size(); ++i) shapes_[characters[i]].push_back(with_soft_edges(ink, runs[i]));
}

cv::Mat1b Typeface::set(std::string_view text, cv::RNG& random) const {
  const bool all_strokes = happens(0.12F, random);
  const StrokeFont font{happens(0.5, random) ? cv::FONT_HERSHEY_SIMPLEX : cv::FONT_HERSHEY_DUPLEX,
                        random.uniform(all_strokes ? 2 : 3, 6)};
  const int tracking = random.uniform(-1, all_strokes ? 6 : 3);
  cv::Mat1b ink(kRows, static_cast<int>(text.size() + 1) * kRows, uchar{0});
  int x = 2;
  int end = x;
  for (const char character : text) {
    if (character == ' ') {
      x += random.uniform(4, 10);
      continue;
    }
    const auto known = shapes_.find(character);
    const cv::Mat1b shape = character == kForeign                   ? random_strokes(random)
                            : all_strokes || known == shapes_.end() ? font.shape_of(character)
                                                                    : one_of(known->second, random);
    cv::Mat place = ink.colRange(x, x + shape.cols);
    cv::max(place, cv::Mat(shape), place);
    end = x + shape.cols;
    x = end + tracking + random.uniform(-1, 2);
  }
  return ink.colRange(0, end + 2);
}

}  // namespace shardwise::ocr
