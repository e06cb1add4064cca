#include <algorithm>

#include "account/fields.h"
#include "account/settings.h"
#include "app/audit.h"
#include "app/roadmap.h"
#include "app/set_values.h"
#include "tests/ocr/composed_pages.h"

// Each screen from its pixels to the account, so that no reading is lost between the reader and the merge. The expected
// values are the pictures' labels, or what the demo was drawn from.
namespace shardwise::test {
namespace {

constexpr const char* kReport = "screenshots/kingshot/report_stats/pvp-stat-bonuses.jpg";
constexpr const char* kDeploy = "screenshots/kingshot/hero_cards/deploy-hero-cards-1.png";

class Screens : public ::testing::Test {
 protected:
  void SetUp() override { REQUIRE_SHARED(); }

  void add_file(const std::filesystem::path& path) {
    folder.files.push_back(file_in_memory(path.filename().string(), read_file(path)));
  }
  void add_all(const std::filesystem::path& path) {
    for (const auto& entry : std::filesystem::directory_iterator(path)) add_file(entry.path());
  }
  void add(const std::string& name) { add_file(shared_path(name)); }
  void add(const ocr::Picture& picture) {
    folder.files.push_back(file_in_memory("drawn.png", ocr::encode_png(picture)));
  }

  const Import& import() { return imported = app::import_source(folder, context); }

  // Of a value that must be marked as read.
  std::string read(std::string_view key) const {
    const FieldId id = field_at(key).value();
    const Account& account = imported.account;
    return account.knows(id) && account.provenance.at(id).origin == Origin::Read
               ? setting_of({id, value_of(account, id).value()}).value
               : "not read";
  }
  FileUse use_of(std::string_view file) const {
    return imported.files.at(std::ranges::find(imported.files, file, &FileVerdict::file) - imported.files.begin()).use;
  }

