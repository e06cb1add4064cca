#include "engine/battle/battle_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/json_lists.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr double kMaxBaseStat = 1e6;

template <class Read>
auto read_optional_list(const JsonInput& side, std::string_view key, std::size_t limit, Read read) {
  const auto list = side.find(key);
  if (list && list->items().size() > limit) list->fail(fmt::format("at most {} may be listed", limit));
  return list ? read_list(*list, read) : std::vector<decltype(read(side))>{};
}

// Base Lethality and Defense only ever multiply base Attack and Health, so unusual ones are folded into those.
BaseStats read_base(const JsonInput& base) {
  base.allow_only(kNamesOf<Stat>);
  const auto product = [&](std::string_view main, std::string_view partner) {
    const auto given = base.find(partner);
    const double scale = given ? given->number(1, kMaxBaseStat) / BaseStats::kDefenseAndLethality : 1;
    return base.at(main).number(1, kMaxBaseStat) * scale;
  };
  return {product("attack", "lethality"), product("health", "defense")};
}

Squad read_squad(const JsonInput& record) {
  record.allow_only({"class", "tier", "truegold", "count", "base"});
  Squad squad{.troop_class = record.at("class").choice<TroopClass>(),
              .tier = {record.at("tier").number(1, Tier::kMax)},
              .count = record.at("count").as<Troops>()};
  if (const auto base = record.find("base")) squad.base = read_base(*base);
  if (const auto truegold = record.find("truegold")) squad.truegold = truegold->as<Truegold>();
  return squad;
}

// A report shows all four, so a missing one is a slip and not a zero.
StatBonuses read_panel_line(const JsonInput& line) {
  line.allow_only(kNamesOf<Stat>);
  StatBonuses bonuses;
  for (const Stat stat : kEvery<Stat>) bonuses[stat] = line.at(name_of(stat)).percent();
  return bonuses;
}

Panel read_panel(const JsonInput& bonus, const std::vector<Squad>& squads) {
  bonus.allow_only(kNamesOf<TroopClass>);
  Panel panel;
  if (bonus.members().empty()) return panel;
  for (const TroopClass line : kEvery<TroopClass>) {
    const auto fights = [line](const Squad& squad) { return squad.troop_class == line && squad.count.value > 0; };
    if (bonus.find(name_of(line)) || std::ranges::any_of(squads, fights))
      panel[line] = read_panel_line(bonus.at(name_of(line)));
  }
  return panel;
}

const Hero& read_hero_name(const JsonInput& record) {
  const JsonInput name = record.at("hero");
  return hero_named(name.text(), name);
}

Leader read_leader(const JsonInput& record) {
  record.allow_only({"hero", "skill_levels"});
  const Hero& hero = read_hero_name(record);
  const JsonInput list = record.at("skill_levels");
  const auto levels = read_list(list, [](const JsonInput& level) { return level.as<SkillLevel>(); });
  if (levels.size() < hero.skills.size() || levels.size() > kSkillSlots) {
    list.fail(fmt::format("{} has {} skills; give a level for each, 0 if it is locked", hero.name, hero.skills.size()));
  }
  Leader leader{hero.id};
  std::ranges::copy(levels, leader.skill_levels.begin());
  return leader;
}

Joiner read_joiner(const JsonInput& record) {
  record.allow_only({"hero", "skill_level"});
  return {read_hero_name(record).id, record.at("skill_level").as<SkillLevel>(1)};
}

Op read_op(const JsonInput& name, Family family) {
  std::string choices;
  for (const Op op : kEvery<Op>) {
    if (kOps[op].family != family) continue;
    if (folded(kOps[op].group) == folded(name.text())) return op;
    choices += fmt::format("{}{}", choices.empty() ? "" : ", ", kOps[op].group);
  }
  name.fail(fmt::format("the ops of {} are {}", name_of(family), choices));
}

Effect read_effect(const JsonInput& record) {
  record.allow_only({"family", "op", "percent", "own_class", "enemy_class", "hero"});
  Effect effect{.op = read_op(record.at("op"), record.at("family").choice<Family>()),
                .size = record.at("percent").percent(0)};
  if (const auto own = record.find("own_class")) effect.own = read_lines(*own);
  if (const auto enemy = record.find("enemy_class")) effect.enemy = read_lines(*enemy);
  return effect;
}

