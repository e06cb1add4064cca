#include "game/skills.h"

#include <algorithm>

#include "game/sources.h"
#include "support/json_lists.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr Percent kCertain{100};

Ladder level_with(Percent value) {
  Ladder ladder;
  ladder.by_level.fill(value);
  return ladder;
}

// Five values, or one for every level.
Ladder read_levels(const JsonInput& values) {
  return values.is_array() ? Ladder{read_ladder<SkillLevel::kMax>(values)} : level_with(values.percent(0));
}

TriggerRecord read_trigger(const JsonInput& record) {
  record.allow_only(
      {"when", "by", "chance", "pity", "first_round", "period", "holder", "delay", "duration", "outlives_line"});
  TriggerRecord result{{.when = record.at("when").choice<When>()}, level_with(kCertain)};
  Trigger& trigger = result.trigger;
  if (trigger.when == When::Attack) trigger.holder = Holder::Striker;
  if (const auto by = record.find("by")) trigger.by = read_lines(*by);
  if (const auto chance = record.find("chance")) result.chance = read_levels(*chance);
  if (const auto pity = record.find("pity")) trigger.pity = pity->boolean();
  if (const auto outlives = record.find("outlives_line")) trigger.outlives_line = outlives->boolean();
  if (const auto period = record.find("period")) {
    trigger.period = period->integer(1, kMaxSkillPeriod);
    trigger.first_round = record.at("first_round").integer(1, trigger.period + 1);
  } else if (record.find("first_round")) {
    record.fail("a first round goes with a period");
  }
  if (const auto holder = record.find("holder")) trigger.holder = holder->choice<Holder>();
  if (const auto delay = record.find("delay")) trigger.delay = delay->integer(0, kMaxSkillSpan - 1);
  if (const auto rounds = record.find("duration")) trigger.duration = rounds->integer(1, kMaxSkillSpan - trigger.delay);

  if (result.chance.by_level.back() > kCertain) record.fail("a chance is at most 100%");
  if (trigger.when != When::Attack && trigger.holder != Holder::Side) record.fail("only an attack chooses a holder");
  if (trigger.pity && trigger.when != When::Round) record.fail("pity counts misses by the round");
  return result;
}

EffectRecord read_effect(const JsonInput& record) {
  record.allow_only({"op", "kind", "size", "own", "enemy"});
  EffectRecord result;
  if (const auto op = record.find("op")) {
    result.effect.op = op->choice<Op>();
  } else {
    result.effect.kind = record.at("kind").choice<EffectKind>();
  }
  result.size = read_levels(record.at("size"));
  if (const auto own = record.find("own")) result.effect.own = read_lines(*own);
  if (const auto enemy = record.find("enemy")) result.effect.enemy = read_lines(*enemy);
  return result;
}

std::vector<EffectRecord> read_effects(const JsonInput& list) {
  std::vector<EffectRecord> effects = read_list(list, read_effect);
  if (effects.empty() || effects.size() > Skill::kMaxEffects) list.fail("a skill has one or two effects");
  return effects;
}

RivalReading read_rival(const JsonInput& record) {
  record.allow_only({"trigger", "effects"});
  RivalReading rival{record.key_choice<Switch>()};
  if (const auto trigger = record.find("trigger")) rival.trigger = read_trigger(*trigger);
  if (const auto effects = record.find("effects")) rival.effects = read_effects(*effects);
  return rival;
}

void check_pairing(const Trigger& trigger, const Effect& effect, const JsonInput& place) {
  const bool modifier = effect.kind == EffectKind::Modifier;
  if ((trigger.when == When::Hit) != (!modifier && !effect.offensive())) {
    place.fail("blocks and dodges, and only they, are rolled on a hit");
  }
  if (!modifier && (trigger.when == When::Always || trigger.when == When::Linked)) {
    place.fail("only a modifier can be always on or linked");
  }
  // The sides strike at once, so what one side's attack sets off cannot blunt the other's in the same round.
  if (trigger.when == When::Attack && !effect.offensive() && (trigger.delay == 0 || trigger.holder != Holder::Side)) {
    place.fail("a guard that an attack sets off is held by the side and has a delay");
  }
}

void check_reading(const Skill& skill, const Switches& switches, const JsonInput& place) {
  for (const EffectRecord& record : skill.effects_under(switches)) {
    check_pairing(skill.trigger_under(switches).trigger, record.effect, place);
  }
}

template <class Part>
const Part& part_under(const Skill& skill, const Switches& switches, Part Skill::* usual,
                       std::optional<Part> RivalReading::* part) {
  for (const RivalReading& rival : skill.rivals) {
    if (switches[rival.chosen_by] && rival.*part) return *(rival.*part);
  }
  return skill.*usual;
}

}  // namespace

const TriggerRecord& Skill::trigger_under(const Switches& switches) const {
  return part_under(*this, switches, &Skill::trigger, &RivalReading::trigger);
}

const std::vector<EffectRecord>& Skill::effects_under(const Switches& switches) const {
  return part_under(*this, switches, &Skill::effects, &RivalReading::effects);
}

Skill read_skill(const JsonInput& record, std::string key) {
  record.allow_only({"name", "trigger", "effects", "rivals", "grade", "sources"});
  Skill skill{.key = std::move(key), .name = record.at("name").text(), .evidence = read_evidence(record)};
  if (const auto effects = record.find("effects")) {
    skill.effects = read_effects(*effects);
    skill.trigger = read_trigger(record.at("trigger"));
  }
  check_reading(skill, {}, record);
  if (const auto rivals = record.find("rivals")) {
    for (const JsonInput& rival : rivals->members()) {
      Switches only_this;
      only_this[skill.rivals.emplace_back(read_rival(rival)).chosen_by] = true;
      check_reading(skill, only_this, rival);
    }
  }
  if (skill.rivals.empty() == (skill.evidence.grade == Grade::Speculative)) {
    record.fail("a skill has a rival reading if it is Speculative, and only then");
  }
  return skill;
}

LineSet read_lines(const JsonInput& lines) {
  if (!lines.is_array())
    return folded(lines.text()) == "all" ? LineSet::all() : LineSet::only(lines.choice<TroopClass>());
  LineSet set;
  for (const JsonInput& line : lines.items()) set.add(line.choice<TroopClass>());
  if (set.empty()) lines.fail("name at least one class");
  return set;
}

}  // namespace shardwise
