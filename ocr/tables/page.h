#pragma once

#include <optional>
#include <vector>

#include "ocr/glyphs/glyphs.h"
#include "ocr/picture.h"

namespace shardwise::ocr {

// Dark marks that stand side by side on a light ground: a number, or a few words.
struct Phrase {
  cv::Rect2f ink;   // around every mark
  cv::Rect2f line;  // as wide, but from the top of digits to their foot
  float depth = 0;  // how much darker than the ground its boldest stroke is

  cv::Point2f centre() const { return centre_of(line); }
  float height() const { return line.height; }
  float left() const { return line.x; }
  float right() const { return line.br().x; }
};

// The boxes of the connected patches that lie above a level and are no taller than `tallest`.
std::vector<cv::Rect> patches_of(const cv::Mat1b& values, int level, int tallest);

// Where a picture has plain text. Nothing is read until it is asked for. For one thread at a time.
class Page {
 public:
  explicit Page(const Picture& picture);

  const Picture& picture() const { return picture_; }
  // From top to bottom.
  const std::vector<Phrase>& phrases() const { return phrases_; }
  // The boldest mark within a window and those in line with it, as one phrase. Marks with less than `faintest` of its
  // darkness are left out: compression leaves such specks.
  std::optional<Phrase> phrase_in(const cv::Rect2f& window, float faintest = 0.35F) const;
  // The phrases that the marks within a window make by themselves, from top to bottom.
  std::vector<Phrase> phrases_in(const cv::Rect2f& window) const;
  // A first, unchecked look at one of `phrases()`: good for finding a layout, never for a value.
  const std::string& glimpse(const Phrase& phrase) const;
  // The mean colour of an area's pixels inside the picture; black if there are none.
  cv::Vec3f colour_of(const cv::Rect2f& area) const;
  // The cards and tiles of `art::find_boxes`, looked for once.
  const std::vector<cv::Rect2f>& boxes() const;

 private:
  std::vector<cv::Rect> marks_in(const cv::Rect2f& window) const;
  std::vector<Phrase> phrases_of(std::vector<cv::Rect> marks) const;
  Phrase measured(const cv::Rect& marks) const;

  Picture picture_;
  int shrink_ = 1;               // pixels of the picture to one of `ink_`
  cv::Mat1b ink_;                // how much darker than its ground each pixel is
  std::vector<cv::Rect> marks_;  // in `ink_`, from top to bottom
  std::vector<Phrase> phrases_;
  mutable std::vector<std::optional<std::string>> glimpses_;
  mutable std::optional<std::vector<cv::Rect2f>> boxes_;
};

}  // namespace shardwise::ocr
