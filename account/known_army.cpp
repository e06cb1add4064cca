#include "account/known_army.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <string>
#include <utility>

#include "account/notation.h"
#include "engine/battle/side_skills.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr double kLeastBonus = -99;
constexpr double kMostBonus = 100'000;

// As a scout shows it: "1.1M" is cut, so it stands for anything below 1.2 million.
SizeRange parse_one_size(std::string_view typed) {
  const std::size_t mark = typed.find_last_of("kKmM");
  if (mark == std::string_view::npos || mark + 1 != typed.size()) {
    const Troops exact{parse_count(typed, 1, Troops::kMax)};
    return {exact, exact};
  }
  const std::int64_t unit = typed[mark] == 'k' || typed[mark] == 'K' ? 1000 : 1'000'000;
  const auto scale = static_cast<double>(unit);
  const std::int64_t least =
      std::llround(scale * parse_decimal(typed.substr(0, mark), 1 / scale, Troops::kMax / scale));
  const std::int64_t tenth = unit / 10;
  return {{least}, {std::min(least % tenth == 0 ? least + tenth - 1 : least, Troops::kMax)}};
}

void put_size(KnownArmy& army, LineSet /*lines*/, std::string_view typed) {
  const std::vector<std::string> ends = split_at(typed, "-");
  if (ends.empty() || ends.size() > 2 || typed.starts_with('-')) {
    throw InputError("give a count such as 1100000 or 1.1M, or a range such as 900K-1.2M");
  }
  army.size = ends.size() == 1 ? parse_one_size(ends[0])
                               : SizeRange{parse_one_size(ends[0]).least, parse_one_size(ends[1]).least};
  if (army.size->least > army.size->most) throw InputError("the smaller end of a range comes first");
}

void put_split(KnownArmy& army, LineSet /*lines*/, std::string_view typed) {
  constexpr double kRoundingSlack = 1.5;
  const std::vector<std::string> parts = split_at(typed, !typed.contains('/') ? ",:-" : "/");
  if (parts.size() != kCountOf<TroopClass>) throw InputError("give infantry, cavalry and archers, as in 60/20/20");
  double sum = 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    sum += army.shares[line].emplace(parse_percent(parts[index_of(line)], 0, 100));
  }
  if (std::abs(sum - 100) > kRoundingSlack) throw InputError(fmt::format("the shares add up to {:g}%, not 100%", sum));
}

template <class T>
void put_in_lines(ByClass<std::optional<T>>& values, LineSet lines, T value) {
  for (const TroopClass line : kEvery<TroopClass>) {
    if (lines.has(line)) values[line] = value;
  }
}

void put_bonus(KnownArmy& army, LineSet lines, std::optional<Stat> only, std::string_view typed) {
  const Percent value{parse_percent(typed, kLeastBonus, kMostBonus)};
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      if (lines.has(line) && stat == only.value_or(stat)) army.bonus[line][stat] = value;
    }
  }
}

// The hero, and the skill level if one follows a colon.
std::pair<const Hero&, std::optional<SkillLevel>> parse_hero_and_level(std::string_view typed) {
  const std::size_t colon = typed.find(':');
  const Hero& hero = hero_named(typed.substr(0, colon));
  if (colon == std::string_view::npos) return {hero, std::nullopt};
  return {hero, SkillLevel{static_cast<int>(parse_count(typed.substr(colon + 1), 1, SkillLevel::kMax))}};
}

void put_leaders(KnownArmy& army, LineSet /*lines*/, std::string_view typed) {
  if (folded(typed) == "unknown") {
    army.leaders = {};
    return;
  }
  ByClass<std::optional<KnownLeader>> named;
  for (const std::string& entry : split_at(typed, ",/")) {
    if (folded(entry) == "none") {
      army.leaders.values.fill(KnownLeader{});
      continue;
    }
    const auto [hero, level] = parse_hero_and_level(entry);
    std::optional<KnownLeader>& place = named[hero.troop_class];
    if (place) {
      throw InputError(fmt::format("{} and {} cannot both lead the {}", hero_of(*place->hero).name, hero.name,
                                   name_of(hero.troop_class)));
    }
    if (army.account && army.account->owned(hero.id) == nullptr) throw InputError("that account has no " + hero.name);
    place = {hero.id};
    if (level) place->skill_levels.emplace().fill(*level);
  }
  for (const TroopClass line : kEvery<TroopClass>) {
    if (named[line]) army.leaders[line] = named[line];
  }
}

void put_joiners(KnownArmy& army, LineSet /*lines*/, std::string_view typed) {
  army.joiners.reset();
  if (folded(typed) == "unknown") return;
  army.joiners.emplace();
  if (folded(typed) == "none") return;
  for (const std::string& entry : split_at(typed, ",/")) army.joiners->push_back(parse_joiner(entry));
  if (army.joiners->size() > kCountedJoiners) throw InputError("only four joiners count: name those");
}

struct TypedKey {
  std::string_view name;
  bool by_class = false;
  std::function<void(KnownArmy&, LineSet, std::string_view)> put;
};

