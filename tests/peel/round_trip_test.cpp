#include <cmath>
#include <random>

#include "engine/battle/matchup.h"
#include "engine/expected/expected.h"
#include "peel/compose.h"
#include "peel/peel.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

constexpr int kCases = 400;

// A seeded account with every layer in play.
class RandomBuild {
 public:
  explicit RandomBuild(unsigned seed) : random_(seed) {
    rules.set = pick(kEvery<RuleSet>);
    layers.role = pick(kEvery<Role>);
    for (const TroopClass line : kEvery<TroopClass>) {
      for (Percent& bonus : vector[line]) bonus = {up_to(200'000) / 100.0};
      if (up_to(9) == 0) continue;  // an empty slot
      const Hero* hero = &pick(heroes());
      while (hero->troop_class != line) hero = &pick(heroes());
      layers.leaders.push_back({hero->id, {up_to(StarStep::kMax)}, {up_to(WidgetLevel::kMax)}});
      for (auto& piece : layers.gear[line]) piece = gear_piece();
    }
    for (const Hero& hero : heroes()) {
      const StatBonuses passive = passive_bonus(hero, {up_to(StarStep::kMax)});
      for (const Stat stat : kEvery<Stat>) layers.passives[stat] += passive[stat];
    }
    for (const Buff& buff : buffs()) {
      if (up_to(1) == 0) continue;
      const Percent size = pick(buff.size_by_level);
      for (const Stat stat : buff.stats)
        (buff.against_enemy ? layers.enemy_penalties : layers.own_buffs)[buff.kind][stat] += size;
    }
  }

  // As a report shows it, to one decimal.
  Panel displayed() const {
    Panel panel = compose(vector, layers, rules);
    for (StatBonuses& line : panel) {
      for (Percent& figure : line) figure = {std::round(figure.points * 10) / 10};
    }
    return panel;
  }

  // Of the attacker, against a smaller army of the true fighter.
  double survivors_with(const Panel& own_vector) const {
    Battle battle{compose_fighter(own_vector, layers, rules), compose_fighter(vector, layers, rules)};
    for (const TroopClass line : kEvery<TroopClass>) {
      battle.attacker.squads.push_back({line, {10}, {3}, {50'000}});
      battle.defender.squads.push_back({line, {10}, {3}, {30'000}});
    }
    return fight_expected(compile(battle, rules)).left(Side::Attacker);
  }

  Panel vector;
  Layers layers;
  Rules rules;

 private:
  int up_to(int most) { return static_cast<int>(random_() % (most + 1)); }

  template <class Range>
  const typename Range::value_type& pick(const Range& choices) {
    return choices[up_to(static_cast<int>(choices.size()) - 1)];
  }

  GearPiece gear_piece() {
    const GearQuality quality = pick(kEvery<GearQuality>);
    if (quality == GearQuality::Epic) return gear_as_shown(quality, up_to(80), {});
    const int shown = up_to(100);
    return gear_as_shown(quality, shown, {up_to(Mastery::kMax)});
  }

  std::mt19937 random_;
};

TEST(RoundTrip, AComposedPanelPeelsToItsVectorBitForBit) {
  for (unsigned seed = 0; seed < kCases; ++seed) {
    const RandomBuild build(seed);
    const Peeled peeled = peel(compose(build.vector, build.layers, build.rules), build.layers, build.rules);
    ASSERT_TRUE(peeled.faults.empty()) << "seed " << seed;
    ASSERT_TRUE(peeled.vector == build.vector) << "seed " << seed;
  }
}

// The rounding of a report moves a fight by little, and a layer that is left in the vector by much.
TEST(RoundTrip, AFighterRebuiltFromItsReportFightsAsTheOriginal) {
  int changed_by_rounding = 0;
  for (unsigned seed = 0; seed < kCases / 4; ++seed) {
    const RandomBuild build(seed);
    const double original = build.survivors_with(build.vector);
    const double rebuilt = build.survivors_with(peel(build.displayed(), build.layers, build.rules).vector);
    ASSERT_NEAR(rebuilt, original, original * 0.002) << "seed " << seed;
    changed_by_rounding += rebuilt != original ? 1 : 0;
    if (build.layers.leaders.size() < kCountOf<TroopClass>) continue;
    Layers without_leaders = build.layers;
    without_leaders.leaders.clear();
    ASSERT_GT(build.survivors_with(peel(build.displayed(), without_leaders, build.rules).vector), original * 1.01)
        << "seed " << seed;
  }
  EXPECT_GT(changed_by_rounding, 0);
}

TEST(RoundTrip, VectorComesBackThroughOneDecimalWithinTheRounding) {
  // Half a displayed digit, widened by the largest penalty (20% and a pet's 10%) being undone.
  constexpr double kRounding = 0.05 / (0.8 * 0.9);
  for (unsigned seed = 0; seed < kCases; ++seed) {
    const RandomBuild build(seed);
    const Panel vector = peel(build.displayed(), build.layers, build.rules).vector;
    for (const TroopClass line : kEvery<TroopClass>) {
      for (const Stat stat : kEvery<Stat>) {
        ASSERT_NEAR(vector[line][stat].points, build.vector[line][stat].points, kRounding) << "seed " << seed;
      }
    }
  }
}

TEST(WidgetSkills, DefenderWidgetWorksInDefenceUnlessSwitchedOff) {
  const Layers layers{.role = Role::Defender, .leaders = {{hero_named("zoe").id, {30}, {10}}}};
  const auto cavalry_attack = [&](const Rules& rules) {
    return compose({}, layers, rules)[TroopClass::Cavalry][Stat::Attack].points;
  };
  EXPECT_NEAR(cavalry_attack({}), 15, 1e-9);
  EXPECT_EQ(cavalry_attack(Rules{}.with(Switch::NoDefenderWidgets)), 0);
}

TEST(WidgetSkills, PublishedRulesMoveThemFromThePanelToSkillMod) {
  const Layers layers{.role = Role::Rally, .leaders = {{hero_named("marlin").id, {30}, {4}}}};
  const Fighter published = compose_fighter({}, layers, {RuleSet::Published});
  EXPECT_EQ(published.bonus[TroopClass::Infantry][Stat::Lethality].points, 0);
  EXPECT_EQ(published.widget_skills[Stat::Lethality].points, 7.5);
  EXPECT_EQ(compose_fighter({}, layers).widget_skills[Stat::Lethality].points, 0);
}

}  // namespace
}  // namespace shardwise
