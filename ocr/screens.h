#pragma once

#include "ocr/picture.h"
#include "ocr/read_options.h"
#include "ocr/reading.h"

namespace shardwise::ocr {

class Page;

// Recognises the screens of an upright page in the game's own colours, and reads them. Boxes are in its pixels.
Reading read_page(const Page& page, const ReadOptions& options = {});

}  // namespace shardwise::ocr
