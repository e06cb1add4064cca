#include "search/request.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace shardwise {

ByClass<Troops> SearchRequest::troops_at(const Split& split) const { return within(limits, troops_of(troops, split)); }

Split SearchRequest::possible(const Split& split) const {
  const ByClass<Troops> allowed = troops_at(split);
  return allowed == troops_of(troops, split) ? split : split_of(allowed);
}

std::vector<SplitFight> SearchRequest::fights_at(const std::vector<Split>& splits) const {
  std::vector<SplitFight> fights;
  fights.reserve(splits.size());
  for (const Split& split : splits) fights.push_back({counts_of(troops_at(split))});
  return fights;
}

Fighter SearchRequest::fighter_of(const Deployment& lineup, std::size_t variant) const {
  if (!given.empty()) return with_troops(given[variant % given.size()], troops_at(lineup.split));
  return make_fighter(holdings, {lineup.leaders, lineup.joiners, troops_at(lineup.split), role}, buffs,
                      penalties_suffered, rules);
}

BattleSet SearchRequest::battles_of(const Deployment& lineup, const Enemy& enemy) const {
  const auto at = [this, lineup, &enemy, own = fighter_of(lineup)](std::size_t variant) {
    Battle battle;
    battle[own_side()] = given.size() > 1 ? fighter_of(lineup, variant) : own;
    battle[enemy_of(own_side())] = enemy.plausible[variant % enemy.plausible.size()];
    return battle;
  };
  return {std::max(given.size(), enemy.plausible.size()), at, own_side()};
}

std::size_t SearchRequest::most_battles() const {
  std::size_t most = given.size();
  for (const Enemy& enemy : enemies) most = std::max(most, enemy.plausible.size());
  return most;
}

Enemy make_enemy(std::string name, FightSource source, KnownArmy known, const ArmySetting& setting) {
  std::vector<Fighter> plausible = plausible_armies(known, setting);
  return {std::move(name), std::move(plausible), source, std::move(known), setting};
}

SearchRequest with_larger_enemies(SearchRequest request, double scale) {
  for (Enemy& enemy : request.enemies) {
    for (Fighter& fighter : enemy.plausible) {
      for (Squad& squad : fighter.squads) {
        squad.count.value = std::min<std::int64_t>(std::llround(squad.count.value * scale), Troops::kMax);
      }
    }
  }
  return request;
}

FightOdds odds_of(const SearchRequest& request, const Deployment& lineup, int trials) {
  std::vector<FightOdds> by_enemy;
  by_enemy.reserve(request.enemies.size());
  for (const Enemy& enemy : request.enemies) {
    by_enemy.push_back(odds_of(request.battles_of(lineup, enemy), request.rules,
                               {trials, request.plan.seed, request.plan.safe_share}));
  }
  return std::ranges::min(by_enemy, {}, [](const FightOdds& odds) {
    return std::tuple(odds.win_rate, -odds.mean_losses.own, odds.mean_losses.enemy);
  });
}

}  // namespace shardwise
