#include "report/alliance.h"

#include <fmt/core.h>

#include <algorithm>

#include "account/notation.h"
#include "game/sources.h"
#include "game/wording.h"
#include "report/template.h"

namespace shardwise {
namespace {

Json member_view(const Member& member) {
  const Roadmap& roadmap = *member.roadmap;
  const Plan& plan = roadmap.plan;
  const std::string next =
      plan.steps.empty() ? "Nothing to buy"
                         : fmt::format("{} to {}", hero_of(plan.steps[0].hero).name, stars_text(plan.steps[0].to));
  const std::string strength = troops_text(plan.strength_before);
  return Json::object({{"name", member.name},
                       {"folder", member.folder},
                       {"generation", roadmap.generation},
                       {"strength", strength},
                       {"gain", gain_text(plan.gain)},
                       {"next", next},
                       {"rally", names_text(roadmap.before.scenarios[Scenario::Rally].leaders)},
                       {"joiner", names_text(roadmap.before.scenarios[Scenario::Joining].leaders)},
                       {"assumptions", member.assumptions},
                       {"columns", fmt::format("{:<24.24} {:>3} {:>12} {:>8}", member.name, roadmap.generation,
                                               strength, gain_text(plan.gain))}});
}

Json alliance_view(const std::vector<Member>& members) {
  Json planned = Json::array();
  Json failed = Json::array();
  for (const Member& member : members) {
    if (member.roadmap) {
      planned.push(member_view(member));
    } else {
      failed.push(Json::object({{"name", member.name}}));
    }
  }
  return Json::object(
      {{"count", members.size()}, {"members", planned}, {"failed", failed}, {"data_date", catalogue_date()}});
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
