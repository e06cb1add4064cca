#pragma once

#include <optional>

#include "ocr/read_options.h"
#include "ocr/screen_readings.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

// Hero Comparison alone, for a capture that also holds the tables of its report.
std::optional<SeenScreen> read_hero_comparison(const Page& page, const ReadOptions& options);

// The roster, Deploy or the hero picker alone.
std::optional<SeenScreen> read_hero_cards(const Picture& picture, const ReadOptions& options);

// Any picture screen: Hero Comparison, hero cards, the hero's page, gear or a widget.
std::optional<SeenScreen> read_art_screen(const Page& page, const ReadOptions& options);

}  // namespace shardwise::ocr
