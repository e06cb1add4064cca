#include "benchmark/advice/verdicts.h"

#include <fmt/core.h>

#include "account/notation.h"
#include "benchmark/advice/challenge.h"
#include "benchmark/strength/rank.h"
#include "benchmark/wording.h"

namespace shardwise {
namespace {

// A hero is within reach of the shards left over and those of about three generations, which the outlook covers.
constexpr int kMonthsWithinReach = 9;

struct Judgement {
  Verdict verdict;
  std::string reason;
};

// Sees the account as the plan leaves it.
class Judge {
 public:
  Judge(const Roadmap& roadmap, const Holdings& after, const Prices& prices)
      : roadmap_(roadmap), after_(after), prices_(prices) {}

  Judgement operator()(const Challenge& challenge) const {
    const Hero& hero = hero_of(challenge.hero);
    if (std::ranges::count(roadmap_.plan.steps, hero.id, &Step::hero) > 0) return {Verdict::Develop, developed(hero)};
    if (std::ranges::count(roadmap_.options.excluded, hero.id) > 0) {
      return {Verdict::SetAside, fmt::format("You excluded {}.", hero.name)};
    }
    if (const auto scenarios = fielded_in(roadmap_.after, hero.id); !scenarios.empty()) {
      return {Verdict::Hold,
              fmt::format("{} is your best in {}; {}.", hero.name, scenarios_text(scenarios), next_gain(challenge))};
    }
    if (const auto scenarios = fielded_in(roadmap_.before, hero.id); !scenarios.empty()) {
      return {Verdict::Hold, fmt::format("{} is your best in {} until the plan's heroes take over.", hero.name,
                                         scenarios_text(scenarios))};
    }
    if (!challenge.first_gain) return {Verdict::SetAside, never_fielded(challenge)};
    if (hero.passive && after_.owned(hero.id) != nullptr) {
      return {Verdict::Hold,
              fmt::format("{} strengthens all your troops from the bench; {}.", hero.name, next_gain(challenge))};
    }
    return {within_reach(challenge) ? Verdict::Hold : Verdict::SetAside,
            fmt::format("{} is in no lineup yet; {}.", hero.name, next_gain(challenge))};
  }

 private:
  bool for_sale(const Hero& hero) const { return std::ranges::count(prices_.for_sale(), hero.id) > 0; }

  bool within_reach(const Challenge& challenge) const {
    const Hero& hero = hero_of(challenge.hero);
    const Shards purse{after_.general_shards[hero.rarity].value +
                       after_.monthly_income[hero.rarity].value * kMonthsWithinReach};
    return for_sale(hero) && prices_.reach(hero.id, purse) >= challenge.first_gain->value;
  }

  std::string developed(const Hero& hero) const {
    Factor gain;
    Shards shards;
    for (const Step& step : roadmap_.plan.steps) {
      if (step.hero != hero.id) continue;
      gain *= to_factor(step.gain);
      shards += step.shards;
    }
    const std::vector<Scenario> scenarios = fielded_in(roadmap_.after, hero.id);
    return fmt::format(
        "{} take{} {} to {} and the account up {}, {}.", shards_text(shards), shards.value == 1 ? "s" : "", hero.name,
        stars_text(prices_.start().star_step(hero.id)), percent_text(to_percent(gain)),
        scenarios.empty() ? "through the account-wide passive" : "as your best in " + scenarios_text(scenarios));
  }

  std::string next_gain(const Challenge& challenge) const {
    const Hero& hero = hero_of(challenge.hero);
    if (prices_.start()[hero.id] == StarStep::kMax) return "there are no more stars to buy";
    if (!challenge.first_gain) return "more stars would add nothing";
    if (!for_sale(hero)) return fmt::format("no shards are planned before generation {} is out", hero.generation);
    const Cost& cost = challenge.first_gain_cost;
    return fmt::format(
        "the next gain is {} at {}, for {}", percent_text(challenge.first_gain_size), stars_text(*challenge.first_gain),
        hero.takes_general_shards ? shards_text(cost.total()) : shards_text(cost.general, "more of the hero's own"));
  }

  std::string never_fielded(const Challenge& challenge) const {
    const auto& crossovers = challenge.crossovers;
    const Scenario closest = *std::ranges::max_element(kEvery<Scenario>, {}, [&](Scenario each) {
      return std::pair{roadmap_.after.scenarios[each].weight.points > 0, crossovers[each].gain_at_max};
    });
    return fmt::format("In {1}, where the gap is smallest, {0} {2}.", hero_of(challenge.hero).name, phrase_of(closest),
                       crossovers[closest].text);
  }

  const Roadmap& roadmap_;
  const Holdings& after_;
  const Prices& prices_;
};

// What the general shards of one rarity wait for, if anything.
std::string next_purchase_text(const std::vector<Challenge>& challenges, const Prices& prices, Rarity rarity) {
  const Challenge* cheapest = nullptr;
  for (const Challenge& each : challenges) {
    const Hero& hero = hero_of(each.hero);
    if (!each.first_gain || hero.rarity != rarity || !hero.takes_general_shards) continue;
    if (std::ranges::count(prices.for_sale(), hero.id) == 0) continue;
    if (cheapest == nullptr || each.first_gain_cost.general < cheapest->first_gain_cost.general) cheapest = &each;
  }
  if (cheapest == nullptr)
    return fmt::format(" No {} hero of yours would add strength with more stars.", name_of(rarity));
  const Shards missing = cheapest->first_gain_cost.general - prices.budget()[rarity];
  if (missing.value <= 0) return "";
  return fmt::format(" The nearest {} gain, {} to {} ({}), needs {}.", name_of(rarity), hero_of(cheapest->hero).name,
                     stars_text(*cheapest->first_gain), percent_text(cheapest->first_gain_size),
                     shards_text(missing, "more"));
}

}  // namespace

void add_verdicts(Roadmap& roadmap, Scorer& scorer) {
  const Holdings& now = scorer.holdings();
  const Holdings after = after_steps(now, roadmap.plan.steps);
  const Prices prices(after, scorer.options());
  const std::vector<Challenge> today = challenges(scorer, Prices(now, scorer.options()), roadmap.before);
  const std::vector<Challenge> later = challenges(scorer, prices, roadmap.after);

  const Judge judge(roadmap, after, prices);
  for (std::size_t i = 0; i < today.size(); ++i) {
    const HeroId hero = today[i].hero;
    const auto [verdict, reason] = judge(later[i]);
    roadmap.heroes.push_back({.hero = hero,
                              .locked = now.owned(hero) == nullptr,
                              .now = now.heroes.at(hero).star_step,
                              .target = after.heroes.at(hero).star_step,
                              .verdict = verdict,
                              .reason = reason,
                              .crossovers = today[i].crossovers,
                              .crossovers_after = later[i].crossovers,
                              .crossover_summary = crossover_summary(today[i].crossovers)});
  }
  const auto& ranked = roadmap.after.heroes;
  std::ranges::stable_sort(roadmap.heroes, {}, [&](const HeroAdvice& each) {
    return std::pair{each.verdict, std::ranges::find(ranked, each.hero, &RankedHero::hero) - ranked.begin()};
  });

  for (const Rarity rarity : {Rarity::Mythic, Rarity::Epic, Rarity::Rare}) {
    if (rarity == Rarity::Mythic || roadmap.plan.unspent[rarity].value > 0) {
      roadmap.plan.stop_reason += next_purchase_text(later, prices, rarity);
    }
  }
}

}  // namespace shardwise
