#include "account/assumptions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <tuple>

#include "account/fields.h"
#include "support/embedded.h"
#include "support/json_input.h"

namespace shardwise {
namespace {

using Reason = AssumptionReason;

// Servers open up to 27 days before the date that their generations follow, and those dates vary by ten more.
constexpr int kDaysThatServersDiffer = 40;

constexpr std::array kRaritiesByWorth{Rarity::Mythic, Rarity::Epic, Rarity::Rare};

const JsonInput& typical() {
  static const JsonInput kTypical = JsonInput::parse(account_data()["typical.json"], "account/data/typical.json");
  return kTypical;
}

int typical(std::string_view key, std::string_view which) { return typical().at(key).at(which).integer(0, INT32_MAX); }

int typical(std::string_view key, std::string_view which, int generation) {
  const std::vector<JsonInput> values = typical().at(key).at(which).items();
  return values[std::clamp<std::size_t>(generation, 1, values.size()) - 1].integer(0, INT32_MAX);
}

// Whoever leads rallies or holds a garrison has paid for it.
bool buys_heroes(PlayStyle style) {
  return style == PlayStyle::Spender || style == PlayStyle::RallyLeader || style == PlayStyle::Garrison;
}

// One value that is not known.
struct Guess {
  FieldId field;
  FieldValue assumed;
  EnumArray<End, FieldValue> ends;

  template <class T>
  Guess(FieldId id, const T& value, const T& low, const T& high) : field(id), assumed(value), ends{{low, high}} {}
};

// Fills in the guesses whose values are still missing, under one assumption.
void assume(Account& account, Assumption assumption, std::vector<Guess> guesses) {
  std::erase_if(guesses, [&](const Guess& guess) { return account.provenance.contains(guess.field); });
  if (guesses.empty()) return;
  if (assumption.id.kind == AssumptionKind::OneValue) assumption.id.field = guesses.front().field;
  assumption.assumed.value = guesses.front().assumed;
  for (const End end : kEvery<End>) assumption.ends[end].value = guesses.front().ends[end];
  for (const Guess& guess : guesses) {
    record(account, {guess.field, guess.assumed}, {Origin::Assumed});
    assumption.fields.push_back(guess.field);
    if (guess.field.is_of_a_hero()) assumption.heroes.push_back(guess.field.hero);
    for (const End end : kEvery<End>) {
      if (guess.ends[end] != guess.assumed) assumption.ends[end].changes.push_back({guess.field, guess.ends[end]});
    }
  }
  account.assumptions.push_back(std::move(assumption));
}

// Leaves only what was read or typed, and what an import assumed about values that are still open.
void withdraw_assumptions(Account& account) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const GearSlot slot : kEvery<GearSlot>) {
      if (!account.knows(field::gear(line, slot))) account.gear[line][slot].reset();
    }
  }
  std::erase_if(account.provenance, [&](const auto& entry) {
    const FieldId id = entry.first;
    if (!value_of(account, id)) return true;
    // "No widget" is kept for a hero who may yet turn out to be owned.
    return id.kind == FieldKind::OwnWidget && account.owned(id.hero) == nullptr &&
           (entry.second.origin == Origin::Assumed || account.knows(field::locked(id.hero)));
  });
  const auto settled = [&](FieldId id) { return account.knows(id) || !account.provenance.contains(id); };
  for (Assumption& assumption : account.assumptions) {
    std::erase_if(assumption.fields, settled);
    for (Alternative& end : assumption.ends) {
      std::erase_if(end.changes, [&](const Assignment& change) { return settled(change.field); });
    }
  }
  std::erase_if(account.assumptions, [](const Assumption& each) { return !each.from_import || each.fields.empty(); });
  std::erase_if(account.provenance,
                [&](const auto& entry) { return entry.second.origin == Origin::Assumed && entry.second.file.empty(); });
}

// The generation that the heroes show to be out.
int newest_seen(const Account& account) {
  int newest = 1;
  for (const auto& [id, hero] : account.heroes) {
    if (!hero.locked || account.knows(field::locked(id))) newest = std::max(newest, hero_of(id).generation);
  }
  return newest;
}

