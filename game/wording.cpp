#include "game/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "support/text.h"

namespace shardwise {

std::string title_text(std::string_view key) {
  std::string title(key);
  std::ranges::replace(title, '_', ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
  return title;
}

std::string percent_text(Percent percent) {
  constexpr double kShowsAsZero = 0.005;
  const double size = std::abs(percent.points);
  return size < kShowsAsZero ? "0%" : fmt::format("{:.{}f}%", percent.points, size < 1 ? 2 : 1);
}

std::string gain_text(Percent gain) {
  const std::string text = percent_text(gain);
  return gain.points > 0 && text != "0%" ? "+" + text : text;
}

std::string troops_text(double troops) { return grouped(std::llround(troops)); }

std::string names_text(std::span<const HeroId> heroes) {
  std::string names;
  for (const HeroId hero : heroes) names += (names.empty() ? "" : ", ") + hero_of(hero).name;
  return names.empty() ? "none" : names;
}

std::string split_text(const ByClass<int>& split) {
  return fmt::format("{}/{}/{}", split[TroopClass::Infantry], split[TroopClass::Cavalry], split[TroopClass::Archer]);
}

}  // namespace shardwise
