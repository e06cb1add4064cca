#include "ingest/capture.h"

#include <algorithm>
#include <set>
#include <variant>

#include "ocr/members.h"

namespace shardwise {
namespace {

using ocr::Box;
using ocr::Column;

Box joined(const Box& a, const Box& b) {
  if (a.width == 0 || b.width == 0) return a.width == 0 ? b : a;
  const int left = std::min(a.x, b.x);
  const int top = std::min(a.y, b.y);
  return {left, top, std::max(a.x + a.width, b.x + b.width) - left, std::max(a.y + a.height, b.y + b.height) - top};
}

// Nothing of the enemy is kept, but for the penalties that they inflict.
struct BoxList {
  std::vector<Box> boxes;

  void add_values(const auto& part) {
    ocr::for_each_seen(part, [&](const auto& seen) {
      if (seen) boxes.push_back(seen.box);
    });
  }
  void add_gear(const std::vector<ocr::GearTile>& tiles) {
    for (const ocr::GearTile& tile : tiles) boxes.push_back(crop_box(tile));
  }

  void operator()(const ocr::ReportOverview& /*screen*/) {}
  void operator()(const ocr::ScoutReport& /*screen*/) {}
  void operator()(const ocr::ReportSpecial& screen) { add_values(screen.columns); }
  void operator()(const ocr::BonusOverview& screen) { add_values(screen); }
  void operator()(const ocr::HeroDetail& screen) { boxes.push_back(crop_box(screen.face)); }
  void operator()(const ocr::WidgetScreen& screen) { add_values(screen.level); }
  void operator()(const ocr::ReportStats& screen) {
    add_values(screen.bonuses[Column::Left]);
    for (const ocr::TroopTile& tile : screen.troops[Column::Left]) {
      add_values(tile.tier);
      add_values(tile.truegold);
    }
  }
  void operator()(const ocr::ReportHeroes& screen) {
    for (const auto& row : screen.heroes[Column::Left]) {
      if (!row) continue;
      boxes.push_back(crop_box(*row));
      add_values(row->widget);
      add_gear(row->gear);
    }
  }
  void operator()(const ocr::TroopsPreview& screen) {
    for (const ocr::OwnedTroops& troops : screen.troops) boxes.push_back(crop_box(troops));
  }
  void operator()(const ocr::HeroCards& screen) {
    for (const ocr::HeroCard& card : screen.cards) boxes.push_back(crop_box(card));
  }
  void operator()(const ocr::GearScreen& screen) {
    add_gear(screen.gear);
    add_values(screen.widget);
  }
};

}  // namespace

Box crop_box(const ocr::HeroFace& face) { return joined(face.hero.box, face.star_step.box); }
Box crop_box(const ocr::GearTile& tile) { return joined(joined(tile.quality.box, tile.level.box), tile.mastery.box); }
Box crop_box(const ocr::OwnedTroops& troops) { return joined(troops.count.box, troops.truegold.box); }

std::vector<Box> crop_boxes(const ocr::SeenScreen& screen) {
  BoxList list;
  std::visit(list, screen.content);
  std::erase_if(list.boxes, [](const Box& box) { return box.width == 0; });
  return list.boxes;
}

Thumbnail CapturedScreen::crop(const Box& box) const {
  const auto found = capture->picture->crops.find(box);
  return found == capture->picture->crops.end() ? Thumbnail{} : found->second;
}

std::vector<CapturedScreen> screens_of(std::span<const Capture> captures) {
  std::vector<CapturedScreen> screens;
  std::set<const ReadPicture*> seen;
  for (const Capture& capture : captures) {
    if (!seen.insert(capture.picture.get()).second) continue;
    for (const ocr::SeenScreen& screen : capture.picture->reading.screens) screens.push_back({&capture, &screen});
  }
  return screens;
}

}  // namespace shardwise
