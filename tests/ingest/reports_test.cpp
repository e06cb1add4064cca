#include "ingest/enemy/enemy.h"
#include "tests/harness/testing.h"
#include "tests/ingest/screens.h"

namespace shardwise::test {
namespace {

using ocr::Screen;
using ocr::Side;

Screenshot buff(std::string file, double size) {
  return popup(std::move(file), {{"left.special.squads.health", size}});
}

// Each report's table with the panels that were paired with it.
std::string pairs(const std::vector<Screenshot>& shots, std::string_view corrections = "") {
  const std::vector<Capture> captures = captures_of(shots);
  std::string text;
  for (const Report& report : gather_reports(shots_of(captures), parse_corrections(corrections, "").report).reports) {
    text += "[" + report.file();
    for (const auto* panels : {&report.comparisons, &report.popups}) {
      for (const Shot& panel : *panels) text += " " + panel.file();
    }
    text += report.paired_by_order ? "?]" : "]";
  }
  return text;
}

Screenshot first(std::string file) { return table(std::move(file), flat(500)); }
Screenshot second(std::string file) { return table(std::move(file), flat(520)); }

TEST(Pairing, TheOnlyReportTakesThePanelsBesideIt) {
  EXPECT_EQ(pairs({first("t"), first("again"), buff("p", 20), comparison("h", {{"zoe", 30}})}), "[again h p]");
}

TEST(Pairing, TwoPopupsThatDisagreeAreNotBothOfOneReport) {
  EXPECT_EQ(pairs({first("t"), buff("p", 20), buff("q", 10)}), "[t]");
  EXPECT_EQ(pairs({first("t"), buff("p", 20), popup("q", {}).flag("none")}), "[t]");
}

TEST(Pairing, APopupBetweenTwoReportsGoesToNeither) {
  EXPECT_EQ(pairs({first("IMG_1.png"), buff("IMG_2.png", 20), second("IMG_3.png")}), "[IMG_1.png][IMG_3.png]");
  const Import imported = merged({first("a"), second("b"), buff("p", 20)});
  EXPECT_EQ(infantry(imported.account, Stat::Health), 520);
  EXPECT_TRUE(mentions(verdict_on(imported, "p").note, "subfolder"));
}

TEST(Pairing, AnOverviewOfAnotherBattleShowsThatThereAreTwo) {
  const auto with_overview = [](int squad) {
    return pairs({with_tiles(first("t"), Side::Left, 1000), buff("p", 20),
                  Screenshot("o", Screen::ReportOverview).with("left.troops", squad)});
  };
  EXPECT_EQ(with_overview(3000), "[t p]");
  EXPECT_EQ(with_overview(3001), "[t]");
}

TEST(Pairing, SubfoldersSharedCapturesAndCorrectionsAreCertain) {
  EXPECT_EQ(pairs({first("a/t"), buff("a/p", 20), second("b/t"), buff("b/p", 10), buff("c/p", 5)}),
            "[a/t a/p][b/t b/p]");
  Screenshot scroll = first("long");
  scroll.reading.further.push_back(comparison("", {{"zoe", 30}}).reading);
  EXPECT_EQ(pairs({scroll, second("other")}), "[long long][other]");
  EXPECT_EQ(pairs({first("a"), second("b"), buff("p", 20)}, R"({"report": {"file": "b", "with": "p"}})"), "[a][b p]");
}

TEST(Pairing, CorrectionsFindAFileWhoseNameIsNotUtf8) {
  EXPECT_EQ(merged({first("a\xff"), second("b")}, R"({"report.file": "a\ufffd"})").peel->file, "a\xff");
}

TEST(Pairing, PanelsTakenByTurnsAreOnlyLikely) {
  const std::vector shots{comparison("IMG_8.png", {{"zoe", 30}}),     first("IMG_9.png"),   buff("IMG_10.png", 20),
                          comparison("IMG_11.png", {{"howard", 30}}), second("IMG_12.png"), buff("IMG_13.png", 10)};
  EXPECT_EQ(pairs(shots), "[IMG_12.png IMG_11.png IMG_13.png?][IMG_9.png IMG_8.png IMG_10.png?]");
  const Import imported = merged(shots);
  const Assumption* guess = assumption(imported, "report.with");
  ASSERT_NE(guess, nullptr);
  EXPECT_EQ(guess->setting, "report.with=IMG_11.png,IMG_13.png");
  EXPECT_EQ(assumption(merged(shots, R"({"report": {"file": "IMG_12.png", "with": ["IMG_11.png", "IMG_13.png"]}})"),
                       "report.with"),
            nullptr);
  EXPECT_EQ(pairs({first("a1"), buff("b2", 20), second("c3"), buff("d4", 10)}), "[a1][c3]");
  EXPECT_EQ(pairs({buff("1", 20), first("2"), buff("3", 10), second("4")}), "[2][4]");
}

TEST(Pairing, ByTimeNeedsTheOtherReportToBeFarOff) {
  const auto with_second_at = [](const char* time) {
    Screenshot other = second("b");
    other.reading.taken_at = time;
    return pairs({first("a 2026-03-06 at 15.14.10"), buff("Screenshot_20260306-151420", 20), other});
  };
  EXPECT_EQ(with_second_at("2026-03-07 09:00:00"), "[a 2026-03-06 at 15.14.10 Screenshot_20260306-151420?][b]");
  EXPECT_EQ(with_second_at("2026-03-06 15:15:00"), "[a 2026-03-06 at 15.14.10][b]");
}

TEST(SeveralReports, TheNewerDayWinsUnlessItIsFarLower) {
  EXPECT_EQ(merged({first("20260307_090000"), second("20260306_090000")}).peel->file, "20260307_090000");
  EXPECT_EQ(merged({table("20260307_090000", flat(100)), second("20260306_090000")}).peel->file, "20260306_090000");
}

TEST(SeveralReports, WhatIsTypedAboutOneNeverPassesToAnother) {
  const char* buffed = R"({"report": {"file": "a", "buffs": {"city_health": 20}}})";
  EXPECT_EQ(infantry(merged({first("a"), second("b")}, buffed).account, Stat::Health), 400);
  const Import gone = merged({second("b")}, buffed);
  EXPECT_EQ(infantry(gone.account, Stat::Health), 520);
  EXPECT_TRUE(mentions(gone.warnings.at(0), "not applied"));
}

TEST(SeveralReports, ACaptainsMarchIsNotThePlayers) {
  const Import imported =
      merged({roster("roster", {{"zoe", 20}, {"jabel", 30}}), first("own/t"), table("rally/t", flat(900)),
              comparison("rally/h", {{"zoe", 30, 10}, {"jabel", 24}})});
  EXPECT_EQ(imported.peel->file, "own/t");
  EXPECT_EQ(hero(imported.account, "zoe").star_step.value, 20);
  EXPECT_TRUE(mentions(verdict_on(imported, "rally/t").note, "another player's"));
}

TEST(SeveralReports, LeadersAheadOfTheRosterAreNewerOnlyInASingleMarch) {
  const auto zoe_after = [](int troops_a_class, std::string_view corrections) {
    const Import imported = merged({roster("roster", {{"zoe", 20}}), with_tiles(first("t"), Side::Left, troops_a_class),
                                    comparison("h", {{"zoe", 26}})},
                                   corrections);
    return hero(imported.account, "zoe").star_step.value;
  };
  EXPECT_EQ(zoe_after(40'000, ""), 26);
  EXPECT_EQ(zoe_after(400'000, ""), 20);
  EXPECT_EQ(zoe_after(400'000, R"({"report.file": "t"})"), 26);
}

TEST(SeveralReports, TheTroopsOfAMysticTrialAreNotThePlayers) {
  const Import imported = merged({with_tiles(first("fight"), Side::Left, 30'000, 8, 0),
                                  with_tiles(table("trial", flat(30)), Side::Left, 50'000, 10, 0)});
  EXPECT_EQ(imported.account.troops.usual_kind().tier.value, 8);
}

SeenEnemy enemy(const std::vector<Screenshot>& shots) {
  AccountTroops own{.march = {90'000}};
  own.kinds.values.fill({{9}, {0}});
  return enemy_in(captures_of(shots), own);
}

TEST(Enemy, IsTheRightSideOfAReport) {
  const Fighter fighter = enemy({with_tiles(table("t", flat(1), flat(640)), Side::Right, 70'000, 10.4, 5),
                                 comparison("h", {{"zoe", 13}}, "right")})
                              .fighter;
  EXPECT_EQ(fighter.bonus[TroopClass::Archer][Stat::Health].points, 640);
  EXPECT_EQ(fighter.squads.at(1), (Squad{TroopClass::Cavalry, {10.4}, {5}, {70'000}}));
  EXPECT_EQ(fighter.leaders, (std::vector<Leader>{{hero_named("zoe").id, {{{3}, {3}, {3}}}}}));
}

TEST(Enemy, SharesAreOfTheOverviewsSquad) {
  const Fighter fighter = enemy({first("t").with("right.infantry.share", 60.0).with("right.archer.share", 40.0),
                                 Screenshot("o", Screen::ReportOverview).with("right.troops", 1000)})
                              .fighter;
  ASSERT_EQ(fighter.squads.size(), 2U);
  EXPECT_EQ(fighter.squads[1].count.value, 400);
}

TEST(Enemy, WhatAScoutReportLacksIsLikeThePlayersAndStated) {
  Screenshot scout("s", Screen::Scout);
  const SeenEnemy seen = enemy({with_rows(scout, "stats", flat(777))});
  EXPECT_EQ(seen.fighter.squads.at(2), (Squad{TroopClass::Archer, {9}, {0}, {30'000}}));
  std::string all;
  for (const std::string& sentence : seen.assumptions) all += sentence;
  for (const char* topic : {"mix of troops", "90,000", "tier", "Who leads", "joiners"})
    EXPECT_TRUE(mentions(all, topic));
}

TEST(Enemy, WithoutAllItsBonusesIsRefused) {
  EXPECT_TRUE(mentions(refusal_of([] { enemy({first("t").blank("right.archer.health")}); }),
                       "archer health could not be read"));
  EXPECT_TRUE(mentions(refusal_of([] { enemy({first("a"), second("b")}); }), "more than one report"));
  EXPECT_TRUE(mentions(refusal_of([] { enemy({roster("r", {{"zoe", 1}})}); }), "shows no Stat Bonuses"));
}

}  // namespace
}  // namespace shardwise::test
