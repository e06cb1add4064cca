#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/heroes.h"
#include "game/switches.h"

namespace shardwise {

// One rule of the game, and how well it is known.
struct Mechanic {
  std::string key;
  std::string title;
  std::string rule;
  Evidence evidence;
  std::string evidence_text;
  std::optional<Switch> rival_switch;  // every Speculative mechanic has one, and another may
  std::string rival;                   // what the switch supposes, worded to follow "if"
  std::string published;               // what the published rules do instead, if they differ
  bool shapes_advice = true;           // false for one that no roadmap depends on

  // For a choice between readings: its effect on the maths, and the test that pins it.
  std::string maths;
  std::string test;

  // Whether advice should be tried under the rival reading too. One that reports have refuted is no doubt.
  bool in_doubt() const { return evidence.grade == Grade::Speculative && shapes_advice; }
};

std::span<const Mechanic> mechanics();
const Mechanic& mechanic_of(Switch which);
// The heroes whose Speculative skills the switch rewrites. None for a switch that concerns every hero.
std::vector<HeroId> heroes_concerned(Switch which);

// Parts of the game that no command covers.
std::span<const std::string> not_modelled();

}  // namespace shardwise
