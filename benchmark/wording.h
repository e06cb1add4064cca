#pragma once

#include <string>
#include <vector>

#include "benchmark/scenario.h"
#include "game/wording.h"

// Pieces of the advice's sentences.

namespace shardwise {

// "1 shard", "1,065 shards"; "40 mythic shards"
std::string shards_text(Shards shards, std::string_view kind = "");
std::string days_text(int days);
// "rallies and garrisons"
std::string scenarios_text(const std::vector<Scenario>& scenarios);
// "Zoe, Jabel and Saul", or "nobody"
std::string listed_names(const std::vector<HeroId>& heroes);
// "Hero Roulette and Swordland Shop": where the hero's shards come from in a generation.
std::string channels_text(const Hero& hero, int generation);

}  // namespace shardwise
