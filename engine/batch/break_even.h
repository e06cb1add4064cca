#pragma once

#include <array>
#include <span>

#include "engine/batch/skill_table.h"

namespace shardwise {

// One side of a fight in which only the ratio of the two armies' sizes matters.
struct SmoothArmy {
  Quad shares{};     // of the army in each line; they add up to 1
  PairQuads rates;   // its `stat_rates` against the enemy's troops, with no bonuses on either side
  Quad offence{};    // what its panel multiplies those by
  Quad toughness{};  // what its panel divides the enemy's by
  const SkillTable* dealt = nullptr;
  const SkillTable* taken = nullptr;

  void set_panel(const Panel& bonus);
};

inline constexpr std::size_t kOpponentsAtOnce = 3;

// For each opponent, the size that the player just beats, in multiples of the player's own. A processor works on the
// three fights at once.
//
// The fights are those of expected mode, made smooth: time flows without rounds, so no overkill is lost; nothing is
// rounded; and periodic skills are spread over the whole fight. Fatigue slows both sides alike and is left out. Every
// answer takes the same number of steps, so that it moves smoothly with the figures.
std::array<float, kOpponentsAtOnce> break_even(const SmoothArmy& player,
                                               std::span<const SmoothArmy, kOpponentsAtOnce> opponents);

}  // namespace shardwise
