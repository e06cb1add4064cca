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
  const bool rolled = trigger.when != When::Always && trigger.when != When::Linked;
  if (!rolled && record.members().size() > 1) record.fail("a skill that is always on or linked has only \"when\"");
  if (trigger.pity && trigger.when != When::Round) record.fail("pity counts misses by the round");
  return result;
}

EffectRecord read_effect(const JsonInput& record) {
  record.allow_only({"op", "kind", "size", "own", "enemy"});
  EffectRecord result;
  if (const auto op = record.find("op")) {
    if (record.find("kind")) record.fail("give an op or a kind, not both");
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

void check_pairing(const Trigger& trigger, const Effect& effect, bool alone, const JsonInput& place) {
  const bool this_round_only = trigger.delay == 0 && trigger.duration == 1;
  switch (effect.kind) {
    case EffectKind::Modifier:
      break;
    case EffectKind::ExtraHit:
    case EffectKind::Splash:
    case EffectKind::SecondStrike:
      if (trigger.when == When::Always || trigger.when == When::Linked) {
        place.fail("only a modifier can be always on or linked");
      }
      break;
    case EffectKind::Bypass:
      if (trigger.when != When::Attack || !alone || !this_round_only || trigger.period > 1) {
        place.fail("a bypass is its skill's only effect, and is rolled on each attack for that attack");
      }
      break;
    case EffectKind::Block:
    case EffectKind::Dodge:
    case EffectKind::FullDodge:
      if (trigger.when != When::Hit || !alone || !this_round_only || trigger.period > 1) {
        place.fail("a block or a dodge is its skill's only effect, and is rolled on each hit for that hit");
      }
      return;
  }
  if (trigger.when == When::Hit) place.fail("only blocks and dodges are rolled on a hit");
  // The sides strike at once, so what one side's attack sets off cannot blunt the other's in the same round.
  if (trigger.when == When::Attack && !effect.offensive() && trigger.delay == 0) {
    place.fail("a guard or a curse that an attack sets off starts a round later: give it \"delay\": 1");
  }
  if (trigger.when == When::Linked && !effect.offensive()) place.fail("a linked skill raises damage");
}

void check_reading(const Skill& skill, const Switches& switches, const JsonInput& place) {
  const std::vector<EffectRecord>& effects = skill.effects_under(switches);
  for (const EffectRecord& record : effects) {
    check_pairing(skill.trigger_under(switches).trigger, record.effect, effects.size() == 1, place);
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

Skill read_skill(const JsonInput& record, std::string key, Author author) {
  record.allow_only({"name", "trigger", "effects", "rivals", "grade", "sources"});
  Skill skill{
      .key = std::move(key), .name = printable(record.at("name").text()), .evidence = read_evidence(record, author)};
  if (const auto effects = record.find("effects")) {
    skill.effects = read_effects(*effects);
    skill.trigger = read_trigger(record.at("trigger"));
  } else if (record.find("trigger")) {
    record.fail("a trigger goes with effects");
  }
  check_reading(skill, {}, record);
  if (const auto rivals = record.find("rivals")) {
    for (const JsonInput& rival : rivals->members()) {
      Switches only_this;
      only_this[skill.rivals.emplace_back(read_rival(rival)).chosen_by] = true;
      check_reading(skill, only_this, rival);
    }
  }
  if (author == Author::Project && skill.evidence.grade == Grade::Speculative && skill.rivals.empty()) {
    record.fail("a Speculative skill has a rival reading");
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
