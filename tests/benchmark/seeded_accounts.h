#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>
#include <vector>

#include "account/settings.h"

// Made-up accounts for tests and timings. A seed gives the same account with any standard library.

namespace shardwise::test {

class Draws {
 public:
  explicit Draws(std::uint64_t seed) : generator_(seed) {}
  int between(int low, int high) {
    return low + static_cast<int>(generator_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool one_in(int cases) { return between(1, cases) == 1; }

 private:
  std::mt19937_64 generator_;
};

// From settings as a player types them: {"generation=2", "zoe.stars=3"}.
inline Account account_of(const std::vector<std::string>& settings) {
  Account account;
  apply_settings(account, settings, "test");
  return account;
}

inline Account account_without_heroes(Draws& draws, int generation) {
  Account account = account_of({"generation=" + std::to_string(generation)});
  account.play_style = kEvery<PlayStyle>[draws.between(0, kCountOf<PlayStyle> - 1)];
  account.troops.march = {draws.between(60, 220) * 1000};
  const int tier = generation > 2 ? 10 : draws.between(5, 10);
  account.troops.kinds.values.fill(
      {Tier{static_cast<double>(tier)}, Truegold{tier < 10 ? 0 : draws.between(0, generation)}});
  const int level = generation * draws.between(50, 160);
  for (StatBonuses& line : account.bonus) {
    for (Percent& bonus : line) bonus = {level * draws.between(80, 120) / 100.0};
  }
  return account;
}

// Most released heroes, the older ones further along, as on a real server.
inline Account realistic_account(std::uint64_t seed) {
  Draws draws(seed);
  Account account = account_without_heroes(draws, draws.between(2, newest_generation()));
  const int wealth = draws.between(0, 8);
  account.general_shards[Rarity::Mythic] = {draws.between(100, 1500)};
  for (const Hero& hero : heroes()) {
    const int age = account.generation - hero.generation;
    if (age < 0 || (!hero.takes_general_shards && wealth < 4) || draws.one_in(8)) continue;
    const int typical = hero.rarity == Rarity::Mythic ? wealth + 6 + 5 * std::min(age, 2) : 16 + 2 * age;
    AccountHero& owned = account.heroes[hero.id];
    owned.locked = age == 0 && draws.one_in(4);
    owned.shards = {draws.one_in(2) ? draws.between(0, 60) : 0};
    if (owned.locked) continue;
    owned.star_step = {std::clamp(typical + draws.between(-6, 6), 0, StarStep::kMax)};
    if (hero.widget) owned.widget = {draws.between(0, wealth)};
  }
  return account;
}

// The same at some day of its generation, with an income and epic shards.
inline Account dated_account(std::uint64_t seed) {
  Account account = realistic_account(seed);
  Draws draws(seed);
  account.server_day = generations()[account.generation - 1].first_day + draws.between(0, 65);
  account.monthly_income[Rarity::Mythic] = {draws.between(80, 600)};
  account.general_shards[Rarity::Epic] = {draws.between(0, 800)};
  return account;
}

// A few heroes of any kind, locked and unreleased ones too, and few enough shards to try every plan.
inline Account small_account(std::uint64_t seed) {
  Draws draws(seed);
  Account account = account_without_heroes(draws, draws.between(1, newest_generation()));
  account.general_shards.values = {{{draws.between(0, 12)}, {draws.between(0, 120)}, {draws.between(0, 350)}}};
  for (const std::size_t count = draws.between(1, 7); account.heroes.size() < count;) {
    const Hero& hero = heroes()[draws.between(0, static_cast<int>(heroes().size()) - 1)];
    if (hero.generation > account.generation && !draws.one_in(10)) continue;
    AccountHero& owned =
        account.heroes[hero.id] = {.locked = draws.one_in(8), .shards = {draws.one_in(2) ? draws.between(0, 50) : 0}};
    if (owned.locked) continue;
    owned.star_step = {draws.between(draws.one_in(4) ? 0 : 12, StarStep::kMax)};
    if (hero.widget) owned.widget = {draws.between(0, WidgetLevel::kMax)};
    if (draws.one_in(10)) owned.skill_lag = {1, 0, 1};
  }
  return account;
}

// All 37 heroes, at steps up to `highest_step`, with 5,000 mythic shards.
inline Account full_roster(std::uint64_t seed, int highest_step) {
  Draws draws(seed);
  Account account = account_without_heroes(draws, newest_generation());
  account.general_shards.values = {{{300}, {1000}, {5000}}};
  for (const Hero& hero : heroes()) {
    account.heroes[hero.id] = {.star_step = {draws.between(0, highest_step)},
                               .widget = {hero.widget ? draws.between(0, WidgetLevel::kMax) : 0}};
  }
  std::erase_if(account.assumptions,
                [](const Assumption& each) { return each.id.kind == AssumptionKind::UnseenHeroes; });
  return account;
}

}  // namespace shardwise::test