std::vector<TypedKey> typed_keys() {
  std::vector<TypedKey> keys{
      {key_for(ArmyFact::Size), false, put_size},
      {key_for(ArmyFact::Formation), false, put_split},
      {key_for(ArmyFact::Leaders), false, put_leaders},
      {key_for(ArmyFact::Joiners), false, put_joiners},
      {"tier", true,
       [](KnownArmy& army, LineSet lines, std::string_view typed) {
         put_in_lines(army.tiers, lines, Tier{parse_decimal(typed, 1, Tier::kMax)});
       }},
      {key_for(ArmyFact::TroopLevel), true,
       [](KnownArmy& army, LineSet lines, std::string_view typed) {
         put_in_lines(army.truegold, lines, Truegold{static_cast<int>(parse_count(typed, 0, Truegold::kMax))});
       }},
      {"generation", false,
       [](KnownArmy& army, LineSet /*lines*/, std::string_view typed) {
         army.generation = static_cast<int>(parse_count(typed, 1, newest_generation()));
       }},
      {key_for(ArmyFact::Bonuses), true,
       [](KnownArmy& army, LineSet lines, std::string_view typed) { put_bonus(army, lines, std::nullopt, typed); }}};
  for (const Stat stat : kEvery<Stat>) {
    keys.push_back({name_of(stat), true, [stat](KnownArmy& army, LineSet lines, std::string_view typed) {
                      put_bonus(army, lines, stat, typed);
                    }});
  }
  return keys;
}

void put(KnownArmy& army, std::string_view key, std::string_view value) {
  std::vector<std::string> words = split_at(key, ".");
  if (words.size() > 1 && folded(words.front()) == key_for(ArmyFact::Bonuses)) words.erase(words.begin());
  if (words.empty() || words.size() > 2) throw InputError("a key is one word, or a class and a word: archer.attack");
  const std::vector<TypedKey> keys = typed_keys();
  std::vector<std::string_view> choices(keys.size());
  std::ranges::transform(keys, choices.begin(), &TypedKey::name);
  const TypedKey& found = keys[parse_position(folded(words.back()) == "defence" ? "defense" : words.back(), choices)];
  LineSet lines = LineSet::all();
  if (words.size() == 2) {
    if (!found.by_class) throw InputError(fmt::format("{} is for the whole army, not for one class", found.name));
    lines = LineSet::only(parse_choice<TroopClass>(folded(words[0]) == "archers" ? "archer" : words[0]));
  }
  found.put(army, lines, value);
}

}  // namespace

bool KnownArmy::knows(ArmyFact fact) const {
  const auto in_every_line = [&](auto is_known) {
    return std::ranges::all_of(kEvery<TroopClass>, [&](TroopClass line) { return !may_field(line) || is_known(line); });
  };
  switch (fact) {
    case ArmyFact::Size:
      return size && size->least == size->most;
    case ArmyFact::Bonuses:
      return account || in_every_line([&](TroopClass line) {
               return !std::ranges::contains(bonus[line], std::optional<Percent>{});
             });
    case ArmyFact::Formation:
      return std::ranges::count(shares, std::optional<double>{}) <= 1;
    case ArmyFact::TroopLevel:
      return written || account || in_every_line([&](TroopClass line) { return tiers[line] && truegold[line]; });
    case ArmyFact::Leaders:
      return std::ranges::all_of(leaders, [](const std::optional<KnownLeader>& leader) { return leader.has_value(); });
    case ArmyFact::Joiners:
      return joiners.has_value();
  }
  return false;
}

std::vector<ArmyFact> KnownArmy::unknowns() const {
  std::vector<ArmyFact> facts;
  for (const ArmyFact fact : kEvery<ArmyFact>) {
    if (!knows(fact)) facts.push_back(fact);
  }
  return facts;
}

void KnownArmy::set_troops(const ByClass<Troops>& troops) {
  const Troops total = std::accumulate(troops.begin(), troops.end(), Troops{});
  size = {total, total};
  for (const TroopClass line : kEvery<TroopClass>) {
    shares[line] = 100.0 * static_cast<double>(troops[line].value) / static_cast<double>(total.value);
  }
}

KnownArmy known_army_of(const Fighter& fighter) {
  KnownArmy army{.joiners = fighter.joiners, .written = fighter};
  ByClass<Troops> troops;
  for (const Squad& squad : fighter.squads) troops[squad.troop_class] += squad.count;
  army.set_troops(troops);
  for (const TroopClass line : kEvery<TroopClass>) {
    std::ranges::copy(fighter.bonus[line], army.bonus[line].begin());
    army.leaders[line].emplace();
  }
  for (const Leader& leader : fighter.leaders) {
    army.leaders[hero_of(leader.hero).troop_class] = {leader.hero, leader.skill_levels};
  }
  return army;
}

KnownArmy known_army_of(const Holdings& account) { return {.generation = account.generation, .account = account}; }

void type_into(KnownArmy& army, std::string_view key_and_value) {
  const std::size_t equals = key_and_value.find('=');
  const std::string_view key = key_and_value.substr(0, equals);
  // A second key may follow a comma: "tier=10,truegold=3".
  const std::size_t next_equals = key_and_value.find('=', equals + 1);
  const std::size_t end = next_equals == std::string_view::npos ? next_equals : key_and_value.rfind(',', next_equals);
  try {
    if (equals == std::string_view::npos || end < equals ||
        folded(key_and_value.substr(equals + 1, end - equals - 1)).empty()) {
      throw InputError("write a key and its value, as in troops=1100000");
    }
    put(army, key, key_and_value.substr(equals + 1, end - equals - 1));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", in_quotes(key), error.what()));
  }
  if (end != std::string_view::npos) type_into(army, key_and_value.substr(end + 1));
}

Joiner parse_joiner(std::string_view typed) {
  const auto [hero, level] = parse_hero_and_level(typed);
  if (!hero.skills.front().fights()) throw InputError(hero.name + "'s first skill does nothing in battle");
  return {hero.id, level.value_or(SkillLevel{SkillLevel::kMax})};
}

std::string_view key_for(ArmyFact fact) {
  constexpr EnumArray<ArmyFact, std::string_view> kKeys{
      names("troops", "bonus", "split", "truegold", "leaders", "joiners")};
  return kKeys[fact];
}

}  // namespace shardwise
