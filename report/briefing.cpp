#include "report/briefing.h"

#include "report/roadmap/views.h"
#include "report/template.h"

namespace shardwise {
namespace {

constexpr std::size_t kNextMoves = 3;

Json roadmap_view(const Briefing& briefing) {
  const Roadmap& roadmap = briefing.roadmap;
  return Json::object({{"name", briefing.name},
                       {"basis", basis_view(briefing)},
                       {"advice", advice_view(roadmap, kNextMoves)},
                       {"plan", plan_view(roadmap.plan)},
                       {"budgets", budgets_view(roadmap)},
                       {"outlook", outlook_view(roadmap)},
                       {"roster", roster_view(roadmap)},
                       {"audit", audit_view(briefing)}});
}

std::string discord_summary(const Briefing& briefing, Json view) {
  constexpr std::size_t kLongestName = 80;
  view.set("name", briefing.name.substr(0, kLongestName));
  // Bytes are counted, which are never fewer than Discord's characters.
  for (std::size_t moves = kNextMoves;; --moves) {
    std::string summary = render("roadmap/summary.md", view.set("advice", advice_view(briefing.roadmap, moves)));
    if (summary.size() < kDiscordMessageLimit || moves == 0) return summary;
  }
}

}  // namespace

std::string roadmap_html(const Briefing& briefing) { return render("roadmap/page.html", roadmap_view(briefing)); }

std::string roadmap_markdown(const Briefing& briefing) {
  const Json view = roadmap_view(briefing);
  return discord_summary(briefing, view) + render("roadmap/details.md", view);
}

std::string roadmap_summary(const Briefing& briefing) { return render("roadmap/summary.txt", roadmap_view(briefing)); }

}  // namespace shardwise
