#include "benchmark/usual.h"

#include <algorithm>
#include <numeric>

#include "support/embedded.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

using Heroes = std::vector<HeroId>;

struct SideHabits {
  Heroes asked_joiners;
  Heroes usual_joiners;
  std::vector<Split> formations;
  std::vector<Split> splits;  // of the usual armies
};

struct GenerationHabits {
  TroopKind troops;
  Percent bonus;
  BySide<std::vector<Heroes>> leaders;
};

struct Habits {
  int rally_marches = 0;
  StarStep stars;
  WidgetLevel widget;
  Troops march;
  BySide<SideHabits> sides;
  std::vector<GenerationHabits> generations;
};

Heroes read_heroes(const JsonInput& list) {
  return read_list(list, [](const JsonInput& name) { return hero_named(name.text(), name).id; });
}

GenerationHabits read_generation(const JsonInput& record, const Habits& habits) {
  GenerationHabits generation{
      .troops = {Tier{record.at("tier").number(1, Tier::kMax)}, record.at("truegold").as<Truegold>()},
      .bonus = record.at("bonus").percent()};
  for (const Side side : kEvery<Side>) {
    const JsonInput armies = record.at(name_of(side));
    generation.leaders[side] = read_list(armies, read_heroes);
    if (generation.leaders[side].size() != habits.sides[side].splits.size()) armies.fail("expected one for each split");
  }
  return generation;
}

Habits read_habits() {
  const JsonInput file = JsonInput::parse(benchmark_data()["usual.json"], "benchmark/data/usual.json");
  Habits habits{.rally_marches = file.at("rally_marches").integer(1, 15),
                .stars = StarStep::of_stars(file.at("stars").integer(0, StarStep{StarStep::kMax}.stars())),
                .widget = file.at("widget").as<WidgetLevel>(),
                .march = file.at("march").as<Troops>(1)};
  for (const Side side : kEvery<Side>) {
    const JsonInput record = file.at(name_of(side));
    habits.sides[side] = {read_heroes(record.at("asked_joiners")), read_heroes(record.at("usual_joiners")),
                          read_list(record.at("formations"), read_split), read_list(record.at("splits"), read_split)};
  }
  habits.generations =
      read_list(file.at("generations"), [&](const JsonInput& record) { return read_generation(record, habits); });
  return habits;
}

const Habits& habits() {
  static const Habits kHabits = read_habits();
  return kHabits;
}

// A generation that a user has added goes on from the last one: its bonuses rise by as much again, and its heroes lead
// the first army of each side.
GenerationHabits habits_in(int generation) {
  const std::vector<GenerationHabits>& known = habits().generations;
  const int last = static_cast<int>(known.size());
  if (generation <= last) return known.at(generation - 1);
  GenerationHabits later = known.back();
  later.bonus += (later.bonus - known[last - 2].bonus) * (generation - last);
  for (std::vector<Heroes>& armies : later.leaders) {
    for (const Hero& hero : heroes()) {
      HeroId& leader = armies.front().at(index_of(hero.troop_class));
      const bool newer = hero.generation > hero_of(leader).generation && hero.generation > last;
      if (newer && hero.generation <= generation && hero.rarity == Rarity::Mythic) leader = hero.id;
    }
  }
  return later;
}

Heroes released(Heroes list, int generation) {
  std::erase_if(list, [&](HeroId hero) { return hero_of(hero).generation > generation; });
  return list;
}

}  // namespace

Split read_split(const JsonInput& list) {
  const Split split{read_array<kCountOf<TroopClass>>(list, [](const JsonInput& n) { return n.integer(0, 100); })};
  if (std::accumulate(split.begin(), split.end(), 0) != 100) list.fail("expected shares that add up to 100");
  return split;
}

std::vector<HeroId> asked_joiners(Side side, int generation) {
  return released(habits().sides[side].asked_joiners, generation);
}

std::vector<Joiner> usual_joiners(Side side, int generation) {
  const Heroes usual = released(habits().sides[side].usual_joiners, generation);
  std::vector<Joiner> joiners;
  joiners.reserve(usual.size());
  for (const HeroId hero : usual) joiners.push_back({hero, {SkillLevel::kMax}});
  return joiners;
}

int usual_rally_marches() { return habits().rally_marches; }
StarStep usual_stars() { return habits().stars; }

Holdings usual_holdings(int generation, StarStep stars) {
  const GenerationHabits usual = habits_in(generation);
  Holdings holdings;
  holdings.generation = generation;
  holdings.troops.march = habits().march;
  holdings.troops.kinds.values.fill(usual.troops);
  for (StatBonuses& line : holdings.bonus) line.values.fill(usual.bonus);
  for (const Hero& hero : heroes()) {
    if (hero.generation > generation) continue;
    holdings.heroes[hero.id] = {.star_step = stars, .widget = hero.widget ? habits().widget : WidgetLevel{}};
  }
  return holdings;
}

std::vector<UsualArmy> usual_armies(Side side, int generation) {
  const GenerationHabits usual = habits_in(generation);
  std::vector<UsualArmy> armies;
  armies.reserve(usual.leaders[side].size());
  for (const Heroes& leaders : usual.leaders[side]) {
    armies.push_back({leaders, habits().sides[side].splits[armies.size()]});
  }
  return armies;
}

const std::vector<Split>& usual_formations(Side side) { return habits().sides[side].formations; }

}  // namespace shardwise
