#include "report/account_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <type_traits>
#include <utility>

#include "account/account_file.h"
#include "account/assumption_record.h"
#include "account/fields.h"
#include "account/notation.h"
#include "game/wording.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

using Kind = AssumptionKind;

std::string value_sentence(std::string_view key, const std::string& value) {
  return say(fmt::format("account.shown.{}", key), Json::object({{"value", value}}));
}

template <class T>
std::string text_of_value(FieldId id, const T& held) {
  if constexpr (std::is_same_v<T, bool>) {
    return say(held ? "account.shown.locked" : "account.shown.recruited");
  } else if constexpr (std::is_same_v<T, StarStep>) {
    return stars_text(held);
  } else if constexpr (std::is_same_v<T, PlayStyle>) {
    return say("account.style", held);
  } else if constexpr (std::is_same_v<T, Percent>) {
    return fmt::format("{:.1f}%", held.points);
  } else if constexpr (std::is_same_v<T, WidgetLevel> || std::is_same_v<T, CharmLevel> ||
                       std::is_same_v<T, TrapLevel>) {
    return held.value == 0 ? say("account.shown.none") : value_sentence("level", value_text(held));
  } else if constexpr (std::is_same_v<T, RecruitWait>) {
    if (held.days.value_or(0) == 0) return say(held.days ? "account.shown.now" : "account.shown.never");
    return say("account.shown.in_days", Json::object({{"count", *held.days}}));
  } else if constexpr (std::is_same_v<T, Shards> || std::is_same_v<T, Troops>) {
    return grouped(held.value);
  } else if constexpr (std::is_integral_v<T>) {
    return id == field::kServerDay ? value_sentence("day", grouped(held)) : grouped(held);
  } else {
    return value_text(held);
  }
}

std::string hero_names(const std::vector<HeroId>& ids) {
  std::vector<std::string> names;
  std::ranges::transform(ids, std::back_inserter(names), [](HeroId id) { return hero_of(id).name; });
  return listed(names);
}

FieldId first_field(const Assumption& assumption) {
  if (assumption.id.kind == Kind::OneValue || assumption.fields.empty()) return assumption.id.field;
  return assumption.fields.front();
}

// What the sentences about an assumption can name.
Json figures_of(const Assumption& assumption) {
  const FieldId id = first_field(assumption);
  const std::vector<std::string>& files = assumption.files;
  return Json::object({{"heroes", hero_names(assumption.heroes)},
                       {"hero", assumption.heroes.size() == 1 ? hero_of(assumption.heroes.front()).name : ""},
                       {"fields", assumption.fields.size()},
                       {"all_bonuses", assumption.fields.size() == kCountOf<TroopClass> * kCountOf<Stat>},
                       {"mythic", id.rarity == Rarity::Mythic},
                       {"some_read", !std::ranges::contains(assumption.reasons, AssumptionReason::NoPopup)},
                       {"file", files.empty() ? "" : files.front()},
                       {"others", files.empty() ? "" : listed({files.begin() + 1, files.end()})},
                       {"newest", newest_generation()},
                       {"next", newest_generation() + 1}});
}

// Nothing when the kind has no sentence of its own for this part.
std::optional<std::string> sentence_for(const Assumption& assumption, std::string_view part) {
  const std::string_view kind = assumption.id.field.kind == FieldKind::Locked ? "locked" : name_of(assumption.id.kind);
  std::string key = fmt::format("account.assumption.{}.{}", kind, part);
  return has_sentence(key) ? std::optional(std::move(key)) : std::nullopt;
}

std::string alternative_text(const Assumption& assumption, std::string_view part, const Alternative& alternative,
                             Json figures) {
  std::string value = alternative.value ? shown_text(first_field(assumption), *alternative.value) : "";
  const auto sentence = sentence_for(assumption, part);
  if (!sentence) return value;
  std::vector<std::string> leaders;
  std::ranges::transform(alternative.leaders, std::back_inserter(leaders), leader_text);
  return say(*sentence, figures.set("value", value)
                            .set("leaders", listed(leaders))
                            .set("role", alternative.role ? say("account.role", *alternative.role) : ""));
}

// A value that shows how to write one: the assumed one, or an end where that is a bare zero.
Setting example_of_value(const Assumption& assumption) {
  const FieldId id = first_field(assumption);
  if (id.kind == FieldKind::Locked) return {short_key_of(field::stars(id.hero)), "3"};
  if (id.kind == FieldKind::Style) return short_setting_of({id, PlayStyle::Joiner});
  if (id.kind == FieldKind::OwnWidget) return {short_key_of(id), "2"};
  if (id.kind == FieldKind::GeneralShards) return {short_key_of(id), "300"};
  std::optional<FieldValue> value = assumption.assumed.value;
  if (id.kind == FieldKind::Skills) value = assumption.ends[End::Low].value;
  if (!value || value_text(*value) == "0") value = assumption.ends[End::High].value;
  return value ? short_setting_of({id, *value}) : Setting{short_key_of(id), "0"};
}

