#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "account/field_id.h"
#include "game/progression.h"

namespace shardwise {

// Values as players write them. Each parser throws InputError with the cause; the caller adds the place.

// "4", "4*", "4 stars", "4+3", "4.3", "4 stars 3 petals", "4 star tier 3", "max".
StarStep parse_stars(std::string_view text);
// "4 stars + 3"
std::string stars_text(StarStep step);

// "red +35 mastery 11", with the level that the tile shows.
GearPiece parse_gear(std::string_view text);
std::string gear_text(const GearPiece& piece);

// "gold T1 2 stars", "purple 3", "green", "none".
GovernorStep parse_governor_step(std::string_view text);

// "5,5,4" or "5/5/4".
SkillList parse_skills(std::string_view text);
std::string skills_text(std::span<const SkillLevel> levels);

bool parse_yes_or_no(std::string_view text);
// "10", "T10" or, for a report's mean, "9.5".
Tier parse_tier(std::string_view text);
// "250", "250.5%". "1.250" is ambiguous.
Percent parse_bonus(std::string_view text, double min, double max);
// "14", "14 days", "now" or "never".
RecruitWait parse_recruit_wait(std::string_view text);
std::string parse_name(std::string_view text);

// As text that its field's parser takes back.
std::string value_text(const FieldValue& value);

// The parts of `text` between any of the marks, without the spaces around them.
std::vector<std::string> split_at(std::string_view text, std::string_view marks);

// "Zoe, Jabel and Saul"
std::string listed(const std::vector<std::string>& items);

}  // namespace shardwise
