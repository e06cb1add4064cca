#pragma once

#include <vector>

#include "ocr/art/faces.h"

namespace shardwise::ocr::art {

struct Portrait {
  Column column = Column::Left;
  int row = 0;  // among the rows in view
  Face face;
  bool is_hidden = false;
};

// The portraits of a report's Hero Comparison: the left side from the top, then the right.
std::vector<Portrait> find_portraits(const Picture& picture, const Outlines& outlines);

ComparedHero unseen_hero(BlankReason reason);

std::optional<SeenScreen> read_comparison(const Picture& picture, const Outlines& outlines, const ArtLibrary* taught);

}  // namespace shardwise::ocr::art
