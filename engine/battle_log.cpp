#include "engine/battle_log.h"

#include <algorithm>

#include "engine/expected/expected.h"
#include "engine/rolled/dice.h"
#include "engine/rolled/mode.h"

namespace shardwise {
namespace {

LoggedRound& add_round(BattleLog& log, const Counts<double>& troops) {
  LoggedRound& round = log.rounds.emplace_back(LoggedRound{troops});
  for (ByClass<double>& lines : round.troops) {
    for (double& count : lines) count = count > 0 ? whole_troops(count) : 0;
  }
  return round;
}

void add_up_skills(BattleLog& log, const Matchup& matchup) {
  for (const Side side : kEvery<Side>) {
    for (const Skill* passive : matchup.skills[side].passive_records) log.skills[side].add({passive, 1});
    for (const LoggedRound& round : log.rounds) {
      for (const SkillTally& tally : round.skills[side].all()) log.skills[side].add(tally);
    }
  }
}

// The observer of a rolled fight.
class LogWriter {
 public:
  LogWriter(const Matchup& matchup, BattleLog& log) : matchup_(matchup), log_(log) {}

  void round_begins(const Counts<double>& troops) { add_round(log_, troops); }
  void fired(Side side, std::size_t skill) { round().skills[side].add({record_of(side, skill), 1}); }

  void strike_begins(const Blow& blow) {
    round().strikes.push_back({blow, {{1, 1, 1, 1}}});
    for (const Op op : kEvery<Op>) scale_family(op, always_on(op));
  }
  void op_stands_at(Op op, double factor) { scale_family(op, factor / always_on(op)); }

  void hit_lands(std::optional<std::size_t> skill, double deaths, double standing) {
    const double kills = std::min(deaths, standing);
    const Side side = strike().blow.side;
    strike().kills += kills;
    if (skill) round().skills[side].add({record_of(side, *skill), 0, kills});
  }

 private:
  LoggedRound& round() { return log_.rounds.back(); }
  LoggedStrike& strike() { return round().strikes.back(); }
  const Skill* record_of(Side side, std::size_t skill) const { return matchup_.skills[side].active[skill].record; }

  double always_on(Op op) {
    const auto [side, striker, target] = strike().blow;
    return to_factor(matchup_.skills[is_offence(op) ? side : enemy_of(side)].passive_sum(op, striker, target)).value;
  }
  void scale_family(Op op, double factor) {
    if (kOps[op].hits != Hits::Extra) strike().families[kOps[op].family] *= factor;
  }

  const Matchup& matchup_;
  BattleLog& log_;
};

template <class Dice>
BattleLog log_rolled(const Matchup& matchup, Dice dice) {
  BattleLog log;
  LogWriter writer(matchup, log);
  log.outcome = outcome_of(fight_rolled<double>(matchup, write_script(matchup), dice, writer));
  add_up_skills(log, matchup);
  return log;
}

// One side's part in one round of expected mode.
class MeanTurn {
 public:
  MeanTurn(const Matchup& matchup, Side side, const ExpectedRound& round)
      : matchup_(matchup), side_(side), round_(round), alive_(living_lines(round.before)) {}

  void write_strikes(std::vector<LoggedStrike>& strikes) const {
    const Side enemy = enemy_of(side_);
    ByClass<double> losses = round_.before[enemy];
    for (const TroopClass line : kEvery<TroopClass>) losses[line] -= std::max(round_.after[enemy][line], 0.0);
    for (const TroopClass striker : kEvery<TroopClass>) {
      for (const TroopClass target : kEvery<TroopClass>) {
        const double hit = round_.hits[side_][striker][target];
        if (hit == 0) continue;
        strikes.push_back({{side_, striker, target}, families(striker, target), std::min(hit, losses[target])});
        losses[target] -= strikes.back().kills;
      }
    }
  }

  void write_triggers(Tallies& tallies) const {
    const Side enemy = enemy_of(side_);
    const Offence incoming = mean_hit_counts(matchup_.skills[enemy], alive_[enemy], alive_[side_], round_.number);
    for (const ActiveSkill& skill : matchup_.skills[side_].active) {
      const double triggers = mean_triggers(skill, alive_[side_], incoming, round_.number);
      if (triggers > 0) tallies.add({skill.record, triggers});
    }
  }

 private:
  ByFamily<double> families(TroopClass striker, TroopClass target) const {
    ByFamily<double> factors;
    for (const Family family : kEvery<Family>) {
      const Side owner = is_offence(family) ? side_ : enemy_of(side_);
      factors[family] = mean_family(matchup_.skills[owner], family, alive_[owner], alive_[enemy_of(owner)], striker,
                                    target, round_.number);
    }
    return factors;
  }

  const Matchup& matchup_;
  Side side_;
  const ExpectedRound& round_;
  BySide<LineSet> alive_;
};

}  // namespace

void Tallies::add(const SkillTally& more) {
  auto tally = std::ranges::find(tallies_, more.skill, &SkillTally::skill);
  if (tally == tallies_.end()) tally = tallies_.insert(tally, {more.skill});
  tally->triggers += more.triggers;
  tally->kills += more.kills;
}

double Tallies::triggers_of(std::string_view key) const {
  const auto tally = std::ranges::find_if(tallies_, [key](const SkillTally& each) { return each.skill->key == key; });
  return tally == tallies_.end() ? 0 : tally->triggers;
}

BattleLog log_expected(const Matchup& matchup) {
  BattleLog log;
  log.outcome = watch_expected(matchup, [&](const ExpectedRound& fought) {
    LoggedRound& round = add_round(log, fought.before);
    for (const Side side : kEvery<Side>) {
      const MeanTurn turn(matchup, side, fought);
      turn.write_strikes(round.strikes);
      turn.write_triggers(round.skills[side]);
    }
  });
  add_up_skills(log, matchup);
  return log;
}

BattleLog log_trial(const Matchup& matchup, std::uint64_t seed, std::int64_t trial) {
  return log_rolled(matchup, TrialDice(seed, trial));
}

BattleLog replay(const Matchup& matchup, std::uint64_t game_seed) { return log_rolled(matchup, GameDice(game_seed)); }

}  // namespace shardwise
