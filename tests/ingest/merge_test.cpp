#include "account/account_file.h"
#include "ingest/checklist.h"
#include "tests/harness/testing.h"
#include "tests/ingest/screens.h"

namespace shardwise::test {
namespace {

using ocr::Screen;

// A real rally and the Bonus Overview of just before, as ReubeyWynne (kingslop) typed them from the game.
constexpr Rows kRallyReport{{{631.5, 554.5, 468.7, 515.7}, {654.9, 574.5, 415.7, 307.2}, {698.6, 593.4, 693.9, 453.7}}};
constexpr Rows kOverview{{{389.3, 373.6, 264.2, 257.0}, {326.5, 330.1, 244.0, 218.0}, {345.7, 349.3, 303.8, 296.6}}};

Screenshot rally_leaders(std::string file = "heroes.png") {
  return comparison(std::move(file), {{"marlin", 30, 10, {{131, 11}, {62, 2}, {62, 2}, {100, 6}}},
                                      {"amadeus", 22, 4, {{61, 3}, {133, 11}, {100, 7}, {65, 3}}},
                                      {"petra", 27, 3, {{51, 2}, {34, 1}, {34, 1}, {48, 1}}}});
}

Screenshot overview(const Rows& rows, double squads = 0) {
  Screenshot shot("overview.png", Screen::BonusOverview);
  for (const Stat stat : kEvery<Stat>) shot.with(fmt::format("stats.all.{}", name_of(stat)), squads);
  return with_rows(shot, "stats", rows);
}

void expect_vector(const Account& account, const Rows& expected) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      EXPECT_NEAR(account.bonus[line][stat].points, expected[index_of(line)][index_of(stat)], 0.15)
          << name_of(line) << " " << name_of(stat);
    }
  }
}

Screenshot three_heroes() {
  return roster("roster.png",
                {{"zoe", 30}, {"howard", 30}, {"chenko", 30}, {"quinn", 30}, {"helga", -1}, {"amadeus", -1}});
}

TEST(WholeReport, PeelsToTheRealBonusOverviewWithNothingAssumed) {
  const Import imported =
      merged({table("stats.png", kRallyReport), rally_leaders(), roster("roster.png", {{"helga", 12}}),
              popup("popup.png", {{"left.special.rally.attack", 12.5}, {"left.special.rally.lethality", 15}})});
  expect_vector(imported.account, kOverview);
  EXPECT_EQ(imported.account.provenance.at("bonus.archer.attack"),
            (Provenance{Origin::Read, "stats.png", Percent{698.6}}));
  EXPECT_EQ(hero(imported.account, "petra").widget.value, 3);
  EXPECT_EQ(imported.account.gear[TroopClass::Infantry][GearSlot::Gloves]->level.value, 133);
  for (const FileVerdict& file : imported.files) EXPECT_EQ(file.use, FileUse::Used) << file.file;
}

TEST(WholeReport, TheRoleIsAssumedUntilItIsTyped) {
  const std::vector shots{table("stats.png", kRallyReport), rally_leaders(), roster("roster.png", {{"helga", 12}})};
  const Import unsure = merged(shots);
  EXPECT_FALSE(unsure.account.knows("bonus.infantry.attack"));
  expect_vector(at_end(unsure.account, *assumption(unsure, "report.role"), End::Low), kOverview);
  const Import sure = merged(shots, R"({"report": {"role": "rally", "buffs": "none"}})");
  expect_vector(sure.account, kOverview);
  EXPECT_TRUE(sure.account.knows("bonus.infantry.attack"));
}

TEST(WholeReport, IsPeeledWithTheStarsOfItsOwnTime) {
  const Import imported =
      merged({table("stats.png", kRallyReport), rally_leaders(), roster("roster.png", {{"helga", 12}, {"petra", 30}})},
             R"({"report.role": "rally", "petra.widget": 6})");
  expect_vector(imported.account, kOverview);
  EXPECT_EQ(hero(imported.account, "petra").star_step.value, 30);
  EXPECT_EQ(hero(imported.account, "petra").widget.value, 6);
}

