#pragma once

#include <string>

#include "ocr/picture.h"

namespace shardwise::ocr {

enum class Lettering {
  Plain,     // dark or coloured, on an even ground: tables
  Outlined,  // white or yellow, over art: levels, badges, titles
};
constexpr auto enum_names(Lettering /*tag*/) { return names("plain", "outlined"); }

// Digits and + - % / : stand for themselves. A comma reads as '.', since only its place tells a decimal mark from a
// thousands mark. A run of letters, with its full stop, is one kWord. Spaces and art read as nothing.
// So "Lv. 10.0" and "Nv. 10,0" are both "w10.0", and "954.7K" is "954.7w".
inline constexpr char kWord = 'w';

struct GlyphLine {
  std::string text;
  float confidence = 0;  // the chance that the whole text is right
  bool certain = false;  // only a certain line may become a value
};

// Reads one line. `line` runs from the top of the digits to their foot, give or take a fifth of their height, and may
// be wider than the text. It may leave the picture.
GlyphLine read_glyphs(const Picture& picture, const cv::Rect2f& line, Lettering lettering);

// The same text at a third of the cost and unchecked: for finding a layout, never for a value.
std::string glimpse_glyphs(const Picture& picture, const cv::Rect2f& line, Lettering lettering);

}  // namespace shardwise::ocr
