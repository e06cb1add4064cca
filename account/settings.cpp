#include "account/settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <utility>

#include "account/assumptions.h"
#include "account/fields.h"
#include "account/notation.h"
#include "account/worn_pieces.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::size_t kLongestKey = 80;

// Other words for the first part of a key. The first for a meaning is the one that examples use.
constexpr std::array<std::pair<std::string_view, std::string_view>, 14> kFirstWords{{
    {"shards", "general_shards"},
    {"income", "monthly_income"},
    {"march", "troops.march"},
    {"marches", "troops.marches"},
    {"rally_capacity", "troops.rally_capacity"},
    {"tier", "troops.tier"},
    {"truegold", "troops.truegold"},
    {"gen", "generation"},
    {"server_age", "server_day"},
    {"style", "play_style"},
    {"march_size", "troops.march"},
    {"trap", "bear.trap_level"},
    {"trap_level", "bear.trap_level"},
    {"charm", "charms"},
}};
constexpr std::size_t kWordsOfExamples = 5;

std::vector<std::string_view> hero_words() {
  std::vector<std::string_view> words{"stars"};
  for (const FieldId id : hero_fields({})) words.push_back(name_of(id.kind));
  return words;
}

FieldId hero_field(const Hero& hero, std::string_view part) {
  const std::string word = folded(part);
  if (word == "stars" || word == "star") return field::stars(hero.id);
  if (word == "owned") return field::locked(hero.id);
  for (const FieldId id : hero_fields(hero.id)) {
    if (folded(name_of(id.kind)) == word) return id;
  }
  throw InputError(unknown_key(part, hero_words()));
}

std::vector<FieldId> player_fields_named(const std::string& key) {
  for (const std::string& whole : {key, key + ".mythic", "materials." + key}) {
    if (const auto id = field_at(whole)) return {*id};
  }
  std::vector<FieldId> ids;
  std::ranges::copy_if(player_fields(), std::back_inserter(ids), [&](FieldId id) {
    if (id.kind == FieldKind::TroopTier) return key == "troops.tier";
    if (id.kind == FieldKind::TroopTruegold) return key == "troops.truegold";
    return (id.kind == FieldKind::Governor || id.kind == FieldKind::Charm) && folded(key_of(id)).starts_with(key + ".");
  });
  return ids;
}

[[noreturn]] void refuse_key(std::string_view key, const std::vector<std::string>& parts) {
  if (folded(parts[0]) == "report" || folded(parts[0]) == "mine") {
    throw InputError("this describes a screenshot, so it is set on the folder, not on an account file");
  }
  if (const Hero* hero = find_hero(parts[0])) {
    throw InputError(fmt::format("say which value of {}'s this is, as in {}.stars=4", hero->name, hero->key));
  }
  if (parts.size() == 2 && nearest(parts[1], hero_words()) &&
      !nearest(parts[0], names("troops", "general_shards", "monthly_income", "materials"))) {
    hero_named(parts[0]);
  }
  std::vector<std::string> keys{"troops.tier", "troops.truegold"};
  for (const auto& [word, meaning] : kFirstWords) keys.emplace_back(word);
  for (const FieldId id : account_fields()) keys.push_back(key_of(id));
  keys.insert(keys.end(), kNamesOf<Material>.begin(), kNamesOf<Material>.end());
  throw InputError(unknown_key(key, std::vector<std::string_view>(keys.begin(), keys.end())));
}

// A locked hero may be written with no stars and no widget.
void settle_locks(std::vector<TypedValue>& values) {
  const std::vector<TypedValue> all = values;
  std::erase_if(values, [&](const TypedValue& value) {
    const Assignment& given = value.assignment;
    const auto rules_it_out = [&](const TypedValue& other) { return contradicts(other.assignment, given); };
    if (given.field.kind == FieldKind::Locked || std::ranges::none_of(all, rules_it_out)) return false;
    if (value_text(given.value).find_first_not_of("0,") == std::string::npos) return true;
    throw InputError(
        fmt::format("{}: {} is also given as locked, and a locked hero has no stars, widget or skills; "
                    "keep one of the two",
                    value.place, hero_of(given.field.hero).name));
  });
}