void check_army(const Fighter& fighter, const JsonInput& side) {
  Troops total;
  for (const Squad& squad : fighter.squads) total += squad.count;
  if (total.value == 0) side.at("squads").fail("the army is empty; it needs at least one troop");
  if (total.value > Troops::kMax)
    side.at("squads").fail(fmt::format("an army has at most {} troops", grouped(Troops::kMax)));

  ByClass<const Hero*> leading;
  for (const Leader& leader : fighter.leaders) {
    const Hero& hero = hero_of(leader.hero);
    if (const Hero* other = std::exchange(leading[hero.troop_class], &hero)) {
      side.at("leaders").fail(fmt::format("{} and {} are both {} heroes; a march has one leader of each class",
                                          other->name, hero.name, name_of(hero.troop_class)));
    }
  }
}

Json lines_json(LineSet lines) {
  if (lines == LineSet::all()) return "all";
  if (lines == LineSet::only(lines.front())) return lines.front();
  Json list = Json::array();
  for (const TroopClass line : kEvery<TroopClass>) {
    if (lines.has(line)) list.push(line);
  }
  return list;
}

Json squad_json(const Squad& squad) {
  const auto whole_tier = static_cast<int>(squad.tier.value);
  Json json = Json::object({{"class", squad.troop_class},
                            {"tier", whole_tier == squad.tier.value ? Json(whole_tier) : Json(squad.tier)},
                            {"truegold", squad.truegold},
                            {"count", squad.count}});
  if (squad.base) json.set("base", Json::object({{"attack", squad.base->attack}, {"health", squad.base->health}}));
  return json;
}

Json leader_json(const Leader& leader) {
  return Json::object({{"hero", hero_of(leader.hero).key}, {"skill_levels", Json::array(leader.skill_levels)}});
}

Json joiner_json(const Joiner& joiner) {
  return Json::object({{"hero", hero_of(joiner.hero).key}, {"skill_level", joiner.skill_level}});
}

Json effect_json(const Effect& effect) {
  return Json::object({{"family", kOps[effect.op].family},
                       {"op", kOps[effect.op].group},
                       {"percent", effect.size},
                       {"own_class", lines_json(effect.own)},
                       {"enemy_class", lines_json(effect.enemy)}});
}

}  // namespace

Fighter read_fighter(const JsonInput& side) {
  side.allow_only({"squads", "bonus", "leaders", "joiners", "widget_skills", "effects"});
  Fighter fighter{.squads = read_optional_list(side, "squads", kMaxSquads, read_squad),
                  .leaders = read_optional_list(side, "leaders", kCountOf<TroopClass>, read_leader),
                  .joiners = read_optional_list(side, "joiners", kMaxJoiners, read_joiner),
                  .effects = read_optional_list(side, "effects", kMaxListedEffects, read_effect)};
  check_army(fighter, side);
  if (const auto bonus = side.find("bonus")) fighter.bonus = read_panel(*bonus, fighter.squads);
  if (const auto widgets = side.find("widget_skills")) {
    for (const JsonInput& skill : widgets->members())
      fighter.widget_skills[skill.key_choice<Stat>()] = skill.percent(0);
  }
  return fighter;
}

Battle read_battle(const JsonInput& file) {
  file.allow_only(
      {"attacker", "defender", "id", "game", "group", "source", "note", "assumed", "deterministic", "observed"});
  return {read_fighter(file.at("attacker")), read_fighter(file.at("defender"))};
}

Json to_json(const Fighter& fighter) {
  Json json = Json::object({{"squads", Json::array(fighter.squads, squad_json)},
                            {"bonus", fighter.bonus},
                            {"leaders", Json::array(fighter.leaders, leader_json)},
                            {"joiners", Json::array(fighter.joiners, joiner_json)}});
  if (fighter.widget_skills != StatBonuses{}) json.set("widget_skills", fighter.widget_skills);
  if (!fighter.effects.empty()) json.set("effects", Json::array(fighter.effects, effect_json));
  return json;
}

Json to_json(const Battle& battle) {
  return Json::object({{"attacker", to_json(battle.attacker)}, {"defender", to_json(battle.defender)}});
}

}  // namespace shardwise
