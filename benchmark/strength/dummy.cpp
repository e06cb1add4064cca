#include "benchmark/strength/dummy.h"

#include "benchmark/strength/setup.h"

namespace shardwise {
namespace {

// With a squad of every class, even an empty one, so that a duel's rates serve any split.
std::vector<Squad> squads_of(const AccountTroops& troops, const ByClass<Troops>& counts) {
  std::vector<Squad> squads;
  squads.reserve(kCountOf<TroopClass>);
  for (const TroopClass line : kEvery<TroopClass>) {
    squads.push_back({line, troops.kinds[line].tier, troops.kinds[line].truegold, counts[line]});
  }
  return squads;
}

}  // namespace

Dummy::Dummy(int generation, const AccountTroops& troops, const Rules& rules, std::shared_ptr<SkillBook> book)
    : generation_(generation), troops_(troops), rules_(rules), book_(std::move(book)) {
  for (StatBonuses& line : bonus_) line.values.fill(dummy_bonus(generation));
  const Fighter any_size = army(Scenario::Solo, troops.march);
  lines_ = muster(any_size.squads, rules);
  skills_ = &book_->means_of(any_size, rules);
}

Trial Dummy::trial(Scenario scenario, const Holdings& holdings, std::vector<HeroId> leaders,
                   std::vector<Joiner> joiners) const {
  const Engagement engagement = engagement_of(scenario, generation_);
  Trial trial{scenario, make_fighter(holdings, {std::move(leaders), std::move(joiners), {}, engagement.role}, rules_)};
  trial.player.squads =
      squads_of(troops_, divide_troops({troops_.march.value * engagement.marches}, engagement.formation));
  return trial;
}

Duel Dummy::duel(const Trial& trial) const {
  Duel duel{.stats = {{stat_rates(lines_, trial.player.bonus, lines_, bonus_),
                       stat_rates(lines_, bonus_, lines_, trial.player.bonus)}},
            .skills = {{&book_->means_of(trial.player, rules_), skills_}}};
  for (const Squad& squad : trial.player.squads) {
    duel.troops[Side::Attacker][squad.troop_class] = static_cast<double>(squad.count.value);
  }
  duel.troops[Side::Defender] = engagement_of(trial.scenario, generation_).dummy_formation;
  return duel;
}

Fighter Dummy::army(Scenario scenario, Troops size) const {
  return {.squads = squads_of(troops_, divide_troops(size, engagement_of(scenario, generation_).dummy_formation)),
          .bonus = bonus_};
}

}  // namespace shardwise
