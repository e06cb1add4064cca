#include "report/rulebook.h"

#include <algorithm>

#include "game/mechanics.h"
#include "game/sources.h"
#include "report/template.h"
#include "report/words.h"

namespace shardwise {
namespace {

Json facts_of(const Mechanic& mechanic) {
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

Json mechanic_json(const Mechanic& mechanic) {
  Json json = facts_of(mechanic);
  std::vector<std::string> lines{mechanic.rule, say("rules.evidence", json)};
  if (mechanic.rival_switch) lines.push_back(say("rules.rival", json));
  if (!mechanic.published.empty()) lines.push_back(say("rules.published", json));
  return json.set("lines", Json::array(lines));
}

Section unsure_heroes() {
  Section section{say("rules.unsure_heroes")};
  for (const Hero& hero : heroes()) {
    std::string skills;
    for (const Skill& skill : hero.skills) {
      if (skill.evidence.grade == Grade::Speculative) skills += (skills.empty() ? "" : ", ") + skill.name;
    }
    if (skills.empty()) continue;
    section.lines.push_back(say("rules.unsure_hero", Json::object({{"hero", hero.name}, {"skills", skills}})));
  }
  return section;
}

Words rulebook_words() {
  Words words{
      .sections = {unsure_heroes(), {say("rules.not_modelled"), {not_modelled().begin(), not_modelled().end()}}}};
  Json counts = Json::object({{"all", mechanics().size()}});
  for (const Grade grade : kEvery<Grade>) {
    const auto has_grade = [grade](const Mechanic& mechanic) { return mechanic.evidence.grade == grade; };
    counts.set(name_of(grade), std::ranges::count_if(mechanics(), has_grade));
    words.lines.push_back(say("rules.meaning", grade));
  }
  words.headline = say("rules.headline", counts);
  words.lines.push_back(say("rules.data_date", Json::object({{"data_date", catalogue_date()}})));
  return words;
}

Json source_json(const Citation& source) { return Json::object({{"key", source.key}, {"title", source.title}}); }

}  // namespace

Json rulebook_json() {
  return Json::object({{"mechanics", Json::array(mechanics(), mechanic_json)},
                       {"not_modelled", Json::array(not_modelled())},
                       {"credits", Json::array(sources(), source_json)},
                       {"data_date", catalogue_date()},
                       {"words", to_json(rulebook_words())}});
}

std::string rulebook_text(RulebookPage page) {
  constexpr EnumArray<RulebookPage, std::string_view> kTemplates{
      names("rules/list.txt", "rules/mechanics.md", "rules/decisions.md")};
  const auto view = [](const Mechanic& mechanic) {
    return mechanic_json(mechanic).set("grade", say("rules.grade", mechanic.evidence.grade));
  };
  return render(kTemplates[page], rulebook_json().set("mechanics", Json::array(mechanics(), view)));
}

}  // namespace shardwise
