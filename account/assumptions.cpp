#include "account/assumptions.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "account/fields.h"
#include "account/notation.h"
#include "support/embedded.h"
#include "support/json_input.h"
#include "support/text.h"

namespace shardwise {

namespace {

const JsonInput& typical() {
  static const JsonInput kTypical = JsonInput::parse(account_data()["typical.json"], "account/data/typical.json");
  return kTypical;
}

double typical(std::string_view key, std::string_view which) { return typical().at(key).at(which).number(); }

double typical_in_generation(std::string_view key, int generation) {
  const std::vector<JsonInput> values = typical().at(key).items();
  return values[std::min<std::size_t>(generation, values.size()) - 1].number();
}

// One value that is not known.
struct Guess {
  std::string key;
  std::string assumed;
  EnumArray<End, std::string> ends;

  template <class T>
  Guess(std::string_view field_key, T value, T low, T high)
      : key(field_key), assumed(fmt::format("{}", value)), ends{{fmt::format("{}", low), fmt::format("{}", high)}} {}
};

// Fills in the guesses whose values are still missing, under one assumption. Wording that is left empty is taken from
// the first of them.
void assume(Account& account, Assumption assumption, std::vector<Guess> guesses) {
  std::erase_if(guesses, [&](const Guess& guess) { return account.provenance.contains(guess.key); });
  if (guesses.empty()) return;
  const Field& first = field_at(guesses.front().key);
  const auto unless_given = [](std::string& text, const std::string& plain) { text = text.empty() ? plain : text; };
  unless_given(assumption.id, first.key);
  unless_given(assumption.subject, first.label);
  unless_given(assumption.assumed, first.show(guesses.front().assumed));
  for (const End end : kEvery<End>) unless_given(assumption.ends[end].label, first.show(guesses.front().ends[end]));
  for (const Guess& guess : guesses) {
    record(account, {guess.key, guess.assumed}, {Origin::Assumed, ""});
    assumption.keys.push_back(guess.key);
    for (const End end : kEvery<End>) {
      if (guess.ends[end] != guess.assumed) assumption.ends[end].changes.push_back({guess.key, guess.ends[end]});
    }
  }
  account.assumptions.push_back(std::move(assumption));
}

// Leaves only what was read or typed, and what an import assumed about values that are still open.
void withdraw_assumptions(Account& account) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const GearSlot slot : kEvery<GearSlot>) {
      if (!account.knows(gear_key(line, slot))) account.gear[line][slot].reset();
    }
  }
  std::erase_if(account.provenance, [&](const auto& entry) { return !field_at(entry.first).get(account); });
  const auto settled = [&](const std::string& key) { return account.knows(key) || !account.provenance.contains(key); };
  for (Assumption& assumption : account.assumptions) {
    std::erase_if(assumption.keys, settled);
    for (Alternative& end : assumption.ends) {
      std::erase_if(end.changes, [&](const Setting& change) { return settled(change.key); });
    }
  }
  std::erase_if(account.assumptions, [](const Assumption& each) { return !each.from_import || each.keys.empty(); });
  std::erase_if(account.provenance,
                [&](const auto& entry) { return entry.second.origin == Origin::Assumed && entry.second.file.empty(); });
}

void assume_calendar(Account& account) {
  int newest_seen = 1;
  for (const auto& [id, hero] : account.heroes) newest_seen = std::max(newest_seen, hero_of(id).generation);
  const bool dated = account.knows(kServerDayKey);
  const auto generation_near = [&](int days_off) {
    return std::clamp(generation_on_day(account.server_day + days_off), newest_seen, newest_generation());
  };
  constexpr int kDaysBetweenServers = 10;
  assume(account,
         {.reason = dated ? "It follows from the server's age, give or take ten days."
                          : "It is that of the newest hero seen; a newer one may be out.",
          .setting = fmt::format("generation={}", dated ? generation_near(0) : newest_seen)},
         {dated ? Guess(kGenerationKey, generation_near(0), generation_near(-kDaysBetweenServers),
                        generation_near(kDaysBetweenServers))
                : Guess(kGenerationKey, newest_seen, newest_seen, std::min(newest_seen + 1, newest_generation()))});

  const int first_day = generations()[account.generation - 1].first_day;
  const auto next = std::min<std::size_t>(account.generation, generations().size() - 1);
  const int last_day = std::max(first_day, generations()[next].first_day - 1);
  const int middle = (first_day + last_day) / 2;
  assume(account,
         {.reason = fmt::format("It is the middle of generation {}.", account.generation),
          .setting = fmt::format("server_day={}", middle)},
         {{kServerDayKey, middle, first_day, last_day}});
}

