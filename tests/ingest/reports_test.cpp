#include "ingest/reports/reports.h"

#include "ingest/capture_time.h"
#include "report/account_words.h"
#include "tests/harness/testing.h"
#include "tests/ingest/screens.h"

namespace shardwise::test {
namespace {

Drawn buff(std::string file, double size) {
  return popup(std::move(file), {{ocr::SpecialKind::Squads, Stat::Health, size}});
}

// Each report's table with the panels that were paired with it.
std::string pairs(const std::vector<Drawn>& shots, std::string_view corrections = "") {
  const std::vector<Capture> captures = captures_of(shots);
  std::string text;
  for (const Report& report : gather_reports(screens_of(captures), parse_corrections(corrections, "").report).reports) {
    text += "[" + report.file();
    for (const auto& panel : report.comparisons) text += " " + panel.file();
    for (const auto& panel : report.popups) text += " " + panel.file();
    text += report.paired_by_order ? "?]" : "]";
  }
  return text;
}

Drawn first(std::string file) { return table(std::move(file), flat(500)); }
Drawn second(std::string file) { return table(std::move(file), flat(520)); }

TEST(Pairing, TheOnlyReportTakesThePanelsBesideIt) {
  EXPECT_EQ(pairs({first("t"), first("again"), buff("p", 20), comparison("h", {{"zoe", 30}})}), "[again h p]");
}

TEST(Pairing, TwoPopupsThatDisagreeAreNotBothOfOneReport) {
  EXPECT_EQ(pairs({first("t"), buff("p", 20), buff("q", 10)}), "[t]");
  EXPECT_EQ(pairs({first("t"), buff("p", 20), popup("q", {})}), "[t]");
}

TEST(Pairing, APopupBetweenTwoReportsGoesToNeither) {
  EXPECT_EQ(pairs({first("IMG_1.png"), buff("IMG_2.png", 20), second("IMG_3.png")}), "[IMG_1.png][IMG_3.png]");
  const Import imported = merged({first("a"), second("b"), buff("p", 20)});
  EXPECT_EQ(infantry(imported.account, Stat::Health), 520);
  EXPECT_TRUE(mentions(note_on(imported, "p"), "subfolder"));
}

TEST(Pairing, AnOverviewOfAnotherBattleShowsThatThereAreTwo) {
  const auto with_overview = [](int squad) {
    ocr::ReportOverview top;
    top.counts[kLeft][ocr::OverviewRow::Troops] = {Troops{squad}};
    return pairs({with_tiles(first("t"), 1000), buff("p", 20), Drawn("o", top)});
  };
  EXPECT_EQ(with_overview(3000), "[t p]");
  EXPECT_EQ(with_overview(3001), "[t]");
}

TEST(Pairing, SubfoldersSharedCapturesAndCorrectionsAreCertain) {
  EXPECT_EQ(pairs({first("a/t"), buff("a/p", 20), second("b/t"), buff("b/p", 10), buff("c/p", 5)}),
            "[a/t a/p][b/t b/p]");
  Drawn scroll = first("long");
  scroll.reading.screens.push_back(comparison("", {{"zoe", 30}}).reading.screens.front());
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
  EXPECT_EQ(words_of(*guess).example, "report.with=IMG_11.png,IMG_13.png");
  EXPECT_EQ(assumption(merged(shots, R"({"report": {"file": "IMG_12.png", "with": ["IMG_11.png", "IMG_13.png"]}})"),
                       "report.with"),
            nullptr);
  EXPECT_EQ(pairs({first("a1"), buff("b2", 20), second("c3"), buff("d4", 10)}), "[a1][c3]");
  EXPECT_EQ(pairs({buff("1", 20), first("2"), buff("3", 10), second("4")}), "[2][4]");
}

TEST(Pairing, ByTimeNeedsTheOtherReportToBeFarOff) {
  const auto with_second_at = [](const char* time) {
    Drawn other = second("b");
    other.reading.taken_at = time;
    return pairs({first("a 2026-03-06 at 15.14.10"), buff("Screenshot_20260306-151420", 20), other});
  };
  EXPECT_EQ(with_second_at("2026-03-07 09:00:00"), "[a 2026-03-06 at 15.14.10 Screenshot_20260306-151420?][b]");
  EXPECT_EQ(with_second_at("2026-03-06 15:15:00"), "[a 2026-03-06 at 15.14.10][b]");
}

TEST(SeveralReports, TheNewerDayWinsUnlessItIsFarLower) {
  EXPECT_EQ(merged({first("20260307_090000"), second("20260306_090000")}).peel->file, "20260307_090000");
  EXPECT_EQ(merged({table("20260307_090000", flat(290)), second("20260306_090000")}).peel->file, "20260306_090000");
}

TEST(SeveralReports, WhatIsTypedAboutOneNeverPassesToAnother) {
  const char* buffed = R"({"report": {"file": "a", "buffs": {"city_health": 20}}})";
  EXPECT_EQ(infantry(merged({first("a"), second("b")}, buffed).account, Stat::Health), 400);
  const Import gone = merged({second("b")}, buffed);
  EXPECT_EQ(infantry(gone.account, Stat::Health), 520);
  EXPECT_TRUE(mentions(warnings_in(gone), "not applied"));
}

TEST(CaptureTime, A15NamesAreDatedOnEitherClock) {
  using namespace std::chrono;
  const sys_days day = 2027y / 1 / 3;
  const auto capture = [](const char* name) { return captures_of({first(name)}).front(); };
  const std::vector<std::pair<const char*, seconds>> dated{
      {"WhatsApp Image 2027-01-03 at 10.05.35 PM.png", 22h + 5min + 35s},
      {"WhatsApp Image 2027-01-03 at 9.05.35 AM (1).jpeg", 9h + 5min + 35s},
      {"WhatsApp Image 2027-01-03 at 12.05.35 a.m..jpeg", 5min + 35s},
      {"Screenshot 2027-01-03 at 12.05.35\u202fPM.png", 12h + 5min + 35s},
      {"Captura de pantalla 2027-01-03 a las 1.05.35 p. m..png", 13h + 5min + 35s},
      {"스크린샷 2027-01-03 오후 1.05.35.png", 13h + 5min + 35s},
      {"Screenshot 2027-1-3 at 7.05.35.png", 7h + 5min + 35s},
      {"old 2026/Screenshot_20270103-100535_Kingshot.jpg", 10h + 5min + 35s},
      {"Screenshot_2027-01-03-10-05-35-123_com.run.tower.defense.jpg", 10h + 5min + 35s},
      {"PXL_20270103_100535123.jpg", 10h + 5min + 35s},
      {"shot 20 of 2027-01-03 10-05.png", 10h + 5min}};
  for (const auto& [name, time] : dated) EXPECT_EQ(time_taken(capture(name)), day + time) << name;
  EXPECT_EQ(time_taken(capture("IMG-20270103-WA0012.jpg")), std::nullopt);
  EXPECT_EQ(day_taken(capture("IMG-20270103-WA0012.jpg")), day);
  for (const char* name : {"IMG_2011.PNG", "IMG_2027.PNG", "a20270103100535f.png", "2027-13-03 10.05.35.png"}) {
    EXPECT_EQ(day_taken(capture(name)), std::nullopt) << name;
  }
}

}  // namespace
}  // namespace shardwise::test
