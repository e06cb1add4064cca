#include "report/import/audit_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <variant>

#include "account/assumption_record.h"
#include "account/fields.h"
#include "account/notation.h"
#include "game/wording.h"
#include "ingest/corrections.h"
#include "ingest/merge.h"
#include "report/account_words.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

AuditGroup group_of(FieldId id) {
  if (id.is_of_a_hero()) return AuditGroup::Heroes;
  if (id.kind >= FieldKind::MarchSize && id.kind <= FieldKind::TroopsOwned) return AuditGroup::Forces;
  if (id.kind == FieldKind::Bonus) return AuditGroup::Bonuses;
  return id.kind >= FieldKind::HeroGear && id.kind <= FieldKind::Stock ? AuditGroup::Gear : AuditGroup::Player;
}

std::string file_of(const Provenance& provenance, Audience audience) {
  return audience == Audience::Shared && provenance.origin == Origin::Typed ? "" : provenance.file;
}

// Each assumption is worded once, however many values rest on it.
std::map<FieldId, std::string> notes_on(const Account& account) {
  std::map<FieldId, std::vector<AssumptionWords>> under;
  for (const Assumption& assumption : account.assumptions) {
    if (assumption.id.kind == AssumptionKind::HeroShards || assumption.id.kind == AssumptionKind::HeroSkills) continue;
    const AssumptionWords words = words_of(assumption);
    for (const FieldId id : assumption.fields) under[id].push_back(words);
  }
  std::map<FieldId, std::string> notes;
  for (const auto& [id, assumptions] : under) {
    std::vector<std::string> subjects;
    subjects.reserve(assumptions.size());
    for (const AssumptionWords& words : assumptions) subjects.push_back(words.subject);
    notes[id] = subjects.size() == 1 ? assumptions.front().reason
                                     : say("import.rests_on",
                                           Json::object({{"subjects", fmt::format("{}", fmt::join(subjects, "; "))}}));
  }
  return notes;
}

Setting leaders_setting(const ReportPeel& peel) {
  std::vector<HeroId> leaders;
  leaders.reserve(peel.layers.leaders.size());
  for (const LeaderBuild& leader : peel.layers.leaders) leaders.push_back(leader.hero);
  return report_leaders_setting(leaders);
}

// Its key, value and setting.
AuditLine plain_line(const ReportValue& value, const ReportPeel& peel) {
  const auto* size = std::get_if<Percent>(&value.value);
  const auto percent_line = [&](const std::string& key, bool can_be_typed) {
    return AuditLine{.key = key,
                     .shown = fmt::format("{:+.1f}%", size->points),
                     .value = *size,
                     .setting = can_be_typed ? std::optional(Setting{key, value_text(*size)}) : std::nullopt};
  };
  switch (value.part) {
    case ReportPart::Figure:
      return percent_line(displayed_key(value.line, value.stat), true);
    case ReportPart::PopupRow:
      return percent_line(fmt::format("report.special.{}.{}", name_of(value.row), name_of(value.stat)), false);
    case ReportPart::TypedBuff:
      return percent_line("report.buffs." + value.buff->key, true);
    case ReportPart::ClassLeader: {
      const auto& leader = std::get<SupposedLeader>(value.value);
      return {.key = fmt::format("report.leaders.{}", name_of(value.line)),
              .shown = leader_text(leader),
              .value = leader.hero ? hero_of(*leader.hero).key : "none",
              .setting = leaders_setting(peel)};
    }
    case ReportPart::FightRole: {
      const Role role = std::get<Role>(value.value);
      return {.key = "report.role",
              .shown = say("account.role", role),
              .value = role,
              .setting = Setting{"report.role", std::string(name_of(role))}};
    }
    case ReportPart::AllBuffs:
      break;
  }
  const bool some_read = std::ranges::contains(peel.values, ReportPart::PopupRow, &ReportValue::part) && value.doubt;
  return {.key = "report.buffs",
          .shown = say("account.assumption.report.buffs.assumed", Json::object({{"some_read", some_read}})),
          .value = "none",
          .setting = Setting{"report.buffs", "none"}};
}

