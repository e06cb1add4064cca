#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "account/account.h"

namespace shardwise {

// One value of an account. Files, corrections, what-ifs and the ends of assumptions all go through these, so a value
// is checked in one place.
struct Field {
  std::string key;    // its path in the account file: "heroes.zoe.widget"
  std::string label;  // "Zoe's widget"
  // As text that `put` takes back. Empty when the account has no such value, as with a hero who was not seen.
  std::function<std::optional<std::string>(const Holdings&)> get;
  // Throws InputError with the cause; the caller adds the place.
  std::function<void(Holdings&, std::string_view)> put;
  // That text for a person: "4 stars + 3" for a star step of "27".
  std::string (*show)(const std::string&) = [](const std::string& text) { return text; };
};

// In the order in which values are applied: a hero's stars come before the skills that they cap.
std::span<const Field> account_fields();
const Field* find_field(std::string_view key);
const Field& field_at(std::string_view key);

inline constexpr double kMaxBonusPoints = 100'000;

// The keys.
std::string general_shards_key(Rarity rarity);
std::string income_key(Rarity rarity);
std::string tier_key(TroopClass troop_class);
std::string truegold_key(TroopClass troop_class);
std::string bonus_key(TroopClass troop_class, Stat stat);
std::string gear_key(TroopClass troop_class, GearSlot slot);

enum class HeroPart { Locked, Stars, OwnWidget, OwnShards, Skills };
constexpr auto enum_names(HeroPart /*tag*/) { return names("locked", "star_step", "widget", "shards", "skills"); }
std::string hero_key(HeroId hero, HeroPart part);

inline constexpr std::string_view kGenerationKey = "generation";
inline constexpr std::string_view kServerDayKey = "server_day";
inline constexpr std::string_view kPlayStyleKey = "play_style";
inline constexpr std::string_view kMarchKey = "troops.march";

// Sets a value and records where it came from.
void record(Account& account, const Setting& setting, Provenance provenance);

}  // namespace shardwise
