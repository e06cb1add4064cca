#include "account/fields.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <type_traits>

#include "account/notation.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr int kMaxServerDay = 10'000;
constexpr int kMaxMarches = 8;
constexpr int kMaxStock = 1'000'000'000;
constexpr std::int64_t kMaxBearPoints = 1'000'000'000'000;

using Found = std::optional<FieldValue>;
using Parser = std::function<FieldValue(std::string_view)>;

// All that the program knows about one kind of field.
struct Row {
  std::string_view key;  // {line}, {stat}, {slot}, {rarity}, {material}, {piece}, {charm} and {hero} are filled in
  Parser parse;
  std::function<Found(const Holdings&, FieldId)> get;
  std::function<void(Holdings&, FieldId, const FieldValue&)> put;
  std::function<void(Holdings&, FieldId)> clear;  // where no assumption will take the value's place
};

template <class Number>
Parser count(Number min, Number max) {
  return [=](std::string_view text) -> FieldValue { return static_cast<Number>(parse_count(text, min, max)); };
}

template <class Unit>
Parser unit(int min = 0) {
  return [min](std::string_view text) -> FieldValue {
    return Unit{static_cast<decltype(Unit::value)>(parse_count(text, min, Unit::kMax))};
  };
}

template <class T>
void store(T& member, const FieldValue& value) {
  member = std::get<T>(value);
}
template <class T>
void store(std::optional<T>& member, const FieldValue& value) {
  member = std::get<T>(value);
}

template <class T>
void reset(T& member) {
  if constexpr (requires { member.reset(); }) member.reset();
}

// `place` finds the member in the holdings, const or not.
template <class Place>
Row player_row(std::string_view key, Parser parse, Place place) {
  return {key, std::move(parse), [place](const Holdings& all, FieldId id) { return Found(place(all, id)); },
          [place](Holdings& all, FieldId id, const FieldValue& value) { store(place(all, id), value); },
          [place](Holdings& all, FieldId id) { reset(place(all, id)); }};
}

// A value that does not prove that the hero is owned recruits nobody.
AccountHero& entry_for(Holdings& all, HeroId hero) {
  return all.heroes.try_emplace(hero, AccountHero{.locked = true}).first->second;
}

template <class Get, class Put>
Row hero_row(std::string_view key, Parser parse, Get get, Put set) {
  return {key, std::move(parse),
          [get](const Holdings& all, FieldId id) {
            const auto found = all.heroes.find(id.hero);
            return found == all.heroes.end() ? Found() : get(found->second, hero_of(id.hero));
          },
          [set](Holdings& all, FieldId id, const FieldValue& value) {
            set(entry_for(all, id.hero), hero_of(id.hero), value);
          }};
}

template <class T>
Row hero_row(std::string_view key, Parser parse, T AccountHero::* member) {
  Row row = hero_row(
      key, std::move(parse), [member](const AccountHero& hero, const Hero&) { return Found(hero.*member); },
      [member](AccountHero& hero, const Hero&, const FieldValue& value) { store(hero.*member, value); });
  row.clear = [member](Holdings& all, FieldId id) {
    if (all.heroes.contains(id.hero)) all.heroes.at(id.hero).*member = {};
  };
  return row;
}

Found get_lock(const AccountHero& hero, const Hero& /*who*/) { return hero.locked ? Found(true) : Found(); }
void put_lock(AccountHero& hero, const Hero& /*who*/, const FieldValue& value) {
  hero.locked = std::get<bool>(value);
  if (!hero.locked) return;
  hero.star_step = {};
  hero.widget = {};
  hero.skill_lag = {};
}

Found get_stars(const AccountHero& hero, const Hero& /*who*/) { return hero.locked ? Found() : Found(hero.star_step); }
void put_stars(AccountHero& hero, const Hero& /*who*/, const FieldValue& value) {
  hero.star_step = std::get<StarStep>(value);
  hero.locked = false;
}

Found get_widget(const AccountHero& hero, const Hero& who) { return who.widget ? Found(hero.widget) : Found(); }
void put_widget(AccountHero& hero, const Hero& who, const FieldValue& value) {
  hero.widget = std::get<WidgetLevel>(value);
  if (hero.widget.value == 0) return;
  if (!who.widget) throw InputError(who.name + " has no widget; only mythic heroes do");
  hero.locked = false;
}

