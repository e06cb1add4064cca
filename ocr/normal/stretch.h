#pragma once

#include <vector>

#include "ocr/screen_readings.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

// How many times taller than the game draws it a page without a report's table may be, by its lettering, the grid of a
// troop list or the shapes of cards and tiles; the likeliest first. Empty when these have the game's proportions.
std::vector<float> likely_stretches(const Page& page, Screen read_as);

// Whether several boxes have the shape of a hero's card or portrait.
bool has_hero_shapes(const Page& page);

// The picture in the game's proportions. Unless it is huge it grows to them, so that no detail is lost.
Picture unstretched(const Picture& picture, float stretch);

}  // namespace shardwise::ocr
