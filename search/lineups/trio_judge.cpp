#include "search/lineups/trio_judge.h"

#include <algorithm>
#include <cmath>

#include "search/troop_splits.h"

namespace shardwise {
namespace {

Battlefield::Foe foe_of(const Fighter& fighter, const SearchRequest& request) {
  Battlefield::Foe foe{muster(fighter.squads, request.rules), counts_of(troops_of(fighter))};
  foe.army_scale = std::sqrt(std::min(request.troops, total_of(foe.army)).value);
  foe.means = std::make_unique<const SideMeans>(fighter, request.rules);
  return foe;
}

Army army_of(const SearchRequest& request) {
  std::vector<Squad> squads;
  for (const TroopClass line : kEvery<TroopClass>) {
    const TroopKind& kind = request.holdings.troops.kinds[line];
    squads.push_back({line, kind.tier, kind.truegold, Troops{1}});
  }
  return muster(squads, request.rules);
}

}  // namespace

Battlefield::Battlefield(const SearchRequest& asked) : request(asked), own_army(army_of(asked)) {
  for (const Enemy& enemy : request.enemies) {
    const Foe& foe = foes.emplace_back(foe_of(enemy.fighter, request));
    foe_guards.push_back(foe.means->in(lines_of(foe.army), LineSet::all()).guard);
  }
}

TrioJudge::TrioJudge(const Battlefield& field, const std::vector<HeroId>& leaders)
    : field_(field),
      fighter_(field.request.fighter_of({leaders, {}, {{100, 0, 0}}})),
      unjoined_(fighter_, field.request.rules) {
  for (std::size_t foe = 0; foe < field.foes.size(); ++foe) unjoined_tables_.push_back(table_of(unjoined_, foe));
}

SideSkills TrioJudge::skills_with(const std::vector<Joiner>& joiners) {
  fighter_.joiners = joiners;
  return compile_skills(fighter_, field_.own_army, field_.request.rules);
}

RateTable TrioJudge::table_of(const SideMeans& means, std::size_t foe_index) const {
  const Battlefield::Foe& foe = field_.foes[foe_index];
  const Panel& foe_bonus = field_.request.enemies[foe_index].fighter.bonus;
  const KillRates stats = scaled({{stat_rates(field_.own_army, fighter_.bonus, foe.army, foe_bonus),
                                   stat_rates(foe.army, foe_bonus, field_.own_army, fighter_.bonus)}},
                                 foe.army_scale);
  return {field_.request.rules.set, {}, [&means, &foe, stats](const BySide<LineSet>& alive, int /*round*/) {
            const auto [own, enemy] = alive.values;
            const SideMeans::Halves ours = means.in(own, enemy);
            const SideMeans::Halves theirs = foe.means->in(enemy, own);
            return KillRates{{kill_rates(stats[Side::Attacker], ours.offence, theirs.guard),
                              kill_rates(stats[Side::Defender], theirs.offence, ours.guard)}};
          }};
}

template <class TableFor>
TrioJudge::Splits TrioJudge::fight_each_foe(double bar, Splits splits, Precision precision, TableFor table_for) {
  Splits before;
  for (std::size_t foe = 0; foe < field_.foes.size() && !splits.empty(); ++foe) {
    if (foe > 0) before = splits;
    RateTable table = table_for(foe);
    fight_splits(table, field_.foes[foe].troops, precision, splits);
    fights_ += std::ssize(splits);
    for (std::size_t i = 0; i < before.size(); ++i) splits[i].margin = std::min(splits[i].margin, before[i].margin);
    std::erase_if(splits, [bar](const SplitFight& split) { return split.margin <= bar; });
  }
  return splits;
}

TrioJudge::Splits TrioJudge::above(double bar, Splits splits, const std::vector<Joiner>& joiners) {
  fighter_.joiners = joiners;
  const SideMeans means(fighter_, field_.request.rules);
  return fight_each_foe(bar, std::move(splits), Precision::Double,
                        [&](std::size_t foe) { return table_of(means, foe); });
}

TrioJudge::Splits TrioJudge::above(double bar, Splits splits, const Lift& lift, double allowance) {
  return fight_each_foe(bar, std::move(splits), Precision::Single, [&](std::size_t foe) {
    return RateTable(field_.request.rules.set, {}, [&, foe](const BySide<LineSet>& alive, int round) {
      return lifted(unjoined_tables_[foe].at(alive, round), lift, allowance);
    });
  });
}

Lift TrioJudge::lift_of(const std::vector<Joiner>& joiners) {
  if (!gauge_) gauge_.emplace(unjoined_.compile(), field_.foe_guards);
  return gauge_->lift_of(skills_with(joiners));
}

}  // namespace shardwise
