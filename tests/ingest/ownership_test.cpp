#include "tests/harness/testing.h"
#include "tests/ingest/screens.h"

// Evidence that cannot be one account is never merged, and evidence that can be still is.
namespace shardwise::test {
namespace {

std::vector<Drawn> me_with(std::vector<Drawn> others = {}) {
  others.insert(others.end(), {roster("cards-1.png", {{"amadeus", 24}, {"jabel", 30}, {"saul", 30}}),
                               roster("cards-2.png", {{"chenko", 30}, {"zoe", 26}, {"jaeger", 22}}),
                               with_tiles(table("report.png", flat(550)), 46'000), preview("troops.png", 10, 3)});
  return others;
}

// The account is as it would be without them, and each is named with the reason.
void expect_set_aside(const std::vector<Drawn>& others, RemarkKind reason, std::string_view corrections = "") {
  const Import imported = merged(me_with(others), corrections);
  ASSERT_FALSE(imported.choice);
  EXPECT_EQ(imported.account, merged(me_with(), corrections).account);
  for (const Drawn& other : others) {
    const FileVerdict verdict = verdict_on(imported, other.file);
    EXPECT_EQ(verdict.use, FileUse::SetAside) << other.file;
    EXPECT_EQ(name_of(verdict.remarks.back().kind), name_of(reason)) << other.file;
    EXPECT_TRUE(mentions(warnings_in(imported), other.file));
  }
}

std::string groups_of(const Import& imported) {
  std::string text;
  for (PictureGroup group : imported.choice.value_or(GroupChoice{}).groups) {
    std::ranges::sort(group.files);
    for (const std::string& file : group.files) text += (&file == &group.files.front() ? "[" : " ") + file;
    text += "]";
  }
  return text;
}

TEST(ForeignReports, A10AnotherGamesIsSetAsideWithItsPopup) {
  expect_set_aside({table("w/t.png", flat(600)).of_game(ocr::Game::Whiteout), popup("w/p.png", {})},
                   RemarkKind::OtherGame);
  const Import beside = merged(me_with({table("t.png", flat(600)).of_game(ocr::Game::Whiteout), popup("p.png", {})}));
  EXPECT_NE(assumption(beside, "report.buffs"), nullptr);
}

TEST(ForeignReports, A10ARallyIsTheCaptainsUnlessItsHeroesAreThePlayers) {
  const Drawn rally = with_tiles(table("rally/t.png", flat(700)), 492'448);
  expect_set_aside({rally}, RemarkKind::JointArmy);
  expect_set_aside({rally, comparison("rally/h.png", {{"zoe", 30}, {"jabel", 30}})}, RemarkKind::AnotherAccount);
  expect_set_aside({with_tiles(rally, 110'000)}, RemarkKind::JointArmy, R"({"march": 140000})");
  EXPECT_EQ(merged(me_with({rally, comparison("rally/h.png", {{"zoe", 26}, {"jabel", 30}})})).peel->file,
            "rally/t.png");
  EXPECT_EQ(merged(me_with({rally}), R"({"report.file": "rally/t.png"})").peel->file, "rally/t.png");
}

TEST(ForeignReports, A10TroopsThatTheGenerationCannotHaveAreNotThePlayers) {
  const Drawn late = with_tiles(table("late.png", flat(600)), 46'000, 11, 3);
  expect_set_aside({late}, RemarkKind::BeyondGeneration);
  expect_set_aside({preview("late.png", 11, 3)}, RemarkKind::BeyondGeneration, R"({"generation": 3})");
  EXPECT_EQ(merged(me_with({late}), R"({"generation": 5})").account.troops.usual_kind().tier.value, 11);
}

TEST(ForeignReports, A10FarApartReportsAreAskedAboutUnlessDatesOrHeroesTell) {
  const Drawn high = table("high.png", flat(1200));
  const Import open = merged(me_with({high}));
  EXPECT_EQ(groups_of(open), "[high.png][report.png]");
  EXPECT_FALSE(is_usable(open));
  expect_set_aside({high}, RemarkKind::AnotherAccount, R"({"mine": "report.png"})");
  EXPECT_EQ(merged({table("20260101_090000", flat(550)), table("20260901_090000", flat(1200))}).peel->file,
            "20260901_090000");
  const Import told =
      merged(me_with({table("b/t.png", flat(1200)), comparison("b/h.png", {{"zoe", 26}, {"jabel", 30}})}));
  EXPECT_EQ(told.peel->file, "b/t.png");
}

TEST(ForeignReports, A10HeroesAheadOfTheRosterAreNewerOnlyIfNoneIsBehind) {
  const auto report_with = [](const std::vector<Card>& leaders) {
    return std::vector{table("b/t.png", flat(600)), comparison("b/h.png", leaders)};
  };
  EXPECT_EQ(hero(merged(me_with(report_with({{"zoe", 28}, {"jabel", 30}}))).account, "zoe").star_step.value, 28);
  expect_set_aside(report_with({{"zoe", 28}, {"jabel", 24}}), RemarkKind::AnotherAccount);
  expect_set_aside(report_with({{"zoe", 3}, {"jabel", 7}, {"saul", 12}}), RemarkKind::AnotherAccount);
}

TEST(TwoRosters, A11EachAheadGivesGroupsAndNoAccountUntilOneIsChosen) {
  const Drawn friends = roster("friend.png", {{"zoe", 28}, {"jaeger", 20}, {"rosa", 9}}, 60);
  const Import open = merged(me_with({friends}));
  EXPECT_EQ(groups_of(open), "[cards-1.png cards-2.png report.png troops.png][friend.png]");
  EXPECT_TRUE(open.account.heroes.empty());
  EXPECT_TRUE(mentions(groups_json(open).line(), "mine=friend.png"));
  expect_set_aside({friends}, RemarkKind::AnotherAccount, R"({"mine": "cards-1.png"})");
  EXPECT_EQ(merged(me_with({friends}), R"({"mine": "friend.png"})").account, merged({friends}).account);
}

TEST(TwoRosters, A11WhatIsTypedCanSayWhichIsThePlayers) {
  expect_set_aside({roster("friend.png", {{"zoe", 28}, {"jaeger", 20}}, 60)}, RemarkKind::AnotherAccount,
                   R"({"zoe.star_step": 26, "jaeger.star_step": 22})");
}

TEST(TwoRosters, A11APictureThatFitsBothIsUsedOnlyWhenNamed) {
  const std::vector pictures{roster("a.png", {{"zoe", 28}, {"saul", 9}}), roster("b.png", {{"zoe", 20}, {"saul", 12}}),
                             table("t.png", flat(500))};
  EXPECT_EQ(merged(pictures).choice->unplaced, std::vector<std::string>{"t.png"});
  EXPECT_FALSE(merged(pictures, R"({"mine": "a.png"})").peel);
  EXPECT_TRUE(merged(pictures, R"({"mine": ["a.png", "t.png"]})").peel);
  EXPECT_EQ(groups_of(merged(
                {pictures[0].on_phone(1080), pictures[1].on_phone(1179), table("b2.png", flat(500)).on_phone(1179)})),
            "[b.png b2.png][a.png]");
}

TEST(TwoRosters, A11TimeDoesNotExplainEveryRise) {
  const std::vector<Card> young{{"zoe", 12}, {"saul", 14}, {"jabel", 18}};
  const std::vector<Card> grown{{"zoe", 30}, {"saul", 30}, {"jabel", 27}};
  const auto reason = [](const std::vector<Drawn>& pictures) {
    const auto choice = merged(pictures).choice;
    return choice ? name_of(choice->reason) : "one account";
  };
  EXPECT_EQ(reason({roster("a", young), roster("b", grown)}), "too_much_growth");
  EXPECT_EQ(reason({roster("20260101_090000", young), roster("20260102_090000", grown)}), "too_much_growth");
  EXPECT_EQ(reason({roster("20260101_090000", young, 50), roster("20260901_090000", grown)}), "one account");
  EXPECT_EQ(reason({roster("20260901_090000", {{"zoe", 20}}), roster("20260101_090000", {{"zoe", 22}})}),
            "fell_with_time");
  EXPECT_EQ(reason({roster("a", {{"chenko", 16}}, 54), roster("b", {{"chenko", 30}})}), "levels_apart");
  const Drawn first_day = roster("a", {{"howard", 0}, {"fahd", -1}, {"diana", -1}, {"chenko", -1}}, 1);
  EXPECT_EQ(reason({first_day, preview("b", 10, 2)}), "troops_apart");
}

TEST(OneRoster, A11StillMergesAsPlayersReallyCaptureIt) {
  const Drawn top = roster("top", {{"zoe", 24}, {"saul", 20}, {"jabel", 27}});
  const Drawn bottom = roster("bottom", {{"olive", 3}, {"seth", 2}, {"petra", -1}}, 1);
  const std::vector<std::vector<Drawn>> folders{
      {top, bottom},
      {top, bottom, roster("after recruiting", {{"petra", 25}, {"zoe", 24}})},
      {top, bottom, roster("new top", {{"zoe", 27}, {"saul", 22}, {"jabel", 27}}),
       roster("new bottom", {{"olive", 5}}, 1)},
      {top, bottom, roster("raised", {{"olive", 20}})},
      me_with({with_tiles(table("buffed.png", flat(750)), 46'000, 10, 2), preview("old troops.png", 9, 0)})};
  for (const std::vector<Drawn>& folder : folders)
    EXPECT_EQ(warnings_in(merged(folder)) + groups_of(merged(folder)), "") << folder.front().file;
}

TEST(Trials, A12ATrialsOrABeastsPanelIsNeverThePlayersBonuses) {
  expect_set_aside({table("t.png", flat(600), {ocr::Opponent::MysticTrial})}, RemarkKind::NotAgainstAPlayer,
                   R"({"mine": "t.png"})");
  expect_set_aside({table("t.png", flat(600), {ocr::Opponent::Computer})}, RemarkKind::NotAgainstAPlayer);
  expect_set_aside({with_tiles(table("t.png", flat(600), {}), 50'000, 10, 0)}, RemarkKind::LikeATrial);
  const Import low = merged({roster("cards.png", {{"zoe", 26}}), table("t.png", flat(27.5))});
  EXPECT_EQ(verdict_on(low, "t.png").remarks.back().kind, RemarkKind::TooLowForHeroes);
  EXPECT_FALSE(low.peel);
}

TEST(Panels, A13OneThatFitsNoOwnedHeroIsNotPaired) {
  const std::vector<std::pair<int, int>> gear{{60, 2}, {60, 2}, {60, 2}, {60, 2}};
  expect_set_aside({unrecognised(comparison("h.png", {{"zoe", 26, 2, gear}, {"jabel", 30, 2, gear}}))},
                   RemarkKind::FitsNoHero);
  expect_set_aside({comparison("h.png", {{"eric", 12, 2, gear}, {"petra", 12, 2, gear}})}, RemarkKind::FitsNoHero);
  expect_set_aside({unrecognised(comparison("h.png", {{"zoe", 11, 2, gear}}))}, RemarkKind::FitsNoHero);
  const Import in_a_skin = merged(me_with({unrecognised(comparison("h.png", {{"zoe", 26, 2, gear}}))}));
  EXPECT_TRUE(in_a_skin.account.knows(field::gear(TroopClass::Infantry, GearSlot::Helm)));
}

}  // namespace
}  // namespace shardwise::test
