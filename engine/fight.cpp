#include "engine/fight.h"

#include <algorithm>
#include <cmath>

namespace shardwise {
namespace {

void fight_once(FightResult& result, const Matchup& matchup) {
  const FightOptions& options = result.options;
  result.log = options.mode == FightMode::Replay ? replay(matchup, options.seed) : log_expected(matchup);
  const Outcome& outcome = result.log->outcome;
  result.winner = outcome.winner();
  result.rounds = outcome.rounds;
  for (const Side side : kEvery<Side>) result.sides[side].survivors = outcome.survivors[side];
}

void fight_trials(FightResult& result, const Matchup& matchup) {
  const FightOptions& options = result.options;
  const std::vector<Outcome> outcomes = run_trials(matchup, options.seed, options.trials);
  const TrialSummary& summary = result.trials.emplace(summarise(outcomes, options.safe_share));
  result.rounds = summary.mean_rounds;
  for (const Side side : kEvery<Side>) {
    const SideSummary& own = summary.sides[side];
    result.sides[side].survivors = own.mean_survivors;
    if (own.win_rate > std::max(summary.sides[enemy_of(side)].win_rate, summary.draw_rate)) result.winner = side;
  }
  if (options.with_rounds) {
    const auto median = std::ranges::find(outcomes, summary.margin.median, &Outcome::margin);
    result.log = log_trial(matchup, options.seed, median - outcomes.begin());
  }
}

Casualties casualties_of(const SideResult& own, BattleType type, Side side) {
  ByClass<Troops> losses;
  for (const TroopClass line : kEvery<TroopClass>)
    losses[line] = {std::llround(own.troops[line] - own.survivors[line])};
  return split_losses(losses, type, side);
}

bool heroes_roll(const Fighter& fighter, const Rules& rules) {
  return std::ranges::any_of(compile_skills(fighter, Army{}, rules).active,
                             [](const ActiveSkill& skill) { return skill.chance < 1; });
}

std::vector<Caution> cautions_of(const FightResult& result, const Battle& battle, const Matchup& matchup,
                                 const Rules& rules) {
  using enum Caution::Kind;
  std::vector<Caution> cautions;
  if (result.options.mode == FightMode::Expected && matchup.has_luck()) cautions.push_back({LuckAveraged});
  if (result.options.mode == FightMode::Replay &&
      (heroes_roll(battle.attacker, rules) || heroes_roll(battle.defender, rules))) {
    cautions.push_back({RollOrderUnknown});
  }
  const int limit = matchup.terms.round_limit;
  if (!result.winner && result.rounds == limit) cautions.push_back({RoundLimitReached, limit});
  for (const Side side : kEvery<Side>) {
    const std::size_t listed = battle[side].joiners.size();
    const std::size_t counted = counted_joiners(battle[side].joiners).size();
    if (counted < listed)
      cautions.push_back({.kind = JoinersLeftOut, .side = side, .counted = counted, .listed = listed});
  }
  return cautions;
}

}  // namespace

FightResult fight(const Battle& battle, const Rules& rules, const FightOptions& options) {
  const Matchup matchup = compile(battle, rules);
  FightResult result{options};
  (options.mode == FightMode::MonteCarlo ? fight_trials : fight_once)(result, matchup);
  for (const Side side : kEvery<Side>) {
    result.sides[side].troops = matchup.troops[side];
    result.sides[side].casualties = casualties_of(result.sides[side], options.type, side);
  }
  result.cautions = cautions_of(result, battle, matchup, rules);
  return result;
}

}  // namespace shardwise
