#include "account/account_file.h"

#include <algorithm>
#include <utility>

#include "account/assumption_record.h"
#include "account/assumptions.h"
#include "account/fields.h"
#include "account/notation.h"
#include "account/typed_json.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

// Each costs the planner two plans. An import of every hero with nothing else known makes under a hundred.
constexpr std::size_t kMaxAssumptions = 200;

// A person's own spelling of the same value is not an edit.
bool same_value(const Holdings& account, FieldId id, const JsonInput& recorded) {
  Holdings as_recorded = account;
  try {
    put(as_recorded, {id, parse_value(id, text_of(recorded))});
  } catch (const InputError&) {
    return false;
  }
  return value_of(as_recorded, id) == value_of(account, id);
}

// Skills that were left as written keep their distance from the cap when the stars beside them are edited.
void carry_skills_to_edited_stars(Account& account, const JsonInput& records) {
  for (auto& [id, hero] : account.heroes) {
    const auto stars = records.find(key_of(field::stars(id)));
    const auto skills = records.find(key_of(field::skills(id)));
    const auto levels = value_of(account, field::skills(id));
    if (!stars || !skills || !levels || !account.provenance.contains(field::skills(id))) continue;
    if (value_text(*levels) != text_of(skills->at("value"))) continue;
    const StarStep edited = std::exchange(hero.star_step, stars->at("value").as<StarStep>());
    if (edited > hero.star_step)
      at_place(skills->place(), [&, hero_id = id] { put(account, {field::skills(hero_id), *levels}); });
    hero.star_step = edited;
  }
}

// The record of a value that still stands as it was written.
std::optional<Provenance> unedited_record(const JsonInput& entry, FieldId id, const Account& account) {
  entry.allow_only({"origin", "value", "file", "displayed"});
  const auto file = entry.find("file");
  Provenance recorded{entry.at("origin").choice<Origin>(), file ? printable(file->text()) : ""};
  if (recorded.origin == Origin::WhatIf) recorded.origin = Origin::Typed;
  if (const auto displayed = entry.find("displayed")) recorded.displayed = displayed->percent();
  const bool stands = account.provenance.contains(id) && same_value(account, id, entry.at("value"));
  return stands ? std::optional(recorded) : std::nullopt;
}

void restore_provenance(Account& account, const JsonInput& section) {
  section.allow_only({"values", "assumptions"});
  for (const JsonInput& entry : section.at("values").members()) {
    const FieldId id = read_field(entry.key(), entry);
    if (const auto recorded = unedited_record(entry, id, account)) account.provenance[id] = *recorded;
  }
  carry_skills_to_edited_stars(account, section.at("values"));
  const std::vector<JsonInput> records = section.at("assumptions").items();
  if (records.size() > kMaxAssumptions) {
    section.at("assumptions").fail("more than the limit of " + std::to_string(kMaxAssumptions));
  }
  for (const JsonInput& each : records) {
    if (auto assumption = read_assumption(each, account)) account.assumptions.push_back(*std::move(assumption));
  }
}

// Nested objects, built from dotted keys in the order given.
class Tree {
 public:
  void add(std::string_view key, Json value) {
    Tree* node = this;
    for (const std::string& part : split_at(key, ".")) {
      const auto child = std::ranges::find(node->children_, part, &Tree::name_);
      node = child == node->children_.end() ? &node->children_.emplace_back() : &*child;
      node->name_ = part;
    }
    node->value_ = std::move(value);
  }

  Json json() const {
    if (children_.empty()) return value_;
    Json object = Json::object();
    for (const Tree& child : children_) object.set(child.name_, child.json());
    return object;
  }

 private:
  std::string name_;
  Json value_;
  std::vector<Tree> children_;
};

// Keys that are no field's hold text as it was typed.
Json plain_value(const Setting& setting) {
  const std::string key = setting.key == "troops.tier" || setting.key == "troops.truegold"
                              ? key_of(fields_named(setting.key).front())
                              : setting.key;
  const auto id = field_at(key);
  return id ? plain_json(parse_value(*id, setting.value)) : Json(setting.value);
}