// jhalcrow's buffed defence, and the same account without buffs.
TEST(SpecialBonuses, FromScrolledPopupsOrTypedGiveTheUnbuffedFigures) {
  const Screenshot buffed =
      table("stats.png",
            {{{2585.6, 2009.9, 2278.6, 1920.5}, {2413.9, 1873.4, 2180.4, 1840.8}, {2417.4, 1873.2, 2203.3, 1853.0}}});
  const Rows plain{
      {{1960.8, 1933.2, 1802.9, 1801.1}, {1828.7, 1801.7, 1724.3, 1726.1}, {1831.5, 1801.4, 1742.7, 1737.6}}};
  Screenshot top = popup("top.png", {{"left.special.squads.attack", 20},
                                     {"left.special.squads.lethality", 20},
                                     {"left.special.enemy_squads.defense", -20},
                                     {"right.special.enemy_pet.defense", -6},
                                     {"right.special.enemy_pet.lethality", -4},
                                     {"right.special.enemy_pet.health", -3.5}});
  top.blank("left.special.pet.attack");
  const Screenshot bottom = popup("bottom.png", {{"left.special.pet.attack", 10},
                                                 {"left.special.pet.defense", 10},
                                                 {"left.special.pet.lethality", 10},
                                                 {"left.special.pet.health", 10},
                                                 {"right.special.pet.health", 7},
                                                 {"left.special.appointment.attack", 5}});
  const Import read = merged({buffed, top, bottom}, R"({"report.leaders": "none"})");
  expect_vector(read.account, plain);
  EXPECT_EQ(assumption(read, "report.buffs"), nullptr);
  EXPECT_TRUE(mentions(assumption(merged({buffed, top}), "report.buffs")->reason, "cut off"));
  expect_vector(merged({buffed}, R"({"report": {"leaders": "none", "buffs": {"city_attack": 20, "city_lethality": "20%",
    "giant_rhino": 10, "regal_white_lion": 10, "alpha_black_panther": 10, "ironclad_war_elephant": 10, "marshal": 5,
    "ironclad_war_bear": -6, "grizzly_bear": 4, "moose": 3.5}}})")
                    .account,
                plain);
}

// At five stars Zoe gives 240.19 and an epic hero 140.11.
TEST(AssumedLeaders, AreTheStrongestWhomTheFiguresAllow) {
  const Import high = merged({three_heroes(), table("stats.png", flat(500))});
  EXPECT_NEAR(infantry(high.account, Stat::Attack), 500 - 240.19, 0.01);
  EXPECT_NEAR(infantry(at_end(high.account, *assumption(high, "report.leaders"), End::High), Stat::Attack),
              500 - 140.11, 0.01);
  EXPECT_EQ(high.account.provenance.at("bonus.infantry.attack").origin, Origin::Assumed);

  const Import low = merged({three_heroes(), table("stats.png", flat(200))});
  EXPECT_NEAR(infantry(low.account, Stat::Attack), 200 - 140.11, 0.01);
  EXPECT_TRUE(low.warnings.empty());

  const Import none = merged({three_heroes(), table("stats.png", flat(27.5))});
  EXPECT_EQ(infantry(none.account, Stat::Attack), 27.5);
  EXPECT_TRUE(mentions(none.warnings.at(0), "Mystic Trial"));
}

TEST(AssumedLeaders, BehindAnUnknownPortraitAreToldByTheirStars) {
  const Screenshot in_a_skin =
      comparison("heroes.png", {{"amadeus", 24, 4}}).blank("left.hero.0.hero").with("left.hero.0.class", "infantry");
  const Import imported = merged(
      {roster("roster.png", {{"zoe", 30}, {"amadeus", 24}, {"howard", 24}}), table("stats.png", flat(500)), in_a_skin});
  EXPECT_EQ(imported.peel->layers.leaders.at(0), (LeaderBuild{hero_named("amadeus").id, {24}, {4}}));
  EXPECT_EQ(assumption(imported, "report.leaders")->screenshot, "");
}

