#include "account/settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "account/assumptions.h"
#include "account/fields.h"
#include "account/notation.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::size_t kLongestKey = 80;

// Other words for the first part of a key, folded.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kFirstWords{{
    {"gen", "generation"},
    {"serverage", "server_day"},
    {"style", "play_style"},
    {"shards", "general_shards"},
    {"income", "monthly_income"},
    {"march", "troops.march"},
    {"marchsize", "troops.march"},
    {"tier", "troops.tier"},
    {"truegold", "troops.truegold"},
}};

Setting resolve_hero_setting(const Hero& hero, std::string_view part, const std::string& value) {
  const std::string word = folded(part);
  if (word == "stars" || word == "star") {
    return {hero_key(hero.id, HeroPart::Stars), std::to_string(parse_stars(value).value)};
  }
  if (word == "owned") return {hero_key(hero.id, HeroPart::Locked), parse_yes_or_no(value) ? "false" : "true"};
  constexpr auto kParts = names("stars", "star_step", "widget", "shards", "skills", "locked");
  if (std::ranges::find(kParts, word, folded) == kParts.end()) throw InputError(unknown_key(part, kParts));
  const auto which = parse_choice<HeroPart>(part);
  if (which == HeroPart::Locked) return {hero_key(hero.id, which), parse_yes_or_no(value) ? "true" : "false"};
  return {hero_key(hero.id, which), value};
}

// The keys that a key stands for, when it leaves out the class or the rarity.
std::vector<std::string> spelt_out(const std::string& key) {
  if (key == "generalshards" || key == "monthlyincome") return {key + ".mythic"};
  if (key != "troops.tier" && key != "troops.truegold") return {key};
  std::vector<std::string> keys;
  keys.reserve(kCountOf<TroopClass>);
  for (const TroopClass line : kEvery<TroopClass>) {
    keys.push_back(folded(key == "troops.tier" ? tier_key(line) : truegold_key(line)));
  }
  return keys;
}

[[noreturn]] void refuse_key(std::string_view key, const std::vector<std::string>& parts) {
  if (folded(parts[0]) == "report") {
    throw InputError("this describes a report screenshot, so it is set on the folder, not on an account file");
  }
  if (const Hero* hero = find_hero(parts[0])) {
    throw InputError(fmt::format("say which value of {}'s this is, as in {}.stars=4", hero->name, hero->key));
  }
  if (parts.size() == 2 && nearest(parts[1], names("stars", "star_step", "widget", "shards", "skills", "locked")) &&
      !nearest(parts[0], names("troops", "general_shards", "monthly_income"))) {
    hero_named(parts[0]);
  }
  std::vector<std::string_view> known{"troops.tier", "troops.truegold", "shards", "income", "march", "server_age"};
  for (const Field& field : account_fields()) known.push_back(field.key);
  throw InputError(unknown_key(key, known));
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
               : "unknown key; `shardwise set --help` lists the keys";
}

bool contradicts(const Setting& a, const Setting& b) {
  const auto rules_out = [](const Setting& lock, const Setting& other) {
    const std::string hero = lock.key.substr(0, lock.key.rfind('.') + 1);
    return lock.key.ends_with(name_of(HeroPart::Locked)) && lock.value == "true" && other.key != lock.key &&
           other.key.starts_with(hero) && !other.key.ends_with(name_of(HeroPart::OwnShards));
  };
  return rules_out(a, b) || rules_out(b, a);
}

Setting parse_setting(std::string_view typed) {
  const std::vector<std::string> parts = split_at(typed, "=");
  if (parts.size() != 2 || parts[0].empty() || parts[1].empty()) {
    throw InputError(in_quotes(typed) + " is not key=value, as in zoe.widget=3");
  }
  return {parts[0], parts[1]};
}

std::vector<Setting> resolve_setting(const Setting& typed) {
  const std::vector<std::string> parts = split_at(typed.key, ".");
  if (folded(parts[0]) == "heroes" && parts.size() == 3) {
    return {resolve_hero_setting(hero_named(parts[1]), parts[2], typed.value)};
  }
  if (const Hero* hero = find_hero(parts[0]); hero != nullptr && parts.size() == 2) {
    return {resolve_hero_setting(*hero, parts[1], typed.value)};
  }
  std::string key = folded_key(typed.key);
  for (const auto& [word, meaning] : kFirstWords) {
    if (folded(parts[0]) == word) key.replace(0, word.size(), folded(meaning));
  }
  std::vector<Setting> settings;
  for (const std::string& full_key : spelt_out(key)) {
    const auto field =
        std::ranges::find(account_fields(), full_key, [](const Field& each) { return folded(each.key); });
    if (field == account_fields().end()) refuse_key(typed.key, parts);
    settings.push_back({field->key, typed.value});
  }
  return settings;
}

void record_typed(Account& account, std::vector<TypedValue> values, const std::string& file) {
  // A locked hero may be written with no stars and no widget; with any, the hero is owned.
  const std::vector<TypedValue> all = values;
  std::erase_if(values, [&](const TypedValue& value) {
    const auto is_ruled_out = [&](const TypedValue& other) { return contradicts(other.setting, value.setting); };
    return value.setting.value == "0" && std::ranges::any_of(all, is_ruled_out);
  });
  std::ranges::stable_sort(values, {}, [](const TypedValue& value) { return &field_at(value.setting.key); });
  for (const TypedValue& value : values) {
    at_place(value.place, [&] { record(account, value.setting, {Origin::Typed, file}); });
  }
}

std::vector<TypedValue> resolve_typed(const Setting& typed) {
  const std::string place = printable(typed.key.substr(0, kLongestKey));
  return at_place(place, [&] {
    std::vector<TypedValue> values;
    for (Setting& resolved : resolve_setting(typed)) values.push_back({std::move(resolved), place});
    return values;
  });
}

std::vector<std::string> keys_named(const std::string& typed_key) {
  std::vector<std::string> keys;
  if (const Hero* hero = find_hero(typed_key)) {
    for (const HeroPart part : kEvery<HeroPart>) keys.push_back(hero_key(hero->id, part));
  } else {
    for (const TypedValue& value : resolve_typed({typed_key, "0"})) keys.push_back(value.setting.key);
  }
  return keys;
}

void forget(Account& account, const std::string& typed_key) {
  const std::vector<std::string> keys = keys_named(typed_key);
  if (std::ranges::none_of(keys, [&](const std::string& key) { return account.knows(key); })) {
    throw InputError(printable(typed_key) + ": no such value is recorded");
  }
  for (const std::string& key : keys) account.provenance.erase(key);
  if (const Hero* hero = find_hero(typed_key)) account.heroes.erase(hero->id);
  assume_the_rest(account);
}

void apply_settings(Account& account, std::span<const std::string> typed, const std::string& file) {
  std::vector<TypedValue> values;
  for (const std::string& text : typed) {
    for (const TypedValue& value : resolve_typed(parse_setting(text))) {
      std::erase_if(values, [&](const TypedValue& earlier) { return contradicts(earlier.setting, value.setting); });
      values.push_back(value);
    }
  }
  record_typed(account, std::move(values), file);
  assume_the_rest(account);
}

}  // namespace shardwise
