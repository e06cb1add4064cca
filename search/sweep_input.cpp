#include "search/sweep_input.h"

#include <fmt/core.h>

#include "account/notation.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

template <NamedEnum E>
std::optional<E> word_as(const std::string& word) {
  const std::string plain = folded(word);
  for (const E value : kEvery<E>) {
    if (plain == name_of(value) || plain == std::string(name_of(value)) + "s") return value;
  }
  return std::nullopt;
}

}  // namespace

SweepInput parse_sweep_input(std::string_view typed, Side player) {
  const std::vector<std::string> words = split_at(typed, ".");
  const std::string last = words.empty() ? "" : folded(words.back());
  if (words.size() == 2 && (last == "stars" || last == "widget")) {
    return {.quantity = last == "stars" ? Quantity::Stars : Quantity::HeroWidget, .hero = hero_named(words[0]).id};
  }
  SweepInput input;
  std::size_t next = 0;
  if (words.size() > 1) input.side = folded(words[0]) == "enemy" ? enemy_of(player) : word_as<Side>(words[0]);
  if (input.side) ++next;
  if (const auto line = next + 1 < words.size() ? word_as<TroopClass>(words[next]) : std::nullopt) {
    input.lines = LineSet::only(*line);
    ++next;
  }
  const std::optional<Stat> stat = word_as<Stat>(last == "defence" ? "defense" : last);
  if (next + 1 != words.size() || (!stat && last != "troops")) {
    throw InputError(fmt::format(
        "\"{}\" is not an input to vary; give [attacker.|defender.|enemy.][infantry.|cavalry.|archer.] with attack, "
        "defense, lethality, health or troops, or else HERO.stars or HERO.widget",
        printable(typed)));
  }
  input.quantity = stat ? Quantity::Bonus : Quantity::TroopCount;
  input.stat = stat.value_or(input.stat);
  return input;
}

}  // namespace shardwise
