#include "benchmark/strength/setup.h"

#include <algorithm>
#include <numeric>
#include <string>

#include "benchmark/usual.h"
#include "support/embedded.h"
#include "support/input_error.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

struct Setup {
  ByScenario<ScenarioSetup> scenarios;
  JoiningSetup joining;
  EnumArray<PlayStyle, Weights> styles;
};

JsonInput data_file(const std::string& name) {
  return JsonInput::parse(benchmark_data()[name], "benchmark/data/" + name);
}

ScenarioSetup read_scenario(const JsonInput& record) {
  record.allow_only({"objective", "side", "role", "opponents_role", "has_joiners", "formations"});
  ScenarioSetup setup{record.at("objective").choice<Objective>()};
  if (setup.objective == Objective::Join) return setup;
  setup.side = record.at("side").choice<Side>();
  setup.role = record.at("role").choice<Role>();
  if (setup.objective == Objective::Win) setup.opponents_role = record.at("opponents_role").choice<Role>();
  setup.has_joiners = record.at("has_joiners").boolean();
  const auto own_formations = record.find("formations");
  setup.formations = own_formations ? read_list(*own_formations, read_split) : usual_formations(setup.side);
  if (setup.formations.empty() || setup.formations.size() > kMostFormations) record.fail("expected 1 to 5 formations");
  return setup;
}

JoiningSetup read_joining(const JsonInput& record) {
  JoiningSetup setup{.marches = record.at("marches").integer(1, 10)};
  for (const Side side : kEvery<Side>) {
    setup.joined[side] = record.at(name_of(side)).at("scenario").choice<Scenario>();
    setup.shares[side] = record.at(name_of(side)).at("share").number(0, 100) / 100;
  }
  std::ranges::transform(read_ladder<SkillLevel::kMax>(record.at("counts_by_skill_level")),
                         setup.counts_by_level.begin() + 1, [](Percent share) { return share.points / 100; });
  return setup;
}

Setup read_setup() {
  const JsonInput file = data_file("scenarios.json");
  const JsonInput styles = data_file("play_styles.json").at("styles");
  Setup setup{.joining = read_joining(file.at("joining"))};
  for (const Scenario scenario : kEvery<Scenario>) {
    setup.scenarios[scenario] = read_scenario(file.at("scenarios").at(name_of(scenario)));
    for (const PlayStyle style : kEvery<PlayStyle>) {
      setup.styles[style][scenario] = styles.at(name_of(style)).at(name_of(scenario)).number(0);
    }
  }
  return setup;
}

const Setup& setup() {
  static const Setup kSetup = read_setup();
  return kSetup;
}

}  // namespace

const ScenarioSetup& setup_of(Scenario scenario) { return setup().scenarios[scenario]; }
const JoiningSetup& joining_setup() { return setup().joining; }

Weights weights_of(PlayStyle style, const PlanOptions& options) {
  Weights weights = options.weights.value_or(setup().styles[style]);
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (std::ranges::min(weights) < 0 || !(total > 0)) {
    throw InputError("weights: none may be negative, and at least one must be above 0");
  }
  for (double& weight : weights) weight /= total;
  return weights;
}

}  // namespace shardwise
