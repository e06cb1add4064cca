#include "benchmark/advice/doubts.h"

#include <fmt/core.h>

#include "account/assumption_record.h"
#include "account/notation.h"
#include "benchmark/wording.h"
#include "game/mechanics.h"
#include "support/parallel.h"
#include "support/text.h"

namespace shardwise {
namespace {

// A plan that is better by less is no reason to doubt this one.
constexpr Percent kNoticeable{0.05};
// In score, between one lineup and another. The largest switch doubles a skill worth 25%, which is 0.12.
constexpr double kMostThatRulesMove = 0.15;
constexpr Effort kEffort{.tolerance = 0.001, .max_work = 5'000};

struct Variant {
  Doubt doubt;
  std::string cause;
  Holdings holdings;
  Rules rules;
};

// Worded to follow "if".
std::string supposing(const Assumption& assumption, End end) {
  return fmt::format("{} were at its {} end", key_of(assumption.id), name_of(end));
}

std::vector<Variant> variants_of(const Account& account, const Rules& rules) {
  std::vector<Variant> variants;
  for (const Assumption& assumption : account.assumptions) {
    for (const End end : kEvery<End>) {
      if (assumption.ends[end].changes.empty()) continue;
      const Account changed = at_end(account, assumption, end);
      variants.push_back({{.id = key_of(assumption.id), .subject = key_of(assumption.id)},
                          supposing(assumption, end),
                          static_cast<const Holdings&>(changed),
                          rules});
    }
  }
  const Holdings& holdings = account;
  for (const Switch which : kEvery<Switch>) {
    if (!mechanic_of(which).in_doubt()) continue;
    Rules flipped = rules;
    flipped.switches[which] = !rules.has(which);
    const Mechanic& mechanic = mechanic_of(which);
    variants.push_back({{DoubtKind::Mechanic, std::string(name_of(which)), mechanic.title},
                        rules.has(which) ? fmt::format("the switch {} were off", name_of(which)) : mechanic.rival,
                        holdings,
                        flipped});
  }
  Rules other = rules;
  other.set = rules.set == RuleSet::Observed ? RuleSet::Published : RuleSet::Observed;
  const std::string cause = other.set == RuleSet::Published ? "the game followed Absy Labs' published rules"
                                                            : "the game followed the rules that real reports show";
  variants.push_back({{DoubtKind::RuleSet, std::string(name_of(other.set)), "The rule set"}, cause, holdings, other});
  return variants;
}

bool only_the_future_differs(Holdings variant, const Holdings& holdings) {
  variant.server_day = holdings.server_day;
  variant.monthly_income = holdings.monthly_income;
  return variant == holdings;
}

// An empty list stands for every hero.
bool in_play(const std::vector<HeroId>& concerned, const Scorer& scorer) {
  return concerned.empty() || std::ranges::any_of(concerned, [&](HeroId hero) {
           return scorer.holdings().heroes.contains(hero) ||
                  std::ranges::any_of(kEvery<Scenario>, [&](Scenario scenario) {
                    const UsualRally& usual = scorer.arena().usual(scenario);
                    return std::ranges::count(usual.captain, hero) +
                               std::ranges::count(usual.joiners, hero, &Joiner::hero) >
                           0;
                  });
         });
}

// The plan's steps taken in another account, as far as they apply there.
Build carried_over(const Build& start, const Build& plan, const Prices& prices) {
  Build build = prices.start();
  for (const HeroId hero : prices.for_sale()) {
    if (plan[hero] > start[hero]) build.set(hero, std::max(build[hero], plan[hero]));
  }
  return build;
}

std::string change_text(HeroId hero, const Replan& replan) {
  const std::string& name = hero_of(hero).name;
  if (replan.best[hero] == replan.start[hero]) return name + " gets nothing";
  return fmt::format("{} goes to {}", name, stars_text(replan.best.star_step(hero)));
}

// Other rules mean fighting everything again, so they are tried on the lineups that could come near the plan's.
Contenders::Filter shortlist_for(Scorer& scorer, const Solution& plan) {
  const Prices prices(scorer.holdings(), scorer.options());
  const Contenders all(scorer, plan.build);
  return [&scorer, top = prices.highest_at_any_budget(), today = all.best_at(prices.start()),
          planned = all.best_at(plan.build)](Scenario scenario, const Lineup& lineup) {
    return scenario == Scenario::Joining || lineup == today[scenario].lineup ||
           scorer.ceiling(scenario, lineup, top).score >= planned[scenario].score - kMostThatRulesMove;
  };
}

Replan replan(const Variant& variant, const Scorer& base, const Solution& plan, const Contenders::Filter& shortlist) {
  const Build start(base.holdings());
  Replan result{variant.doubt, variant.cause, start, plan.build};
  const bool same_rules = variant.rules == base.options().rules;
  if (same_rules && only_the_future_differs(variant.holdings, base.holdings())) {
    result.doubt.effect = "It bears only on whether to save.";
    return result;
  }
  if (const auto which = enum_named<Switch>(variant.doubt.id); which && !in_play(heroes_concerned(*which), base)) {
    result.doubt.effect = "It concerns no hero in these fights.";
    return result;
  }
  PlanOptions options = base.options();
  options.rules = variant.rules;
  Scorer scorer = same_rules ? base.for_account(variant.holdings) : Scorer(variant.holdings, options);
  scorer.inherit_from(base);
  const Prices prices(variant.holdings, options);
  Build carried = carried_over(start, plan.build, prices);
  const bool affordable = prices.affords(carried);
  if (!affordable) carried = prices.start();
  const Solution best = best_build(
      scorer, prices, {.effort = kEffort, .to_beat = carried, .shortlist = same_rules ? nullptr : shortlist});

  Doubt& doubt = result.doubt;
  doubt.regret = gain_between(best.score_to_beat, best.score);
  doubt.strength_swing = {std::abs(gain_between(plan.score, best.score).points)};
  result.start = prices.start();
  result.best = best.build;
  std::vector<std::string> changes;
  for (const Hero& hero : heroes()) {
    const Build& planned = affordable ? carried : plan.build;
    if (best.build[hero.id] != planned[hero.id]) changes.push_back(change_text(hero.id, result));
  }
  doubt.changes_plan = !changes.empty() && (doubt.regret >= kNoticeable || !affordable);
  doubt.effect = doubt.changes_plan ? fmt::format("If {}: {} (better by {}).", variant.cause, listed(changes),
                                                  percent_text(doubt.regret))
                                    : "The plan stays the same.";
  return result;
}

// A step changes when its hero stops short of it or, being the hero's last, goes on beyond it.
void flag_steps(std::vector<Step>& steps, const Replan& replan) {
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    const bool is_last = std::ranges::find(step + 1, steps.end(), step->hero, &Step::hero) == steps.end();
    const int target = replan.best[step->hero];
    if (target < step->to.value || (is_last && target > step->to.value)) {
      const Doubt& doubt = replan.doubt;
      step->flags.push_back(
          {replan.cause, change_text(step->hero, replan), doubt.regret, doubt.screenshot, doubt.setting});
    }
  }
}

}  // namespace

Replans replan_under_doubts(const Account& account, Scorer& scorer, const Solution& plan) {
  const std::vector<Variant> variants = variants_of(account, scorer.options().rules);
  const Contenders::Filter shortlist = shortlist_for(scorer, plan);
  Replans replans(variants.size(), {.start = plan.build, .best = plan.build});
  parallel_for(variants.size(), [&](std::size_t i) { replans[i] = replan(variants[i], scorer, plan, shortlist); });
  std::ranges::stable_sort(replans, std::greater{}, [](const Replan& each) {
    const Doubt& doubt = each.doubt;
    return std::tuple(doubt.changes_plan, doubt.changes_plan ? doubt.regret : Percent{}, doubt.strength_swing);
  });
  return replans;
}

void add_to(Roadmap& roadmap, const Replans& replans) {
  roadmap.not_modelled.assign(not_modelled().begin(), not_modelled().end());
  for (const Mechanic& mechanic : mechanics()) {
    const auto changes_it = [&](const Replan& each) {
      return each.doubt.changes_plan && mechanic.rival_switch && each.doubt.id == name_of(*mechanic.rival_switch);
    };
    if (!mechanic.shapes_advice) continue;
    roadmap.foundations.push_back({mechanic.title, mechanic.evidence.grade, std::ranges::any_of(replans, changes_it)});
  }
  for (const Replan& each : replans) {
    if (each.doubt.changes_plan) flag_steps(roadmap.plan.steps, each);
    const auto other_end = std::ranges::find(roadmap.doubts, each.doubt.id, &Doubt::id);
    if (other_end == roadmap.doubts.end()) {
      roadmap.doubts.push_back(each.doubt);
    } else {
      other_end->strength_swing = std::max(other_end->strength_swing, each.doubt.strength_swing);
    }
  }
}

}  // namespace shardwise
