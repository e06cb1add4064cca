#include "account/assumption_record.h"

#include <type_traits>

#include "account/fields.h"
#include "account/notation.h"
#include "account/typed_json.h"
#include "support/input_error.h"
#include "support/json_lists.h"
#include "support/text.h"

namespace shardwise {
namespace {

Json leader_json(const SupposedLeader& leader) {
  Json json = Json::object({{"class", leader.line}});
  if (leader.hero)
    json.set("hero", hero_of(*leader.hero).key).set("star_step", leader.step).set("widget", leader.widget);
  return json;
}

SupposedLeader read_leader(const JsonInput& record) {
  record.allow_only({"class", "hero", "star_step", "widget"});
  const auto line = record.at("class").choice<TroopClass>();
  const auto hero = record.find("hero");
  if (!hero) return {line};
  return {line, hero_named(hero->text(), *hero).id, record.at("star_step").as<StarStep>(),
          record.at("widget").as<WidgetLevel>()};
}

Json alternative_json(const Alternative& alternative) {
  Json json = Json::object();
  if (alternative.value) json.set("value", plain_json(*alternative.value));
  if (!alternative.leaders.empty()) json.set("leaders", Json::array(alternative.leaders, leader_json));
  if (alternative.role) json.set("role", *alternative.role);
  Json changes = Json::object();
  for (const Assignment& change : alternative.changes) changes.set(key_of(change.field), plain_json(change.value));
  return json.set("changes", std::move(changes));
}

FieldValue read_value(FieldId id, const JsonInput& value) {
  return at_place(value.place(), [&] { return parse_value(id, text_of(value)); });
}

Alternative read_alternative(const JsonInput& record, const AssumptionId& id, Holdings trial) {
  record.allow_only({"label", "value", "leaders", "role", "changes"});
  Alternative alternative;
  if (const auto value = record.find("value")) alternative.value = read_value(id.field, *value);
  if (const auto leaders = record.find("leaders")) alternative.leaders = read_list(*leaders, read_leader);
  if (const auto role = record.find("role")) alternative.role = role->choice<Role>();
  for (const JsonInput& change : record.at("changes").members()) {
    const FieldId changed = read_field(change.key(), change);
    alternative.changes.push_back({changed, read_value(changed, change)});
    // A hero who has since been removed has no value left to change.
    if (value_of(trial, changed)) at_place(change.place(), [&] { put(trial, alternative.changes.back()); });
  }
  return alternative;
}

std::string text_or_empty(const JsonInput& record, std::string_view key) {
  const auto value = record.find(key);
  return value ? printable(value->text()) : "";
}

AssumptionWords read_words(const JsonInput& record) {
  return {text_or_empty(record, "subject"),
          text_or_empty(record, "assumed"),
          text_or_empty(record, "reason"),
          text_or_empty(record, "screenshot"),
          text_or_empty(record, "set"),
          {{text_or_empty(record.at("low"), "label"), text_or_empty(record.at("high"), "label")}}};
}

void read_figures(const JsonInput& figures, const Holdings& holdings, Assumption& assumption) {
  figures.allow_only({"reasons", "screenshot", "heroes", "files", "assumed"});
  assumption.reasons =
      read_list(figures.at("reasons"), [](const JsonInput& name) { return name.choice<AssumptionReason>(); });
  if (const auto screenshot = figures.find("screenshot")) assumption.screenshot = screenshot->choice<Screenshot>();
  assumption.heroes =
      read_list(figures.at("heroes"), [](const JsonInput& name) { return hero_named(name.text(), name).id; });
  assumption.files = figures.at("files").texts();
  assumption.assumed = read_alternative(figures.at("assumed"), assumption.id, holdings);
}

}  // namespace

std::string key_of(const AssumptionId& id) {
  return id.kind == AssumptionKind::OneValue ? key_of(id.field) : std::string(name_of(id.kind));
}

Json plain_json(const FieldValue& value) {
  const auto json_of = [&]<class T>(const T& held) -> Json {
    if constexpr (std::is_same_v<T, SkillList>) {
      return Json::array(held);
    } else if constexpr (std::is_same_v<T, RecruitWait>) {
      return held.days ? Json(*held.days) : Json(value_text(value));
    } else if constexpr (std::is_same_v<T, Tier> || std::is_same_v<T, Percent>) {
      // A whole number is written without a point.
      const std::string text = value_text(value);
      return text.find_first_not_of("0123456789") == std::string::npos ? Json(parse_count(text, 0, INT32_MAX))
                                                                       : Json(held);
    } else if constexpr (std::is_same_v<T, GearPiece> || std::is_same_v<T, GovernorStep>) {
      return value_text(value);
    } else {
      return held;
    }
  };
  return std::visit(json_of, value);
}

Json words_json(const AssumptionId& id, const AssumptionWords& words) {
  return Json::object({{"id", key_of(id)},
                       {"subject", words.subject},
                       {"assumed", words.assumed},
                       {"reason", words.reason},
                       {"screenshot", words.screenshot},
                       {"set", words.example}});
}

Json assumption_record(const Assumption& assumption, const AssumptionWords& words) {
  Json json = words_json(assumption.id, words);
  if (assumption.from_import) {
    json.set("from_import", true).set("keys", Json::array(assumption.fields, [](FieldId id) { return key_of(id); }));
  }
  for (const End end : kEvery<End>) {
    Json alternative = Json::object({{"label", words.ends[end]}});
    json.set(name_of(end),
             assumption.from_import ? alternative.merge(alternative_json(assumption.ends[end])) : alternative);
  }
  if (!assumption.from_import || assumption.as_saved) return json;
  const auto hero_key = [](HeroId id) { return hero_of(id).key; };
  return json.set("figures", Json::object({{"reasons", Json::array(assumption.reasons)},
                                           {"screenshot", assumption.screenshot},
                                           {"heroes", Json::array(assumption.heroes, hero_key)},
                                           {"files", Json::array(assumption.files)},
                                           {"assumed", alternative_json(assumption.assumed)}}));
}

FieldId read_field(const std::string& key, const JsonInput& place) {
  const auto id = field_at(key);
  if (!id) place.fail("not a value of an account; undo the edit, or delete \"provenance\"");
  return *id;
}

std::optional<Assumption> read_assumption(const JsonInput& record, const Holdings& holdings) {
  record.allow_only(
      {"id", "subject", "assumed", "reason", "screenshot", "set", "keys", "low", "high", "from_import", "figures"});
  if (!record.find("from_import") || !record.at("from_import").boolean()) return std::nullopt;
  Assumption assumption{.from_import = true};
  const JsonInput id = record.at("id");
  const auto kind = enum_named<AssumptionKind>(id.text());
  assumption.id =
      kind && kind != AssumptionKind::OneValue ? AssumptionId{*kind} : AssumptionId{.field = read_field(id.text(), id)};
  assumption.fields = read_list(record.at("keys"), [](const JsonInput& key) { return read_field(key.text(), key); });
  for (const End end : kEvery<End>) {
    assumption.ends[end] = read_alternative(record.at(name_of(end)), assumption.id, holdings);
  }
  if (const auto figures = record.find("figures")) {
    read_figures(*figures, holdings, assumption);
  } else {
    assumption.as_saved = read_words(record);
    if (assumption.id.field.is_of_a_hero()) assumption.heroes = {assumption.id.field.hero};
  }
  return assumption;
}

}  // namespace shardwise
