#include "engine/battle/casualties.h"

#include <algorithm>
#include <cmath>

#include "engine/battle/damage.h"
#include "game/sources.h"
#include "support/json_input.h"

namespace shardwise {
namespace {

struct Shares {
  Percent dead;
  Percent injured;
};

struct CasualtyRule {
  BySide<Shares> shares;
  Evidence evidence;
};

EnumArray<BattleType, CasualtyRule> read_rules(const JsonInput& file) {
  file.allow_only(kNamesOf<BattleType>);
  EnumArray<BattleType, CasualtyRule> rules;
  for (const BattleType type : kEvery<BattleType>) {
    const JsonInput record = file.at(name_of(type));
    rules[type].evidence = read_evidence(record);
    for (const Side side : kEvery<Side>) {
      const JsonInput shares = record.at(name_of(side));
      const Percent dead = shares.at("dead").percent(0, 100);
      rules[type].shares[side] = {dead, shares.at("injured").percent(0, 100 - dead.points)};
    }
  }
  return rules;
}

const CasualtyRule& rule_of(BattleType type) {
  static const auto kRules = read_rules(game_file("casualties.json"));
  return kRules[type];
}

}  // namespace

// Real reports round the injured up, line by line.
Casualties split_losses(const ByClass<Troops>& losses, BattleType type, Side side) {
  const Shares& shares = rule_of(type).shares[side];
  Casualties split;
  for (const Troops lost : losses) {
    const auto part = [lost](Percent share) { return static_cast<double>(lost.value) * share.points / 100; };
    const Troops dead{std::llround(part(shares.dead))};
    const Troops injured = std::min(Troops{std::llround(whole_troops(part(shares.injured)))}, lost - dead);
    split.dead += dead;
    split.injured += injured;
    split.lightly_injured += lost - dead - injured;
  }
  return split;
}

const Evidence& casualty_evidence(BattleType type) { return rule_of(type).evidence; }

}  // namespace shardwise
