#include "account/account_file.h"

#include <algorithm>
#include <utility>

#include "account/assumptions.h"
#include "account/fields.h"
#include "account/notation.h"
#include "account/typed_json.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

// Each costs the planner two plans. An import of every hero with nothing else known makes under a hundred.
constexpr std::size_t kMaxAssumptions = 200;

const Field& read_key(const std::string& key, const JsonInput& place) {
  const Field* field = find_field(key);
  if (field == nullptr) place.fail("not a value of an account; undo the edit, or delete \"provenance\"");
  return *field;
}

// A person's own spelling of the same value is not an edit.
bool same_value(const Holdings& account, const Field& field, const std::string& recorded) {
  Holdings as_recorded = account;
  try {
    field.put(as_recorded, recorded);
  } catch (const InputError&) {
    return false;
  }
  return field.get(as_recorded) == field.get(account);
}

std::string text_or_empty(const JsonInput& record, std::string_view key) {
  const auto value = record.find(key);
  return value ? printable(value->text()) : "";
}

Alternative read_alternative(const JsonInput& record, Holdings trial) {
  record.allow_only({"label", "changes"});
  Alternative alternative{.label = text_or_empty(record, "label")};
  for (const JsonInput& change : record.at("changes").members()) {
    const Field& field = read_key(change.key(), change);
    alternative.changes.push_back({field.key, change.text()});
    // A hero who has since been removed or locked has no value left to change.
    if (!field.get(trial)) continue;
    try {
      field.put(trial, alternative.changes.back().value);
    } catch (const InputError& error) {
      change.fail(error.what());
    }
  }
  return alternative;
}

Assumption read_assumption(const JsonInput& record, const Holdings& holdings) {
  record.allow_only({"id", "subject", "assumed", "reason", "screenshot", "set", "keys", "low", "high", "from_import"});
  Assumption assumption{.id = text_or_empty(record, "id"),
                        .subject = text_or_empty(record, "subject"),
                        .assumed = text_or_empty(record, "assumed"),
                        .reason = text_or_empty(record, "reason"),
                        .screenshot = text_or_empty(record, "screenshot"),
                        .setting = text_or_empty(record, "set"),
                        .from_import = record.find("from_import") && record.at("from_import").boolean()};
  if (!assumption.from_import) return assumption;
  for (const JsonInput& key : record.at("keys").items()) assumption.keys.push_back(read_key(key.text(), key).key);
  for (const End end : kEvery<End>) assumption.ends[end] = read_alternative(record.at(name_of(end)), holdings);
  return assumption;
}

// Skills that were left as written keep their distance from the cap when the stars beside them are edited.
void carry_skills_to_edited_stars(Account& account, const JsonInput& records) {
  for (auto& [id, hero] : account.heroes) {
    const auto stars = records.find(hero_key(id, HeroPart::Stars));
    const auto skills = records.find(hero_key(id, HeroPart::Skills));
    const Field& field = field_at(hero_key(id, HeroPart::Skills));
    if (!stars || !skills || !account.provenance.contains(field.key)) continue;
    if (field.get(account) != text_of(skills->at("value"))) continue;
    const StarStep edited = std::exchange(hero.star_step, stars->at("value").as<StarStep>());
    if (edited > hero.star_step) field.put(account, text_of(skills->at("value")));
    hero.star_step = edited;
  }
}