Found get_skills(const AccountHero& hero, const Hero& /*who*/) {
  const SkillLevels levels = hero.skill_levels();
  return hero.locked ? Found() : Found(SkillList(levels.begin(), levels.end()));
}
void put_skills(AccountHero& hero, const Hero& /*who*/, const FieldValue& value) {
  const auto& levels = std::get<SkillList>(value);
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

FieldValue parse_generation(std::string_view text) {
  const auto number = static_cast<int>(parse_count(text, 1, 99));
  if (number > newest_generation()) {
    throw InputError(fmt::format("the heroes of generation {} are not known to this release; the newest is {}", number,
                                 newest_generation()));
  }
  return number;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's path takes none
#define PLACE(member) [](auto& all, [[maybe_unused]] FieldId id) -> auto& { return all.member; }

Row make_row(FieldKind kind) {
  using enum FieldKind;
  switch (kind) {
    case Name:
      return player_row("name", parse_name, PLACE(name));
    case ServerGeneration:
      return player_row("generation", parse_generation, PLACE(generation));
    case ServerDay:
      return player_row("server_day", count(0, kMaxServerDay), PLACE(server_day));
    case Style:
      return player_row("play_style", parse_choice<PlayStyle>, PLACE(play_style));
    case GeneralShards:
      return player_row("general_shards.{rarity}", unit<Shards>(), PLACE(general_shards[id.rarity]));
    case MonthlyIncome:
      return player_row("monthly_income.{rarity}", unit<Shards>(), PLACE(monthly_income[id.rarity]));
    case MarchSize:
      return player_row("troops.march", unit<Troops>(1), PLACE(troops.march));
    case Marches:
      return player_row("troops.marches", count(1, kMaxMarches), PLACE(troops.marches));
    case RallyCapacity:
      return player_row("troops.rally_capacity", unit<Troops>(1), PLACE(troops.rally_capacity));
    case TroopTier:
      return player_row("troops.{line}.tier", parse_tier, PLACE(troops.kinds[id.line].tier));
    case TroopTruegold:
      return player_row("troops.{line}.truegold", unit<Truegold>(), PLACE(troops.kinds[id.line].truegold));
    case TroopsOwned:
      return player_row("troops.{line}.owned", unit<Troops>(), PLACE(troops.owned[id.line]));
    case Bonus:
      return player_row(
          "bonus.{line}.{stat}", [](std::string_view text) { return parse_bonus(text, 0, kMaxBonusPoints); },
          PLACE(bonus[id.line][id.stat]));
    case HeroGear:
      return player_row("gear.{line}.{slot}", parse_gear, PLACE(gear[id.line][id.slot]));
    case Governor:
      return player_row("governor_gear.{line}.{piece}", parse_governor_step,
                        PLACE(governor_gear[id.line][id.piece].step));
    case Charm:
      return player_row("charms.{line}.{piece}.{charm}", unit<CharmLevel>(),
                        PLACE(governor_gear[id.line][id.piece].charms[id.charm]));
    case Stock:
      return player_row("materials.{material}", count(0, kMaxStock), PLACE(materials[id.material]));
    case BearTrap:
      return player_row("bear.trap_level", unit<TrapLevel>(), PLACE(bear.trap_level));
    case BearPoints:
      return player_row("bear.points", count<std::int64_t>(1, kMaxBearPoints), PLACE(bear.points));
    case Locked:
      return hero_row("heroes.{hero}.locked", parse_yes_or_no, get_lock, put_lock);
    case Stars:
      return hero_row("heroes.{hero}.star_step", unit<StarStep>(), get_stars, put_stars);
    case OwnWidget:
      return hero_row("heroes.{hero}.widget", unit<WidgetLevel>(), get_widget, put_widget);
    case OwnShards:
      return hero_row("heroes.{hero}.shards", unit<Shards>(), &AccountHero::shards);
    case Skills:
      return hero_row("heroes.{hero}.skills", parse_skills, get_skills, put_skills);
    case WidgetsInHand:
      return hero_row("heroes.{hero}.widgets_in_hand", count(0, Shards::kMax), &AccountHero::widgets_in_hand);
    case RecruitIn:
      return hero_row("heroes.{hero}.recruit_in_days", parse_recruit_wait, &AccountHero::recruit_in);
  }
  return {};
}

#undef PLACE

const Row& row_of(FieldKind kind) {
  static const auto kRows = [] {
    EnumArray<FieldKind, Row> rows;
    for (const FieldKind each : kEvery<FieldKind>) rows[each] = make_row(each);
    return rows;
  }();
  return kRows[kind];
}

// One id for each of the `choices` values of a member that the key names.
template <class T>
void spread(std::vector<FieldId>& ids, std::string_view name, T FieldId::* member, std::size_t choices) {
  if (!row_of(ids.front().kind).key.contains(name)) return;
  std::vector<FieldId> more;
  for (FieldId id : ids) {
    for (std::size_t choice = 0; choice < choices; ++choice) {
      id.*member = static_cast<T>(choice);
      more.push_back(id);
    }
  }
  ids = std::move(more);
}

}  // namespace

std::span<const FieldId> player_fields() {
  static const std::vector<FieldId> kFields = [] {
    std::vector<FieldId> all;
    for (const FieldKind kind : kEvery<FieldKind>) {
      std::vector<FieldId> ids{{kind}};
      if (ids.front().is_of_a_hero()) continue;
      spread(ids, "{line}", &FieldId::line, kCountOf<TroopClass>);
      spread(ids, "{stat}", &FieldId::stat, kCountOf<Stat>);
      spread(ids, "{slot}", &FieldId::slot, kCountOf<GearSlot>);
      spread(ids, "{rarity}", &FieldId::rarity, kCountOf<Rarity>);
      spread(ids, "{material}", &FieldId::material, kCountOf<Material>);
      spread(ids, "{piece}", &FieldId::piece, kGovernorPiecesPerClass);
      spread(ids, "{charm}", &FieldId::charm, kCharmsPerPiece);
      all.append_range(ids);
    }
    return all;
  }();
  return kFields;
}

std::vector<FieldId> hero_fields(HeroId hero) {
  std::vector<FieldId> ids;
  for (const FieldKind kind : kEvery<FieldKind>) {
    if (const FieldId id{kind, hero}; id.is_of_a_hero()) ids.push_back(id);
  }
  return ids;
}

std::vector<FieldId> account_fields() {
  std::vector<FieldId> ids(player_fields().begin(), player_fields().end());
  for (const Hero& hero : heroes()) ids.append_range(hero_fields(hero.id));
  return ids;
}

std::string key_of(FieldId id) {
  return fmt::format(
      fmt::runtime(row_of(id.kind).key), fmt::arg("hero", hero_of(id.hero).key), fmt::arg("line", name_of(id.line)),
      fmt::arg("stat", name_of(id.stat)), fmt::arg("slot", name_of(id.slot)), fmt::arg("rarity", name_of(id.rarity)),
      fmt::arg("material", name_of(id.material)), fmt::arg("piece", id.piece + 1), fmt::arg("charm", id.charm + 1));
}

std::optional<FieldId> field_at(std::string_view key) {
  static const auto kByKey = [] {
    std::map<std::string, FieldId> by_key;
    for (const FieldId id : player_fields()) by_key[folded(key_of(id))] = id;
    return by_key;
  }();
  const std::string wanted = folded(key);
  if (const auto found = kByKey.find(wanted); found != kByKey.end()) return found->second;
  const std::vector<std::string> parts = split_at(key, ".");
  const Hero* hero = parts.size() == 3 ? find_hero(parts[1]) : nullptr;
  if (hero == nullptr) return std::nullopt;
  for (const FieldId id : hero_fields(hero->id)) {
    if (folded(key_of(id)) == folded(fmt::format("{}.{}.{}", parts[0], hero->key, parts[2]))) return id;
  }
  return std::nullopt;
}

std::optional<FieldValue> value_of(const Holdings& holdings, FieldId id) { return row_of(id.kind).get(holdings, id); }

FieldValue parse_value(FieldId id, std::string_view text) { return row_of(id.kind).parse(text); }

void put(Holdings& holdings, const Assignment& assignment) {
  const FieldId id = assignment.field;
  if (id.kind == FieldKind::WidgetsInHand && !hero_of(id.hero).widget) {
    throw InputError(hero_of(id.hero).name + " has no widget; only mythic heroes do");
  }
  row_of(id.kind).put(holdings, id, assignment.value);
}

void record(Account& account, const Assignment& assignment, Provenance provenance) {
  const FieldId id = assignment.field;
  if (provenance.origin != Origin::Assumed && id.kind == FieldKind::Skills && !account.knows(field::stars(id.hero))) {
    throw InputError("stars cap skills, and this hero's stars are not known; give them too");
  }
  put(account, assignment);
  // What was known of the widget does not survive a lock.
  if (assignment == Assignment{field::locked(id.hero), true}) account.provenance.erase(field::widget(id.hero));
  account.provenance[id] = std::move(provenance);
}

void erase(Account& account, FieldId id) {
  account.provenance.erase(id);
  if (const auto& clear = row_of(id.kind).clear) clear(account, id);
}

bool is_possible(const Assignment& assignment) {
  try {
    Holdings trial;
    put(trial, {assignment.field, parse_value(assignment.field, value_text(assignment.value))});
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace shardwise