  Source folder{.name = "shots", .title = "shots", .is_folder = true};
  Progress progress;
  app::Context context{progress};
  Import imported;
};

TEST_F(Screens, HeroCardsGiveStarsAndLocksWithTheirCards) {
  add("screenshots/kingshot/hero_cards/roster-squashed.jpg");
  import();
  EXPECT_EQ(read("heroes.howard.star_step"), "0");
  EXPECT_EQ(read("heroes.saul.locked"), "true");
  EXPECT_FALSE(imported.faces.at(hero_named("howard").id).jpeg.empty());
}

TEST_F(Screens, AHerosPageGivesItsStars) {
  add(ocr::quinns_page());
  import();
  EXPECT_EQ(read("heroes.quinn.star_step"), "0");
}

TEST_F(Screens, AGearTabGivesWhatIsWorn) {
  add(ocr::quinns_gear_tab());
  import();
  EXPECT_EQ(read("gear.archer.boots"), "red +100 mastery 20");
}

TEST_F(Screens, AWidgetsPopupGivesItsLevel) {
  add("screenshots/kingshot/widget/amadeus-details-top.webp");
  import();
  EXPECT_EQ(read("heroes.amadeus.widget"), "10");
}

TEST_F(Screens, TroopsPreviewGivesTiersAndTheTroopsOwned) {
  add("screenshots/kingshot/troops_preview/troops-preview.jpg");
  import();
  EXPECT_EQ(read("troops.cavalry.tier") + " " + read("troops.cavalry.truegold"), "10 2");
  EXPECT_EQ(read("troops.archer.owned"), "454659");
}

TEST_F(Screens, BonusOverviewGivesSquadsPlusClass) {
  add("screenshots/whiteout/bonus_overview/minime-1.png");
  EXPECT_NEAR(import().account.bonus[TroopClass::Infantry][Stat::Attack].points, 45.89 + 84.03, 1e-9);
}

TEST_F(Screens, StatBonusesGiveTheFiguresAndTheTroops) {
  add(kReport);
  EXPECT_EQ(import().account.provenance.at(field::bonus(TroopClass::Cavalry, Stat::Attack)).displayed, Percent{604.5});
  EXPECT_EQ(read("troops.archer.truegold"), "3");
  EXPECT_EQ(imported.account.troops.march.value, 69'355 + 27'742 + 41'613);
}

TEST_F(Screens, AHeroComparisonGivesWidgetsAndGearAndPeelsToTheDrawnVector) {
  add_all(source_path("fixtures/demo"));
  EXPECT_NEAR(import().account.bonus[TroopClass::Archer][Stat::Lethality].points, 225, 0.06);
  EXPECT_EQ(read("heroes.marlin.widget"), "5");
  EXPECT_EQ(read("gear.infantry.chest"), "red +12 mastery 10");
}

TEST_F(Screens, APopupGivesTheBuffsUnlessAnOverviewShowsASecondReport) {
  for (const char* name :
       {"report_overview/report-01.png", "report_stats/report-03.png", "report_special/report-04.png"}) {
    add(std::string("screenshots/whiteout/") + name);
  }
  const Layers& layers = import().peel.value().layers;
  EXPECT_EQ(use_of("report-01.png"), FileUse::Used);
  EXPECT_EQ(layers.own_buffs[BuffKind::City][Stat::Health], Percent{20});
  EXPECT_EQ(layers.enemy_penalties[BuffKind::Pet][Stat::Health], Percent{3.5});
  EXPECT_EQ(layers.shown_widget_skills.value()[Stat::Attack], Percent{15});

  add("faults/pictures/overview-with-roles.png");
  EXPECT_EQ(import().peel.value().layers.own_buffs, BuffSizes{});
}

TEST_F(Screens, A2NoSpecialStatsBonusesIsNotAskedForAgain) {
  const auto asks_for_buffs = [&] {
    return std::ranges::contains(import().account.assumptions, AssumptionId{AssumptionKind::ReportBuffs},
                                 &Assumption::id);
  };
  add(kReport);
  EXPECT_TRUE(asks_for_buffs());
  add(ocr::popup_without_bonuses());
  EXPECT_FALSE(asks_for_buffs());
  EXPECT_EQ(use_of("drawn.png"), FileUse::Used);
}

TEST_F(Screens, AScoutReportGivesNothing) {
  add("screenshots/kingshot/scout/scout-stat-bonuses.jpg");
  EXPECT_FALSE(import().peel);
  EXPECT_EQ(use_of("scout-stat-bonuses.jpg"), FileUse::Enemy);
}

TEST_F(Screens, A10A12A13ForeignPicturesLeaveTheSamplePlayerAsItWas) {
  add_all(shared_path("sample-player"));
  const Account alone = import().account;
  EXPECT_EQ(std::ranges::count(imported.files, FileUse::SetAside, &FileVerdict::use), 0);
  for (const char* name : {"whiteout/report_stats/2026-04-29-082230.png", "whiteout/report_stats/2026-04-15-082156.png",
                           "whiteout/report_heroes/report-02.png", "kingshot/report_stats/mystic-bonus-details.jpg"}) {
    add(std::string("screenshots/") + name);
    EXPECT_EQ(import().account, alone) << name;
    EXPECT_EQ(use_of(folder.files.back().name), FileUse::SetAside) << name;
  }
}

TEST_F(Screens, A11TwoPlayersGetNoPlanUntilOneIsChosen) {
  add_all(shared_path("sample-player"));
  add_all(source_path("fixtures/demo"));
  const std::string refusal = refusal_of([&] { app::roadmap(folder, {}, context); });
  EXPECT_TRUE(mentions(refusal, "shardwise set shots mine=roster.png"));
  EXPECT_TRUE(mentions(app::audit(folder, context).json.line(), R"("set":"mine=deploy-hero-cards-1.png")"));
  EXPECT_TRUE(
      mentions(refusal_of([&] { app::set_values(folder, {{"mine=rooster.png"}}, context); }), "not a screenshot"));

  const auto chosen = app::set_values(folder, {{"mine=deploy-hero-cards-1.png"}}, context).files.at(0);
  *std::ranges::find(folder.files, chosen.name, &InputFile::name) = file_in_memory(chosen.name, chosen.bytes);
  EXPECT_EQ(import().account.owned(hero_named("marlin").id), nullptr);
  EXPECT_EQ(read("heroes.zoe.star_step"), "30");
  EXPECT_EQ(use_of("report-stats.png"), FileUse::SetAside);
}

TEST_F(Screens, A6APageNamesNoPictureThatWasSetAsideOrUnread) {
  add(kDeploy);
  add("screenshots/kingshot/report_stats/mystic-bonus-details.jpg");
  folder.files.push_back(file_in_memory("Passport Jane Doe.png", "not a picture"));
  folder.name = "/home/jane/shots";
  const app::Answer answer = app::roadmap(folder, {.depth = Depth::Advice}, context);
  for (const auto& file : answer.files) {
    for (const char* secret : {"mystic", "Passport", "jane"})
      EXPECT_FALSE(mentions(file.bytes, secret)) << file.name << " " << secret;
  }
  EXPECT_TRUE(mentions(answer.files.at(0).bytes, "shardwise set shots amadeus.stars=4"));
  EXPECT_TRUE(mentions(answer.json.line(), "Set aside mystic-bonus-details.jpg"));
}

}  // namespace
}  // namespace shardwise::test