void restore_provenance(Account& account, const JsonInput& section) {
  section.allow_only({"values", "assumptions"});
  for (const JsonInput& entry : section.at("values").members()) {
    entry.allow_only({"origin", "value", "file", "displayed"});
    const Field& field = read_key(entry.key(), entry);
    Provenance recorded{entry.at("origin").choice<Origin>(), text_or_empty(entry, "file")};
    if (const auto displayed = entry.find("displayed")) recorded.displayed = displayed->percent();
    if (account.provenance.contains(field.key) && same_value(account, field, text_of(entry.at("value")))) {
      account.provenance[field.key] = recorded;
    }
  }
  carry_skills_to_edited_stars(account, section.at("values"));
  const std::vector<JsonInput> records = section.at("assumptions").items();
  if (records.size() > kMaxAssumptions) {
    section.at("assumptions").fail("more than the limit of " + std::to_string(kMaxAssumptions));
  }
  for (const JsonInput& record : records) account.assumptions.push_back(read_assumption(record, account));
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

// An account's own text for a value as the JSON type that it is. Other keys hold text as it was typed.
Json plain_value(const Setting& setting) {
  const auto& [key, text] = setting;
  if (key.starts_with("report.")) return text;
  if (key.ends_with(name_of(HeroPart::Skills))) return Json::array(parse_skills(text));
  if (text == "true" || text == "false") return text == "true";
  if (text.find_first_not_of("0123456789") == std::string::npos) return parse_count(text, 0, INT64_MAX);
  if (text.find_first_not_of("0123456789.e-") == std::string::npos) return parse_decimal(text, -100, INT32_MAX);
  return text;
}

// A tier or Truegold level that two or three classes share is written once, for all troops.
void share_among_classes(std::vector<Setting>& values, std::string (*key_of)(TroopClass), const char* shared_key) {
  std::vector<std::string> levels;
  const auto is_level = [&](const Setting& value) {
    return std::ranges::find(kEvery<TroopClass>, value.key, key_of) != kEvery<TroopClass>.end();
  };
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
std::vector<Setting> values_where(const Account& account, Wanted wanted) {
  std::vector<Setting> values;
  for (const Field& field : account_fields()) {
    const auto provenance = account.provenance.find(field.key);
    if (provenance == account.provenance.end() || !wanted(field.key, provenance->second.origin)) continue;
    if (const auto text = field.get(account)) values.push_back({field.key, *text});
  }
  return values;
}

Json assumption_json(const Assumption& assumption) {
  Json json = wording_json(assumption);
  if (assumption.from_import) json.set("from_import", true).set("keys", Json::array(assumption.keys));
  for (const End end : kEvery<End>) {
    Json alternative = Json::object({{"label", assumption.ends[end].label}});
    Json changes = Json::object();
    for (const Setting& change : assumption.ends[end].changes) changes.set(change.key, plain_value(change));
    if (assumption.from_import) alternative.set("changes", std::move(changes));
    json.set(name_of(end), std::move(alternative));
  }
  return json;
}

}  // namespace

Json settings_json(std::vector<Setting> values) {
  share_among_classes(values, truegold_key, "troops.truegold");
  share_among_classes(values, tier_key, "troops.tier");
  Tree tree;
  tree.add("format", kAccountFormat);
  for (const Setting& value : values) tree.add(value.key, plain_value(value));
  return tree.json();
}

Json wording_json(const Assumption& assumption) {
  return Json::object({{"id", assumption.id},
                       {"subject", assumption.subject},
                       {"assumed", assumption.assumed},
                       {"reason", assumption.reason},
                       {"screenshot", assumption.screenshot},
                       {"set", assumption.setting}});
}

Account parse_account(std::string_view text, const std::filesystem::path& path) {
  const JsonInput file = JsonInput::parse(text, printable(path.string()));
  check_format(file);
  Account account;
  record_typed(account, typed_values(file, names("format", "provenance", kSourceIdKey)), path.filename().string());
  if (account.provenance.empty()) file.fail("holds no value of an account, such as \"heroes\"");
  if (const auto provenance = file.find("provenance")) restore_provenance(account, *provenance);
  assume_the_rest(account);
  return account;
}

Account load_account(const std::filesystem::path& path) { return parse_account(read_file(path), path); }

Json account_json(const Account& account) {
  // Assumed skills follow the stars. Written out, they would contradict stars that a person then lowers.
  const std::vector<Setting> values = values_where(account, [](const std::string& key, Origin origin) {
    return origin != Origin::Assumed || !key.ends_with(name_of(HeroPart::Skills));
  });
  Json records = Json::object();
  for (const Setting& value : values) {
    const Provenance& provenance = account.provenance.at(value.key);
    Json entry = Json::object({{"origin", provenance.origin}, {"value", plain_value(value)}});
    if (!provenance.file.empty()) entry.set("file", provenance.file);
    if (provenance.displayed) entry.set("displayed", *provenance.displayed);
    records.set(value.key, std::move(entry));
  }
  return settings_json(values).set("provenance",
                                   Json::object({{"values", std::move(records)},
                                                 {"assumptions", Json::array(account.assumptions, assumption_json)}}));
}

std::vector<Setting> typed_settings(const Account& account) {
  std::vector<Setting> values =
      values_where(account, [](const std::string&, Origin origin) { return origin == Origin::Typed; });
  // A hero of whom nothing else is known would drop out of the file.
  for (const HeroId id : account.owned_heroes()) {
    if (!account.knows(hero_key(id, HeroPart::Stars))) values.push_back({hero_key(id, HeroPart::Locked), "false"});
  }
  return values;
}

}  // namespace shardwise
