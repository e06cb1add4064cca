#include "game/mechanics.h"

#include <algorithm>

#include "game/sources.h"
#include "support/json_input.h"

namespace shardwise {
namespace {

struct Rulebook {
  std::vector<Mechanic> mechanics;
  std::vector<std::string> not_modelled;
};

Mechanic read_mechanic(const JsonInput& record) {
  record.allow_only({"title", "grade", "rule", "evidence", "sources", "switch", "rival", "published", "maths", "test",
                     "shapes_advice"});
  Mechanic mechanic{.key = record.key(),
                    .title = record.at("title").text(),
                    .rule = record.at("rule").text(),
                    .evidence = read_evidence(record),
                    .evidence_text = record.at("evidence").text()};
  if (mechanic.evidence.grade == Grade::Speculative || record.find("switch")) {
    mechanic.rival_switch = record.at("switch").choice<Switch>();
    mechanic.rival = record.at("rival").text();
  }
  if (const auto published = record.find("published")) mechanic.published = published->text();
  if (const auto shapes = record.find("shapes_advice")) mechanic.shapes_advice = shapes->boolean();
  if (mechanic.rival_switch || record.find("maths")) {
    mechanic.maths = record.at("maths").text();
    mechanic.test = record.at("test").text();
  }
  return mechanic;
}

Rulebook read_rulebook(const JsonInput& file) {
  Rulebook book{.not_modelled = file.at("not_modelled").texts()};
  for (const JsonInput& record : file.at("mechanics").members()) book.mechanics.push_back(read_mechanic(record));
  for (const Switch which : kEvery<Switch>) {
    if (std::ranges::count(book.mechanics, which, &Mechanic::rival_switch) != 1) {
      file.at("mechanics").fail("exactly one must have the switch " + std::string(name_of(which)));
    }
  }
  return book;
}

const Rulebook& rulebook() {
  static const Rulebook kBook = read_rulebook(game_file("mechanics.json"));
  return kBook;
}

}  // namespace

std::span<const Mechanic> mechanics() { return rulebook().mechanics; }
std::span<const std::string> not_modelled() { return rulebook().not_modelled; }

const Mechanic& mechanic_of(Switch which) { return *std::ranges::find(mechanics(), which, &Mechanic::rival_switch); }

std::vector<HeroId> heroes_concerned(Switch which) {
  const auto is_rewritten = [&](const Skill& skill) {
    return skill.evidence.grade == Grade::Speculative &&
           std::ranges::contains(skill.rivals, which, &RivalReading::chosen_by);
  };
  std::vector<HeroId> concerned;
  for (const Hero& hero : heroes()) {
    if (std::ranges::any_of(hero.skills, is_rewritten)) concerned.push_back(hero.id);
  }
  return concerned;
}

}  // namespace shardwise
