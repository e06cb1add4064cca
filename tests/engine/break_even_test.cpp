#include "engine/batch/break_even.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "engine/expected/expected.h"
#include "tests/harness/smooth_sides.h"

namespace shardwise {
namespace {

Fighter army(const ByClass<std::int64_t>& counts, double bonus, const std::vector<std::string>& leaders = {}) {
  Fighter fighter;
  for (const TroopClass line : kEvery<TroopClass>) {
    fighter.squads.push_back({line, Tier{10}, Truegold{5}, {counts[line]}});
    fighter.bonus[line].values.fill({bonus});
  }
  for (const std::string& name : leaders) {
    fighter.leaders.push_back({hero_named(name).id, skill_caps({StarStep::kMax})});
  }
  return fighter;
}

// Three leaders and two joiners, of any generation.
Fighter with_any_heroes(Fighter fighter, std::mt19937& random) {
  const auto any_hero = [&]() -> const Hero& { return heroes()[random() % heroes().size()]; };
  for (const TroopClass line : kEvery<TroopClass>) {
    const Hero* hero = &any_hero();
    while (hero->troop_class != line) hero = &any_hero();
    fighter.leaders.push_back({hero->id, skill_caps({static_cast<int>(12 + random() % 19)})});
  }
  for (int joiner = 0; joiner < 2; ++joiner) fighter.joiners.push_back({any_hero().id, {SkillLevel::kMax}});
  return fighter;
}

double size_beaten(const Fighter& player, const Fighter& opponent) {
  const test::SmoothSide own(player, opponent);
  const test::SmoothSide enemy(opponent, player);
  return break_even(own.army(), std::array{enemy.army(), enemy.army(), enemy.army()}).front() *
         static_cast<double>(total_of(muster(player.squads, {})).value);
}

// With one line a side, dn/dt = -q sqrt(m) and dm/dt = -p sqrt(n) end together when p n^1.5 = q m^1.5.
TEST(BreakEven, OneLineASideFollowsLanchestersLaw) {
  const double rate_ratio = std::pow(4.0 / 2.0, 4);
  const double expected = 100'000 * std::pow(rate_ratio, 2.0 / 3);
  EXPECT_NEAR(size_beaten(army({{100'000, 0, 0}}, 300), army({{1, 0, 0}}, 100)), expected, expected * 1e-5);
}

// Expected mode has whole rounds, so its own turning point is uncertain by about one round's losses.
TEST(BreakEven, ExpectedModeWinsJustBelowItAndLosesJustAbove) {
  const std::vector<ByClass<std::int64_t>> tenths{{{5, 2, 3}}, {{6, 4, 0}}, {{5, 0, 5}}, {{4, 3, 3}}, {{5, 1, 4}}};
  const auto scaled = [](Fighter fighter, double tenth) {
    for (Squad& squad : fighter.squads) squad.count.value *= std::llround(tenth);
    return fighter;
  };
  std::mt19937 random(1);
  int within_one_per_cent = 0;
  constexpr int kFights = 200;
  for (int fight = 0; fight < kFights; ++fight) {
    const Fighter player = scaled(with_any_heroes(army(tenths[fight % 5], 600), random), 10'000);
    const Fighter opponent = with_any_heroes(army(tenths[fight / 5 % 5], 500 + fight), random);
    const double size = size_beaten(player, opponent);
    const auto turns_within = [&](double share) {
      const auto winner = [&](double factor) {
        return fight_expected(compile({player, scaled(opponent, size * factor / 10)}, {}), Timing::Steady).winner();
      };
      return winner(1 - share) == Side::Attacker && winner(1 + share) != Side::Attacker;
    };
    EXPECT_TRUE(turns_within(0.03)) << "fight " << fight;
    within_one_per_cent += static_cast<int>(turns_within(0.01));
  }
  EXPECT_GE(within_one_per_cent, kFights * 3 / 4);
}

// Half a per cent more toughness is worth 1.005^(2/3). With overkill lost, it reads as anything from 0.07% to 0.65%.
TEST(BreakEven, TheSameSmallBonusAlwaysGivesTheSameGain) {
  Fighter player = army({{50'000, 20'000, 30'000}}, 600, {"zoe", "petra", "rosa"});
  const Fighter opponent = army({{6, 2, 2}}, 800, {"eric", "hilde", "jaeger"});
  double before = size_beaten(player, opponent);
  for (int raise = 0; raise < 60; ++raise) {
    for (StatBonuses& line : player.bonus)
      line[Stat::Defense] = to_percent(to_factor(line[Stat::Defense]) * Factor{1.005});
    const double after = size_beaten(player, opponent);
    EXPECT_NEAR(to_percent({after / before}).points, 0.333, 0.001);
    before = after;
  }
}

TEST(BreakEven, AnAnswerDoesNotDependOnTheOtherOpponents) {
  const Fighter player = army({{5, 2, 3}}, 600, {"alcar", "sophia", "vivian"});
  const test::SmoothSide own(player, player);
  const test::SmoothSide weak(army({{6, 4, 0}}, 200), player);
  const test::SmoothSide strong(army({{0, 1, 9}}, 1500, {"thrud"}), player);
  const auto sizes = break_even(own.army(), std::array{weak.army(), strong.army(), own.army()});
  EXPECT_EQ(break_even(own.army(), std::array{own.army(), weak.army(), strong.army()}),
            (std::array{sizes[2], sizes[0], sizes[1]}));
  EXPECT_NEAR(sizes[2], 1, 1e-5);
}

TEST(BreakEven, AbsurdBonusesStillGiveAnAnswer) {
  for (const double offence : {-99.99, 100'000.0}) {
    for (const double toughness : {-99.99, 100'000.0}) {
      for (const auto& counts : std::vector<ByClass<std::int64_t>>{{{1, 98, 1}}, {{50, 0, 50}}, {{0, 0, 100}}}) {
        Fighter march = army(counts, 0);
        march.bonus[TroopClass::Archer] =
            march.bonus[TroopClass::Infantry] = {{{{offence}, {toughness}, {offence}, {toughness}}}};
        const double size = size_beaten(march, army({{6, 2, 2}}, 800));
        EXPECT_TRUE(size > 0 && std::isfinite(size)) << offence << " " << toughness << " " << counts.values[0];
      }
    }
  }
}

void expect_same(const SkillTable::Hits& hits, const ByPair<HitFactors>& means, LineSet strikers, LineSet targets) {
  const auto row = [](const PairQuads& pairs, TroopClass line) {
    return ByClass<Quad>{{pairs.infantry, pairs.cavalry, pairs.archers}}[line];
  };
  for (const TroopClass striker : kEvery<TroopClass>) {
    for (const TroopClass target : kEvery<TroopClass>) {
      if (!strikers.has(striker) || !targets.has(target)) continue;
      ASSERT_NEAR(row(hits.normal, striker)[index_of(target)], means[striker][target].normal, 1e-5);
      ASSERT_NEAR(row(hits.extra, striker)[index_of(target)], means[striker][target].extra, 1e-5);
    }
  }
}

TEST(SkillTable, HoldsTheMeansOfEveryCaseThoughItWorksOutFew) {
  std::mt19937 random(2);
  for (std::size_t draw = 0; draw < 300; ++draw) {
    SCOPED_TRACE(draw);
    const Rules rules = draw % 2 == 0 ? Rules{} : Rules{}.with(kEvery<Switch>[draw / 2 % kCountOf<Switch>]);
    const Fighter fighter = with_any_heroes(army({{1, 1, 1}}, 0), random);
    const SideSkills skills = compile_skills(fighter, muster(fighter.squads, rules), rules);
    const SkillTable dealt(skills, SkillHalf::Dealt);
    const SkillTable taken(skills, SkillHalf::Taken);
    for (LineSet own = LineSet::all(); !own.empty(); --own.bits) {
      for (LineSet enemy = LineSet::all(); !enemy.empty() && !HasFailure(); --enemy.bits) {
        expect_same(dealt.in(own, enemy), mean_offence(skills, own, enemy), own, LineSet::all());
        expect_same(taken.in(own, enemy), mean_guard(skills, own, enemy), enemy, own);
      }
    }
  }
}

}  // namespace
}  // namespace shardwise
