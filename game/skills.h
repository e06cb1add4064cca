#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/lines.h"
#include "game/ops.h"
#include "game/sources.h"
#include "game/switches.h"

namespace shardwise {

inline constexpr std::size_t kSkillSlots = 3;
// The most rounds from a skill's firing to the last in which it works, both included.
inline constexpr int kMaxSkillSpan = 4;
inline constexpr int kMaxSkillPeriod = 5;

enum class When {
  Always,
  Round,   // at the start of a round
  Attack,  // each time one of the trigger's lines attacks
  Hit,     // each time one of them is hit
  Linked,  // whenever the hero's skill before this one works
};
constexpr auto enum_names(When /*tag*/) { return names("always", "round", "attack", "hit", "linked"); }

// Who carries a skill's effects once it has fired: the line that attacked, the enemy line that it hit, or everyone.
enum class Holder { Striker, Target, Side };
constexpr auto enum_names(Holder /*tag*/) { return names("striker", "target", "side"); }

struct Trigger {
  When when = When::Always;
  LineSet by = LineSet::all();  // the lines whose attacks, or the hits on which, set it off
  int first_round = 1;
  int period = 1;
  Holder holder = Holder::Side;
  int delay = 0;               // rounds until it works
  int duration = 1;            // rounds for which it works
  bool pity = false;           // each miss adds the chance once more
  bool outlives_line = false;  // still rolled, to no effect, once its line has died

  constexpr bool due(int round) const {
    return round >= first_round && (period == 1 || (round - first_round) % period == 0);
  }
};

enum class EffectKind {
  Modifier,      // adds to an op of SkillMod
  ExtraHit,      // a hit of its own on the target
  Splash,        // an extra hit on every living enemy line
  SecondStrike,  // the normal hit once more
  Bypass,        // the attack goes to the archers
  Block,         // divides one hit
  Dodge,         // voids one normal hit
  FullDodge,     // voids one hit of any kind
};
constexpr auto enum_names(EffectKind /*tag*/) {
  return names("modifier", "extra_hit", "splash", "second_strike", "bypass", "block", "dodge", "full_dodge");
}

struct Effect {
  EffectKind kind = EffectKind::Modifier;
  Op op = Op::Attack;  // of a modifier
  Percent size;
  LineSet own = LineSet::all();    // the owner's lines that it helps
  LineSet enemy = LineSet::all();  // the lines that it helps them against

  // Whether it works when the owner strikes, as against when the owner is struck.
  constexpr bool offensive() const {
    switch (kind) {
      case EffectKind::ExtraHit:
      case EffectKind::Splash:
      case EffectKind::SecondStrike:
      case EffectKind::Bypass:
        return true;
      case EffectKind::Block:
      case EffectKind::Dodge:
      case EffectKind::FullDodge:
        return false;
      case EffectKind::Modifier:
        break;
    }
    return is_offence(op);
  }
  constexpr bool covers(TroopClass striker, TroopClass target) const {
    return offensive() ? own.has(striker) && enemy.has(target) : own.has(target) && enemy.has(striker);
  }
  constexpr bool operator==(const Effect&) const = default;
};

// A percentage at skill levels 1 to 5.
struct Ladder {
  std::array<Percent, SkillLevel::kMax> by_level;
  Percent at(SkillLevel level) const { return by_level.at(level.value - 1); }
};

struct TriggerRecord {
  Trigger trigger;
  Ladder chance;
};

struct EffectRecord {
  Effect effect;  // without its size
  Ladder size;
};

// What a switch puts in place of a skill's trigger, its effects or both.
struct RivalReading {
  Switch chosen_by = Switch::Pity;
  std::optional<TriggerRecord> trigger;
  std::optional<std::vector<EffectRecord>> effects;
};

struct Skill {
  static constexpr std::size_t kMaxEffects = 2;

  std::string key;  // as battle records count its triggers: "yang.1", "volley"
  std::string name;
  TriggerRecord trigger;
  std::vector<EffectRecord> effects;  // none for a skill that works outside battle
  std::vector<RivalReading> rivals;
  Evidence evidence;

  bool fights() const { return !effects.empty(); }
  const TriggerRecord& trigger_under(const Switches& switches) const;
  const std::vector<EffectRecord>& effects_under(const Switches& switches) const;
};

// Refuses a skill that the engine would not fight as it is written.
Skill read_skill(const JsonInput& record, std::string key, Author author = Author::Project);
// "all", a class or a list of classes.
LineSet read_lines(const JsonInput& lines);

}  // namespace shardwise
