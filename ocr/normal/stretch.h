#pragma once

#include <optional>

#include "ocr/tables/page.h"

namespace shardwise::ocr {

// How many times taller than the game draws it a page without a report's table seems to be, by the grid of a troop list
// or by the shapes of cards and tiles. Nothing when these have their own proportions, or there are none.
std::optional<float> likely_stretch(const Page& page);

// Whether several boxes have the shape of a hero's card.
bool has_card_shapes(const Page& page);

// The picture in the game's proportions. The shorter direction is lengthened, so that no detail is lost.
Picture unstretched(const Picture& picture, float stretch);

}  // namespace shardwise::ocr
