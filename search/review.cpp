#include "search/review.h"

#include <algorithm>
#include <span>

#include "search/lineups/search.h"

namespace shardwise {
namespace {

constexpr int kLeastReviewTrials = 2048;
// Less than these is not worth a change of habit.
constexpr double kGainInWinRate = 0.02;
constexpr double kSavingInLosses = 0.03;

std::vector<Fighter> armies_of(const KnownArmy& army, Side side, const SideBuffs& own, const SideBuffs& others,
                               std::optional<int> generation, const Rules& rules) {
  return plausible_armies(army, {.side = side,
                                 .generation = generation,
                                 .buffs = larger_of(army.in_bonus.own_buffs, own.own),
                                 .penalties_suffered = larger_of(army.in_bonus.enemy_penalties, others.against_enemy),
                                 .rules = rules});
}

bool no_leader_is_known(const KnownArmy& army) {
  return std::ranges::none_of(army.leaders,
                              [](const std::optional<KnownLeader>& leader) { return leader.has_value(); });
}

Interval likely_range(std::span<const TrialResult> trials, std::int32_t TrialResult::* losses) {
  std::vector<double> sorted(trials.size());
  std::ranges::transform(trials, sorted.begin(), losses);
  std::ranges::sort(sorted);
  const std::size_t tail = sorted.size() / 20;
  return {sorted[tail], sorted[sorted.size() - 1 - tail]};
}

Hindsight hindsight_of(const PossibleFights& fights, const KnownFight::Survivors& reported,
                       std::span<const TrialResult> trials) {
  const auto lost = [&](Side side, Troops left) {
    return static_cast<double>((total_of(troops_of(fights.shown[side])) - left).value);
  };
  const bool attacker_won = fights.own == Side::Attacker ? reported.own.value > 0 && reported.enemy.value == 0
                                                         : reported.enemy.value > 0 && reported.own.value == 0;
  const Losses losses{lost(fights.own, reported.own), lost(enemy_of(fights.own), reported.enemy)};
  const auto share = [&](auto holds) {
    return static_cast<double>(std::ranges::count_if(trials, holds, &TrialResult::balance)) /
           static_cast<double>(trials.size());
  };
  return {.won = attacker_won == (fights.own == Side::Attacker),
          .losses = losses,
          .likely_own_losses = likely_range(trials, &TrialResult::own_losses),
          .likely_enemy_losses = likely_range(trials, &TrialResult::enemy_losses),
          .share_no_better = share([&](double balance) { return balance <= losses.enemy - losses.own; }),
          .share_no_worse = share([&](double balance) { return balance >= losses.enemy - losses.own; })};
}

}  // namespace

PossibleFights possible_fights(const KnownFight& fight, Side own, const FightBuffs& buffs, const Rules& rules) {
  // Both sides are of one server.
  const int generation = fight.own.generation.value_or(
      fight.enemy.generation.value_or(std::max(generation_of(fight.own, {}), generation_of(fight.enemy, {}))));
  const std::vector<Fighter> ours = armies_of(fight.own, own, buffs.own, buffs.enemy, generation, rules);
  const std::vector<Fighter> theirs = armies_of(fight.enemy, enemy_of(own), buffs.enemy, buffs.own, generation, rules);
  PossibleFights fights{.own = own,
                        .without_heroes = no_leader_is_known(fight.own) && no_leader_is_known(fight.enemy),
                        .generation = generation};
  for (std::size_t i = 0; i < std::max(ours.size(), theirs.size()); ++i) {
    Battle& battle = fights.plausible.emplace_back();
    battle[own] = ours[i % ours.size()];
    battle[enemy_of(own)] = theirs[i % theirs.size()];
  }
  fights.shown = fights.plausible.front();
  for (const Side side : kEvery<Side>) {
    if (fights.without_heroes) fights.shown[side].leaders.clear();
    fights.shown[side].joiners = (side == own ? fight.own : fight.enemy).joiners.value_or(std::vector<Joiner>{});
  }
  return fights;
}

SearchRequest split_search(const PossibleFights& fights, const Rules& rules, const TrialPlan& plan) {
  SearchRequest request{.role = fights.own == Side::Attacker ? Role::Solo : Role::Defender,
                        .troops = total_of(troops_of(fights.shown[fights.own])),
                        .enemies = {Enemy{.known = known_army_of(fights.shown[enemy_of(fights.own)])}},
                        .rules = rules,
                        .plan = plan,
                        .shown = 1};
  for (const Battle& battle : fights.plausible) {
    request.given.push_back(battle[fights.own]);
    request.enemies.front().plausible.push_back(battle[enemy_of(fights.own)]);
  }
  return request;
}

Review review(const PossibleFights& fights, const std::optional<KnownFight::Survivors>& reported, const Rules& rules,
              const TrialPlan& plan, Progress& progress) {
  const TrialPlan enough{std::max(plan.trials, kLeastReviewTrials), plan.seed, plan.safe_share};
  const std::vector<TrialResult> trials = trials_of(set_of(fights.plausible, fights.own), rules, enough);
  Review result{.odds = odds_of(trials, fights.plausible.size(), plan.safe_share),
                .best_split = search_lineups(split_search(fights, rules, enough), progress).best.front()};
  if (reported) result.hindsight = hindsight_of(fights, *reported, trials);
  const FightOdds& best = result.best_split.odds;
  const double gain = best.win_rate - result.odds.win_rate;
  result.is_improvement = gain >= kGainInWinRate ||
                          (gain >= 0 && best.mean_losses.own < result.odds.mean_losses.own * (1 - kSavingInLosses));
  return result;
}

}  // namespace shardwise
