#pragma once

#include <concepts>
#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "ocr/screen_readings.h"

// The members of every screen's reading, listed once. The keys of `read --json`, the walk over every box and the
// stored form of a reading all follow from these lists.
namespace shardwise::ocr {

// A member's part of a key. An empty one adds no part.
struct KeyPart {
  KeyPart(const char* text, bool has_labels = true) : name(text), is_labelled(has_labels) {}

  std::string_view name;
  bool is_labelled;  // whether labelled screenshots exist to score it; the rest are `extras`
};

inline KeyPart extra(const char* name) { return {name, false}; }

template <class Self, class Struct>
concept Is = std::same_as<std::remove_const_t<Self>, Struct>;

void members(Is<ReportOverview> auto& self, auto&& visit) {
  visit("", self.counts);
  visit(extra("role"), self.role);
  visit(extra("time"), self.time);
}

void members(Is<TroopTile> auto& self, auto&& visit) {
  visit("count", self.count);
  visit("share", self.share);
  visit("tier", self.tier);
  visit("truegold", self.truegold);
}

void members(Is<ReportStats> auto& self, auto&& visit) {
  visit("", self.bonuses);
  visit("", self.troops);
  visit(extra("opponent"), self.opponent);
}

void members(Is<SpecialBonuses> auto& self, auto&& visit) {
  visit("special", self.rows);
  visit("special.unknown", self.unknown_rows);
}

void members(Is<ReportSpecial> auto& self, auto&& visit) {
  visit("", self.columns);
  visit(extra("special.none"), self.has_none);
}

void members(Is<ScoutReport> auto& self, auto&& visit) {
  visit("stats", self.bonuses);
  visit("", self.special);
  visit("ratio", self.ratio);
  visit(extra("troops.total"), self.total);
}

void members(Is<BonusOverview> auto& self, auto&& visit) {
  visit("stats.all", self.all_squads);
  visit("stats", self.by_class);
  visit(extra("deployment_capacity"), self.deployment_capacity);
}

void members(Is<OwnedTroops> auto& self, auto&& visit) {
  visit("", self.troop_class);
  visit("", self.tier);
  visit("count", self.count);
  visit("truegold", self.truegold);
}

void members(Is<TroopsPreview> auto& self, auto&& visit) {
  visit("troops", self.troops);
  visit("troops.unknown", self.unknown_troops);
}

void face_members(auto& face, bool is_card, auto&& visit) {
  visit("hero", face.hero);
  visit(KeyPart("class", is_card), face.troop_class);
  visit(KeyPart("rarity", is_card), face.rarity);
  visit("level", face.level);
  visit("star_step", face.star_step);
}

void members(Is<HeroCard> auto& self, auto&& visit) {
  face_members(self, true, visit);
  visit("locked", self.locked);
  visit("shards", self.shards);
}

void members(Is<HeroCards> auto& self, auto&& visit) { visit("card", self.cards); }

void members(Is<HeroDetail> auto& self, auto&& visit) { face_members(self.face, false, visit); }

void members(Is<GearTile> auto& self, auto&& visit) {
  visit("quality", self.quality);
  visit("level", self.level);
  visit("mastery", self.mastery);
  visit(extra("slot"), self.slot);
  visit(extra("class"), self.troop_class);
  visit(extra("worn"), self.worn);
}

void members(Is<ComparedHero> auto& self, auto&& visit) {
  face_members(self, false, visit);
  visit("widget", self.widget);
  visit("gear", self.gear);
}

void members(Is<ReportHeroes> auto& self, auto&& visit) {
  visit("left.hero", self.heroes[Column::Left]);
  visit("right.hero", self.heroes[Column::Right]);
}

void members(Is<GearScreen> auto& self, auto&& visit) {
  visit("gear", self.gear);
  visit(extra("hero"), self.wearer);
  visit(extra("widget.level"), self.widget);
}

void members(Is<WidgetScreen> auto& self, auto&& visit) {
  visit("widget.level", self.level);
  visit("widget.lethality", self.lethality);
  visit("widget.health", self.health);
  visit(extra("widget.hero"), self.hero);
}

void members(Is<SeenScreen> auto& self, auto&& visit) {
  visit("", self.content);
  visit("", self.anchors);
  visit(extra("game"), self.game);
}

// What a type is made of.
template <class T>
concept HasMembers = requires(T& item) { members(item, [](KeyPart, auto&) {}); };
template <class T>
concept IsSeen = requires(T item) { item.is_implied; };
template <class T>
concept IsOptional = requires(T item) { item.has_value(); };
template <class T>
concept IsVariant = requires(T item) { item.valueless_by_exception(); };

// Where a value stands in the output.
struct Key {
  std::string text;  // "left.infantry.attack"
  bool is_labelled = true;

  Key with(std::string_view part, bool has_labels = true) const {
    return {text + (text.empty() || part.empty() ? "" : ".") + std::string(part), is_labelled && has_labels};
  }
};

Key key_of_item(const Key& list, std::size_t place, const auto& /*items*/) { return list.with(std::to_string(place)); }

template <NamedEnum E, class T>
Key key_of_item(const Key& list, std::size_t place, const EnumArray<E, T>& /*items*/) {
  return list.with(kNamesOf<E>[place], !std::same_as<E, SpecialKind> || place < index_of(SpecialKind::Appointment));
}

inline Key key_of_item(const Key& list, std::size_t place, const std::vector<OwnedTroops>& items) {
  return list.with(name_of(items[place].troop_class)).with("t" + std::to_string(items[place].tier));
}

// Calls visit(key, seen) for every Seen in a reading or in a part of one, shown or not.
template <class Item, class Visit>
void for_each_keyed(Item& item, Visit&& visit, const Key& key = {}) {
  if constexpr (IsSeen<Item>) {
    visit(key.with("", !item.is_implied), item);
  } else if constexpr (HasMembers<Item>) {
    members(item,
            [&](KeyPart part, auto& member) { for_each_keyed(member, visit, key.with(part.name, part.is_labelled)); });
  } else if constexpr (IsVariant<Item>) {
    std::visit([&](auto& held) { for_each_keyed(held, visit, key); }, item);
  } else if constexpr (IsOptional<Item>) {
    if (item) for_each_keyed(*item, visit, key);
  } else if constexpr (std::ranges::range<Item>) {
    std::size_t place = 0;
    for (auto& member : item) for_each_keyed(member, visit, key_of_item(key, place++, item));
  }
}

void for_each_seen(auto& item, auto&& visit) {
  for_each_keyed(item, [&](const Key& /*key*/, auto& seen) { visit(seen); });
}

}  // namespace shardwise::ocr