bool calendar_holds(const Account& account) {
  if (!account.knows(field::kGeneration) || !account.knows(field::kServerDay)) return true;
  return account.generation >= earliest_generation_on(account.server_day) &&
         account.generation <= latest_generation_on(account.server_day);
}

const TypedValue* value_for(const std::vector<TypedValue>& values, FieldId id) {
  const auto found = std::ranges::find(values, id, [](const TypedValue& value) { return value.assignment.field; });
  return found == values.end() ? nullptr : &*found;
}

std::vector<TypedValue> resolve_all(std::span<const std::string> typed) {
  std::vector<TypedValue> values;
  for (const std::string& text : typed) values.append_range(resolve_typed(parse_setting(text)));
  return values;
}

}  // namespace

std::string folded_key(std::string_view key) {
  std::string result = folded(key);
  for (const auto& [from, to] : {std::pair{"defence", "defense"}, std::pair{"archers", "archer"}}) {
    if (const std::size_t at = result.find(from); at != std::string::npos) result.replace(at, std::strlen(from), to);
  }
  return result;
}

std::string unknown_key(std::string_view typed, std::span<const std::string_view> known) {
  const auto guess = nearest(typed, known);
  return guess ? fmt::format("unknown key; did you mean \"{}\"?", *guess)
               : "unknown key; the keys look like zoe.stars, shards, tier and march";
}

bool contradicts(const Assignment& a, const Assignment& b) {
  const auto rules_out = [](const Assignment& lock, FieldId other) {
    return lock == Assignment{field::locked(other.hero), true} &&
           (other.kind == FieldKind::Stars || other.kind == FieldKind::OwnWidget || other.kind == FieldKind::Skills);
  };
  return rules_out(a, b.field) || rules_out(b, a.field);
}

Setting parse_setting(std::string_view typed) {
  const std::size_t mark = std::min(typed.find('='), typed.size());
  Setting setting{split_at(typed.substr(0, mark), "").front(),
                  split_at(typed.substr(std::min(mark + 1, typed.size())), "").front()};
  if (setting.key.empty() || setting.value.empty()) {
    throw InputError(in_quotes(typed) + " is not key=value, as in zoe.widget=3");
  }
  return setting;
}

Setting setting_of(const Assignment& assignment) { return {key_of(assignment.field), value_text(assignment.value)}; }

std::string short_key_of(FieldId id) {
  if (id.is_of_a_hero()) {
    return fmt::format("{}.{}", hero_of(id.hero).key, id.kind == FieldKind::Stars ? "stars" : name_of(id.kind));
  }
  std::string key = key_of(id);
  for (const auto& [word, meaning] : std::span(kFirstWords).first(kWordsOfExamples)) {
    if ((key + ".").starts_with(std::string(meaning) + ".")) key.replace(0, meaning.size(), word);
  }
  return key.ends_with(".mythic") ? key.substr(0, key.rfind('.')) : key;
}

Setting short_setting_of(const Assignment& assignment) {
  Setting setting{short_key_of(assignment.field), value_text(assignment.value)};
  if (const auto* step = std::get_if<StarStep>(&assignment.value)) {
    setting.value = std::to_string(step->stars()) + (step->petals() > 0 ? "+" + std::to_string(step->petals()) : "");
  }
  if (const auto* locked = std::get_if<bool>(&assignment.value)) setting.value = *locked ? "yes" : "no";
  return setting;
}

std::vector<FieldId> fields_named(std::string_view typed_key) {
  const std::vector<std::string> parts = split_at(typed_key, ".");
  if (folded(parts[0]) == "heroes" && parts.size() == 3) return {hero_field(hero_named(parts[1]), parts[2])};
  if (const Hero* hero = find_hero(parts[0]); hero != nullptr && parts.size() == 2) {
    return {hero_field(*hero, parts[1])};
  }
  std::string key = folded_key(typed_key);
  for (const auto& [word, meaning] : kFirstWords) {
    if (folded(parts[0]) == folded(word)) key.replace(0, folded(word).size(), folded(meaning));
  }
  std::vector<FieldId> ids = player_fields_named(key);
  if (ids.empty()) refuse_key(typed_key, parts);
  return ids;
}

