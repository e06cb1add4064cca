#include "ocr/art_readers.h"

#include "ocr/art/boxes.h"
#include "ocr/art/cards.h"
#include "ocr/art/comparison.h"
#include "ocr/art/gear_screens.h"
#include "ocr/art/hero_page.h"

namespace shardwise::ocr {

std::optional<SeenScreen> read_hero_comparison(const Page& page, const ReadOptions& options) {
  const Picture& picture = page.picture();
  return art::read_comparison(picture, art::find_outlines(picture, page.boxes()), options.art);
}

std::optional<SeenScreen> read_hero_cards(const Picture& picture, const ReadOptions& options) {
  return art::read_cards(picture, art::find_outlines(picture, art::find_boxes(picture)), options.art);
}

std::optional<SeenScreen> read_art_screen(const Page& page, const ReadOptions& options) {
  const Picture& picture = page.picture();
  const art::Outlines outlines = art::find_outlines(picture, page.boxes());
  if (auto reading = art::read_comparison(picture, outlines, options.art)) return reading;
  if (auto reading = art::read_cards(picture, outlines, options.art)) return reading;
  if (auto reading = art::read_hero_page(picture, options.art)) return reading;
  return art::read_gear_or_widget(picture, outlines.boxes);
}

}  // namespace shardwise::ocr
