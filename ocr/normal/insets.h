#pragma once

#include <vector>

#include "ocr/normal/sample.h"

namespace shardwise::ocr {

// A picture within a picture: a window on a desktop, an attachment in a chat, a part of a collage.
struct Inset {
  cv::Rect area;
  // The game rounds all its own panels, so only square corners show for sure that an inset is not one of them.
  bool has_square_corners = false;
};

// The outermost insets that hold more than plain ground or plain text.
// The sample must have the game's own colours.
std::vector<Inset> insets_in(const Picture& picture, const Sample& sample);

}  // namespace shardwise::ocr