void assume_calendar(Account& account) {
  constexpr int kDaysBetweenServers = 10;
  const int seen = newest_seen(account);
  if (account.knows(field::kServerDay)) {
    const auto near = [&](int days_off) {
      return std::clamp(generation_on_day(account.server_day + days_off), seen, newest_generation());
    };
    assume(account, {.reasons = {newer_generation_out(account) ? Reason::NewerGenerationOut : Reason::ServerAge}},
           {{field::kGeneration, near(0), near(-kDaysBetweenServers), near(kDaysBetweenServers)}});
  }
  assume(account, {.reasons = {Reason::NewestHero}},
         {{field::kGeneration, seen, seen, std::min(seen + 1, newest_generation())}});

  const int first_day = generations()[account.generation - 1].first_day;
  const auto next = std::min<std::size_t>(account.generation, generations().size() - 1);
  const int last_day = std::max(first_day, generations()[next].first_day - 1);
  assume(account, {.reasons = {Reason::MiddleOfGeneration}},
         {{field::kServerDay, (first_day + last_day) / 2, first_day, last_day}});
}

void assume_shards(Account& account) {
  assume(account, {.reasons = {Reason::EveryFightAlike}},
         {{field::kPlayStyle, PlayStyle::AllRound, PlayStyle::Joiner, PlayStyle::RallyLeader}});
  const bool spends = account.play_style == PlayStyle::Spender;
  const int income = typical("monthly_income", spends ? "spender" : "others");
  // Nobody holds more than they have had time to earn.
  const Shards saved =
      std::min(shard_cost({}, StarStep::of_stars(4)), Shards{income * account.server_day / kDaysPerMonth});
  std::vector<Guess> incomes;
  for (const Rarity rarity : kRaritiesByWorth) {
    assume(account, {.reasons = {Reason::OnlyShardsInHand}},
           {{field::general_shards(rarity), Shards{}, Shards{}, saved}});
    incomes.emplace_back(field::income(rarity), Shards{income}, Shards{income / 2}, Shards{income * 2});
  }
  assume(account, {{AssumptionKind::MonthlyIncome}, {spends ? Reason::UsualForSpenders : Reason::UsualForOthers}},
         incomes);
}

// The mean over the classes for which the value is there, if there are any.
template <class Field, class Value>
std::optional<double> in_other_classes(const Account& account, Field field_of, Value value) {
  double sum = 0;
  int count = 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (!account.provenance.contains(field_of(line))) continue;
    sum += value(line);
    ++count;
  }
  return count == 0 ? std::nullopt : std::optional(sum / count);
}

void assume_troops(Account& account) {
  constexpr Tier kTierWithTruegold{10};
  const auto usual = [&](std::string_view key, std::string_view which) {
    return typical(key, which, account.generation);
  };
  const auto& kinds = account.troops.kinds;
  const auto known_tier =
      in_other_classes(account, field::tier, [&](TroopClass line) { return kinds[line].tier.value; });
  const auto known_truegold =
      in_other_classes(account, field::truegold, [&](TroopClass line) { return kinds[line].truegold.value; });
  const Tier tier{std::floor(known_tier.value_or(usual("tier", "assumed")))};
  const bool has_truegold = tier >= kTierWithTruegold;
  const Truegold truegold{static_cast<int>(known_truegold.value_or(has_truegold ? usual("truegold", "assumed") : 0))};
  const TroopKind best = best_troops_in(account.generation);
  std::vector<Guess> tiers;
  std::vector<Guess> truegolds;
  for (const TroopClass line : kEvery<TroopClass>) {
    tiers.emplace_back(field::tier(line), tier, std::min(tier, Tier{1.0 * usual("tier", "low")}),
                       std::max(tier, best.tier));
    truegolds.emplace_back(field::truegold(line), truegold, std::min(truegold, Truegold{usual("truegold", "low")}),
                           has_truegold ? std::max(truegold, best.truegold) : truegold);
  }
  const auto reason = [](const std::optional<double>& known) {
    return known ? Reason::LikeOtherClasses : Reason::UsualForGeneration;
  };
  assume(account, {{AssumptionKind::Tiers}, {reason(known_tier)}, Screenshot::TroopsPreview}, tiers);
  assume(account, {{AssumptionKind::Truegolds}, {reason(known_truegold)}, Screenshot::TroopsPreview}, truegolds);
  assume(account, {.reasons = {Reason::UsualForGeneration}, .screenshot = Screenshot::BonusOverview},
         {{field::kMarch, Troops{usual("march", "assumed")}, Troops{usual("march", "low")},
           Troops{usual("march", "high")}}});
}