TEST(AssumedLeaders, AWidgetMovesFromTheVectorToItsHero) {
  const Import imported = merged({three_heroes(), table("stats.png", flat(500))});
  const Account high = at_end(imported.account, *assumption(imported, "heroes.zoe.widget"), End::High);
  EXPECT_EQ(infantry(imported.account, Stat::Health), 500);
  EXPECT_EQ(infantry(high, Stat::Health), 500 - 60);
  EXPECT_EQ(hero(high, "zoe").widget.value, 10);
}

TEST(AssumedLeaders, StandInForAClassThatWasNotSeenWithoutJoiningTheRoster) {
  const Import imported = merged({table("stats.png", flat(500))});
  EXPECT_TRUE(imported.account.heroes.empty());
  EXPECT_TRUE(is_usable(imported));
  EXPECT_EQ(imported.peel->layers.leaders.size(), 3U);
  EXPECT_TRUE(mentions(assumption(imported, "report.leaders")->reason, "a usual one stands in"));
  expect_vector(at_end(imported.account, *assumption(imported, "report.leaders"), End::High), flat(500));
}

TEST(NegativeRemainder, FromTypedLeadersIsRefusedNamingTheLayer) {
  const std::string refusal =
      refusal_of([] { merged({three_heroes(), table("stats.png", flat(200))}, R"({"report.leaders": "zoe"})"); });
  EXPECT_TRUE(mentions(refusal, "corrections.json"));
  EXPECT_TRUE(mentions(refusal, "the leader's stars"));
}

TEST(NegativeRemainder, FromReadLeadersIsAWarningNamingTheLayer) {
  const Import imported =
      merged({three_heroes(), table("stats.png", flat(200)), comparison("heroes.png", {{"zoe", 30}})});
  EXPECT_TRUE(mentions(imported.warnings.at(0), "the leader's stars"));
  EXPECT_NEAR(infantry(imported.account, Stat::Attack), 200 - 140.11, 0.01);
}

TEST(BlankFigures, AreAssumedUntilTheyAreTyped) {
  const std::vector shots{three_heroes(), table("stats.png", flat(500)).blank("left.infantry.health")};
  EXPECT_EQ(assumption(merged(shots), "bonus")->keys, std::vector<std::string>{"bonus.infantry.health"});
  EXPECT_EQ(infantry(merged(shots, R"({"report.infantry.health": "+395.0%"})").account, Stat::Health), 395);
}

