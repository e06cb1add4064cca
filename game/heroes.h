#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/skills.h"

namespace shardwise {

// A hero's place in the catalogue. Files and output use the hero's key instead.
enum class HeroId : std::uint8_t {};
// With those that a user adds.
inline constexpr std::size_t kMaxHeroes = 64;

struct Widget {
  std::string name;
  Percent max_bonus;  // to Lethality and Health of the hero's class, at level 10
  Role role = Role::Rally;
  Stat skill_stat = Stat::Attack;
  std::array<Percent, WidgetLevel::kMax + 1> skill_bonus_by_level;
  Evidence evidence;

  Percent stat_bonus(WidgetLevel level) const { return max_bonus * (level.value / double{WidgetLevel::kMax}); }
  Percent skill_bonus(WidgetLevel level) const { return skill_bonus_by_level.at(level.value); }
};

// A bonus to every class that works whether or not the hero marches.
struct AccountPassive {
  std::string name;
  std::vector<Stat> stats;
  std::array<Percent, 6> bonus_by_star;
  Evidence evidence;
};

struct ShardChannel {
  std::string name;  // where the shards come from, such as "hero_roulette"
  int first_generation = 1;
  std::optional<int> last_generation;
};

struct Hero {
  HeroId id{};
  std::string key;   // "long_fei"
  std::string name;  // "Long Fei"
  std::vector<std::string> aliases;
  TroopClass troop_class = TroopClass::Infantry;
  Rarity rarity = Rarity::Rare;
  int generation = 1;
  Author author = Author::Project;

  std::array<Percent, StarStep::kMax + 1> star_bonus_by_step;  // to Attack and Defense of the hero's class
  Evidence star_evidence;

  Shards unlock_cost;
  bool takes_general_shards = true;
  std::vector<ShardChannel> channels;
  Evidence shard_evidence;

  std::vector<Skill> skills;  // by slot; a joiner brings the first
  std::optional<Widget> widget;
  std::optional<AccountPassive> passive;

  Percent star_bonus(StarStep step) const { return star_bonus_by_step.at(step.value); }
};

// The catalogue, loaded on first use. game/catalogue.h adds a user's heroes to it.
std::span<const Hero> heroes();
const Hero& hero_of(HeroId id);

// Takes any letter case and the spellings that players use. Null when there is no such hero.
const Hero* find_hero(std::string_view name);
const Hero* find_hero(std::string_view name, std::span<const Hero> among);
// These throw InputError with the nearest name.
const Hero& hero_named(std::string_view name);
const Hero& hero_named(std::string_view name, const JsonInput& place);

}  // namespace shardwise
