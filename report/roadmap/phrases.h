#pragma once

#include <string>
#include <vector>

#include "benchmark/roadmap.h"

// The pieces that the advice's sentences share.

namespace shardwise {

// "1,065 shards"; "40 mythic shards"
std::string shards_text(Shards shards);
std::string shards_text(Shards shards, Rarity rarity);
// "160 general mythic shards and 40 of Petra's own"
std::string cost_text(HeroId id, Shards own, Shards general);
// "in about 12 days"
std::string when_text(int days);
// "rallies and garrisons"
std::string scenarios_text(const std::vector<Scenario>& scenarios);
// "Zoe, Jabel and Saul"
std::string listed_names(const std::vector<HeroId>& heroes);
// "Zoe to 4 stars"
std::string target_text(HeroId hero, StarStep step);
// "3 stars + 1 → 4 stars"
std::string change_text(bool from_locked, StarStep from, StarStep to);

// A plan's steps joined into one for each hero, the largest gain first.
std::vector<Step> moves_of(const Plan& plan);
// "Zoe to 4 stars and Petra to 5 stars", or "nothing".
std::string targets_text(const Plan& plan);
// What a step changes, in whole sentences.
std::string reason_text(const Step& step);
std::string stop_text(const ByRarity<Stop>& stops);
std::string proof_text(const Proof& proof);

// "from the Hall of Heroes (about 14,000 gems)"; empty when no route is known.
std::string route_text(const Recruitment& recruitment);
// Where, when and at what cost, in whole sentences.
std::string recruitment_text(const Recruitment& recruitment, bool seen, int server_generation);
std::string recruit_plan_text(const Recruit& recruit);
std::string doubt_text(const Doubt& doubt, const Rules& rules);
std::string verdict_text(const HeroAdvice& advice, const Roadmap& roadmap);

// With a space between those that are not empty.
std::string joined_sentences(const std::vector<std::string>& sentences);

}  // namespace shardwise