TEST(BonusOverview, AddsSquadsToEachClassAndHoldsNoPassive) {
  const Import imported =
      merged({roster("roster.png", {{"amadeus", 30}}), overview(flat(100), 45.5).with("deployment_capacity", 99'000)});
  expect_vector(imported.account, flat(145.5));
  EXPECT_EQ(imported.account.troops.march.value, 99'000);
  EXPECT_NE(assumption(imported, "gear"), nullptr);
}

TEST(BonusOverview, LosesToAReportUnlessThatIsFarLower) {
  EXPECT_EQ(
      infantry(merged({three_heroes(), overview(flat(250)), table("stats.png", flat(500))}).account, Stat::Health),
      500);
  const Import imported = merged({three_heroes(), overview(flat(250)), table("stats.png", flat(90))});
  expect_vector(imported.account, flat(250));
  EXPECT_EQ(imported.conflicts.at(0).dropped.file, "stats.png");
  EXPECT_EQ(verdict_on(imported, "stats.png").use, FileUse::NotUsed);
}

TEST(Roster, AloneIsUsableAndAScoutReportIsNeverThePlayer) {
  Screenshot scout("scout.png", Screen::Scout);
  const Import imported = merged({three_heroes(), with_rows(scout, "stats", flat(777))});
  EXPECT_EQ(imported.account, merged({three_heroes()}).account);
  EXPECT_EQ(verdict_on(imported, "scout.png").use, FileUse::Enemy);
  EXPECT_TRUE(is_usable(imported));
  EXPECT_FALSE(is_usable(merged({scout}, R"({"shards": 600})")));
}

TEST(Roster, TheHigherStarsAreTheNewerAndTheConflictIsShown) {
  const Import imported = merged({roster("a.png", {{"zoe", 22}, {"saul", 3}}),
                                  roster("b.png", {{"zoe", 20}, {"saul", -1}}), roster("c.png", {{"zoe", 22}})});
  EXPECT_EQ(hero(imported.account, "zoe").star_step.value, 22);
  EXPECT_EQ(hero(imported.account, "saul"), (AccountHero{.star_step = {3}}));
  ASSERT_EQ(imported.conflicts.size(), 2U);
  EXPECT_EQ(imported.conflicts[1].kept.shown + " over " + imported.conflicts[1].dropped.shown,
            "3 stars + 4 over 3 stars + 2");
  EXPECT_EQ(verdict_on(imported, "b.png").use, FileUse::NotUsed);
  EXPECT_EQ(verdict_on(imported, "c.png").use, FileUse::Repeat);
}

TEST(Roster, ACardWithBlankStarsIsOwnedAndOneWithoutAFaceIsNobody) {
  const Import imported = merged(
      {roster("a.png", {{"zoe", 22}, {"saul", 3}, {"jabel", 9}}).blank("card.1.star_step").blank("card.2.hero")});
  EXPECT_EQ(imported.account.owned_heroes().size(), 2U);
  EXPECT_NE(assumption(imported, "heroes.saul.star_step"), nullptr);
  EXPECT_TRUE(mentions(verdict_on(imported, "a.png").note, "2 values left blank"));
}

// Only Amadeus's widget reaches 62.5; three of the second generation reach 60.
TEST(Widgets, APopupCountsOnlyWhenOneHeroFitsIt) {
  const auto with_stat = [](double stat) {
    return merged({Screenshot("w.png", Screen::Widget).with("widget.level", 10).with("widget.health", stat)});
  };
  EXPECT_EQ(hero(with_stat(62.5).account, "amadeus").widget.value, 10);
  EXPECT_TRUE(with_stat(60).account.heroes.empty());
}

TEST(Gear, IsNeverCountedTwice) {
  Screenshot tab("gear.png", Screen::Gear);
  tab.with("class", "infantry").with("gear.0.slot", "helm").with("gear.0.quality", "mythic").with("gear.0.level", 100);
  tab.with("gear.0.mastery", 2).flag("gear.0.worn");
  EXPECT_TRUE(merged({three_heroes(), tab}).account.knows("gear.infantry.helm"));
  const Import inside = merged({three_heroes(), tab, table("stats.png", flat(500))});
  EXPECT_FALSE(inside.account.gear[TroopClass::Infantry][GearSlot::Helm]);
  const Import typed =
      merged({three_heroes(), table("stats.png", flat(500))}, R"({"gear.infantry.helm": "mythic +100 mastery 2"})");
  EXPECT_EQ(infantry(typed.account, Stat::Lethality), 500 - 60);
}

TEST(Army, ComesFromOwnTroopsAndNotFromARallys) {
  Screenshot preview("troops.png", Screen::TroopsPreview);
  preview.with("troops.infantry.t10.count", 500)
      .with("troops.infantry.t9.count", 90'000)
      .with("troops.infantry.t9.truegold", 0);
  const Account rally =
      merged({preview, with_tiles(table("stats.png", flat(500)), ocr::Side::Left, 400'000, 10.6, 7)}).account;
  EXPECT_EQ(rally.troops.kinds[TroopClass::Infantry], (TroopKind{{9}, {0}}));
  EXPECT_FALSE(rally.knows("troops.archer.tier"));
  EXPECT_LT(rally.troops.march.value, 400'000);
  const Account solo = merged({with_tiles(table("stats.png", flat(500)), ocr::Side::Left, 40'000)}).account;
  EXPECT_TRUE(solo.knows("troops.archer.truegold"));
  EXPECT_EQ(solo.troops.march.value, 120'000);
  EXPECT_FALSE(solo.knows("troops.march"));
}

TEST(Corrections, WinOverReadingsAndTheConflictIsShown) {
  const Import imported =
      merged({three_heroes()}, R"({"Zoe": {"stars": "4+1"}, "helga.stars": 1, "howard.locked": true})");
  EXPECT_EQ(hero(imported.account, "zoe").star_step.value, 25);
  EXPECT_EQ(imported.account.provenance.at("heroes.zoe.star_step"), (Provenance{Origin::Typed, "corrections.json"}));
  EXPECT_FALSE(hero(imported.account, "helga").locked);
  EXPECT_TRUE(hero(imported.account, "howard").locked);
  EXPECT_EQ(imported.conflicts.size(), 3U);
}

TEST(Corrections, AboutAReportAreCheckedLikeAnyOther) {
  const auto refusal = [](const char* text) { return refusal_of([&] { parse_corrections(text, "c.json"); }); };
  EXPECT_TRUE(mentions(refusal(R"({"report": {"rol": "rally"}})"),
                       "c.json: report.rol: unknown key; did you mean \"report.role\"?"));
  EXPECT_TRUE(mentions(refusal(R"({"report": {"leaders": ["zoe", "helga"]}})"), "both lead infantry"));
  EXPECT_TRUE(mentions(refusal(R"({"report.buffs.city_attack": 15})"), "0, 10, 20"));
  EXPECT_TRUE(mentions(refusal(R"({"format": 2})"), "newer"));
}

TEST(Checklist, PutsFirstWhatCouldChangeTheAdviceMost) {
  const Account account = merged({three_heroes(), table("stats.png", flat(500))}).account;
  const Checklist checklist =
      make_checklist(account, {{"report.leaders", 0.1, true}, {"server_day", 2, true}, {"heroes.not_seen", 1, true}});
  EXPECT_EQ(checklist.assumed.at(0).assumption.id, "server_day");
  EXPECT_TRUE(mentions(checklist.next_screenshot, "Heroes list"));
  EXPECT_EQ(checklist.known.at(0), "The stars of 4 heroes (read)");
}

TEST(AnyFolder, GivesAnAccountThatItsFileRepeatsAndWhoseGuessesAreAllStated) {
  const std::vector pool{
      three_heroes(),
      roster("more.png", {{"amadeus", 24}, {"petra", 27}, {"saul", 9}}).blank("card.2.star_step"),
      with_tiles(table("stats.png", kRallyReport), ocr::Side::Left, 40'000),
      with_tiles(table("b/stats.png", flat(300)), ocr::Side::Left, 400'000).blank("left.archer.attack"),
      rally_leaders(),
      popup("popup.png", {{"left.special.pet.attack", 10}}),
      overview(kOverview)};
  const std::vector<std::string> corrections{"", R"({"zoe.widget": 4, "bonus.archer.health": 9, "march": 5})",
                                             R"({"report.leaders": "hilde"})"};
  for (unsigned chosen = 1; chosen < 1U << pool.size(); ++chosen) {
    std::vector<Screenshot> shots;
    for (std::size_t i = 0; i < pool.size(); ++i) {
      if ((chosen >> i & 1) != 0) shots.push_back(pool[i]);
    }
    const Import imported = merged(shots, corrections[chosen % corrections.size()]);
    const Account& account = imported.account;
    ASSERT_EQ(parse_account(account_json(account).pretty(), "account.json"), account) << chosen;
    ASSERT_EQ(imported.files.size(), shots.size());
    for (const AuditValue& value : imported.values) {
      ASSERT_EQ(value.provenance.origin == Origin::Assumed, !value.note.empty()) << chosen << " " << value.key;
    }
  }
}

}  // namespace
}  // namespace shardwise::test