void assume_shards(Account& account) {
  assume(account, {.reason = "Every kind of fight counts about alike.", .setting = "play_style=joiner"},
         {{kPlayStyleKey, name_of(PlayStyle::AllRound), name_of(PlayStyle::Joiner), name_of(PlayStyle::RallyLeader)}});
  const int to_four_stars = shard_cost({}, StarStep::of_stars(4)).value;
  for (const Rarity rarity : {Rarity::Mythic, Rarity::Epic, Rarity::Rare}) {
    assume(account,
           {.reason = "Only shards known to be in hand are spent.",
            .setting = fmt::format("shards.{}=300", name_of(rarity))},
           {{general_shards_key(rarity), 0, 0, to_four_stars}});
  }
  const bool spends = account.play_style == PlayStyle::Spender;
  const double income = typical("monthly_income", spends ? "spender" : "assumed");
  std::vector<Guess> incomes;
  for (const Rarity rarity : {Rarity::Mythic, Rarity::Epic, Rarity::Rare}) {
    incomes.emplace_back(income_key(rarity), income, typical("monthly_income", "low"),
                         typical("monthly_income", "high"));
  }
  const bool mythic_known = account.knows(income_key(Rarity::Mythic));
  assume(account,
         {.id = "monthly_income",
          .subject = mythic_known ? "General shards a month, below mythic" : "General shards a month, of each rarity",
          .reason = fmt::format("It is usual for a player who {}.", spends ? "spends" : "does not spend"),
          .setting = mythic_known ? "income.epic=200" : "income=200"},
         incomes);
}

// The mean over the classes for which the value is there, if there are any.
template <class Key, class Value>
std::optional<double> in_other_classes(const Account& account, Key key, Value value) {
  double sum = 0;
  int count = 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (!account.provenance.contains(key(line))) continue;
    sum += value(line);
    ++count;
  }
  return count == 0 ? std::nullopt : std::optional(sum / count);
}

void assume_troops(Account& account) {
  const auto& kinds = account.troops.kinds;
  const auto known_tier = in_other_classes(account, tier_key, [&](TroopClass line) { return kinds[line].tier.value; });
  const auto known_truegold =
      in_other_classes(account, truegold_key, [&](TroopClass line) { return kinds[line].truegold.value; });
  const double tier = std::floor(known_tier.value_or(typical("tier", "assumed")));
  const bool may_have_truegold = tier >= typical("tier", "assumed");
  const double usual_truegold = typical_in_generation("truegold_by_generation", account.generation);
  const double truegold = std::floor(known_truegold.value_or(may_have_truegold ? usual_truegold : 0));
  std::vector<Guess> tiers;
  std::vector<Guess> truegolds;
  for (const TroopClass line : kEvery<TroopClass>) {
    tiers.emplace_back(tier_key(line), tier, std::min(tier, typical("tier", "low")), typical("tier", "high"));
    truegolds.emplace_back(truegold_key(line), truegold, 0.0, may_have_truegold ? Truegold::kMax : truegold);
  }
  const auto wording = [](const char* id, const char* subject, bool like_others, const char* setting) {
    return Assumption{.id = id,
                      .subject = subject,
                      .reason = like_others ? "It is that of the classes that are known." : "It is a usual one.",
                      .screenshot = std::string(screenshot::kTroopsPreview),
                      .setting = setting};
  };
  assume(account, wording("troops.tier", "Troop tier", known_tier.has_value(), "tier=10"), tiers);
  assume(account, wording("troops.truegold", "Truegold level", known_truegold.has_value(), "truegold=3"), truegolds);
  assume(account,
         {.reason = "It is a usual size.", .screenshot = std::string(screenshot::kCapacity), .setting = "march=120000"},
         {{kMarchKey, typical("march", "assumed"), typical("march", "low"), typical("march", "high")}});
}

void assume_bonuses(Account& account) {
  std::vector<Guess> guesses;
  for (const Stat stat : kEvery<Stat>) {
    const auto key = [stat](TroopClass line) { return bonus_key(line, stat); };
    const double bonus = std::round(in_other_classes(account, key, [&](TroopClass line) {
                                      return account.bonus[line][stat].points;
                                    }).value_or(typical_in_generation("bonus_by_generation", account.generation)));
    for (const TroopClass line : kEvery<TroopClass>) {
      guesses.emplace_back(key(line), bonus, std::round(bonus * typical("bonus_factor", "low")),
                           std::round(bonus * typical("bonus_factor", "high")));
    }
  }
  const auto missing =
      std::ranges::count_if(guesses, [&](const Guess& each) { return !account.provenance.contains(each.key); });
  const bool all_missing = missing == std::ssize(guesses);
  assume(account,
         {.id = "bonus",
          .subject = all_missing ? "Your twelve bonuses" : fmt::format("{} of your twelve bonuses", missing),
          .assumed = all_missing ? "" : "like the other classes'",
          .reason = all_missing ? "No report or Bonus Overview gives them, so they are usual ones for the generation."
                                : "They are missing, so each is the mean of the classes that are known.",
          .screenshot = std::string(screenshot::kReportStats),
          .setting = "bonus.infantry.attack=250"},
         guesses);
}

