#pragma once

#include <span>

#include "ocr/art/tiles.h"

namespace shardwise::ocr::art {

// Gear on a hero's page, in the backpack or in a popup; or, where there is no gear, a widget.
std::optional<SeenScreen> read_gear_or_widget(const Picture& picture, std::span<const Area> boxes);

}  // namespace shardwise::ocr::art
