#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include "benchmark/plan/optimiser.h"
#include "benchmark/roadmap.h"

// What else would make the account stronger today: more shards, or a hero who is not owned.

namespace shardwise {

// `planned` is the build that the account's `plan` ends at.
std::vector<Rung> make_ladder(Scorer& scorer, const Build& planned, const Plan& plan, const Progress& progress);

// Only the lineups of one hero and those who lead at these builds. It spares a hero who is new to the scorer the fights
// of every lineup.
Shortlist beside_the_fielded(Scorer& scorer, HeroId hero, std::initializer_list<Build> builds);

// None when the shards in hand would not go to the hero, or the hero is owned or not released.
std::optional<Recruit> recruit_of(Scorer& scorer, const Build& planned, HeroId hero);
// Those that gain enough to be worth the trouble.
std::vector<Recruit> find_recruits(Scorer& scorer, const Build& planned);

}  // namespace shardwise
