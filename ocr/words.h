#pragma once

#include <string>

#include "ocr/glyphs/glyphs.h"
#include "ocr/seen.h"

namespace shardwise::ocr {

// One line of words in Latin letters, by Tesseract, whose slips the caller must allow for. `line` is the box around its
// ink. A call takes some 10 ms, and the first one ten times that. It is a blank only when Tesseract cannot start.
Seen<std::string> read_words(const Picture& picture, const cv::Rect2f& line, Lettering lettering);

}  // namespace shardwise::ocr
