#include "app/roadmap.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/bear.h"
#include "app/saved_account.h"
#include "report/account_words.h"
#include "report/roadmap/results_json.h"
#include "report/template.h"
#include "report/upgrades/upgrades_words.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise::app {
namespace {

Json member_json(const Member& member) {
  Json row =
      member.roadmap ? to_json(*member.roadmap).set("folder", member.folder) : Json::object({{"error", member.error}});
  return row.set("name", member.name);
}

}  // namespace

Answer roadmap(const Source& source, const RoadmapRequest& request, Context& context) {
  return answer_of(plan_account(source, load_account(source, {}, context), request, context));
}

PlannedAccount plan_account(const Source& source, Import imported, const RoadmapRequest& request, Context& context) {
  apply_facts(request.overrides, imported);
  PlannedAccount planned{.account_text = saved_account_text(imported.account, source.id)};
  Briefing& briefing = planned.briefing;
  briefing.name = source.title;
  briefing.changes = changes_since(request.earlier_account, imported.account, source);
  apply_what_ifs(request.overrides, imported);
  briefing.source = std::move(imported);
  briefing.roadmap = make_roadmap(briefing.source.account, request.plan, request.depth, context.progress);
  briefing.checklist = checklist_for(briefing.source.account, briefing.roadmap);
  if (request.depth == Depth::Full) {
    add_bear_section(briefing, request.plan);
    briefing.extras.push_back(upgrades_section(plan_upgrades(briefing.source.account, request.plan, context.progress)));
  }
  return planned;
}

std::vector<OutputFile> files_of(const PlannedAccount& planned) {
  return {{"roadmap.html", roadmap_html(planned.briefing)},
          {"roadmap.md", roadmap_markdown(planned.briefing)},
          {std::string(kAccountFileName), planned.account_text}};
}

Answer answer_of(const PlannedAccount& planned) {
  const Briefing& briefing = planned.briefing;
  return {briefing_json(briefing), roadmap_summary(briefing), files_of(planned)};
}

std::string digest_of(Import imported) {
  // Other files say nothing, and one of them may be the log of this very program.
  std::erase_if(imported.files, [](const FileVerdict& file) { return !file.screen && file.use == FileUse::Unrelated; });
  const std::string account = saved_account_text(imported.account, "");
  return account + findings_json({.source = std::move(imported)}).line();
}

Answer alliance_table(const std::vector<Member>& members) {
  if (std::ranges::none_of(members, [](const Member& member) { return member.roadmap.has_value(); })) {
    throw InputError(say("source.no_member"));
  }
  return {Json::object({{"accounts", Json::array(members, member_json)}}),
          alliance_summary(members),
          {{"roadmap.html", alliance_html(members)}, {"roadmap.md", alliance_markdown(members)}}};
}

Member member_of(std::string name, std::string folder, PlannedAccount planned) {
  return {std::move(name), std::move(folder), std::move(planned.briefing.roadmap),
          what_if_notice(planned.briefing.source.account)};
}

std::string member_folder(const Source& source) {
  constexpr std::size_t kLongest = 40;
  // Only what needs no escaping in a link.
  std::string plain = folded(source.title.substr(0, kLongest));
  std::erase_if(plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return fmt::format("members/{}-{}", plain.empty() ? "account" : plain, source.id);
}

}  // namespace shardwise::app
