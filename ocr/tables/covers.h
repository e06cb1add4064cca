#pragma once

#include "ocr/area.h"

namespace shardwise::ocr {

// The sides on which the game leaves bare page around a figure.
enum class Margins { AllRound, BelowAndAfter, Below };

// Whether something lies over a line of plain text. What is opaque shows in the margins. What is translucent, such as a
// touch dot or a page that is fading out, leaves strokes much fainter than the rest.
bool is_covered(const Picture& picture, const Area& line, Margins margins);

// Whether the whole area is in the picture and has the one colour of the page: the evidence that nothing is there.
bool is_bare(const Picture& picture, const Area& area, const cv::Vec3f& page);

}  // namespace shardwise::ocr
