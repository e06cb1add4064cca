#include "game/heroes.h"

#include <fmt/core.h>

#include <algorithm>

#include "game/catalogue.h"
#include "support/input_error.h"
#include "support/json_input.h"
#include "support/text.h"

namespace shardwise {
namespace {

std::string unknown_hero(std::string_view name) {
  std::vector<std::string_view> keys;
  for (const Hero& hero : heroes()) keys.emplace_back(hero.key);
  const auto guess = nearest(name, keys);
  return fmt::format("unknown hero {}{}", in_quotes(name), guess ? fmt::format("; did you mean \"{}\"?", *guess) : "");
}

}  // namespace

std::span<const Hero> heroes() { return hero_catalogue().heroes; }

const Hero& hero_of(HeroId id) { return heroes()[static_cast<std::size_t>(id)]; }

const Hero* find_hero(std::string_view name) { return find_hero(name, heroes()); }

const Hero* find_hero(std::string_view name, std::span<const Hero> among) {
  const std::string wanted = folded(name);
  const auto is_wanted = [&](const std::string& spelling) { return folded(spelling) == wanted; };
  for (const Hero& hero : among) {
    if (is_wanted(hero.key) || is_wanted(hero.name) || std::ranges::any_of(hero.aliases, is_wanted)) return &hero;
  }
  return nullptr;
}

const Hero& hero_named(std::string_view name) {
  if (const Hero* hero = find_hero(name)) return *hero;
  throw InputError(unknown_hero(name));
}

const Hero& hero_named(std::string_view name, const JsonInput& place) {
  if (const Hero* hero = find_hero(name)) return *hero;
  place.fail(unknown_hero(name));
}

}  // namespace shardwise
