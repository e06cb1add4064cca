#include "account/fields.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "account/notation.h"
#include "game/wording.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr int kMaxServerDay = 10'000;

using Text = std::optional<std::string>;

std::string show_count(const std::string& text) { return grouped(std::stoll(text)); }
std::string show_percent(const std::string& text) {
  return fmt::format("{:.1f}%", parse_decimal(text, 0, kMaxBonusPoints));
}
std::string show_lock(const std::string& text) { return text == "true" ? "not recruited" : "recruited"; }
std::string show_stars(const std::string& text) { return stars_text({std::stoi(text)}); }

template <class Unit>
Unit parse_unit(std::string_view text, int min = 0) {
  return {static_cast<decltype(Unit::value)>(parse_count(text, min, Unit::kMax))};
}

// A value that every account has. `place` finds it in the holdings, const or not.
template <class Place>
Field count_field(std::string_view key, std::string label, Place place, std::int64_t min, std::int64_t max) {
  return {
      std::string(key), std::move(label), [place](const Holdings& holdings) { return std::to_string(place(holdings)); },
      [=](Holdings& holdings, std::string_view text) { place(holdings) = parse_count(text, min, max); }, show_count};
}

void add_player_fields(std::vector<Field>& fields) {
  fields.push_back(count_field(
      kGenerationKey, "Generation", [](auto& all) -> auto& { return all.generation; }, 1, newest_generation()));
  fields.push_back(count_field(
      kServerDayKey, "Server age in days", [](auto& all) -> auto& { return all.server_day; }, 0, kMaxServerDay));
  fields.push_back({std::string(kPlayStyleKey), "Play style",
                    [](const Holdings& all) { return std::string(name_of(all.play_style)); },
                    [](Holdings& all, std::string_view text) { all.play_style = parse_choice<PlayStyle>(text); },
                    [](const std::string& text) { return title_text(text); }});
  for (const Rarity rarity : kEvery<Rarity>) {
    fields.push_back(count_field(
        general_shards_key(rarity), fmt::format("General {} shards", name_of(rarity)),
        [rarity](auto& all) -> auto& { return all.general_shards[rarity].value; }, 0, Shards::kMax));
  }
  for (const Rarity rarity : kEvery<Rarity>) {
    fields.push_back(count_field(
        income_key(rarity), fmt::format("General {} shards a month", name_of(rarity)),
        [rarity](auto& all) -> auto& { return all.monthly_income[rarity].value; }, 0, Shards::kMax));
  }
  fields.push_back(
      count_field(kMarchKey, "March size", [](auto& all) -> auto& { return all.troops.march.value; }, 1, Troops::kMax));
}

void add_class_fields(std::vector<Field>& fields, TroopClass line) {
  fields.push_back({tier_key(line), fmt::format("Tier of {}", name_of(line)),
                    [line](const Holdings& all) { return fmt::format("{}", all.troops.kinds[line].tier.value); },
                    [line](Holdings& all, std::string_view text) {
                      if (text.starts_with('T') || text.starts_with('t')) text.remove_prefix(1);
                      all.troops.kinds[line].tier = {parse_decimal(text, 1, Tier::kMax)};
                    }});
  fields.push_back(count_field(
      truegold_key(line), fmt::format("Truegold of {}", name_of(line)),
      [line](auto& all) -> auto& { return all.troops.kinds[line].truegold.value; }, 0, Truegold::kMax));
  for (const Stat stat : kEvery<Stat>) {
    fields.push_back({bonus_key(line, stat), fmt::format("Own {} {} bonus", name_of(line), name_of(stat)),
                      [=](const Holdings& all) { return fmt::format("{}", all.bonus[line][stat].points); },
                      [=](Holdings& all, std::string_view text) {
                        all.bonus[line][stat] = {parse_percent(text, 0, kMaxBonusPoints)};
                      },
                      show_percent});
  }
  for (const GearSlot slot : kEvery<GearSlot>) {
    fields.push_back(
        {gear_key(line, slot), fmt::format("Gear: {} {}", name_of(line), name_of(slot)),
         [=](const Holdings& all) { return all.gear[line][slot] ? Text(gear_text(*all.gear[line][slot])) : Text(); },
         [=](Holdings& all, std::string_view text) { all.gear[line][slot] = parse_gear(text); }});
  }
}

void put_skills(AccountHero& hero, std::string_view text) {
  const std::vector<SkillLevel> levels = parse_skills(text);
  const SkillLevels caps = skill_caps(hero.star_step);
  hero.skill_lag = {};
  for (std::size_t slot = 0; slot < levels.size(); ++slot) {
    if (levels[slot] > caps[slot]) {
      throw InputError(fmt::format("at {}, skill {} goes no higher than level {}", stars_text(hero.star_step), slot + 1,
                                   caps[slot].value));
    }
    hero.skill_lag[slot] = std::max(0, caps[slot].value - std::max(1, levels[slot].value));
  }
}