std::vector<Assignment> resolve_setting(const Setting& typed) {
  const std::string last_word = folded(split_at(typed.key, ".").back());
  std::vector<Assignment> assignments;
  for (const FieldId id : fields_named(typed.key)) {
    if (id.kind == FieldKind::Stars && last_word != folded(name_of(id.kind))) {
      assignments.push_back({id, parse_stars(typed.value)});
    } else if (id.kind == FieldKind::Locked && last_word == "owned") {
      assignments.push_back({id, !parse_yes_or_no(typed.value)});
    } else {
      assignments.push_back({id, parse_value(id, typed.value)});
    }
  }
  return assignments;
}

void record_typed(Account& account, std::vector<TypedValue> values, const Provenance& provenance) {
  settle_locks(values);
  std::ranges::stable_sort(values, {}, [](const TypedValue& value) { return value.assignment.field; });
  for (const TypedValue& value : values) at_place(value.place, [&] { record(account, value.assignment, provenance); });
}

void drop_outdated_calendar(Account& account, const std::vector<TypedValue>& values) {
  if (calendar_holds(account)) return;
  for (const FieldId id : {field::kGeneration, field::kServerDay}) {
    if (value_for(values, id) == nullptr) erase(account, id);
  }
}

void check_calendar(const Account& account, const std::vector<TypedValue>& values) {
  const TypedValue* day = value_for(values, field::kServerDay);
  const TypedValue* culprit = day != nullptr ? day : value_for(values, field::kGeneration);
  if (culprit == nullptr || calendar_holds(account)) return;
  throw InputError(
      fmt::format("{0}: generation {1} and server_day {2} contradict each other: on day {2} a server is in "
                  "generation {3}. Correct one, or give both anew",
                  culprit->place, account.generation, account.server_day, generation_on_day(account.server_day)));
}

std::vector<TypedValue> resolve_typed(const Setting& typed) {
  const std::string place = printable(typed.key.substr(0, kLongestKey));
  return at_place(place, [&] {
    std::vector<TypedValue> values;
    for (Assignment& resolved : resolve_setting(typed)) values.push_back({std::move(resolved), place});
    return values;
  });
}

std::vector<FieldId> fields_to_forget(const std::string& typed_key) {
  if (const Hero* hero = find_hero(typed_key)) return hero_fields(hero->id);
  return at_place(printable(typed_key.substr(0, kLongestKey)), [&] { return fields_named(typed_key); });
}

void forget(Account& account, const std::string& typed_key) {
  const auto is_known = [&](FieldId id) { return account.knows(id); };
  const std::vector<FieldId> ids = fields_to_forget(typed_key);
  if (std::ranges::none_of(ids, is_known)) throw InputError(printable(typed_key) + ": no such value is recorded");
  for (const FieldId id : ids) erase(account, id);
  const HeroId hero = ids.front().hero;
  if (ids.front().is_of_a_hero() && std::ranges::none_of(hero_fields(hero), is_known) &&
      (ids.size() > 1 || account.owned(hero) == nullptr)) {
    account.heroes.erase(hero);
  }
  assume_the_rest(account);
}

void apply_settings(Account& account, std::span<const std::string> typed, const std::string& file) {
  const std::vector<TypedValue> values = resolve_all(typed);
  take_pieces_out_of_bonuses(account, values);
  record_typed(account, values, {Origin::Typed, file});
  check_calendar(account, values);
  assume_the_rest(account);
}

void apply_what_ifs(Account& account, std::span<const std::string> typed) {
  if (typed.empty()) return;
  const std::vector<TypedValue> values = resolve_all(typed);
  if (!account.before_what_ifs) account.before_what_ifs = std::make_shared<const Account>(account);
  make_way_for_pieces(account, values);
  record_typed(account, values, {Origin::WhatIf});
  // To ask about another generation is to ask about another day.
  if (value_for(values, field::kGeneration) != nullptr) drop_outdated_calendar(account, values);
  check_calendar(account, values);
  for (const TypedValue& value : values) {
    std::erase_if(account.what_ifs, [&](const Assignment& earlier) {
      return earlier.field == value.assignment.field || contradicts(earlier, value.assignment);
    });
    account.what_ifs.push_back(value.assignment);
  }
  assume_the_rest(account);
}

}  // namespace shardwise
