#include "ingest/reports/comparison.h"

#include <fmt/core.h>

#include <algorithm>

namespace shardwise {
namespace {

template <class Unit>
std::optional<Unit> unit_at(const Shot& shot, const std::string& key) {
  const auto value = shot.integer(key);
  return value && *value >= 0 && *value <= Unit::kMax ? std::optional(Unit{*value}) : std::nullopt;
}

std::vector<std::string> rows_of(const Shot& comparison, ocr::Side side) {
  return comparison.items(fmt::format("{}.hero", name_of(side)));
}

int known_parts(const SeenLeader& leader) {
  const auto pieces = std::ranges::count_if(leader.gear, [](const auto& piece) { return piece.has_value(); });
  return (leader.hero != nullptr ? 8 : 0) + (leader.step ? 1 : 0) + (leader.widget ? 1 : 0) + static_cast<int>(pieces);
}

}  // namespace

std::optional<GearPiece> gear_at(const Shot& shot, const std::string& item) {
  const auto quality = enum_named<GearQuality>(shot.text(item + "quality").value_or(""));
  const auto level = unit_at<GearLevel>(shot, item + "level");
  const auto mastery = unit_at<Mastery>(shot, item + "mastery");
  if (!quality || !level || !mastery) return std::nullopt;
  const GearPiece piece = gear_as_shown(*quality, level->value, *mastery);
  return gear_fault(piece) ? std::nullopt : std::optional(piece);
}

std::vector<SeenLeader> leaders_in(const Shot& comparison, ocr::Side side) {
  std::vector<SeenLeader> leaders;
  for (const std::string& row : rows_of(comparison, side)) {
    SeenLeader leader{.hero = find_hero(comparison.text(row + "hero").value_or("")),
                      .troop_class = enum_named<TroopClass>(comparison.text(row + "class").value_or("")),
                      .step = unit_at<StarStep>(comparison, row + "star_step"),
                      .widget = unit_at<WidgetLevel>(comparison, row + "widget"),
                      .shot = comparison,
                      .item = row};
    if (leader.hero != nullptr) leader.troop_class = leader.hero->troop_class;
    for (const std::string& item : comparison.items(row + "gear")) {
      const auto slot = enum_named<GearSlot>(comparison.text(item + "slot").value_or(""));
      if (!slot) continue;
      leader.gear[*slot] = gear_at(comparison, item);
      leader.gear_items[*slot] = item;
    }
    leaders.push_back(std::move(leader));
  }
  return leaders;
}

SeenMarch march_in(std::span<const Shot> comparisons, ocr::Side side) {
  SeenMarch march;
  std::ptrdiff_t vacant = 0;
  for (const Shot& comparison : comparisons) {
    const ocr::Side other = side == ocr::Side::Left ? ocr::Side::Right : ocr::Side::Left;
    vacant = std::max(vacant, std::ssize(rows_of(comparison, other)) - std::ssize(rows_of(comparison, side)));
    for (const SeenLeader& leader : leaders_in(comparison, side)) {
      if (!leader.troop_class) continue;
      std::optional<SeenLeader>& best = march.leaders[*leader.troop_class];
      if (!best || known_parts(leader) > known_parts(*best)) best = leader;
    }
  }
  const auto seen = std::ranges::count_if(march.leaders, [](const auto& leader) { return leader.has_value(); });
  march.others_look_vacant = seen + vacant == kCountOf<TroopClass>;
  return march;
}

}  // namespace shardwise
