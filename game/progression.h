#pragma once

#include <array>
#include <optional>
#include <span>

#include "game/heroes.h"

namespace shardwise {

using SkillLevels = std::array<SkillLevel, kSkillSlots>;

// The shards that take an unlocked hero from one step to a later one.
Shards shard_cost(StarStep from, StarStep to);
// The widgets that buy `level` from the level below.
int widget_cost(WidgetLevel level);
// The highest level of each skill at these stars.
SkillLevels skill_caps(StarStep step);

struct Generation {
  int number = 1;
  int first_day = 0;  // of the server; it varies by about ten days between servers
  std::optional<HeroId> roulette_hero;
  Evidence evidence;
};

// In order. The last may be known by its date only.
std::span<const Generation> generations();
int generation_on_day(int server_day);
// The newest generation whose heroes are in the catalogue.
int newest_generation();

}  // namespace shardwise
