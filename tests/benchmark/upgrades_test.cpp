#include "benchmark/upgrades/upgrades.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <random>

#include "account/account_file.h"
#include "account/fields.h"
#include "account/settings.h"
#include "benchmark/compare.h"
#include "benchmark/strength/scorer.h"
#include "support/parallel.h"
#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

using enum Material;

Account plain_account(const std::vector<std::string>& settings = {}) {
  Account account =
      parse_account(R"({"generation": 2, "heroes": {"zoe": {"stars": 4, "widget": 2}, "jabel": {"stars": 4},
    "marlin": {"stars": 3, "widget": 1}, "helga": {"stars": 0, "widget": 0}}})",
                    "me.json");
  apply_settings(account, settings, "me.json");
  return account;
}

Upgrades planned(const Account& account) {
  Progress progress;
  return plan_upgrades(account, {}, progress);
}

// The oracle knows the catalogue's prices and bonuses, and nothing of the planner.
struct Reach {
  Assignment value;
  Materials cost;
  StatBonuses in_bonuses;
  int size = 0;  // how many single steps it lies above the piece's own
};
using Reaches = std::vector<Reach>;

Reaches levels_of(FieldId id, const FieldValue& now, const Materials& stock) {
  Reaches levels;
  const auto add = [&](const FieldValue& to, const Price& price, StatBonuses after, const StatBonuses& before,
                       int size) {
    for (const Stat stat : kEvery<Stat>) after[stat] -= before[stat];
    if (can_pay(stock, price.materials)) levels.push_back({{id, to}, price.materials, after, size});
  };
  if (const auto* worn = std::get_if<GearPiece>(&now)) {
    for (int level = worn->level.value; level <= GearLevel::kMax; ++level) {
      for (int mastery = worn->mastery.value; mastery <= Mastery::kMax; ++mastery) {
        const GearPiece to{level > 100 ? GearQuality::Red : GearQuality::Mythic, {level}, {mastery}};
        if (const auto price = gear_price(*worn, to))
          add(to, *price, {}, {}, level - worn->level.value + mastery - worn->mastery.value);
      }
    }
  } else if (const auto* step = std::get_if<GovernorStep>(&now)) {
    for (GovernorStep to = *step; to <= last_known_governor_step(); ++to.value) {
      add(to, governor_price(*step, to), governor_bonus(to), governor_bonus(*step), to.value - step->value);
    }
  } else {
    const CharmLevel charm = std::get<CharmLevel>(now);
    for (CharmLevel to = charm; to.value <= CharmLevel::kMax; ++to.value) {
      add(to, charm_price(charm, to), charm_bonus(to), charm_bonus(charm), to.value - charm.value);
    }
  }
  return levels;
}

class SmallCase {
 public:
  using Choice = std::vector<const Reach*>;

  explicit SmallCase(std::uint64_t seed) : generator_(seed) {
    // Far more plans than the planner fights out.
    while (full_plans_.size() < 60 || full_plans_.size() > 160) draw();
  }

  const Account& account() const { return account_; }

  double exhaustive() const {
    double best = kNoScore;
    for (const Choice& plan : full_plans_) best = std::max(best, score(plan));
    return best;
  }

  // The single step with the most gain for its share of the budgets, again and again.
  double greedy() const {
    return stepwise([&](const Choice& plan, const Choice& next, std::size_t piece) {
      double share = 0;
      for (const Material material : kEvery<Material>) {
        share += (next[piece]->cost[material] - plan[piece]->cost[material]).value / (stock_[material].value + 1.0);
      }
      return (score(next) - score(plan)) / share;
    });
  }

  double evenly() const {
    return stepwise([](const Choice& plan, const Choice& /*next*/, std::size_t piece) { return -plan[piece]->size; });
  }

 private:
  int between(int low, int high) { return low + static_cast<int>(generator_() % (high - low + 1)); }

