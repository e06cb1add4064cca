#include "peel/buffs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "peel/compose.h"
#include "peel/peel.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::string_view kEveryCityBuff = "city";
constexpr std::string_view kEveryPet = "pets";

void switch_on(SideBuffs& side, const Buff& buff, Percent size) {
  for (const Stat stat : buff.stats) (buff.against_enemy ? side.against_enemy : side.own)[buff.kind][stat] = size;
}

void switch_on_every(SideBuffs& side, BuffKind kind) {
  for (const Buff& buff : buffs()) {
    if (buff.kind == kind) switch_on(side, buff, buff.size_by_level.back());
  }
}

void add_one(SideBuffs& side, std::string_view typed) {
  const std::size_t mark = typed.find_first_of("=:");
  std::vector<std::string_view> choices;
  for (const Buff& buff : buffs()) choices.push_back(buff.key);
  choices.insert(choices.end(), {kEveryCityBuff, kEveryPet});
  const std::size_t place = parse_position(typed.substr(0, mark), choices);
  if (place < buffs().size()) {
    const Buff& buff = buffs()[place];
    switch_on(
        side, buff,
        mark == std::string_view::npos ? buff.size_by_level.back() : parse_buff_size(buff, typed.substr(mark + 1)));
  } else if (mark == std::string_view::npos) {
    switch_on_every(side, choices[place] == kEveryPet ? BuffKind::Pet : BuffKind::City);
  } else {
    throw InputError(fmt::format(
        "{} stands for several buffs at their largest; give a size to each, as in city_attack=10", choices[place]));
  }
}

}  // namespace

Percent parse_buff_size(const Buff& buff, std::string_view typed) {
  const Percent size{std::abs(parse_percent(typed, -100, 100))};
  std::vector<double> sizes{0};
  for (const Percent each : buff.size_by_level) sizes.push_back(each.points);
  if (!std::ranges::contains(sizes, size.points)) {
    throw InputError(fmt::format("{} gives one of {} per cent", buff.name, fmt::join(sizes, ", ")));
  }
  return size;
}

void add_typed_buffs(SideBuffs& side, std::string_view typed) {
  std::size_t start = 0;
  for (std::size_t end = 0; end <= typed.size(); ++end) {
    // A comma before a digit is a decimal one.
    const bool parts = end == typed.size() || (typed[end] == ',' && typed.find_first_of("0123456789", end) != end + 1);
    if (!parts) continue;
    add_one(side, typed.substr(start, end - start));
    start = end + 1;
  }
}

SideBuffs all_buffs() {
  SideBuffs side;
  switch_on_every(side, BuffKind::City);
  switch_on_every(side, BuffKind::Pet);
  return side;
}

BuffSizes larger_of(const BuffSizes& some, const BuffSizes& others) {
  BuffSizes larger = some;
  for (const BuffKind kind : kEvery<BuffKind>) {
    for (const Stat stat : kEvery<Stat>) {
      if (others[kind][stat] != Percent{}) larger[kind][stat] = std::max(some[kind][stat], others[kind][stat]);
    }
  }
  return larger;
}

SideBuffs larger_of(const SideBuffs& some, const SideBuffs& others) {
  return {larger_of(some.own, others.own), larger_of(some.against_enemy, others.against_enemy)};
}

Panel with_other_buffs(const Panel& shown, const Layers& then, const Layers& now, const Rules& rules) {
  if (then.own_buffs == now.own_buffs && then.enemy_penalties == now.enemy_penalties) return shown;
  const Peeled peeled = peel(shown, then, rules);
  Panel plain;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) plain[line][stat] = peeled.waterfalls[line][stat].remainder;
  }
  return compose(plain, now, rules);
}

}  // namespace shardwise