Setting example_of(const Assumption& assumption) {
  const std::vector<std::string>& files = assumption.files;
  switch (assumption.id.kind) {
    case Kind::Tiers:
      return {"tier", example_of_value(assumption).value};
    case Kind::Truegolds:
      return {"truegold", example_of_value(assumption).value};
    case Kind::ReportTroops:
      return first_field(assumption).kind == FieldKind::TroopTier ? Setting{"tier", "10"} : Setting{"truegold", "3"};
    case Kind::UnseenHeroes:
    case Kind::ReportPassives:
      return {short_key_of(field::stars(assumption.heroes.empty() ? HeroId{} : assumption.heroes.front())), "3"};
    case Kind::UnseenGear:
      return {"gear.infantry.helm", "mythic +60 mastery 3"};
    case Kind::ReportLeaders:
      return report_leaders_setting(assumption.heroes);
    case Kind::ReportBuffs:
      return {"report.buffs", "none"};
    case Kind::ReportRole:
      return {"report.role", "rally"};
    case Kind::ReportPairing:
      return {"report.with", files.empty() ? "" : fmt::format("{}", fmt::join(files.begin() + 1, files.end(), ","))};
    case Kind::OneValue:
    case Kind::MonthlyIncome:
    case Kind::Bonuses:
    case Kind::HeroShards:
    case Kind::HeroSkills:
      break;
  }
  return example_of_value(assumption);
}

std::string reason_text(const Assumption& assumption, const Json& figures) {
  std::string text;
  for (const AssumptionReason reason : assumption.reasons) {
    text += (text.empty() ? "" : " ") + say("account.reason", reason, figures);
  }
  return text;
}

}  // namespace

std::string label_of(FieldId id) {
  return say("account.label", id.kind,
             Json::object({{"hero", hero_of(id.hero).name},
                           {"class", id.line},
                           {"Class", title_text(id.line)},
                           {"stat", title_text(id.stat)},
                           {"slot", id.slot},
                           {"rarity", id.rarity},
                           {"material", id.kind == FieldKind::Stock ? say("account.material", id.material) : ""},
                           {"piece", id.piece + 1},
                           {"charm", id.charm + 1}}));
}

std::string shown_text(FieldId id, const FieldValue& value) {
  return std::visit([id](const auto& held) { return text_of_value(id, held); }, value);
}

std::string shown_text(FieldId id, const FieldState& state) {
  if (!state.value) return say(state.is_locked ? "account.shown.locked" : "account.shown.not_seen");
  const std::string text = shown_text(id, *state.value);
  return state.is_assumed ? value_sentence("assumed", text) : text;
}

std::string leader_text(const SupposedLeader& leader) {
  if (!leader.hero) return say("account.shown.no_leader", Json::object({{"class", leader.line}}));
  return say("account.shown.leader",
             Json::object({{"hero", hero_of(*leader.hero).name},
                           {"stars", stars_text(leader.step)},
                           {"widget", leader.widget.value > 0 ? Json(leader.widget) : Json()}}));
}

std::string shell_word(const std::string& text) {
  constexpr std::string_view kPlainMarks = "=.,+-_/:%";
  const auto is_plain = [&](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || kPlainMarks.contains(c);
  };
  if (std::ranges::all_of(text, is_plain)) return text;
  // Every shell takes double marks, but a file's name may hold what they do not tame.
  if (text.find_first_of("\"$`\\!") == std::string::npos) return '"' + text + '"';
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string typed_text(const Setting& setting) { return shell_word(setting.key + "=" + setting.value); }

Setting report_leaders_setting(const std::vector<HeroId>& leaders) {
  std::vector<std::string> keys;
  std::ranges::transform(leaders, std::back_inserter(keys), [](HeroId id) { return hero_of(id).key; });
  if (keys.size() < kCountOf<TroopClass>) keys.emplace_back("none");
  return {"report.leaders", fmt::format("{}", fmt::join(keys, ","))};
}

std::string screenshot_text(Screenshot screenshot) { return say("account.screenshot", screenshot); }

AssumptionWords words_of(const Assumption& assumption) {
  if (assumption.as_saved) return *assumption.as_saved;
  const Json figures = figures_of(assumption);
  const auto subject = sentence_for(assumption, "subject");
  AssumptionWords words{.subject = subject ? say(*subject, figures) : label_of(assumption.id.field),
                        .assumed = alternative_text(assumption, "assumed", assumption.assumed, figures),
                        .reason = reason_text(assumption, figures),
                        .example = typed_text(example_of(assumption))};
  for (const End end : kEvery<End>)
    words.ends[end] = alternative_text(assumption, name_of(end), assumption.ends[end], figures);
  if (!assumption.screenshot) return words;
  const bool of_another_report = assumption.id.field.kind == FieldKind::OwnWidget && !assumption.from_import;
  words.screenshot =
      of_another_report ? say("account.screenshot.led_by", figures) : screenshot_text(*assumption.screenshot);
  return words;
}

Json assumption_json(const Assumption& assumption) { return words_json(assumption.id, words_of(assumption)); }

std::string supposing_text(const Assumption& assumption, End end) {
  const AssumptionWords words = words_of(assumption);
  std::string subject = words.subject;
  const bool is_name = std::ranges::any_of(heroes(), [&](const Hero& hero) { return subject.starts_with(hero.name); });
  if (!is_name && !subject.starts_with("Truegold") && !subject.empty())
    subject.replace(0, 1, folded(subject.substr(0, 1)));
  return say("account.supposing", Json::object({{"subject", subject}, {"end", words.ends[end]}}));
}

std::string key_to_settle(const Assumption& assumption) {
  if (!assumption.as_saved) return example_of(assumption).key;
  return split_at(split_at(assumption.as_saved->example, "=").front(), "\"").back();
}

std::string what_if_notice(const Account& account) {
  if (account.what_ifs.empty()) return "";
  std::vector<std::string> values;
  values.reserve(account.what_ifs.size());
  for (const auto& [id, value] : account.what_ifs) {
    values.push_back(
        say("account.what_if.value", Json::object({{"label", label_of(id)}, {"shown", shown_text(id, value)}})));
  }
  return say("account.what_if.notice", Json::object({{"values", fmt::format("{}", fmt::join(values, "; "))}}));
}

Json account_file_json(const Account& account) { return account_json(account, words_of); }

}  // namespace shardwise
