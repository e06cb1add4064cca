#pragma once

#include <optional>

#include "ocr/picture.h"
#include "ocr/read_options.h"
#include "ocr/reading.h"

namespace shardwise::ocr {

// Hero Comparison, which may share a capture with the tables of its report.
inline std::optional<ScreenReading> read_hero_comparison(const Picture& /*picture*/, const ReadOptions& /*options*/) {
  return std::nullopt;
}

// Hero cards, the hero's page, gear or a widget. Tried when the picture holds no table and no Hero Comparison.
inline std::optional<ScreenReading> read_art_screen(const Picture& /*picture*/, const ReadOptions& /*options*/) {
  return std::nullopt;
}

}  // namespace shardwise::ocr
