#pragma once

#include "ocr/art/tiles.h"

namespace shardwise::ocr::art {

// A widget's tile and, if it heads a popup, the two bonuses and the hero's name printed there.
SeenScreen read_widget(const Picture& picture, const Tile& tile);

}  // namespace shardwise::ocr::art
