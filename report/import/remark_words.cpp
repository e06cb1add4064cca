#include "report/import/remark_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "account/notation.h"
#include "game/wording.h"
#include "ingest/corrections.h"
#include "report/account_words.h"
#include "report/readings/reading_view.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::size_t kFilesNamed = 6;

std::string file_text(const Import& imported, const std::string& file, Audience audience) {
  return file.empty() || may_name(imported, file, audience) ? file : say("import.another_file");
}

std::string files_text(std::vector<std::string> files) {
  if (files.size() > kFilesNamed) {
    const std::size_t more = files.size() - kFilesNamed + 1;
    files.resize(kFilesNamed);
    files.back() = say("import.more_files", Json::object({{"count", more}}));
  }
  return listed(files);
}

// "Zoe" for any of Zoe's values but the widget, so that a roster's verdict is a list of names.
std::string topics_text(const std::vector<FieldId>& fields) {
  std::vector<std::string> topics;
  for (const FieldId id : fields) {
    const std::string own_topic = fmt::format("import.topic.{}", name_of(id.kind));
    std::string topic = id.is_of_a_hero() && id.kind != FieldKind::OwnWidget ? hero_of(id.hero).name : label_of(id);
    if (has_sentence(own_topic))
      topic = say(own_topic, Json::object({{"class", id.line}, {"stat", title_text(id.stat)}}));
    if (!std::ranges::contains(topics, topic)) topics.push_back(std::move(topic));
  }
  return listed(topics);
}

std::string fault_text(const NegativeRemainder& fault) {
  return say("import.fault", Json::object({{"class", fault.line},
                                           {"stat", title_text(fault.stat)},
                                           {"before", fmt::format("{:.1f}%", fault.step.before.points)},
                                           {"after", fmt::format("{:.1f}%", fault.step.after.points)},
                                           {"layer", say("import.layer", fault.step.layer)}}));
}

std::string as_sentence(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text.empty() || text.back() == '.' ? text : text + ".";
}

std::string remark_text(const Import& imported, const Remark& remark, Audience audience) {
  if (remark.skip) return as_sentence(say("source.skipped", *remark.skip, Json::object({{"cause", remark.cause}})));
  if (remark.kind == RemarkKind::Unreadable) return as_sentence(remark.cause);
  std::vector<std::string> blanks;
  blanks.reserve(remark.blanks.size());
  for (const ocr::BlankReason reason : remark.blanks) blanks.push_back(say(reason));
  const FieldId first = remark.fields.empty() ? FieldId{} : remark.fields.front();
  return say("import.remark", remark.kind,
             Json::object({{"file", file_text(imported, remark.file, audience)},
                           {"count", grouped(remark.figure)},
                           {"topics", topics_text(remark.fields)},
                           {"hero", hero_of(first.hero).name},
                           {"generation", hero_of(first.hero).generation},
                           {"figure_key", displayed_key(first.line, first.stat)},
                           {"blanks", fmt::format("{}", fmt::join(blanks, "; "))},
                           {"fault", remark.fault ? fault_text(*remark.fault) : ""},
                           {"mismatch", remark.mismatch ? say("import.mismatch", *remark.mismatch) : ""}}));
}

Setting with_mine(const Import& imported, const std::vector<std::string>& files) {
  return {std::string(kMineKey),
          fmt::format("{}{}{}", imported.mine, imported.mine.empty() ? "" : ",", fmt::join(files, ","))};
}

std::string command_for(const Import& imported, const Setting& setting) {
  const std::string command = set_command(imported, Audience::Owner);
  return command.empty() ? "" : command + " " + typed_text(setting);
}

// Pictures that were set aside, or could not be read, for one reason.
std::string loss_text(const Import& imported, const std::vector<const FileVerdict*>& lost, Audience audience) {
  std::vector<std::string> files;
  files.reserve(lost.size());
  for (const FileVerdict* verdict : lost) files.push_back(verdict->file);
  const FileVerdict& first = *lost.front();
  const bool is_owner = audience == Audience::Owner;
  const auto keep = is_owner ? setting_to_keep(imported, first) : std::nullopt;
  return say("import.lost", first.use,
             Json::object({{"count", files.size()},
                           {"files", is_owner ? files_text(files) : ""},
                           {"why", remark_text(imported, first.remarks.back(), audience)},
                           {"command", keep ? command_for(imported, with_mine(imported, files)) : ""}}));
}

