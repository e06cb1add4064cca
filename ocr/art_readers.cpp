#include "ocr/art_readers.h"

#include "ocr/art/cards.h"
#include "ocr/art/comparison.h"
#include "ocr/art/gear_screens.h"
#include "ocr/art/hero_page.h"

namespace shardwise::ocr {

std::optional<SeenScreen> read_hero_comparison(const Picture& picture, const ReadOptions& options) {
  return art::read_comparison(picture, art::find_outlines(picture), options.art);
}

std::optional<SeenScreen> read_art_screen(const Picture& picture, const ReadOptions& options) {
  const art::Outlines outlines = art::find_outlines(picture);
  if (auto reading = art::read_comparison(picture, outlines, options.art)) return reading;
  if (auto reading = art::read_cards(picture, outlines, options.art)) return reading;
  if (auto reading = art::read_hero_page(picture, options.art)) return reading;
  return art::read_gear_or_widget(picture, outlines.boxes);
}

}  // namespace shardwise::ocr
