#pragma once

#include <optional>

#include "ocr/art/badge.h"
#include "ocr/art/library.h"
#include "ocr/screen_readings.h"

namespace shardwise::ocr::art {

// The top of a hero's page, on any of its tabs: the name, with the class badge under it.
struct PageHeader {
  Area page;  // the page's width, and as much of its height, from the middle of the badge down
  Badge badge;
};

std::optional<PageHeader> find_header(const Picture& picture);

// The hero whose English name is printed on the page, if the class fits too.
Seen<HeroId> hero_named_in(const Picture& picture, const PageHeader& header);

std::optional<SeenScreen> read_hero_page(const Picture& picture, const ArtLibrary* taught);

}  // namespace shardwise::ocr::art
