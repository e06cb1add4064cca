#pragma once

#include <vector>

#include "ocr/art/faces.h"

namespace shardwise::ocr::art {

// The whole cards of the roster, Deploy or the hero picker, in reading order. One that is covered or unclear is still
// listed, so that the rest keep their numbers.
std::vector<Face> find_cards(const Picture& picture, const Outlines& outlines);

std::optional<SeenScreen> read_cards(const Picture& picture, const Outlines& outlines, const ArtLibrary* taught);

}  // namespace shardwise::ocr::art
