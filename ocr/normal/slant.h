#pragma once

#include <optional>

#include "ocr/normal/sample.h"

namespace shardwise::ocr {

// The game's long edges are all level or upright. Where a picture's are not, because it was turned by up to about 25
// degrees or photographed from aside, this is the picture with them put right. Black fills the corners.
std::optional<Picture> straightened(const Picture& picture, const Sample& sample);

}  // namespace shardwise::ocr
