#include "benchmark/strength/setup.h"

#include <algorithm>
#include <numeric>

#include "support/embedded.h"
#include "support/input_error.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

struct ScenarioRecord {
  std::string title;
  std::string phrase;
  std::string description;
  std::vector<Engagement> by_generation;
};

struct Style {
  Weights weights;
  NewcomerTerms newcomer;
};

struct Setup {
  ByScenario<ScenarioRecord> scenarios;
  std::vector<Scenario> joined;
  int joiner_slots = 0;
  Percent dummy_bonus_per_generation;
  WidgetLevel typical_widget_level;
  EnumArray<PlayStyle, Style> styles;
};

JsonInput data_file(const std::string& name) {
  return JsonInput::parse(benchmark_data()[name], "benchmark/data/" + name);
}

TroopShares read_formation(const JsonInput& eras, int generation) {
  TroopShares shares;
  for (const JsonInput& era : eras.items()) {
    era.allow_only({"from_generation", "split"});
    const auto from = era.find("from_generation");
    if (from && from->integer(1, 100) > generation) break;
    shares.values = read_array<kCountOf<TroopClass>>(era.at("split"), [](const auto& n) { return n.number(0, 100); });
  }
  return shares;
}

std::vector<Engagement> read_engagements(const JsonInput& record, const JsonInput& formations) {
  record.allow_only(
      {"title", "phrase", "description", "role", "marches", "formation", "dummy_formation", "has_joiners"});
  std::vector<Engagement> engagements;
  for (const Generation& generation : generations()) {
    const auto formation = [&](std::string_view key) {
      return read_formation(formations.at(record.at(key).text()), generation.number);
    };
    engagements.push_back({record.at("role").choice<Role>(), record.at("marches").integer(1, 15),
                           formation("formation"), formation("dummy_formation"), record.at("has_joiners").boolean()});
  }
  return engagements;
}

Style read_style(const JsonInput& record) {
  record.allow_only({"weights", "newcomer"});
  const JsonInput newcomer = record.at("newcomer");
  Style style{.newcomer = {newcomer.at("roulette_shards").as<Shards>(), newcomer.at("widget").as<WidgetLevel>()}};
  for (const Scenario each : kEvery<Scenario>) style.weights[each] = record.at("weights").at(name_of(each)).number(0);
  return style;
}

Setup read_setup() {
  const JsonInput file = data_file("scenarios.json");
  Setup setup{.joiner_slots = file.at("joiners").integer(1, 4),
              .dummy_bonus_per_generation = file.at("dummy_bonus_per_generation").percent(),
              .typical_widget_level = file.at("typical_widget_level").as<WidgetLevel>()};
  for (const Scenario scenario : kEvery<Scenario>) {
    const JsonInput record = file.at("scenarios").at(name_of(scenario));
    setup.scenarios[scenario] = {record.at("title").text(), record.at("phrase").text(),
                                 record.at("description").text()};
    if (scenario == Scenario::Joining) {
      setup.joined = read_list(record.at("joins"), [](const JsonInput& name) { return name.choice<Scenario>(); });
    } else {
      setup.scenarios[scenario].by_generation = read_engagements(record, file.at("formations"));
    }
  }
  const JsonInput styles = data_file("play_styles.json").at("styles");
  for (const PlayStyle style : kEvery<PlayStyle>) setup.styles[style] = read_style(styles.at(name_of(style)));
  return setup;
}

const Setup& setup() {
  static const Setup kSetup = read_setup();
  return kSetup;
}

}  // namespace

std::string_view title_of(Scenario scenario) { return setup().scenarios[scenario].title; }
std::string_view phrase_of(Scenario scenario) { return setup().scenarios[scenario].phrase; }
std::string_view description_of(Scenario scenario) { return setup().scenarios[scenario].description; }

Engagement engagement_of(Scenario scenario, int generation) {
  return setup().scenarios[scenario].by_generation.at(generation - 1);
}

const std::vector<Scenario>& joined_scenarios() { return setup().joined; }
int joiner_slots() { return setup().joiner_slots; }
Percent dummy_bonus(int generation) { return setup().dummy_bonus_per_generation * generation; }
WidgetLevel typical_widget_level() { return setup().typical_widget_level; }
NewcomerTerms newcomer_terms(PlayStyle style) { return setup().styles[style].newcomer; }

Weights weights_of(PlayStyle style, const PlanOptions& options) {
  Weights weights = options.weights.value_or(setup().styles[style].weights);
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (std::ranges::min(weights) < 0 || !(total > 0)) {
    throw InputError("weights: none may be negative, and at least one must be above 0");
  }
  for (double& weight : weights) weight /= total;
  return weights;
}

}  // namespace shardwise