AuditLine report_line(const ReportValue& value, const ReportPeel& peel, Audience audience) {
  AuditLine line = plain_line(value, peel);
  line.group = AuditGroup::Report;
  line.label = say("import.part", value.part,
                   Json::object({{"Class", title_text(value.line)},
                                 {"stat", title_text(value.stat)},
                                 {"row", say("import.row", value.row)},
                                 {"buff", value.buff != nullptr ? value.buff->name : ""},
                                 {"of_enemy", value.buff != nullptr && value.buff->against_enemy}}));
  line.origin = value.provenance.origin;
  line.file = file_of(value.provenance, audience);
  if (value.doubt) line.note = say("account.reason", *value.doubt);
  line.crop = value.crop;
  return line;
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json base64_or_null(const Thumbnail& crop) { return text_or_null(base64_of(crop.jpeg)); }

std::string typed_form(const std::optional<Setting>& setting) {
  return setting ? setting->key + "=" + setting->value : "";
}

}  // namespace

std::vector<AuditLine> audit_lines(const Import& imported, Audience audience) {
  const Account& account = imported.account;
  std::vector<AuditLine> lines;
  if (imported.peel) {
    for (const ReportValue& value : imported.peel->values)
      lines.push_back(report_line(value, *imported.peel, audience));
  }
  std::map<FieldId, std::string> notes = notes_on(account);
  std::vector<FieldId> fields = account_fields();
  // The heroes that matter most come first.
  std::ranges::stable_sort(fields, std::greater{},
                           [](FieldId id) { return id.is_of_a_hero() ? hero_of(id.hero).rarity : Rarity{}; });
  for (const FieldId id : fields) {
    const auto found = account.provenance.find(id);
    if (found == account.provenance.end()) continue;
    const auto value = value_of(account, id);
    // One assumption covers the shards and the skills of every hero.
    if (!value || (!account.knows(id) && !notes.contains(id))) continue;
    const Provenance& provenance = found->second;
    AuditLine& line = lines.emplace_back(AuditLine{group_of(id), key_of(id), label_of(id), shown_text(id, *value),
                                                   plain_json(*value), provenance.origin, file_of(provenance, audience),
                                                   notes[id], short_setting_of({id, *value})});
    if (const auto crop = imported.crops.find(id); crop != imported.crops.end()) line.crop = crop->second.picture;
  }
  std::ranges::stable_sort(lines, {}, &AuditLine::group);
  return lines;
}

Json line_json(const AuditLine& line) {
  return Json::object(
      {{"key", line.key}, {"label", line.label}, {"shown", line.shown}, {"origin", line.origin}, {"file", line.file}});
}

Json audit_json(const Import& imported) {
  const auto value_json = [&](const AuditLine& line) {
    const auto conflict = std::ranges::find(imported.conflicts, line.key,
                                            [](const Conflict& each) { return key_of(each.kept.assignment.field); });
    const bool has_conflict = conflict != imported.conflicts.end() && line.note.empty();
    return line_json(line)
        .set("value", line.value)
        .set("file", text_or_null(line.file))
        .set("crop", base64_or_null(line.crop))
        .set("note", text_or_null(has_conflict
                                      ? say("import.conflict_line", conflict_json(imported, *conflict, Audience::Owner))
                                      : line.note))
        .set("set", text_or_null(typed_form(line.setting)));
  };
  const auto card_json = [](const UnknownCard& card) {
    return Json::object({{"file", card.file}, {"card", card.card}, {"crop", base64_or_null(card.picture)}});
  };
  const auto file_json = [&](const FileVerdict& verdict) {
    return Json::object({{"file", verdict.file},
                         {"use", verdict.use},
                         {"note", verdict_text(imported, verdict, Audience::Owner)},
                         {"set", text_or_null(typed_form(setting_to_keep(imported, verdict)))}});
  };
  Json faces = Json::object();
  for (const auto& [hero, card] : imported.faces) faces.set(hero_of(hero).key, base64_of(card.jpeg));
  return Json::object({{"usable", is_usable(imported)},
                       {"warnings", Json::array(source_warnings(imported, Audience::Owner))},
                       {"values", Json::array(audit_lines(imported, Audience::Owner), value_json)},
                       {"faces", std::move(faces)},
                       {"unknown_cards", Json::array(imported.unknown_cards, card_json)},
                       {"files", Json::array(imported.files, file_json)},
                       {"groups", groups_json(imported)},
                       {"groups_question", imported.choice ? Json(choice_question(imported)) : Json()}});
}

}  // namespace shardwise
