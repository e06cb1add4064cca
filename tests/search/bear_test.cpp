#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <tuple>

#include "account/fighter.h"
#include "benchmark/usual.h"
#include "engine/expected/expected.h"
#include "search/bear/division.h"
#include "search/bear/plan.h"
#include "search/troop_splits.h"
#include "tests/engine/battles.h"
#include "tests/harness/random_battles.h"

namespace shardwise {
namespace {

using namespace test;

constexpr TrapLevel kTrap{5};

double fought_points(const Fighter& hunter) { return fight_expected(compile_bear_hunt(hunter, kTrap, {})).score; }

// Every march that fits, the empty one first.
std::vector<Lots> marches_within(int capacity, const Lots& stock) {
  std::vector<Lots> marches;
  for (int infantry = 0; infantry <= std::min(capacity, stock[kInfantry]); ++infantry) {
    for (int cavalry = 0; cavalry <= std::min(capacity - infantry, stock[kCavalry]); ++cavalry) {
      for (int archers = 0; archers <= std::min(capacity - infantry - cavalry, stock[kArcher]); ++archers) {
        marches.push_back({{infantry, cavalry, archers}});
      }
    }
  }
  return marches;
}

// Tries every hero and every load for every march. Its points come from fights, and not from rates.
class ExhaustiveDivision {
 public:
  // The rallies are the own one, a joined one without a hero, and that one under each hero.
  ExhaustiveDivision(const DivisionProblem& problem, std::vector<Fighter> rallies)
      : problem_(problem), rallies_(std::move(rallies)) {}

  double points(std::size_t rally, const Lots& lots) {
    const auto [known, is_new] = points_.try_emplace({rally, lots.values}, 0);
    if (!is_new || lots == Lots{}) return known->second;
    Fighter hunter = rallies_[rally];
    for (Squad& squad : hunter.squads) {
      squad.count = {std::llround(lots[squad.troop_class] * problem_.stock.troops_per_lot)};
    }
    return known->second = fought_points(hunter);
  }

  double best(int march, const Lots& stock, unsigned heroes_sent) {
    if (march > problem_.joining_marches) return 0;
    const auto [known, is_new] = best_.try_emplace({march, stock.values, heroes_sent}, 0);
    if (!is_new) return known->second;
    for (const Lots& lots : marches_within(march == 0 ? problem_.own_capacity : problem_.joining_capacity, stock)) {
      if (march == 0 && lots == Lots{}) continue;
      Lots left = stock;
      for (const TroopClass line : kEvery<TroopClass>) left[line] -= lots[line];
      for (std::size_t rally = march == 0 ? 0 : 1; rally < (march == 0 ? 1 : rallies_.size()); ++rally) {
        const unsigned hero = rally > 1 ? 1U << rally : 0;
        if ((heroes_sent & hero) != 0) continue;
        known->second = std::max(known->second, points(rally, lots) + best(march + 1, left, heroes_sent | hero));
      }
    }
    return known->second;
  }

