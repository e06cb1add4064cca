#pragma once

#include "account/account.h"

namespace shardwise {

// Gives each value that was neither read nor typed a stated assumption, and withdraws those that have been settled.
// The result depends only on the values that are known, so it may be called again after any change.
void assume_the_rest(Account& account);

// The middle of the stars that are known, which stands in for those that are not.
StarStep usual_stars(const Account& account);

// The wording for a widget that is taken to be absent, without the values that rest on it.
Assumption widget_assumption(HeroId hero);

// The screens that settle assumptions, with the way to them in the game.
namespace screenshot {
inline constexpr std::string_view kRoster = "the Heroes list, scrolled from top to bottom";
inline constexpr std::string_view kReportStats = "a battle report's Stat Bonuses with the troop tiles above (Mail)";
inline constexpr std::string_view kHeroComparison = "your battle report's Hero Comparison";
inline constexpr std::string_view kSpecialBonuses =
    "your battle report's Notes on Special Bonuses (the ! by Stat Bonuses)";
inline constexpr std::string_view kTroopsPreview = "Troops Preview (the Squad button of your profile)";
inline constexpr std::string_view kCapacity = "the top of Bonus Overview (tap your power in the town view)";
}  // namespace screenshot

}  // namespace shardwise
