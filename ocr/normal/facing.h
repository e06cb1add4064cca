#pragma once

#include <vector>

#include "ocr/normal/sample.h"
#include "ocr/normal/tables.h"

// Which way a page faces.
namespace shardwise::ocr {

// The game's left half is much like its right half, and its top is nothing like its foot.
bool seems_sideways(const Sample& sample);

// A weak sign, from the light that falls on the game's cards and buttons from above.
bool seems_lit_from_below(const Sample& sample);

// How many more of some figures read clearly as they lie than turned upside down.
int upright_figures(const Page& page);

// Whether a report's player is on the right, as in a mirror or in a language that is written from right to left.
bool is_mirrored_report(const Picture& picture, const std::vector<TablePlace>& tables);

}  // namespace shardwise::ocr
