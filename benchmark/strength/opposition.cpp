#include "benchmark/strength/opposition.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "account/fighter.h"
#include "benchmark/usual.h"
#include "engine/bear.h"

namespace shardwise {
namespace {

// An alliance's trap is soon at its highest level.
constexpr TrapLevel kTrap{TrapLevel::kMax};

Fighter side_of(const Holdings& holdings, const std::vector<HeroId>& leaders, Role role, std::optional<Side> joined_by,
                const Rules& rules) {
  March march{.leaders = leaders, .role = role};
  if (joined_by) march.joiners = usual_joiners(*joined_by, holdings.generation);
  return make_fighter(holdings, march, rules);
}

std::optional<Side> joiners_of(const ScenarioSetup& setup, Side side) {
  return setup.has_joiners ? std::optional(side) : std::nullopt;
}

// Points grow as the root of a march's size, so any one size will do for a comparison.
double points_of(const ByClass<double>& rates, const Split& split) {
  constexpr double kTroopsInAShare = 1000;
  ByClass<double> troops;
  for (const TroopClass line : kEvery<TroopClass>) troops[line] = kTroopsInAShare * split[line];
  return bear_points(rates, troops);
}

LineSet lines_in(const Split& split) {
  LineSet lines;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (split[line] > 0) lines.add(line);
  }
  return lines;
}

Quad shares_of(const Split& split) { return quad_of(split) / 100; }

SmoothArmy smooth_army(SkillSets& sets, const PairQuads& rates, const Panel& bonus, const SkillSet& skills) {
  SmoothArmy army{
      .rates = rates, .dealt = &sets.table(skills, SkillHalf::Dealt), .taken = &sets.table(skills, SkillHalf::Taken)};
  army.set_panel(bonus);
  return army;
}

std::shared_ptr<SkillSets> sets_for(const ByClass<TroopKind>& kinds, const Rules& rules,
                                    std::initializer_list<std::shared_ptr<SkillSets>> known) {
  for (const auto& sets : known) {
    if (sets && sets->kinds() == kinds) return sets;
  }
  return std::make_shared<SkillSets>(kinds, rules);
}

}  // namespace

Fighter side_in(Scenario scenario, const Holdings& holdings, const std::vector<HeroId>& leaders, const Rules& rules) {
  const ScenarioSetup& setup = setup_of(scenario);
  return side_of(holdings, leaders, setup.role, joiners_of(setup, setup.side), rules);
}

Opposition::Opposition(int generation, const ByClass<TroopKind>& kinds, const Rules& rules, const Opposition* earlier)
    : generation_(generation), rules_(rules) {
  assert(earlier == nullptr || earlier->rules_ == rules);
  const Holdings usual = usual_holdings(generation, usual_stars());
  const auto own_before = earlier == nullptr ? nullptr : earlier->skill_sets_;
  const auto usual_before = earlier == nullptr ? nullptr : earlier->usual_skill_sets_;
  skill_sets_ = sets_for(kinds, rules, {own_before, usual_before});
  usual_skill_sets_ = sets_for(usual.troops.kinds, rules, {skill_sets_, usual_before});
  rates_ = PairQuads::of(stat_rates(skill_sets_->army(), {}, usual_skill_sets_->army(), {}));
  const PairQuads usual_rates = PairQuads::of(stat_rates(usual_skill_sets_->army(), {}, skill_sets_->army(), {}));

  for (const Scenario scenario : kEvery<Scenario>) {
    if (!is_led(scenario)) continue;
    const ScenarioSetup& setup = setup_of(scenario);
    const Fighter captain = side_in(scenario, usual, usual_armies(setup.side, generation).front().leaders, rules);
    joiners_[scenario] = SkillSet::of(captain).joiners;
    if (setup.objective == Objective::Points) {
      const ByClass<double> rates = bear_rates(usual_skill_sets_->against_the_bear(SkillSet::of(captain)),
                                               usual_skill_sets_->army(), captain.bonus, kTrap, LineSet::all());
      usual_points_[scenario] = points_of(rates, setup.formations.front());
      continue;
    }
    const Side enemy = enemy_of(setup.side);
    const std::vector<UsualArmy> armies = usual_armies(enemy, generation);
    assert(armies.size() == kOpponentsAtOnce);
    std::ranges::transform(armies, opponents_[scenario].begin(), [&](const UsualArmy& each) {
      const Fighter side = side_of(usual, each.leaders, setup.opponents_role, joiners_of(setup, enemy), rules);
      SmoothArmy army = smooth_army(*usual_skill_sets_, usual_rates, side.bonus, SkillSet::of(side));
      army.shares = shares_of(each.split);
      return army;
    });
  }
  for (const Side side : kEvery<Side>) joined_[side] = join(side, usual);
}

Opposition::JoinedRally Opposition::join(Side side, const Holdings& captain) const {
  const Scenario scenario = joining_setup().joined[side];
  Fighter rally = side_in(scenario, captain, usual_armies(side, generation_).front().leaders, rules_);
  rally.joiners.pop_back();
  const ScoredLineup without = contest(scenario, rally).best();
  JoinedRally joined{std::exp(without.score), without.split};
  rally.joiners.emplace_back();
  for (const HeroId hero : asked_joiners(side, generation_)) {
    rally.joiners.back() = {hero, {SkillLevel::kMax}};
    joined.asked.push_back({hero, std::exp(contest(scenario, rally).best().score) - joined.strength});
  }
  return joined;
}

Opposition::Contest Opposition::contest(Scenario scenario, const Panel& bonus, const SkillSet& skills) const {
  Contest contest;
  contest.opposition_ = this;
  contest.scenario_ = scenario;
  if (setup_of(scenario).objective == Objective::Win) {
    contest.army_ = smooth_army(*skill_sets_, rates_, bonus, skills);
    return contest;
  }
  contest.bonus_ = bonus;
  contest.hunter_ = &skill_sets_->against_the_bear(skills);
  contest.bear_rates_ = bear_rates(*contest.hunter_, skill_sets_->army(), bonus, kTrap, LineSet::all());
  return contest;
}

double Opposition::Contest::score(const Split& split) const {
  if (hunter_ != nullptr) {
    const LineSet lines = lines_in(split);
    const ByClass<double> rates = lines == LineSet::all()
                                      ? bear_rates_
                                      : bear_rates(*hunter_, opposition_->skill_sets_->army(), bonus_, kTrap, lines);
    return 2 * std::log(points_of(rates, split) / opposition_->usual_points_[scenario_]);
  }
  SmoothArmy army = army_;
  army.shares = shares_of(split);
  double product = 1;
  for (const float size : break_even(army, opposition_->opponents_[scenario_])) product *= size;
  return std::log(product) / kOpponentsAtOnce;
}

ScoredLineup Opposition::Contest::best() const {
  ScoredLineup best;
  for (const Split& split : setup_of(scenario_).formations) {
    if (const double each = score(split); each > best.score) best = {.score = each, .split = split};
  }
  return best;
}

}  // namespace shardwise