void put_hero_part(AccountHero& hero, const Hero& who, HeroPart part, std::string_view text) {
  switch (part) {
    case HeroPart::Locked:
      hero.locked = parse_yes_or_no(text);
      if (hero.locked) hero = {.locked = true, .shards = hero.shards};
      return;
    case HeroPart::Stars:
      hero.star_step = parse_unit<StarStep>(text);
      hero.locked = false;
      return;
    case HeroPart::OwnWidget:
      hero.widget = parse_unit<WidgetLevel>(text);
      if (hero.widget.value > 0 && !who.widget) throw InputError(who.name + " has no widget; only mythic heroes do");
      if (hero.widget.value > 0) hero.locked = false;
      return;
    case HeroPart::OwnShards:
      hero.shards = parse_unit<Shards>(text);
      return;
    case HeroPart::Skills:
      return put_skills(hero, text);
  }
}

Text get_hero_part(const AccountHero& hero, const Hero& who, HeroPart part) {
  if (part == HeroPart::OwnShards) return std::to_string(hero.shards.value);
  if (hero.locked) return part == HeroPart::Locked ? Text("true") : Text();
  if (part == HeroPart::Stars) return std::to_string(hero.star_step.value);
  if (part == HeroPart::OwnWidget && who.widget) return std::to_string(hero.widget.value);
  return part == HeroPart::Skills ? Text(skills_text(hero.skill_levels())) : Text();
}

void add_hero_fields(std::vector<Field>& fields, const Hero& who) {
  constexpr EnumArray<HeroPart, std::string_view> kLabels{
      {"", "'s stars", "'s widget", "'s own shards", "'s skill levels"}};
  for (const HeroPart part : kEvery<HeroPart>) {
    fields.push_back(
        {hero_key(who.id, part), who.name + std::string(kLabels[part]),
         [&who, part](const Holdings& all) {
           const auto found = all.heroes.find(who.id);
           return found == all.heroes.end() ? Text() : get_hero_part(found->second, who, part);
         },
         [&who, part](Holdings& all, std::string_view text) { put_hero_part(all.heroes[who.id], who, part, text); }});
    if (part == HeroPart::Stars) fields.back().show = show_stars;
    if (part == HeroPart::Locked) fields.back().show = show_lock;
  }
}

}  // namespace

std::span<const Field> account_fields() {
  static const std::vector<Field> kFields = [] {
    std::vector<Field> fields;
    add_player_fields(fields);
    for (const TroopClass line : kEvery<TroopClass>) add_class_fields(fields, line);
    for (const Hero& hero : heroes()) add_hero_fields(fields, hero);
    return fields;
  }();
  return kFields;
}

const Field* find_field(std::string_view key) {
  static const auto kByKey = [] {
    std::unordered_map<std::string_view, const Field*> by_key;
    for (const Field& field : account_fields()) by_key[field.key] = &field;
    return by_key;
  }();
  const auto found = kByKey.find(key);
  return found == kByKey.end() ? nullptr : found->second;
}

const Field& field_at(std::string_view key) {
  const Field* field = find_field(key);
  if (field == nullptr) throw std::logic_error("an account has no field " + std::string(key));
  return *field;
}

std::string general_shards_key(Rarity rarity) { return fmt::format("general_shards.{}", name_of(rarity)); }
std::string income_key(Rarity rarity) { return fmt::format("monthly_income.{}", name_of(rarity)); }
std::string tier_key(TroopClass troop_class) { return fmt::format("troops.{}.tier", name_of(troop_class)); }
std::string truegold_key(TroopClass troop_class) { return fmt::format("troops.{}.truegold", name_of(troop_class)); }
std::string bonus_key(TroopClass troop_class, Stat stat) {
  return fmt::format("bonus.{}.{}", name_of(troop_class), name_of(stat));
}
std::string gear_key(TroopClass troop_class, GearSlot slot) {
  return fmt::format("gear.{}.{}", name_of(troop_class), name_of(slot));
}
std::string hero_key(HeroId hero, HeroPart part) {
  return fmt::format("heroes.{}.{}", hero_of(hero).key, name_of(part));
}

void record(Account& account, const Setting& setting, Provenance provenance) {
  const std::string hero = setting.key.substr(0, setting.key.rfind('.') + 1);
  if (provenance.origin != Origin::Assumed && setting.key.ends_with(name_of(HeroPart::Skills)) &&
      !account.knows(hero + std::string(name_of(HeroPart::Stars)))) {
    throw InputError("stars cap skills, and this hero's stars are not known; give them too");
  }
  field_at(setting.key).put(account, setting.value);
  account.provenance[setting.key] = std::move(provenance);
}

}  // namespace shardwise
