#include "report/rulebook.h"

#include "game/mechanics.h"
#include "game/sources.h"
#include "game/wording.h"
#include "report/template.h"

namespace shardwise {
namespace {

Json mechanic_json(const Mechanic& mechanic) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  return Json::object({{"key", mechanic.key},
                       {"title", mechanic.title},
                       {"grade", mechanic.evidence.grade},
                       {"rule", mechanic.rule},
                       {"evidence", mechanic.evidence_text},
                       {"sources", Json::array(mechanic.evidence.sources)},
                       {"switch", mechanic.rival_switch},
                       {"rival", or_null(mechanic.rival)},
                       {"published", or_null(mechanic.published)},
                       {"maths", or_null(mechanic.maths)},
                       {"test", or_null(mechanic.test)}});
}

Json source_json(const Citation& source) { return Json::object({{"key", source.key}, {"title", source.title}}); }

}  // namespace

Json rulebook_json() {
  return Json::object({{"mechanics", Json::array(mechanics(), mechanic_json)},
                       {"not_modelled", Json::array(not_modelled())},
                       {"credits", Json::array(sources(), source_json)},
                       {"data_date", catalogue_date()}});
}

std::string rulebook_text(RulebookPage page) {
  constexpr EnumArray<RulebookPage, std::string_view> kTemplates{
      names("rules/list.txt", "rules/mechanics.md", "rules/decisions.md")};
  const auto view = [](const Mechanic& mechanic) {
    return mechanic_json(mechanic).set("grade", title_text(mechanic.evidence.grade));
  };
  return render(kTemplates[page], rulebook_json().set("mechanics", Json::array(mechanics(), view)));
}

}  // namespace shardwise