// A tier or Truegold level that two or three classes share is written once, for all troops.
void share_among_classes(std::vector<Setting>& values, FieldKind kind, const char* shared_key) {
  std::vector<std::string> levels;
  const auto is_level = [&](const Setting& value) { return field_at(value.key).value_or(FieldId{}).kind == kind; };
  for (const Setting& value : values) {
    if (is_level(value)) levels.push_back(value.value);
  }
  if (levels.size() != kCountOf<TroopClass>) return;
  std::ranges::sort(levels, {}, [](const std::string& level) { return parse_decimal(level, 0, Tier::kMax); });
  const auto position =
      std::ranges::find_if(values, [](const Setting& each) { return each.key.starts_with("troops"); }) - values.begin();
  std::erase_if(values, [&](const Setting& value) { return is_level(value) && value.value == levels[1]; });
  values.insert(values.begin() + position, {shared_key, levels[1]});
}

template <class Wanted>
std::vector<Assignment> values_where(const Account& account, Wanted wanted) {
  std::vector<Assignment> values;
  for (const FieldId id : account_fields()) {
    const auto provenance = account.provenance.find(id);
    if (provenance == account.provenance.end() || !wanted(id, provenance->second.origin)) continue;
    if (auto value = value_of(account, id)) values.push_back({id, *std::move(value)});
  }
  return values;
}

std::vector<Setting> settings_of(const std::vector<Assignment>& values) {
  std::vector<Setting> settings;
  std::ranges::transform(values, std::back_inserter(settings), setting_of);
  return settings;
}

}  // namespace

Json settings_json(std::vector<Setting> values) {
  share_among_classes(values, FieldKind::TroopTruegold, "troops.truegold");
  share_among_classes(values, FieldKind::TroopTier, "troops.tier");
  Tree tree;
  tree.add("format", kAccountFormat);
  for (const Setting& value : values) tree.add(value.key, plain_value(value));
  return tree.json();
}

Account parse_account(std::string_view text, const std::filesystem::path& path) {
  const JsonInput file = JsonInput::parse(text, printable(path.string()));
  check_format(file);
  Account account;
  const std::vector<TypedValue> values = typed_values(file, names("format", "provenance", kSourceIdKey));
  record_typed(account, values, {Origin::Typed, path.filename().string()});
  if (account.provenance.empty()) file.fail("holds no value of an account, such as \"heroes\"");
  if (const auto provenance = file.find("provenance")) restore_provenance(account, *provenance);
  check_calendar(account, values);
  assume_the_rest(account);
  return account;
}

Json account_json(const Account& account, const std::function<AssumptionWords(const Assumption&)>& words_of) {
  const Account& actual = account.actual();
  // Assumed skills and locks follow the stars. Written out, they would contradict stars that a person then edits in.
  const std::vector<Assignment> values = values_where(actual, [](FieldId id, Origin origin) {
    return origin != Origin::Assumed || (id.kind != FieldKind::Skills && id.kind != FieldKind::Locked);
  });
  Json records = Json::object();
  for (const auto& [id, value] : values) {
    const Provenance& provenance = actual.provenance.at(id);
    Json entry = Json::object({{"origin", provenance.origin}, {"value", plain_json(value)}});
    if (!provenance.file.empty()) entry.set("file", provenance.file);
    if (provenance.displayed) entry.set("displayed", *provenance.displayed);
    records.set(key_of(id), std::move(entry));
  }
  const auto record_of = [&](const Assumption& each) { return assumption_record(each, words_of(each)); };
  return settings_json(settings_of(values))
      .set("provenance",
           Json::object({{"values", std::move(records)}, {"assumptions", Json::array(actual.assumptions, record_of)}}));
}

std::vector<Setting> typed_settings(const Account& account) {
  const Account& actual = account.actual();
  std::vector<Assignment> values = values_where(actual, [](FieldId, Origin origin) { return origin == Origin::Typed; });
  // A hero whose stars are not known would no longer be owned.
  for (const HeroId id : actual.owned_heroes()) {
    if (!actual.knows(field::stars(id))) values.push_back({field::locked(id), false});
  }
  return settings_of(values);
}

}  // namespace shardwise
