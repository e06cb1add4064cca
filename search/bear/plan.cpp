#include "search/bear/plan.h"

#include <algorithm>
#include <array>

#include "account/fighter.h"
#include "benchmark/strength/setup.h"
#include "benchmark/usual.h"
#include "engine/expected/expected.h"
#include "game/bear.h"
#include "search/bear/comparisons.h"
#include "search/troop_splits.h"

namespace shardwise {
namespace {

// What guides advise, and what the game's own button gives.
constexpr std::array<Split, 2> kUsualSplits{{{{10, 10, 80}}, {{34, 33, 33}}}};
constexpr std::size_t kTrialsForRange = 1024;

double points_of(const Fighter& hunter, TrapLevel trap, const Rules& rules) {
  return fight_expected(compile_bear_hunt(hunter, trap, rules)).score;
}

Interval likely_points_of(const Fighter& hunter, TrapLevel trap, const Rules& rules, std::uint64_t seed) {
  std::vector<Outcome> outcomes(kTrialsForRange);
  run_trials(compile_bear_hunt(hunter, trap, rules), seed, 0, outcomes);
  return spread_of_scores(outcomes).likely;
}

ByClass<Troops> best_troops_alone(const BearTroops& troops, const HunterRates& rates) {
  return troops.troops_of(troops.best_alone(rates), {}).front();
}

class BearPlanner {
 public:
  BearPlanner(const Holdings& holdings, const BearOptions& options)
      : holdings_(holdings),
        options_(options),
        rules_(options.plan.rules),
        plan_{.trap = holdings.bear.trap_level.value_or(TrapLevel{TrapLevel::kMax}),
              .marches_allowed = holdings.troops.marches.value_or(joining_setup().marches),
              .wishes = kinds_of_joiner(holdings.generation)},
        troops_(holdings.troops.march, holdings.troops.owned, plan_.marches_allowed),
        rally_(holdings, options.plan, plan_.trap, troops_) {
    std::vector<HeroId> kinds(plan_.wishes.size());
    std::ranges::transform(plan_.wishes, kinds.begin(), [](const JoinerWish& kind) { return kind.heroes.front(); });
    chosen_ = rally_.best(kinds);
  }

  // The best march of the own rally, were it the only one.
  double points_alone() const {
    return points_of(rally_.fighter(chosen_, best_troops_alone(troops_, rally_.rates(chosen_))), plan_.trap, rules_);
  }

  BearPlan plan() {
    const DivisionProblem problem = pose_division();
    send_marches(problem, divide_marches(problem));
    advise_members(problem.own_rally);
    compare_leaders(plan_, rally_, chosen_);
    compare_joiners(plan_, rally_, chosen_, holdings_.generation);
    return plan_;
  }

 private:
  Troops joining_limit() const { return std::min(troops_.march(), options_.joining_limit.value_or(troops_.march())); }

  Fighter joined_rally(std::optional<HeroId> first_hero) const {
    Fighter rally = usual_rally_;
    if (first_hero) rally.joiners.push_back(joiner_of(holdings_, *first_hero));
    return rally;
  }

  // The own rally has had its pick, since its leaders count for every member and a first hero only if it gets a place.
  DivisionProblem pose_division() {
    constexpr double kNoGain = 1 + 1e-9;
    DivisionProblem problem{.stock = troops_.stock(),
                            .own_rally = rally_.rates(chosen_),
                            .own_capacity = troops_.lots_in(troops_.march()),
                            .joining_capacity = troops_.lots_in(joining_limit()),
                            .joining_marches = plan_.marches_allowed - 1,
                            .without_hero = hunter_rates(usual_rally_, plan_.trap, rules_)};
    const double plain = troops_.most_alone(problem.without_hero.with(LineSet::all()));
    for (const HeroId hero : holdings_.owned_heroes()) {
      if (std::ranges::count(chosen_.leaders, hero) + std::ranges::count(options_.plan.excluded, hero) > 0) continue;
      const HunterRates rates = hunter_rates(joined_rally(hero), plan_.trap, rules_);
      if (troops_.most_alone(rates.with(LineSet::all())) <= plain * kNoGain) continue;
      problem.first_heroes.push_back(rates);
      free_heroes_.push_back(hero);
    }
    return problem;
  }

  void send_marches(const DivisionProblem& problem, const Division& division) {
    const std::vector<ByClass<Troops>> troops = troops_.troops_of(division, joining_limit());
    const Fighter own = rally_.fighter(chosen_, troops.front());
    plan_.marches.push_back({chosen_.leaders, troops.front(), points_of(own, plan_.trap, rules_)});
    plan_.likely_points = likely_points_of(own, plan_.trap, rules_, kDefaultSeed);
    std::vector<const HunterRates*> rates{&problem.own_rally};
    for (std::size_t place = 1; place < troops.size(); ++place) {
      const std::optional<std::size_t> first = division.marches[place].first_hero;
      const std::optional<HeroId> hero = first ? std::optional(free_heroes_[*first]) : std::nullopt;
      rates.push_back(first ? &problem.first_heroes[*first] : &problem.without_hero);
      plan_.marches.push_back({hero ? std::vector{*hero} : std::vector<HeroId>{}, troops[place],
                               points_of(with_troops(joined_rally(hero), troops[place]), plan_.trap, rules_)});
      if (hero) note_drawbacks_of(*hero);
    }
    for (const BearMarch& march : plan_.marches) plan_.total_points += march.points;
    compare_division(rates);
  }

