#pragma once

#include "ocr/picture.h"
#include "ocr/read_options.h"
#include "ocr/reading.h"

namespace shardwise::ocr {

// Recognises the screen from its pixels alone and reads it. Safe on any thread and on any picture.
Reading read_picture(const Picture& picture, const ReadOptions& options = {});

}  // namespace shardwise::ocr