void assume_bonuses(Account& account) {
  const auto times = [](double bonus, std::string_view factor) {
    return Percent{std::min(std::round(bonus * typical().at("bonus").at(factor).number()), kMaxBonusPoints)};
  };
  std::vector<Guess> guesses;
  bool any_known = false;
  for (const Stat stat : kEvery<Stat>) {
    const auto field_of = [stat](TroopClass line) { return field::bonus(line, stat); };
    const auto known =
        in_other_classes(account, field_of, [&](TroopClass line) { return account.bonus[line][stat].points; });
    any_known |= known.has_value();
    const double bonus = std::round(known.value_or(typical("bonus", "assumed", account.generation)));
    for (const TroopClass line : kEvery<TroopClass>) {
      guesses.emplace_back(field_of(line), Percent{bonus}, times(bonus, "low_factor"), times(bonus, "high_factor"));
    }
  }
  assume(account,
         {{AssumptionKind::Bonuses},
          {any_known ? Reason::LikeOtherClasses : Reason::UsualForGeneration},
          Screenshot::ReportStats},
         guesses);
}

std::vector<StarStep> known_stars(const Account& account, std::optional<Rarity> rarity = std::nullopt) {
  std::vector<StarStep> steps;
  for (const HeroId id : account.owned_heroes()) {
    if (!account.knows(field::stars(id)) || (rarity && hero_of(id).rarity != rarity)) continue;
    steps.push_back(account.heroes.at(id).star_step);
  }
  std::ranges::sort(steps);
  return steps;
}

StarStep typical_stars() { return StarStep::of_stars(typical().at("stars").integer(0, 5)); }

// Stars that nobody saw must not put a hero above those whose stars are known.
StarStep modest_stars(const Account& account, HeroId hero) {
  const std::vector<StarStep> steps = known_stars(account, hero_of(hero).rarity);
  return steps.empty() ? std::min(usual_stars(account), typical_stars()) : std::min(steps.front(), typical_stars());
}

// An example should name a hero whom the player cares about.
void sort_by_importance(std::vector<HeroId>& ids) {
  std::ranges::stable_sort(ids, std::greater{}, [](HeroId id) {
    const Hero& hero = hero_of(id);
    return std::tuple(hero.rarity, hero.takes_general_shards, hero.generation);
  });
}

// Only the hero's shards or the like were given, which says nothing of owning them.
void assume_not_recruited(Account& account, HeroId id) {
  if (account.knows(field::locked(id))) return;
  record(account, {field::locked(id), true}, {Origin::Assumed});
  if (hero_of(id).generation > account.generation || account.heroes.at(id).recruit_in) return;
  const StarStep stars = modest_stars(account, id);
  account.assumptions.push_back({.id = {.field = field::locked(id)},
                                 .reasons = {Reason::NotKnownToBeOwned},
                                 .screenshot = Screenshot::Roster,
                                 .heroes = {id},
                                 .fields = {field::locked(id)},
                                 .assumed = {true},
                                 .ends = {{{{true}, {.value = stars, .changes = {{field::stars(id), stars}}}}}}});
}

void assume_build(Account& account, HeroId id) {
  const std::vector<StarStep> known = known_stars(account);
  const StarStep stars = modest_stars(account, id);
  assume(account, {.reasons = {Reason::StarsNotSeen}, .screenshot = Screenshot::Roster},
         {{field::stars(id), stars, StarStep{},
           std::max(stars, known.empty() ? StarStep{StarStep::kMax} : known.back())}});
  if (!hero_of(id).widget) return;
  assume(account, {.reasons = {Reason::NotOnTheCard}, .screenshot = Screenshot::HeroComparison},
         {{field::widget(id), WidgetLevel{}, WidgetLevel{}, plausible_widget(account, id)}});
}

void assume_hero_values(Account& account) {
  std::vector<HeroId> ids;
  for (const auto& [id, hero] : account.heroes) {
    hero.locked ? assume_not_recruited(account, id) : assume_build(account, id);
    ids.push_back(id);
  }
  sort_by_importance(ids);
  std::ranges::stable_partition(ids, [&](HeroId id) { return account.knows(field::stars(id)); });
  std::vector<Guess> shards;
  std::vector<Guess> skills;
  for (const HeroId id : ids) {
    const AccountHero& hero = account.heroes.at(id);
    const auto levels = [&](int lag) {
      const SkillLevels each = AccountHero{.star_step = hero.star_step, .skill_lag = {lag, lag, lag}}.skill_levels();
      return SkillList(each.begin(), each.end());
    };
    if (!hero.locked) skills.emplace_back(field::skills(id), levels(0), levels(1), levels(0));
    if (hero.star_step.value == StarStep::kMax) continue;
    // With enough to recruit, a player would have recruited.
    const Shards most =
        hero.locked ? hero_of(id).unlock_cost - Shards{1} : shard_cost(hero.star_step, {hero.star_step.value + 1});
    shards.emplace_back(field::own_shards(id), Shards{}, Shards{}, most);
  }
  assume(account, {{AssumptionKind::HeroShards}, {Reason::NotOnTheCard}}, shards);
  assume(account, {{AssumptionKind::HeroSkills}, {Reason::ManualsAreEasier}}, skills);
}

