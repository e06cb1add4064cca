#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/heroes.h"

// The game's things as a player reads them.
namespace shardwise {

// "set_aside" as "Set aside".
std::string title_text(std::string_view key);
template <NamedEnum E>
std::string title_text(E value) {
  return title_text(name_of(value));
}

// "4.1%", with two decimals below 1%.
std::string percent_text(Percent percent);
// The same with its sign: "+4.1%".
std::string gain_text(Percent gain);
// A strength or a mean number of troops: "1,234,567".
std::string troops_text(double troops);
// "Zoe, Petra, Marlin", or "none".
std::string names_text(std::span<const HeroId> heroes);
// "50/20/30"
std::string split_text(const ByClass<int>& split);

}  // namespace shardwise
