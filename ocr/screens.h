#pragma once

#include "ocr/picture.h"
#include "ocr/read_options.h"
#include "ocr/reading.h"

namespace shardwise::ocr {

class Page;

// Recognises the screens of an upright page in the game's own colours, and reads them. Boxes are in its pixels.
Reading read_page(const Page& page, const ReadOptions& options = {});

// Recognises the screen from its pixels alone and reads it. Safe on any thread and on any picture.
Reading read_picture(const Picture& picture, const ReadOptions& options = {});

}  // namespace shardwise::ocr