std::string group_title(const PictureGroup& group) {
  std::vector<std::string> heroes;
  std::ranges::transform(group.best_heroes, std::back_inserter(heroes), leader_text);
  std::vector<std::string> parts;
  if (!heroes.empty()) parts.push_back(listed(heroes));
  if (group.top_level > 0) parts.push_back(say("import.choice.level", Json::object({{"level", group.top_level}})));
  if (group.mean_bonus) {
    parts.push_back(
        say("import.choice.bonuses", Json::object({{"bonus", fmt::format("{:.0f}%", group.mean_bonus->points)}})));
  }
  return parts.empty() ? group.files.front() : fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace

bool may_name(const Import& imported, const std::string& file, Audience audience) {
  if (audience == Audience::Owner || file == kCorrectionsFileName) return true;
  const auto verdict = std::ranges::find(imported.files, file, &FileVerdict::file);
  return verdict != imported.files.end() && verdict->use == FileUse::Used && verdict->screen;
}

std::string verdict_text(const Import& imported, const FileVerdict& verdict, Audience audience) {
  std::vector<std::string> sentences;
  sentences.reserve(verdict.remarks.size());
  for (const Remark& remark : verdict.remarks) sentences.push_back(remark_text(imported, remark, audience));
  return fmt::format("{}", fmt::join(sentences, " "));
}

Json conflict_json(const Import& imported, const Conflict& conflict, Audience audience) {
  const auto side = [&](const Conflict::Side& each) {
    return Json::object({{"shown", shown_text(each.assignment.field, each.assignment.value)},
                         {"file", file_text(imported, each.file, audience)}});
  };
  const bool is_of_all = conflict.reason == ConflictReason::ReportBelowOverview;
  return Json::object({{"label", is_of_all ? say("import.mean_bonus") : label_of(conflict.kept.assignment.field)},
                       {"kept", side(conflict.kept)},
                       {"dropped", side(conflict.dropped)},
                       {"reason", say("import.conflict", conflict.reason)}});
}

std::vector<std::string> source_warnings(const Import& imported, Audience audience) {
  std::map<std::pair<FileUse, std::string>, std::vector<const FileVerdict*>> by_reason;
  for (const FileVerdict& verdict : imported.files) {
    if ((verdict.use != FileUse::SetAside && verdict.use != FileUse::Unreadable) || imported.choice) continue;
    by_reason[{verdict.use, remark_text(imported, verdict.remarks.back(), audience)}].push_back(&verdict);
  }
  std::vector<std::string> warnings;
  warnings.reserve(by_reason.size() + imported.warnings.size());
  for (const auto& [reason, lost] : by_reason) warnings.push_back(loss_text(imported, lost, audience));
  for (const Remark& warning : imported.warnings) warnings.push_back(remark_text(imported, warning, audience));
  return warnings;
}

std::string set_command(const Import& imported, Audience audience) {
  if (imported.source.empty()) return "";
  std::filesystem::path path = imported.source;
  if (audience == Audience::Shared) path = (path.has_filename() ? path : path.parent_path()).filename();
  // A name that starts with a dash would be taken for an option.
  return "shardwise set " + shell_word((path.string().starts_with('-') ? "./" : "") + path.string());
}

std::optional<Setting> setting_to_keep(const Import& imported, const FileVerdict& verdict) {
  const RemarkKind reason = verdict.remarks.back().kind;
  const bool is_certain = reason == RemarkKind::OtherGame || reason == RemarkKind::NotAgainstAPlayer;
  if (verdict.use != FileUse::SetAside || !verdict.screen || is_certain || imported.choice) return std::nullopt;
  return with_mine(imported, {verdict.file});
}

Json groups_json(const Import& imported) {
  if (!imported.choice) return Json::array();
  return Json::array(imported.choice->groups, [&](const PictureGroup& group) {
    const Setting setting = with_mine(imported, {group.files.front()});
    return Json::object({{"title", group_title(group)},
                         {"files", Json::array(group.files)},
                         {"listed", fmt::format("{}", fmt::join(group.files, ", "))},
                         {"set", setting.key + "=" + setting.value},
                         {"command", command_for(imported, setting)}});
  });
}

std::string choice_question(const Import& imported) {
  return say("import.choice.question", Json::object({{"mismatch", say("import.mismatch", imported.choice->reason)}}));
}

std::string choice_text(const Import& imported) {
  std::string text = render("import/choice.txt", Json::object({{"source", imported.source},
                                                               {"question", choice_question(imported)},
                                                               {"groups", groups_json(imported)},
                                                               {"unplaced", listed(imported.choice->unplaced)}}));
  text.erase(text.find_last_not_of('\n') + 1);
  return text;
}

}  // namespace shardwise
