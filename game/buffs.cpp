#include "game/buffs.h"

#include "game/sources.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

std::vector<Buff> read_buffs(const JsonInput& file) {
  std::vector<Buff> result;
  for (const JsonInput& record : file.members()) {
    record.allow_only({"name", "kind", "against_enemy", "stats", "by_level", "grade", "sources"});
    const auto against_enemy = record.find("against_enemy");
    result.push_back({record.key(), record.at("name").text(), record.at("kind").choice<BuffKind>(),
                      against_enemy && against_enemy->boolean(),
                      read_list(record.at("stats"), [](const JsonInput& stat) { return stat.choice<Stat>(); }),
                      read_list(record.at("by_level"), [](const JsonInput& size) { return size.percent(0); }),
                      read_evidence(record)});
  }
  return result;
}

}  // namespace

std::span<const Buff> buffs() {
  static const std::vector<Buff> kBuffs = read_buffs(game_file("buffs.json"));
  return kBuffs;
}

}  // namespace shardwise