// Heroes of today's generation are out of a free player's reach, unless the roulette or the Hall offers them.
bool could_own(const Account& account, const Hero& hero) {
  if (buys_heroes(account.play_style)) return true;
  const auto is_free_today = [&](const ShardChannel& channel) {
    return (channel.name == "hero_roulette" || channel.name == "hall_of_heroes") &&
           channel.first_generation <= account.generation;
  };
  return hero.takes_general_shards && (hero.generation == 1 || hero.generation < account.generation ||
                                       std::ranges::any_of(hero.channels, is_free_today));
}

// They stay out of the account: nothing is advised about a hero who was not seen.
void assume_unseen_heroes(Account& account) {
  Assumption assumption{{AssumptionKind::UnseenHeroes}, {Reason::NothingShowsThem}, Screenshot::Roster};
  for (const Hero& hero : heroes()) {
    if (hero.generation <= account.generation && !account.heroes.contains(hero.id))
      assumption.heroes.push_back(hero.id);
  }
  if (assumption.heroes.empty()) return;
  sort_by_importance(assumption.heroes);
  std::ranges::stable_partition(assumption.heroes, [&](HeroId id) { return could_own(account, hero_of(id)); });
  Alternative& high = assumption.ends[End::High];
  for (const HeroId id : assumption.heroes) {
    if (could_own(account, hero_of(id))) high.changes.push_back({field::stars(id), modest_stars(account, id)});
  }
  high.value = modest_stars(account, assumption.heroes.front());
  account.assumptions.push_back(std::move(assumption));
}

}  // namespace

StarStep usual_stars(const Account& account) {
  const std::vector<StarStep> steps = known_stars(account);
  return steps.empty() ? typical_stars() : steps[steps.size() / 2];
}

WidgetLevel plausible_widget(const Account& account, HeroId hero) {
  int level = typical("high_widget", buys_heroes(account.play_style) ? "spender" : "others");
  for (const auto& [id, other] : account.heroes) {
    if (account.knows(field::widget(id))) level = std::max(level, other.widget.value);
  }
  const AccountHero* held = account.owned(hero);
  return {held == nullptr ? 0 : std::min(level, held->star_step.stars() * typical("high_widget", "per_star"))};
}

TroopKind best_troops_in(int generation) {
  return {Tier{1.0 * typical("tier", "most", generation)},
          Truegold{std::min(typical("truegold", "most", generation), Truegold::kMax)}};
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

int earliest_generation_on(int server_day) {
  return std::min(generation_on_day(std::max(0, server_day - kDaysThatServersDiffer)), newest_generation());
}

int latest_generation_on(int server_day) { return generation_on_day(server_day + kDaysThatServersDiffer); }

std::optional<int> latest_generation_of(const Account& account) {
  if (account.knows(field::kGeneration)) return account.generation;
  return account.knows(field::kServerDay) ? std::optional(latest_generation_on(account.server_day)) : std::nullopt;
}

std::optional<int> newer_generation_out(const Holdings& holdings) {
  const int generation = generation_on_day(holdings.server_day);
  return generation > newest_generation() ? std::optional(generation) : std::nullopt;
}

Assumption narrowed_to(Assumption assumption, HeroId hero) {
  const AssumptionKind kind = assumption.id.kind;
  const bool is_hero_by_hero =
      kind == AssumptionKind::HeroShards || kind == AssumptionKind::HeroSkills || kind == AssumptionKind::UnseenHeroes;
  if (!is_hero_by_hero || !std::ranges::contains(assumption.heroes, hero)) return assumption;
  assumption.heroes = {hero};
  std::erase_if(assumption.fields, [&](FieldId id) { return id.hero != hero; });
  for (Alternative& end : assumption.ends) {
    std::erase_if(end.changes, [&](const Assignment& change) { return change.field.hero != hero; });
    if (!end.changes.empty()) end.value = end.changes.front().value;
  }
  return assumption;
}

bool bears_on_fights(const Assumption& assumption) {
  const FieldKind kind = assumption.id.field.kind;
  return assumption.id.kind != AssumptionKind::MonthlyIncome && assumption.id.kind != AssumptionKind::HeroShards &&
         kind != FieldKind::GeneralShards && kind != FieldKind::Style && kind != FieldKind::ServerDay;
}

}  // namespace shardwise