void assume_hero_values(Account& account) {
  std::vector<Guess> shards;
  std::vector<Guess> skills;
  for (auto& [id, hero] : account.heroes) {
    const Hero& who = hero_of(id);
    if (!hero.locked) {
      assume(account,
             {.reason = "The hero is owned but the stars are not known, so they are like the others'.",
              .screenshot = std::string(screenshot::kRoster),
              .setting = who.key + ".stars=4"},
             {{hero_key(id, HeroPart::Stars), usual_stars(account).value, 0, StarStep::kMax}});
      if (who.widget)
        assume(account, widget_assumption(id), {{hero_key(id, HeroPart::OwnWidget), 0, 0, WidgetLevel::kMax}});
      const auto levels = [&](int lag) {
        const SkillLevels each = AccountHero{.star_step = hero.star_step, .skill_lag = {lag, lag, lag}}.skill_levels();
        return skills_text(each);
      };
      skills.emplace_back(hero_key(id, HeroPart::Skills), levels(0), levels(1), levels(0));
    }
    if (hero.star_step.value == StarStep::kMax) continue;
    const Shards next = hero.locked ? who.unlock_cost : shard_cost(hero.star_step, {hero.star_step.value + 1});
    shards.emplace_back(hero_key(id, HeroPart::OwnShards), 0, 0, next.value);
  }
  std::erase_if(shards, [&](const Guess& guess) { return account.knows(guess.key); });
  std::erase_if(skills, [&](const Guess& guess) { return account.knows(guess.key); });
  const auto example = [](const std::vector<Guess>& guesses, const std::string& value) {
    return guesses.empty() ? "" : fmt::format("{}={}", guesses.front().key.substr(sizeof "heroes"), value);
  };
  assume(account,
         {.id = "heroes.shards",
          .subject = "Heroes' own shards, where not given",
          .assumed = "none",
          .reason = "A hero's card does not show them.",
          .setting = example(shards, "25"),
          .ends = {{{{.label = "none"}, {.label = "enough for each hero's next petal"}}}}},
         shards);
  assume(account,
         {.id = "heroes.skills",
          .subject = "Skill levels, where not given",
          .assumed = "as high as the stars allow",
          .reason = "Skill books are easier to come by than shards.",
          .setting = example(skills, skills.empty() ? "" : skills.front().ends[End::Low]),
          .ends = {{{{.label = "one level lower"}, {.label = "as high as the stars allow"}}}}},
         skills);
}

// They stay out of the account: nothing is advised about a hero who was not seen.
void assume_unseen_heroes(Account& account) {
  const StarStep middle = usual_stars(account);
  std::vector<std::string> unseen;
  Assumption assumption{.id = "heroes.not_seen",
                        .subject = "Heroes not seen",
                        .assumed = "left out",
                        .screenshot = std::string(screenshot::kRoster),
                        .ends = {{{{.label = "left out"}, {.label = "owned at " + stars_text(middle)}}}}};
  for (const Hero& hero : heroes()) {
    if (hero.generation > account.generation || account.heroes.contains(hero.id)) continue;
    if (unseen.empty() || hero.rarity == Rarity::Mythic) assumption.setting = hero.key + ".stars=3";
    unseen.push_back(hero.name);
    assumption.ends[End::High].changes.push_back({hero_key(hero.id, HeroPart::Stars), std::to_string(middle.value)});
  }
  assumption.reason = fmt::format("Nothing says whether you own {}.", listed(unseen));
  if (!unseen.empty()) account.assumptions.push_back(std::move(assumption));
}

}  // namespace

StarStep usual_stars(const Account& account) {
  std::vector<int> steps;
  for (const auto& [id, hero] : account.heroes) {
    if (!hero.locked && account.knows(hero_key(id, HeroPart::Stars))) steps.push_back(hero.star_step.value);
  }
  std::ranges::sort(steps);
  return steps.empty() ? StarStep::of_stars(typical().at("stars").integer(0, 5)) : StarStep{steps[steps.size() / 2]};
}

Assumption widget_assumption(HeroId hero) {
  const Hero& who = hero_of(hero);
  return {.id = hero_key(hero, HeroPart::OwnWidget),
          .subject = who.name + "'s widget",
          .assumed = "none",
          .reason = "A hero's card does not show it.",
          .screenshot = fmt::format("the Hero Comparison of a report that {} leads", who.name),
          .setting = who.key + ".widget=3",
          .ends = {{{{.label = "none"}, {.label = fmt::format("level {}", WidgetLevel::kMax)}}}}};
}

void assume_the_rest(Account& account) {
  withdraw_assumptions(account);
  assume_calendar(account);
  assume_shards(account);
  assume_troops(account);
  assume_bonuses(account);
  assume_hero_values(account);
  assume_unseen_heroes(account);
}

}  // namespace shardwise