 private:
  const DivisionProblem& problem_;
  std::vector<Fighter> rallies_;
  std::map<std::pair<std::size_t, std::array<int, 3>>, double> points_;
  std::map<std::tuple<int, std::array<int, 3>, unsigned>, double> best_;
};

// Among the first heroes are those whose worth depends on the classes sent.
std::vector<Fighter> random_rallies(RandomBattles& random) {
  constexpr std::array kFirstHeroes{"chenko", "amane", "thrud", "petra", "yang", "zoe", "vivian", "saul", "wee_woo"};
  std::vector<Fighter> rallies{random.march(1000, random.between(200, 900)), random.march(1000, 500)};
  rallies[1].joiners.resize(std::min<std::size_t>(rallies[1].joiners.size(), 3));
  for (int heroes = random.between(0, 3); heroes > 0; --heroes) {
    Fighter rally = rallies[1];
    rally.joiners.push_back(joiner(kFirstHeroes.at(random.between(0, kFirstHeroes.size() - 1)), random.between(3, 5)));
    rallies.push_back(rally);
  }
  return rallies;
}

TEST(BearDivision, EqualsExhaustiveSearchOnSmallCases) {
  RandomBattles random(1);
  int short_of_archers = 0;
  for (int sample = 0; sample < 200; ++sample) {
    const std::vector<Fighter> rallies = random_rallies(random);
    // The smaller lots make marches that are smaller than the bear.
    DivisionProblem problem{.stock = {static_cast<double>(1000 << random.between(0, 4)),
                                      {{random.between(0, 3), random.between(0, 4), random.between(1, 5)}}},
                            .own_rally = hunter_rates(rallies[0], kTrap, {}),
                            .own_capacity = random.between(2, 4),
                            .joining_capacity = random.between(1, 4),
                            .joining_marches = random.between(1, 2),
                            .without_hero = hunter_rates(rallies[1], kTrap, {})};
    for (const Fighter& rally : std::span(rallies).subspan(2)) {
      problem.first_heroes.push_back(hunter_rates(rally, kTrap, {}));
    }
    ExhaustiveDivision exhaustive(problem, rallies);

    double points = 0;
    Lots left = problem.stock.lots;
    const Division division = divide_marches(problem);
    for (const DividedMarch& march : division.marches) {
      const bool is_own = &march == &division.marches.front();
      points += exhaustive.points(is_own ? 0 : march.first_hero ? 2 + *march.first_hero : 1, march.lots);
      for (const TroopClass line : kEvery<TroopClass>) left[line] -= march.lots[line];
    }
    EXPECT_GE(std::ranges::min(left), 0) << sample;
    EXPECT_NEAR(points / exhaustive.best(0, problem.stock.lots, 0), 1, 1e-8) << sample;
    short_of_archers += left[kArcher] == 0;
  }
  EXPECT_GT(short_of_archers, 150);
}

// Two heroes of each class, and the three usual joiners.
Account random_account(RandomBattles& random) {
  Account account{usual_holdings(8, {})};
  account.heroes.clear();
  ByClass<int> owned;
  while (account.heroes.size() < 6) {
    const Hero& hero = random.hero();
    if (owned[hero.troop_class] == 2 || account.heroes.contains(hero.id)) continue;
    ++owned[hero.troop_class];
    account.heroes[hero.id] = {.star_step = {random.between(12, 30)},
                               .widget = {hero.widget ? random.between(0, 10) : 0}};
  }
  account.troops.march = {random.between(20'000, 200'000)};
  return account;
}

std::vector<std::vector<Joiner>> usual_joiner_sets() {
  std::vector<std::vector<Joiner>> sets;
  for (int chenkos = 0; chenkos <= 4; ++chenkos) {
    for (int amanes = 0; chenkos + amanes <= 4; ++amanes) {
      std::vector<Joiner>& set = sets.emplace_back(4, joiner("ava"));
      std::fill_n(std::fill_n(set.begin(), chenkos, joiner("chenko")), amanes, joiner("amane"));
    }
  }
  return sets;
}

TEST(BearPlan, NoOtherLeadersOrUsualJoinersScoreMoreInTheOwnRally) {
  RandomBattles random(2);
  for (int sample = 0; sample < 12; ++sample) {
    const Account account = random_account(random);
    const BearMarch own = plan_bear_hunt(account, {}).marches.front();
    ByClass<std::vector<HeroId>> heroes;
    for (const HeroId hero : account.owned_heroes()) heroes[hero_of(hero).troop_class].push_back(hero);
    for (unsigned trio = 0; trio < 8; ++trio) {
      const std::vector leaders{heroes[kInfantry][trio & 1], heroes[kCavalry][trio / 2 & 1], heroes[kArcher][trio / 4]};
      for (const std::vector<Joiner>& joiners : usual_joiner_sets()) {
        for (const Split& split : {split_of(own.troops), Split{{2, 18, 80}}, Split{{4, 36, 60}}, Split{{3, 57, 40}}}) {
          const March march{leaders, joiners, troops_of(account.troops.march, split), Role::Rally};
          EXPECT_LE(fought_points(make_fighter(account, march)), own.points * 1.0001) << sample;
        }
      }
    }
  }
}

TEST(BearPlan, SendsOnlyWhatThePlayerHas) {
  RandomBattles random(3);
  for (int sample = 0; sample < 40; ++sample) {
    Account account = random_account(random);
    account.troops.marches = random.between(1, 8);
    for (auto& owned : account.troops.owned) owned = Troops{random.between(0, 4 << random.between(0, 17))};
    account.troops.owned[kCavalry]->value += 1;
    const Troops limit{random.between(10'000, 150'000)};
    const BearPlan plan = plan_bear_hunt(account, {.joining_limit = limit});

    EXPECT_LE(std::ssize(plan.marches), account.troops.marches);
    std::map<HeroId, int> sent;
    ByClass<Troops> used;
    for (const BearMarch& march : plan.marches) {
      EXPECT_LE(total_of(march.troops), account.troops.march) << sample;
      EXPECT_TRUE(&march == &plan.marches.front() || total_of(march.troops) <= limit) << sample;
      EXPECT_GT(march.points, 0) << sample;
      for (const HeroId hero : march.heroes) EXPECT_TRUE(account.owned(hero) != nullptr && ++sent[hero] == 1);
      for (const TroopClass line : kEvery<TroopClass>) used[line] += march.troops[line];
    }
    for (const TroopClass line : kEvery<TroopClass>) EXPECT_LE(used[line], *account.troops.owned[line]) << sample;
  }
}

TEST(BearPlan, ATypedResultScalesThePointsAndNotTheAdvice) {
  RandomBattles random(4);
  Account account = random_account(random);
  const BearPlan plain = plan_bear_hunt(account, {});
  account.bear.points = 12'345'678;
  const BearPlan scaled = plan_bear_hunt(account, {});
  EXPECT_NEAR(scaled.marches.front().points, 12'345'678, 1e-3);
  EXPECT_NEAR(scaled.total_points / 12'345'678, plain.total_points / plain.marches.front().points, 1e-9);
  EXPECT_EQ(scaled.marches.front().troops, plain.marches.front().troops);
}

}  // namespace
}  // namespace shardwise
