#include "benchmark/plan/reasons.h"

#include <fmt/core.h>

#include "account/notation.h"
#include "benchmark/wording.h"
#include "peel/layers.h"

namespace shardwise {
namespace {

using Clauses = std::vector<std::string>;

void add_slots_taken(Clauses& clauses, const Hero& hero, const BestLineups& before, const BestLineups& after) {
  std::vector<Scenario> taken;
  std::vector<HeroId> rivals;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (!after[scenario].lineup.contains(hero.id) || before[scenario].lineup.contains(hero.id)) continue;
    const auto rival = holder_of_slot(before[scenario].lineup, scenario, hero.id);
    if (scenario == Scenario::Joining) {
      clauses.push_back("becomes your best joiner" + (rival ? " ahead of " + hero_of(*rival).name : ""));
      continue;
    }
    taken.push_back(scenario);
    if (rival && std::ranges::count(rivals, *rival) == 0) rivals.push_back(*rival);
  }
  if (taken.empty()) return;
  const std::string from = rivals.empty() ? "" : " from " + listed_names(rivals);
  clauses.insert(clauses.begin(),
                 fmt::format("takes the {} slot{} in {}", name_of(hero.troop_class), from, scenarios_text(taken)));
}

void add_leader_gains(Clauses& clauses, const Hero& hero, const Step& step) {
  const Percent had = step.unlock_shards.value > 0 ? Percent{} : hero.star_bonus(step.from);
  clauses.push_back(fmt::format("adds {:.0f} points of {} Attack and Defense", (hero.star_bonus(step.to) - had).points,
                                name_of(hero.troop_class)));
  if (skill_caps(step.to) != skill_caps(step.from)) {
    clauses.push_back(fmt::format("lifts skills to level {}", skill_caps(step.to)[0].value));
  }
}

void add_passive(Clauses& clauses, const Hero& hero, const Step& step) {
  if (!hero.passive) return;
  const Stat stat = hero.passive->stats.front();
  const Percent more = passive_bonus(hero, step.to)[stat] - passive_bonus(hero, step.from)[stat];
  if (more.points <= 0) return;
  std::vector<std::string> stats;
  for (const Stat each : hero.passive->stats) stats.push_back(title_text(name_of(each)));
  clauses.push_back(
      fmt::format("gives all your troops {:g} more points of {} even from the bench", more.points, listed(stats)));
}

}  // namespace

std::optional<HeroId> holder_of_slot(const Lineup& lineup, Scenario scenario, HeroId hero) {
  if (scenario != Scenario::Joining) return lineup.slots[hero_of(hero).troop_class];
  const std::vector<HeroId> members = lineup.members();
  return members.empty() ? std::nullopt : std::optional(members.front());
}

std::string reason_for(const Step& step, const BestLineups& before, const BestLineups& after) {
  const Hero& hero = hero_of(step.hero);
  const auto fielded = [&](Scenario scenario) { return after[scenario].lineup.contains(hero.id); };
  const bool leads =
      std::ranges::any_of(kEvery<Scenario>, [&](Scenario s) { return s != Scenario::Joining && fielded(s); });

  Clauses clauses;
  add_slots_taken(clauses, hero, before, after);
  if (step.unlock_shards.value > 0) clauses.insert(clauses.begin(), "is recruited");
  if (leads) {
    add_leader_gains(clauses, hero, step);
  } else if (fielded(Scenario::Joining)) {
    const SkillLevel level = skill_caps(step.to)[0];
    clauses.push_back(fmt::format("can bring a level {} first skill to rallies{}", level.value,
                                  level.value == SkillLevel::kMax ? " (its cap)" : ""));
  }
  add_passive(clauses, hero, step);

  const Scenario most =
      *std::ranges::max_element(kEvery<Scenario>, {}, [&](Scenario s) { return step.scenario_gains[s]; });
  if (clauses.empty() || step.scenario_gains[most].points <= 0) {
    return hero.name + " gains nothing alone, but enters a lineup together with a later step.";
  }
  return fmt::format("{} {}, worth {} in {}.", hero.name, listed(clauses), percent_text(step.scenario_gains[most]),
                     phrase_of(most));
}

}  // namespace shardwise