  void note_drawbacks_of(HeroId first_hero) {
    if (joiner_of(holdings_, first_hero).skill_level.value < SkillLevel::kMax)
      plan_.below_top_level.push_back(first_hero);
    if (!std::ranges::contains(asked_joiners(Side::Attacker, holdings_.generation), first_hero)) {
      plan_.seldom_asked_for.push_back(first_hero);
    }
  }

  void compare_division(const std::vector<const HunterRates*>& rates) {
    ByClass<Troops> even_share;
    for (const TroopClass line : kEvery<TroopClass>) {
      Troops left = troops_.owned()[line];
      for (const BearMarch& march : plan_.marches) left -= march.troops[line];
      const bool is_spent = static_cast<double>(left.value) < 2 * troops_.stock().troops_per_lot;
      if (holdings_.troops.owned[line] && is_spent) plan_.run_out.push_back(line);
      even_share[line] = {troops_.owned()[line].value / std::ssize(rates)};
    }
    double divided = 0;
    double even = 0;
    for (std::size_t march = 0; march < rates.size(); ++march) {
      // As a player would fill it: archers first.
      ByClass<Troops> troops;
      for (const TroopClass line : {TroopClass::Archer, TroopClass::Cavalry, TroopClass::Infantry}) {
        troops[line] = std::min(even_share[line], (march == 0 ? troops_.march() : joining_limit()) - total_of(troops));
      }
      even += rates[march]->points(counts_of(troops));
      divided += rates[march]->points(counts_of(plan_.marches[march].troops));
    }
    if (even > 0) plan_.over_even_shares = gain_over(divided, even);
  }

  void advise_members(const HunterRates& rates) {
    plan_.joiners = chosen_.joiners;
    for (JoinerWish& wish : plan_.wishes) {
      wish.places = static_cast<int>(std::ranges::count(chosen_.joiners, wish.heroes.front(), &Joiner::hero));
    }
    std::erase_if(plan_.wishes, [](const JoinerWish& wish) { return wish.places == 0; });

    const Troops march = holdings_.troops.march;
    const ByClass<Troops> best = best_troops_alone({march, {}, 1}, rates);
    plan_.members_split = split_of(best);
    for (const Split& split : kUsualSplits) {
      const double usual = rates.points(counts_of(troops_of(march, split)));
      plan_.over_usual_splits.push_back({split, gain_over(rates.points(counts_of(best)), usual)});
    }
    const Troops own = total_of(plan_.marches.front().troops);
    if (const auto capacity = holdings_.troops.rally_capacity; capacity > own) {
      plan_.members_limit = Troops{(*capacity - own).value / (bear().rally_marches - 1)};
    }
  }

  const Holdings& holdings_;
  const BearOptions& options_;
  const Rules& rules_;
  BearPlan plan_;
  BearTroops troops_;
  OwnRally rally_;
  RallyChoice chosen_;
  Fighter usual_rally_ = usual_rally_for(holdings_, rules_);
  std::vector<HeroId> free_heroes_;  // those of the problem's `first_heroes`
};

void scale_points(BearPlan& plan, const PointsScale& scale) {
  plan.scale = scale;
  for (BearMarch& march : plan.marches) march.points *= scale.factor();
  for (double* points : {&plan.total_points, &plan.likely_points.low, &plan.likely_points.high}) {
    *points *= scale.factor();
  }
}

}  // namespace

bool has_troops(const Holdings& holdings) {
  return std::ranges::any_of(holdings.troops.owned,
                             [](const std::optional<Troops>& count) { return count != Troops{}; });
}

BearPlan plan_bear_hunt(const Account& account, const BearOptions& options) {
  BearPlanner planner(account, options);
  BearPlan plan = planner.plan();
  if (const auto typed = account.bear.points; typed && has_troops(account.actual())) {
    // The result was scored by the account as it is, so what-ifs and benched heroes still move the points.
    const BearOptions plain{{options.plan.rules}};
    const bool as_it_is = account.what_ifs.empty() && options.plan.pinned.empty() && options.plan.excluded.empty();
    scale_points(plan,
                 {*typed, as_it_is ? planner.points_alone() : BearPlanner(account.actual(), plain).points_alone()});
  }
  return plan;
}

BearScore score_bear_march(const Fighter& hunter, TrapLevel trap, const Rules& rules) {
  BearScore score{trap, troops_of(hunter), points_of(hunter, trap, rules),
                  likely_points_of(hunter, trap, rules, kDefaultSeed)};
  ByClass<std::optional<Troops>> owned;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (score.troops[line].value == 0) owned[line] = Troops{};
  }
  const HunterRates rates = hunter_rates(hunter, trap, rules);
  score.best_troops = best_troops_alone({total_of(score.troops), owned, 1}, rates);
  score.best_gain = gain_over(rates.points(counts_of(score.best_troops)), rates.points(counts_of(score.troops)));
  if (score.best_gain.points <= 0) {
    score.best_troops = score.troops;
    score.best_gain = {};
  }
  return score;
}

}  // namespace shardwise
