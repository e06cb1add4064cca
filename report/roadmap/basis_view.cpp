#include <algorithm>

#include "game/sources.h"
#include "game/wording.h"
#include "report/roadmap/views.h"

namespace shardwise {
namespace {

Json rival_readings_view(const std::vector<Doubt>& doubts) {
  Json rows = Json::array();
  for (const Doubt& doubt : doubts) {
    if (doubt.kind == DoubtKind::Assumption) continue;
    rows.push(Json::object({{"subject", doubt.subject}, {"effect", doubt.effect}, {"matters", doubt.changes_plan}}));
  }
  return rows;
}

Json finalist_view(const Finalist& finalist) {
  return Json::object({{"text", finalist.text},
                       {"expected", gain_text(finalist.expected_lead)},
                       {"rolled", gain_text(finalist.rolled_lead)},
                       {"margin", percent_text(finalist.margin)},
                       {"tie", finalist.tie}});
}

Json grades_view(const std::vector<Foundation>& foundations) {
  Json groups = Json::array();
  for (const Grade grade : kEvery<Grade>) {
    const auto count = std::ranges::count(foundations, grade, &Foundation::grade);
    if (count == 0) continue;
    Json mechanics = Json::array();
    for (const Foundation& each : foundations) {
      if (each.grade == grade) mechanics.push(Json::object({{"title", each.title}, {"matters", each.changes_plan}}));
    }
    groups.push(Json::object({{"grade", title_text(grade)}, {"count", count}, {"mechanics", mechanics}}));
  }
  return groups;
}

}  // namespace

Json basis_view(const Briefing& briefing) {
  const Roadmap& roadmap = briefing.roadmap;
  const Checklist& checklist = briefing.checklist;
  constexpr std::size_t kShownUnfolded = 4;
  const std::span assumed(checklist.assumed);
  const std::size_t pressing = std::min(kShownUnfolded, assumed.size());
  const auto names_or_nothing = [](const std::vector<HeroId>& heroes) {
    return heroes.empty() ? "" : names_text(heroes);
  };
  return Json::object({{"generation", roadmap.generation},
                       {"style", roadmap.options.weights ? "Your own weights" : title_text(roadmap.play_style)},
                       {"rules", roadmap.options.rules.set},
                       {"pinned", names_or_nothing(roadmap.options.pinned)},
                       {"excluded", names_or_nothing(roadmap.options.excluded)},
                       {"seed", roadmap.options.seed},
                       {"data_date", catalogue_date()},
                       {"notes", Json::array(roadmap.notes)},
                       {"assumed", Json::array(checklist.assumed, assumption_view)},
                       {"pressing", Json::array(assumed.first(pressing), assumption_view)},
                       {"lesser", Json::array(assumed.subspan(pressing), assumption_view)},
                       {"assumed_count", checklist.assumed.size()},
                       {"next_screenshot", next_screenshot_text(checklist)},
                       {"rivals", rival_readings_view(roadmap.doubts)},
                       {"finalists", Json::array(roadmap.finalists, finalist_view)},
                       {"trials", roadmap.trials},
                       {"grades", grades_view(roadmap.foundations)},
                       {"not_modelled", Json::array(roadmap.not_modelled)}});
}

}  // namespace shardwise
