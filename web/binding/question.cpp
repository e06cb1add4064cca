#include "web/binding/question.h"

#include <fmt/core.h>

#include "ingest/files/folder_contents.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise::web {

Source Question::source(std::string_view group) const {
  const auto titles = request.find("titles");
  const auto title = titles ? titles->find(group) : std::nullopt;
  Source found{.title = title ? title->text() : "", .is_folder = true};
  const std::string prefix = fmt::format("{}/", group);
  for (const InputFile& file : files) {
    if (file.name.starts_with(prefix)) found.files.emplace_back(file).name.erase(0, prefix.size());
  }
  if (found.files.size() == 1) {
    const std::string& name = found.files.front().name;
    found.is_folder = !folded(name).ends_with(".json") || is_corrections_file(name);
    if (!found.is_folder) found.name = name;
  }
  return found;
}

bool Question::flag(std::string_view key) const {
  const auto value = request.find(key);
  return value && value->boolean();
}

std::string Question::text(std::string_view key) const {
  const auto value = request.find(key);
  return value ? value->text() : "";
}

std::vector<std::string> Question::texts(std::string_view key) const {
  const auto list = request.find(key);
  return list ? list->texts() : std::vector<std::string>{};
}

std::vector<HeroId> Question::heroes(std::string_view key) const {
  std::vector<HeroId> ids;
  for (const std::string& name : texts(key)) ids.push_back(hero_named(name).id);
  return ids;
}

app::Overrides Question::overrides() const { return {texts("facts"), texts("what_ifs"), say("source.the_app")}; }

Rules Question::rules() const {
  Rules chosen;
  if (const auto set = request.find("rules")) chosen.set = set->choice<RuleSet>();
  for (const std::string& name : texts("switches")) chosen = chosen.with(parse_choice<Switch>(name));
  return chosen;
}

PlanOptions Question::plan_options() const {
  PlanOptions options{.rules = rules(), .pinned = heroes("pin"), .excluded = heroes("exclude")};
  if (const auto weights = request.find("weights")) {
    options.weights.emplace();
    for (const JsonInput& weight : weights->members())
      (*options.weights)[weight.key_choice<Scenario>()] = weight.number(0);
  }
  return options;
}

}  // namespace shardwise::web
