#include "search/lineups/trio_judge.h"

#include <algorithm>
#include <cmath>

#include "search/troop_splits.h"

namespace shardwise {
namespace {

Battlefield::Opponent opponent_of(const Fighter& fighter, const SearchRequest& request) {
  Battlefield::Opponent opponent{muster(fighter.squads, request.rules), counts_of(troops_of(fighter))};
  opponent.army_scale = std::sqrt(std::min(request.troops, total_of(opponent.army)).value);
  opponent.means = std::make_unique<const SideMeans>(fighter, request.rules);
  return opponent;
}

// With a troop in every line, so that its skills are those of any split.
Fighter in_every_line(const SearchRequest& request, const std::vector<HeroId>& leaders) {
  const ByClass<Troops> one_each{{{{1}, {1}, {1}}}};
  if (!request.given.empty()) {
    ByClass<Troops> troops = troops_of(request.given.front());
    for (Troops& count : troops) count = std::max(count, Troops{1});
    return with_troops(request.given.front(), troops);
  }
  return make_fighter(request.holdings, {leaders, {}, one_each, request.role}, request.buffs,
                      request.penalties_suffered, request.rules);
}

}  // namespace

Battlefield::Battlefield(const SearchRequest& asked)
    : request(asked), own_army(muster(in_every_line(asked, {}).squads, asked.rules)) {
  for (const Enemy& enemy : request.enemies) {
    const Opponent& opponent = opponents.emplace_back(opponent_of(enemy.likeliest(), request));
    enemy_guards.push_back(opponent.means->in(lines_of(opponent.army), LineSet::all()).guard);
  }
}

TrioJudge::TrioJudge(const Battlefield& field, const std::vector<HeroId>& leaders)
    : field_(field), fighter_(in_every_line(field.request, leaders)), unjoined_(fighter_, field.request.rules) {
  for (std::size_t opponent = 0; opponent < field.opponents.size(); ++opponent)
    unjoined_tables_.push_back(table_of(unjoined_, opponent));
}

void TrioJudge::take_joiners(const std::vector<Joiner>& joiners) {
  if (field_.request.given.empty()) fighter_.joiners = joiners;
}

SideSkills TrioJudge::skills_with(const std::vector<Joiner>& joiners) {
  take_joiners(joiners);
  return compile_skills(fighter_, field_.own_army, field_.request.rules);
}

RateTable TrioJudge::table_of(const SideMeans& means, std::size_t place) const {
  const Battlefield::Opponent& opponent = field_.opponents[place];
  const Panel& enemy_bonus = field_.request.enemies[place].likeliest().bonus;
  const KillRates stats = scaled({{stat_rates(field_.own_army, fighter_.bonus, opponent.army, enemy_bonus),
                                   stat_rates(opponent.army, enemy_bonus, field_.own_army, fighter_.bonus)}},
                                 opponent.army_scale);
  return {field_.request.rules.set, {}, [&means, &opponent, stats](const BySide<LineSet>& alive, int /*round*/) {
            const auto [own, enemy] = alive.values;
            const SideMeans::Halves ours = means.in(own, enemy);
            const SideMeans::Halves theirs = opponent.means->in(enemy, own);
            return KillRates{{kill_rates(stats[Side::Attacker], ours.offence, theirs.guard),
                              kill_rates(stats[Side::Defender], theirs.offence, ours.guard)}};
          }};
}

template <class TableFor>
TrioJudge::Splits TrioJudge::fight_each_enemy(double bar, Splits splits, Precision precision, TableFor table_for) {
  Splits before;
  for (std::size_t opponent = 0; opponent < field_.opponents.size() && !splits.empty(); ++opponent) {
    if (opponent > 0) before = splits;
    RateTable table = table_for(opponent);
    fight_splits(table, field_.opponents[opponent].troops, precision, splits);
    fights_ += std::ssize(splits);
    for (std::size_t i = 0; i < before.size(); ++i) splits[i].margin = std::min(splits[i].margin, before[i].margin);
    std::erase_if(splits, [bar](const SplitFight& split) { return split.margin <= bar; });
  }
  return splits;
}

TrioJudge::Splits TrioJudge::above(double bar, Splits splits, const std::vector<Joiner>& joiners) {
  take_joiners(joiners);
  const SideMeans means(fighter_, field_.request.rules);
  return fight_each_enemy(bar, std::move(splits), Precision::Double,
                          [&](std::size_t opponent) { return table_of(means, opponent); });
}

TrioJudge::Splits TrioJudge::above(double bar, Splits splits, const Boost& boost, double allowance) {
  return fight_each_enemy(bar, std::move(splits), Precision::Single, [&](std::size_t opponent) {
    return RateTable(field_.request.rules.set, {}, [&, opponent](const BySide<LineSet>& alive, int round) {
      return boosted(unjoined_tables_[opponent].at(alive, round), boost, allowance);
    });
  });
}

Boost TrioJudge::boost_of(const std::vector<Joiner>& joiners) {
  if (!gauge_) gauge_.emplace(unjoined_.compile(), field_.enemy_guards);
  return gauge_->boost_of(skills_with(joiners));
}

}  // namespace shardwise