  void draw() {
    account_ =
        plain_account({fmt::format("jabel.stars={}", between(1, 5)), fmt::format("saul.stars={}", between(2, 5))});
    account_.play_style = kEvery<PlayStyle>.at(between(0, kCountOf<PlayStyle> - 1));
    for (StatBonuses& line : account_.bonus) {
      for (Percent& figure : line) figure.points = between(80, 320);
    }
    const int guides = between(100, 900);
    const int satin = between(15'000, 90'000);
    stock_ = {{{{between(0, 7'000)},
                {between(0, 260)},
                {between(0, 12)},
                {between(0, 6)},
                {satin},
                {satin * between(7, 13) / 1000},
                {between(80, 260)},
                {guides},
                {guides * between(10, 25) / 10}}}};
    for (const Material material : kEvery<Material>) account_.materials[material] = stock_[material].value;
    pieces_.clear();
    for (const FieldId id : player_fields()) {
      std::optional<FieldValue> level;
      if (id.kind == FieldKind::HeroGear && between(0, 3) == 0) {
        const int at = std::array{between(70, 100), 99, between(116, 119)}.at(between(0, 2));
        level = GearPiece{at > 100 ? GearQuality::Red : GearQuality::Mythic, {at}, {at < 99 ? between(2, 8) : 10}};
      }
      if (id.kind == FieldKind::Governor && between(0, 2) == 0) level = GovernorStep{between(6, 20)};
      if (id.kind == FieldKind::Charm && between(0, 5) == 0) level = CharmLevel{between(2, 8)};
      if (!level) continue;
      put(account_, {id, *level});
      pieces_.push_back(levels_of(id, *level, stock_));
    }
    full_plans_.clear();
    Choice plan;
    enumerate(plan, stock_);
    scorer_.emplace(account_, PlanOptions{});
  }

  // Only plans that leave too little for any piece to go further, since no upgrade weakens an account.
  void enumerate(Choice& plan, const Materials& left) {
    if (full_plans_.size() > 160) return;
    if (plan.size() == pieces_.size()) {
      if (single_steps(plan).empty()) full_plans_.push_back(plan);
      return;
    }
    for (const Reach& level : pieces_[plan.size()]) {
      if (!can_pay(left, level.cost)) continue;
      plan.push_back(&level);
      enumerate(plan, left - level.cost);
      plan.pop_back();
    }
  }

  std::vector<std::pair<std::size_t, const Reach*>> single_steps(const Choice& plan) const {
    Materials left = stock_;
    for (const Reach* level : plan) left = left - level->cost;
    std::vector<std::pair<std::size_t, const Reach*>> steps;
    for (std::size_t piece = 0; piece < plan.size(); ++piece) {
      for (const Reach& level : pieces_[piece]) {
        const bool is_next = level.size == plan[piece]->size + 1 && can_pay(level.cost, plan[piece]->cost);
        if (is_next && can_pay(left, level.cost - plan[piece]->cost)) steps.emplace_back(piece, &level);
      }
    }
    return steps;
  }

  template <class Appeal>
  double stepwise(Appeal appeal) const {
    Choice plan;
    for (const Reaches& levels : pieces_) plan.push_back(&levels.front());
    for (auto steps = single_steps(plan); !steps.empty(); steps = single_steps(plan)) {
      std::vector<std::pair<double, Choice>> options;
      for (const auto& [piece, level] : steps) {
        Choice next = plan;
        next[piece] = level;
        options.emplace_back(appeal(plan, next, piece), next);
      }
      plan = std::ranges::max(options, {}, [](const auto& option) { return option.first; }).second;
    }
    return score(plan);
  }

  double score(const Choice& plan) const {
    const auto [known, is_new] = scores_.try_emplace(plan);
    if (!is_new) return known->second;
    Holdings holdings = static_cast<const Holdings&>(account_);
    for (const Reach* level : plan) {
      put(holdings, level->value);
      for (const Stat stat : kEvery<Stat>) holdings.bonus[level->value.field.line][stat] += level->in_bonuses[stat];
    }
    return known->second = scorer_->for_account(holdings).score(Build(holdings));
  }

  std::mt19937_64 generator_;
  Account account_;
  Materials stock_;
  std::vector<Reaches> pieces_;
  std::vector<Choice> full_plans_;
  std::optional<Scorer> scorer_;
  mutable std::map<Choice, double> scores_;
};

TEST(Upgrades, EqualExhaustiveSearchAndLeadGreedyAndEvenLevelling) {
  constexpr std::size_t kCases = 200;
  std::array<double, kCases> gain{};
  std::array<double, kCases> greedy{};
  std::array<double, kCases> evenly{};
  parallel_for(kCases, [&](std::size_t seed) {
    const SmallCase small(seed);
    Progress progress;
    const Upgrades plan = plan_upgrades(small.account(), {}, progress);
    EXPECT_NEAR(std::log(plan.strength_after), small.exhaustive(), kSameScore) << "seed " << seed;
    EXPECT_TRUE(can_pay(plan.left_over, {})) << "seed " << seed;
    const double before = std::log(plan.strength_before);
    gain[seed] = plan.gain.points;
    greedy[seed] = gain_between(before, small.greedy()).points;
    evenly[seed] = gain_between(before, small.evenly()).points;
  });
  const auto mean = [](const auto& gains) { return std::accumulate(gains.begin(), gains.end(), 0.0) / kCases; };
  RecordProperty("mean_gains",
                 fmt::format("plan {:.3f}%, greedy {:.3f}%, evenly {:.3f}%", mean(gain), mean(greedy), mean(evenly)));
  EXPECT_GT(mean(gain), 1.01 * mean(greedy));
  EXPECT_GT(mean(gain), 1.1 * mean(evenly));
}

TEST(Upgrades, StepsAddUpToTheWholeAndStayWithinEveryBudget) {
  const Account account =
      plain_account({"gear.infantry.chest=mythic +95 mastery 9", "gear.archer.helm=red +18 mastery 10", "charms=4",
                     "governor_gear=purple 2 stars", "gear_xp=60000", "forgehammers=400", "mithril=10", "mythic_gear=6",
                     "satin=90000", "thread=700", "vision=900", "charm_guides=1500", "charm_designs=2600"});
  const Upgrades plan = planned(account);
  Factor whole;
  Materials spent;
  for (const UpgradeStep& step : plan.steps) {
    whole *= to_factor(step.gain);
    spent = spent + std::get<PieceUpgrade>(step.upgrade).price.materials;
  }
  EXPECT_GT(plan.steps.size(), 8U);
  EXPECT_NEAR(whole.value, plan.strength_after / plan.strength_before, 1e-9);
  for (const Material material : kEvery<Material>) {
    EXPECT_GE(plan.left_over[material].value, 0);
    EXPECT_EQ((spent + plan.left_over)[material].value, *account.materials[material]);
  }
}

TEST(Upgrades, WidgetsGoOnlyToAHeroWhoLeadsAndWhoseLevelIsKnown) {
  const Upgrades plan =
      planned(plain_account({"zoe.widgets_in_hand=59", "helga.widgets_in_hand=99", "jabel.widgets_in_hand=99"}));
  ASSERT_EQ(plan.steps.size(), 1U);
  const auto& zoe = std::get<WidgetUpgrade>(plan.steps[0].upgrade);
  EXPECT_EQ(zoe.hero, hero_named("zoe").id);
  EXPECT_EQ(zoe.to.value, 4);
  EXPECT_EQ(zoe.widgets, 15 + 20);
  EXPECT_EQ(std::ranges::count(plan.unknown_levels, field::widget(hero_named("jabel").id)), 1);
}

TEST(Upgrades, GearThatIsNotKnownIsAskedForAndNeverGuessed) {
  const Upgrades plan = planned(plain_account({"gear_xp=500000", "forgehammers=5000"}));
  EXPECT_TRUE(plan.steps.empty());
  EXPECT_EQ(plan.strength_after, plan.strength_before);
  EXPECT_EQ(std::ranges::count(plan.unknown_levels, FieldKind::HeroGear, &FieldId::kind), 12);
}

TEST(Upgrades, WithNoStockTheCheaperOfTwoLikeStepsComesFirst) {
  const Upgrades plan = planned(plain_account({"gear.infantry.chest=mythic +80", "gear.infantry.gloves=mythic +20"}));
  EXPECT_TRUE(plan.steps.empty());
  const auto by_xp = std::ranges::find(plan.next, GearXp, &NextSteps::paid_with);
  ASSERT_NE(by_xp, plan.next.end());
  EXPECT_EQ(std::get<PieceUpgrade>(by_xp->steps.at(0).upgrade).piece.slot, GearSlot::Gloves);
  // Mastery multiplies, so there the higher piece gains more for the same hammers.
  const auto by_hammers = std::ranges::find(plan.next, Forgehammers, &NextSteps::paid_with);
  EXPECT_EQ(std::get<PieceUpgrade>(by_hammers->steps.at(0).upgrade).piece.slot, GearSlot::Chest);
}

TEST(StatWorth, IsWhatComparingTheTwoBuildsGives) {
  const Account account = plain_account({"tier=9", "troops.archer.tier=11"});
  const Holdings& today = account;
  const StatWorth worth = planned(account).worth;
  Holdings more = today;
  more.bonus[TroopClass::Infantry][Stat::Health] += Percent{10};
  EXPECT_NEAR(worth.of_more_points[TroopClass::Infantry][Stat::Health].points,
              compare_builds(today, more, {}).gain.points, 0.02);
  more = today;
  more.troops.kinds[TroopClass::Infantry].tier = {10};
  EXPECT_NEAR(worth.of_next_tier[TroopClass::Infantry]->points, compare_builds(today, more, {}).gain.points, 0.02);
  EXPECT_FALSE(worth.of_next_tier[TroopClass::Archer]);
}

TEST(Compare, TwiceTheMarchIsTwiceAsStrongAloneAndWinsHeadToHead) {
  const Comparison comparison = compare_builds(plain_account({"march=100000"}), plain_account({"march=200000"}), {});
  EXPECT_NEAR(comparison.scenario_gains[Scenario::Solo].points, 100, 0.1);
  EXPECT_EQ(comparison.builds[0].attacking.win_rate, 0);
  EXPECT_EQ(comparison.builds[1].attacking.win_rate, 1);
}

TEST(Compare, ALaterGenerationAloneMakesNoBuildWeaker) {
  const auto in = [](int generation) {
    Holdings holdings = static_cast<const Holdings&>(plain_account());
    holdings.generation = generation;
    return holdings;
  };
  EXPECT_NEAR(compare_builds(in(2), in(5), {}).gain.points, 0, 1e-6);
}

}  // namespace
}  // namespace shardwise::test
