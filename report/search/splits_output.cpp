#include "report/search/splits_output.h"

#include "game/io/text.h"
#include "report/search/wording.h"
#include "report/template.h"

namespace shardwise {

std::string splits_text(const SplitSurvey& survey) {
  return render("search/splits.txt", Json::object({{"march", grouped(survey.march.value)},
                                                   {"step", grouped(survey.step.value)},
                                                   {"candidates", grouped(survey.candidates)},
                                                   {"wins", grouped(survey.wins)},
                                                   {"best", outcome_text(survey.best)},
                                                   {"given", outcome_text(survey.given)},
                                                   {"tier_assumed", Json::array(survey.tier_assumed)},
                                                   {"interrupted", survey.interrupted}}));
}

Json to_json(const SplitSurvey& survey) {
  return Json::object({{"march", survey.march},
                       {"step", survey.step},
                       {"candidates", survey.candidates},
                       {"wins", survey.wins},
                       {"best_margin", survey.best.margin},
                       {"best_troops", survey.best.troops},
                       {"given_margin", survey.given.margin},
                       {"given_troops", survey.given.troops},
                       {"tier_assumed", Json::array(survey.tier_assumed)},
                       {"interrupted", survey.interrupted}});
}

}  // namespace shardwise
