#include "report/alliance.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "game/sources.h"
#include "game/wording.h"
#include "report/roadmap/answer.h"
#include "report/template.h"

namespace shardwise {
namespace {

std::string terminal_columns(std::string_view name, std::string_view generation, std::string_view strength) {
  return fmt::format("{:<24.24} {:>3} {:>12}", name, generation, strength);
}

Json strength_cell(std::string label, double strength, std::string heroes) {
  return Json::object({{"label", std::move(label)},
                       {"value", std::llround(strength)},
                       {"shown", troops_text(strength)},
                       {"heroes", std::move(heroes)}});
}

Json member_view(const Member& member) {
  const Roadmap& roadmap = *member.roadmap;
  const Ranking& today = roadmap.before;
  Json cells = Json::array();
  cells.push(strength_cell(say("advice.alliance.strength"), today.strength, ""));
  for (const Scenario scenario : kEvery<Scenario>) {
    const ScenarioResult& result = today.scenarios[scenario];
    cells.push(strength_cell(say("scenario.title", scenario), result.strength, names_text(result.leaders)));
  }
  return Json::object(
      {{"name", member.name},
       {"folder", member.folder},
       {"generation", roadmap.generation},
       {"cells", cells},
       {"headline", headline_of(roadmap)},
       {"close", roadmap.advice.close_call.has_value()},
       {"columns", terminal_columns(member.name, std::to_string(roadmap.generation), troops_text(today.strength))}});
}

Json alliance_view(const std::vector<Member>& members) {
  std::vector<const Member*> planned;
  Json failed = Json::array();
  for (const Member& member : members) {
    if (member.roadmap) {
      planned.push_back(&member);
    } else {
      failed.push(Json::object({{"name", member.name}}));
    }
  }
  std::ranges::stable_sort(planned, std::greater{},
                           [](const Member* member) { return member->roadmap->before.strength; });
  Json roles = Json::array();
  roles.push(say("advice.alliance.strength"));
  for (const Scenario scenario : kEvery<Scenario>) roles.push(say("scenario.title", scenario));
  const auto what_if = std::ranges::find_if(members, [](const Member& member) { return !member.what_if.empty(); });
  return Json::object(
      {{"count", members.size()},
       {"what_if", what_if == members.end() ? "" : what_if->what_if},
       {"roles", roles},
       {"head", terminal_columns(say("advice.alliance.account"), say("advice.alliance.generation_short"),
                                 say("advice.alliance.strength"))},
       {"members", Json::array(planned, [](const Member* member) { return member_view(*member); })},
       {"failed", failed},
       {"data_date", catalogue_date()}});
}

}  // namespace

std::string alliance_html(const std::vector<Member>& members) {
  return render("alliance/page.html", alliance_view(members));
}
std::string alliance_markdown(const std::vector<Member>& members) {
  return render("alliance/table.md", alliance_view(members));
}
std::string alliance_summary(const std::vector<Member>& members) {
  return render("alliance/table.txt", alliance_view(members));
}

}  // namespace shardwise
