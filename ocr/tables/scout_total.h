#pragma once

#include "ocr/layouts.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

// The figure that ends a line such as "Troops Total: 234,567" or "Troops Total: 1.1M".
Seen<TroopRange> read_total(const Picture& picture, const Area& line);

// The same, under whichever heading says so in a known language.
Seen<TroopRange> find_total(const Page& page);

}  // namespace shardwise::ocr
