#include "game/progression.h"

#include <algorithm>
#include <numeric>

#include "game/catalogue.h"
#include "game/sources.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

struct Progression {
  std::array<Shards, StarStep::kMax> step_costs;
  std::array<int, WidgetLevel::kMax> widget_costs;
  std::array<SkillLevels, 6> skill_caps_by_star;
};

JsonInput graded_values(const JsonInput& record) {
  record.allow_only({"values", "grade", "sources"});
  read_evidence(record);
  return record.at("values");
}

SkillLevels read_caps(const JsonInput& row) {
  return read_array<kSkillSlots>(row, [](const JsonInput& cap) { return cap.as<SkillLevel>(); });
}

Progression read_progression(const JsonInput& file) {
  return {read_array<StarStep::kMax>(graded_values(file.at("shards_by_step")),
                                     [](const JsonInput& cost) { return cost.as<Shards>(1); }),
          read_array<WidgetLevel::kMax>(graded_values(file.at("widgets_by_level")),
                                        [](const JsonInput& cost) { return cost.integer(1, 1000); }),
          read_array<6>(graded_values(file.at("skill_caps_by_star")), read_caps)};
}

const Progression& progression() {
  static const Progression kProgression = read_progression(game_file("progression.json"));
  return kProgression;
}

}  // namespace

Shards shard_cost(StarStep from, StarStep to) {
  const auto& costs = progression().step_costs;
  return std::accumulate(costs.begin() + from.value, costs.begin() + std::max(from, to).value, Shards{});
}

int widget_cost(WidgetLevel level) { return progression().widget_costs.at(level.value - 1); }
SkillLevels skill_caps(StarStep step) { return progression().skill_caps_by_star.at(step.stars()); }
std::span<const Generation> generations() { return hero_catalogue().generations; }

int generation_on_day(int server_day) {
  return static_cast<int>(
      std::ranges::count_if(generations(), [&](const Generation& each) { return each.first_day <= server_day; }));
}

int newest_generation() { return std::ranges::max_element(heroes(), {}, &Hero::generation)->generation; }

}  // namespace shardwise
