#include "game/bear.h"

#include "game/sources.h"
#include "support/json_lists.h"

namespace shardwise {

const Bear& bear() {
  static const Bear kBear = [] {
    const JsonInput file = game_file("bear.json");
    file.allow_only(
        {"rounds", "troops", "health", "softer_health", "trap_attack_by_level", "rally_marches", "grade", "sources"});
    return Bear{.rounds = file.at("rounds").integer(1, 100),
                .troops = file.at("troops").as<Troops>(1),
                .health = file.at("health").number(1),
                .softer_health = file.at("softer_health").number(1),
                .trap_attack_by_level = read_ladder<TrapLevel::kMax + 1>(file.at("trap_attack_by_level")),
                .rally_marches = file.at("rally_marches").integer(1, 100),
                .evidence = read_evidence(file)};
  }();
  return kBear;
}

}  // namespace shardwise
