#pragma once

#include <optional>

#include "account/account.h"

namespace shardwise {

// Gives each value that was neither read nor typed a stated assumption, and withdraws those that have been settled.
// The result depends only on the values that are known, so it may be called again after any change.
void assume_the_rest(Account& account);

// The middle of the stars that are known, which stands in for a leader whom nothing shows.
StarStep usual_stars(const Account& account);
// The highest level that this player's widget for the hero may plausibly have.
WidgetLevel plausible_widget(const Account& account, HeroId hero);
// The best troops that a server of this generation can have.
TroopKind best_troops_in(int generation);

// The generations that a server of this age can be in.
int earliest_generation_on(int server_day);
int latest_generation_on(int server_day);
// By the generation or the server's age, if either is known.
std::optional<int> latest_generation_of(const Account& account);
// The generation that the server's age says is out, when its heroes are not in the catalogue.
std::optional<int> newer_generation_out(const Holdings& holdings);

// An assumption about several heroes, cut down to one of them. Any other is returned as it is.
Assumption narrowed_to(Assumption assumption, HeroId hero);
// False for what only planning uses: shards, income, the calendar and the play style.
bool bears_on_fights(const Assumption& assumption);

}  // namespace shardwise
