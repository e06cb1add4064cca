#include "account/account_file.h"
#include "ingest/checklist.h"
#include "report/account_words.h"
#include "report/findings.h"
#include "report/import/audit_lines.h"
#include "report/template.h"
#include "tests/harness/testing.h"
#include "tests/ingest/screens.h"

namespace shardwise::test {
namespace {

using enum ocr::SpecialKind;
using enum Stat;

constexpr FieldId kInfantryAttack = field::bonus(TroopClass::Infantry, Attack);

// A real rally and the Bonus Overview of just before, as ReubeyWynne (kingslop) typed them from the game.
constexpr Rows kRallyReport{{{631.5, 554.5, 468.7, 515.7}, {654.9, 574.5, 415.7, 307.2}, {698.6, 593.4, 693.9, 453.7}}};
constexpr Rows kOverview{{{389.3, 373.6, 264.2, 257.0}, {326.5, 330.1, 244.0, 218.0}, {345.7, 349.3, 303.8, 296.6}}};

Drawn rally_leaders(std::string file = "heroes.png") {
  return comparison(std::move(file), {{"marlin", 30, 10, {{131, 11}, {62, 2}, {62, 2}, {100, 6}}},
                                      {"amadeus", 22, 4, {{61, 3}, {133, 11}, {100, 7}, {65, 3}}},
                                      {"petra", 27, 3, {{51, 2}, {34, 1}, {34, 1}, {48, 1}}}});
}

Drawn overview(const Rows& rows, double squads = 0, ocr::Seen<Troops> capacity = {}) {
  ocr::BonusOverview screen{.by_class = panel_of(rows), .deployment_capacity = capacity};
  screen.all_squads.values.fill({Percent{squads}});
  return {"overview.png", screen};
}

Drawn battle_overview(ocr::BattleRole role) { return {"top.png", ocr::ReportOverview{.role = {role}}}; }

Drawn with_blank_stars(const Drawn& drawn, std::size_t card) {
  return drawn.edited<ocr::HeroCards>([&](auto& list) { list.cards.at(card).star_step = {ocr::BlankReason::Unclear}; });
}

void expect_vector(const Account& account, const Rows& expected) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      EXPECT_NEAR(account.bonus[line][stat].points, expected[index_of(line)][index_of(stat)], 0.15)
          << name_of(line) << " " << name_of(stat);
    }
  }
}

Drawn three_heroes() {
  return roster("roster.png",
                {{"zoe", 30}, {"howard", 30}, {"chenko", 30}, {"quinn", 30}, {"helga", -1}, {"amadeus", -1}});
}

TEST(WholeReport, PeelsToTheRealBonusOverviewWithNothingAssumed) {
  const Import imported =
      merged({table("stats.png", kRallyReport), rally_leaders(), roster("roster.png", {{"helga", 12}}),
              popup("popup.png", {{Rally, Attack, 12.5}, {Rally, Lethality, 15}})});
  expect_vector(imported.account, kOverview);
  EXPECT_EQ(imported.account.provenance.at(field::bonus(TroopClass::Archer, Attack)),
            (Provenance{Origin::Read, "stats.png", Percent{698.6}}));
  EXPECT_EQ(hero(imported.account, "petra").widget.value, 3);
  EXPECT_EQ(imported.account.gear[TroopClass::Infantry][GearSlot::Gloves]->level.value, 133);
  for (const FileVerdict& file : imported.files) EXPECT_EQ(file.use, FileUse::Used) << file.file;
}

TEST(WholeReport, TheRoleIsAssumedUntilItIsTyped) {
  const std::vector shots{table("stats.png", kRallyReport), rally_leaders(), roster("roster.png", {{"helga", 12}})};
  const Import unsure = merged(shots);
  EXPECT_FALSE(unsure.account.knows(kInfantryAttack));
  expect_vector(at_end(unsure.account, *assumption(unsure, "report.role"), End::Low), kOverview);
  const Import sure = merged(shots, R"({"report": {"role": "rally", "buffs": "none"}})");
  expect_vector(sure.account, kOverview);
  EXPECT_TRUE(sure.account.knows(kInfantryAttack));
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
  const Drawn buffed =
      table("stats.png",
            {{{2585.6, 2009.9, 2278.6, 1920.5}, {2413.9, 1873.4, 2180.4, 1840.8}, {2417.4, 1873.2, 2203.3, 1853.0}}});
  const Rows plain{
      {{1960.8, 1933.2, 1802.9, 1801.1}, {1828.7, 1801.7, 1724.3, 1726.1}, {1831.5, 1801.4, 1742.7, 1737.6}}};
  Drawn top = popup("top.png", {{Squads, Attack, 20},
                                {Squads, Lethality, 20},
                                {EnemySquads, Defense, -20},
                                {EnemyPet, Defense, -6, kRight},
                                {EnemyPet, Lethality, -4, kRight},
                                {EnemyPet, Health, -3.5, kRight}});
  top = top.edited<ocr::ReportSpecial>(
      [](auto& cut) { cut.columns[kLeft].rows[Pet][Attack] = {ocr::BlankReason::CutOff}; });
  const Drawn bottom = popup("bottom.png", {{Pet, Attack, 10},
                                            {Pet, Defense, 10},
                                            {Pet, Lethality, 10},
                                            {Pet, Health, 10},
                                            {Pet, Health, 7, kRight},
                                            {Appointment, Attack, 5}});
  const Import read = merged({buffed, top, bottom}, R"({"report.leaders": "none"})");
  expect_vector(read.account, plain);
  EXPECT_EQ(assumption(read, "report.buffs"), nullptr);
  EXPECT_TRUE(mentions(words_of(*assumption(merged({buffed, top}), "report.buffs")).reason, "cut off"));
  expect_vector(merged({buffed}, R"({"report": {"leaders": "none", "buffs": {"city_attack": 20, "city_lethality": "20%",
    "giant_rhino": 10, "regal_white_lion": 10, "alpha_black_panther": 10, "ironclad_war_elephant": 10, "marshal": 5,
    "ironclad_war_bear": -6, "grizzly_bear": 4, "moose": 3.5}}})")
                    .account,
                plain);
}

TEST(SpecialBonuses, A2APopupThatSaysNoneIsReadAsNoBuffs) {
  const Import imported = merged({three_heroes(), table("stats.png", flat(500)), popup("popup.png", {})});
  EXPECT_EQ(assumption(imported, "report.buffs"), nullptr);
  EXPECT_EQ(assumption(imported, "report.role"), nullptr);
  const std::vector<AuditLine> lines = audit_lines(imported, Audience::Owner);
  const auto buffs = std::ranges::find(lines, "report.buffs", &AuditLine::key);
  ASSERT_NE(buffs, lines.end());
  EXPECT_EQ(buffs->shown + " " + buffs->file, "none popup.png");
  EXPECT_EQ(buffs->origin, Origin::Read);
}

TEST(WholeReport, ItsOverviewNarrowsTheRole) {
  const auto imported = [](int troops_a_class, ocr::BattleRole role) {
    return merged({with_tiles(table("stats.png", kRallyReport), troops_a_class), rally_leaders(), battle_overview(role),
                   roster("roster.png", {{"helga", 12}, {"petra", 27}})});
  };
  const Import rally = imported(300'000, ocr::BattleRole::Attacker);
  expect_vector(rally.account, kOverview);
  EXPECT_EQ(assumption(rally, "report.role"), nullptr);
  EXPECT_EQ(imported(40'000, ocr::BattleRole::Defender).peel->layers.role, Role::Defender);
  EXPECT_EQ(imported(40'000, ocr::BattleRole::Attacker).peel->layers.role, Role::Solo);
}

// At five stars Zoe gives 240.19 and an epic hero 140.11.
TEST(AssumedLeaders, AreTheStrongestWhomTheFiguresAllow) {
  const Import high = merged({three_heroes(), table("stats.png", flat(500))});
  EXPECT_NEAR(infantry(high.account, Stat::Attack), 500 - 240.19, 0.01);
  EXPECT_NEAR(infantry(at_end(high.account, *assumption(high, "report.leaders"), End::High), Stat::Attack),
              500 - 140.11, 0.01);
  EXPECT_EQ(high.account.provenance.at(kInfantryAttack).origin, Origin::Assumed);

  const Import low = merged({three_heroes(), table("stats.png", flat(200))});
  EXPECT_NEAR(infantry(low.account, Stat::Attack), 200 - 140.11, 0.01);
  EXPECT_TRUE(low.warnings.empty());

  const Import none = merged({three_heroes(), table("stats.png", flat(27.5))}, R"({"mine": "stats.png"})");
  EXPECT_EQ(infantry(none.account, Stat::Attack), 27.5);
  EXPECT_TRUE(mentions(warnings_in(none), "a march without heroes"));
}

TEST(AssumedLeaders, BehindAnUnknownPortraitAreToldByTheirStars) {
  const Drawn in_a_skin = unrecognised(comparison("heroes.png", {{"amadeus", 24, 4}}));
  const Import imported = merged(
      {roster("roster.png", {{"zoe", 30}, {"amadeus", 24}, {"howard", 24}}), table("stats.png", flat(500)), in_a_skin});
  EXPECT_EQ(imported.peel->layers.leaders.at(0), (LeaderBuild{hero_named("amadeus").id, {24}, {4}}));
  EXPECT_EQ(assumption(imported, "report.leaders")->screenshot, std::nullopt);
}

TEST(AssumedLeaders, AWidgetMovesFromTheVectorToItsHero) {
  const Import imported = merged({three_heroes(), table("stats.png", flat(500))});
  const Account high = at_end(imported.account, *assumption(imported, "heroes.zoe.widget"), End::High);
  EXPECT_EQ(infantry(imported.account, Stat::Health), 500);
  EXPECT_EQ(hero(high, "zoe").widget.value, 3);
  EXPECT_EQ(infantry(high, Stat::Health), 500 - 3 * 6);
}

TEST(AssumedLeaders, StandInForAClassThatWasNotSeenWithoutJoiningTheRoster) {
  const Import imported = merged({table("stats.png", flat(500))});
  EXPECT_TRUE(imported.account.heroes.empty());
  EXPECT_TRUE(is_usable(imported));
  EXPECT_EQ(imported.peel->layers.leaders.size(), 3U);
  EXPECT_TRUE(mentions(words_of(*assumption(imported, "report.leaders")).reason, "a usual one stands in"));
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
  EXPECT_TRUE(mentions(warnings_in(imported), "the hero's stars"));
  EXPECT_NEAR(infantry(imported.account, Stat::Attack), 200 - 140.11, 0.01);
}

TEST(BlankFigures, AreAssumedUntilTheyAreTyped) {
  const std::vector shots{three_heroes(), without_figure(table("stats.png", flat(500)), TroopClass::Infantry, Health)};
  EXPECT_EQ(assumption(merged(shots), "bonus")->fields, std::vector{field::bonus(TroopClass::Infantry, Health)});
  EXPECT_EQ(infantry(merged(shots, R"({"report.infantry.health": "+395.0%"})").account, Stat::Health), 395);
}

TEST(BonusOverview, AddsSquadsToEachClassAndHoldsNoPassive) {
  const Import imported =
      merged({roster("roster.png", {{"amadeus", 30}}), overview(flat(100), 45.5, {Troops{99'000}})});
  expect_vector(imported.account, flat(145.5));
  EXPECT_EQ(imported.account.troops.march.value, 99'000);
  EXPECT_NE(assumption(imported, "gear"), nullptr);
}

TEST(BonusOverview, LosesToAReportUnlessThatIsFarLower) {
  EXPECT_EQ(
      infantry(merged({three_heroes(), overview(flat(250)), table("stats.png", flat(500))}).account, Stat::Health),
      500);
  const Import imported = merged({three_heroes(), overview(flat(250)), table("stats.png", flat(190))});
  expect_vector(imported.account, flat(250));
  EXPECT_EQ(imported.conflicts.at(0).dropped.file, "stats.png");
  EXPECT_EQ(verdict_on(imported, "stats.png").use, FileUse::NotUsed);
}

TEST(Roster, AloneIsUsableAndAScoutReportIsNeverThePlayer) {
  const Drawn scout("scout.png", ocr::ScoutReport{panel_of(flat(777))});
  const Import imported = merged({three_heroes(), scout});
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
  EXPECT_EQ(imported.conflicts[1].kept.assignment.value, FieldValue(StarStep{22}));
  EXPECT_EQ(imported.conflicts[1].dropped.assignment.value, FieldValue(StarStep{20}));
  EXPECT_EQ(verdict_on(imported, "b.png").use, FileUse::NotUsed);
  EXPECT_EQ(verdict_on(imported, "c.png").use, FileUse::Repeat);
}

TEST(Roster, ACardWithBlankStarsIsOwnedAndOneWithoutAFaceIsNobody) {
  const Import imported =
      merged({with_blank_stars(roster("a.png", {{"zoe", 22}, {"saul", 3}, {"jabel", 9}}), 1)
                  .edited<ocr::HeroCards>([](auto& list) { list.cards[2].hero = {ocr::BlankReason::UnknownHero}; })});
  EXPECT_EQ(imported.account.owned_heroes().size(), 2U);
  EXPECT_NE(assumption(imported, "heroes.saul.star_step"), nullptr);
  EXPECT_TRUE(mentions(note_on(imported, "a.png"), "2 values were left blank"));
  EXPECT_EQ(imported.unknown_cards.at(0).card, 2);
}

// Only Amadeus's widget reaches 62.5; three of the second generation reach 60.
TEST(Widgets, APopupCountsOnlyWhenOneHeroFitsIt) {
  const auto with_stat = [](double stat) {
    return merged({Drawn("w.png", ocr::WidgetScreen{.level = {WidgetLevel{10}}, .health = {Percent{stat}}})});
  };
  EXPECT_EQ(hero(with_stat(62.5).account, "amadeus").widget.value, 10);
  EXPECT_TRUE(with_stat(60).account.heroes.empty());
}

TEST(Gear, IsNeverCountedTwice) {
  ocr::GearTile helm = gear_tile(GearSlot::Helm, 100, 2);
  helm.worn = {true};
  const Drawn tab("gear.png", ocr::GearScreen{.gear = {helm}, .wearer = {id("zoe")}});
  EXPECT_TRUE(merged({three_heroes(), tab}).account.knows(field::gear(TroopClass::Infantry, GearSlot::Helm)));
  const Import inside = merged({three_heroes(), tab, table("stats.png", flat(500))});
  EXPECT_FALSE(inside.account.gear[TroopClass::Infantry][GearSlot::Helm]);
  const Import typed =
      merged({three_heroes(), table("stats.png", flat(500))}, R"({"gear.infantry.helm": "mythic +100 mastery 2"})");
  EXPECT_EQ(infantry(typed.account, Stat::Lethality), 500 - 60);
}

TEST(Army, ComesFromOwnTroopsAndNotFromARallys) {
  const Drawn troops("troops.png", ocr::TroopsPreview{{{TroopClass::Infantry, 10, {Troops{500}}},
                                                       {TroopClass::Infantry, 9, {Troops{90'000}}, {Truegold{0}}},
                                                       {TroopClass::Infantry, 2, {Troops{70'000}}}}});
  const Account rally =
      merged({troops, with_tiles(table("stats.png", flat(500)), 400'000, 10.6, 7)}, R"({"mine": "stats.png"})").account;
  EXPECT_EQ(rally.troops.owned[TroopClass::Infantry], Troops{90'500});
  EXPECT_EQ(rally.troops.kinds[TroopClass::Infantry], (TroopKind{{9}, {0}}));
  EXPECT_FALSE(rally.knows(field::tier(TroopClass::Archer)));
  EXPECT_LT(rally.troops.march.value, 400'000);
  const Account solo = merged({with_tiles(table("stats.png", flat(500)), 40'000)}).account;
  EXPECT_TRUE(solo.knows(field::truegold(TroopClass::Archer)));
  EXPECT_EQ(solo.troops.march.value, 120'000);
  EXPECT_FALSE(solo.knows(field::kMarch));
}

TEST(Corrections, WinOverReadingsAndTheConflictIsShown) {
  const Import imported =
      merged({three_heroes()}, R"({"Zoe": {"stars": "4+1"}, "helga.stars": 1, "howard.locked": true})");
  EXPECT_EQ(hero(imported.account, "zoe").star_step.value, 25);
  EXPECT_EQ(imported.account.provenance.at(field::stars(id("zoe"))), (Provenance{Origin::Typed, "corrections.json"}));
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

AccountInFolder typed_file(std::string_view text) { return {"account.json", parse_account(text, "account.json")}; }
AccountInFolder saved_file(const Import& imported) {
  return {"account.json", parse_account(account_file_json(imported.account).pretty(), "account.json"), true};
}

TEST(AccountAmongScreenshots, A9HandTypedCountsAsTypedValuesUnderTheCorrections) {
  const Import imported =
      merged({three_heroes()}, R"({"zoe.widget": 5})",
             typed_file(R"({"shards": 420, "heroes": {"zoe": {"stars": 4, "widget": 2}, "petra": {"shards": 7}}})"));
  EXPECT_EQ(imported.account.general_shards[Rarity::Mythic].value, 420);
  EXPECT_EQ(hero(imported.account, "zoe"), (AccountHero{.star_step = {24}, .widget = {5}}));
  EXPECT_EQ(imported.account.provenance.at(field::stars(id("zoe"))), (Provenance{Origin::Typed, "account.json"}));
  EXPECT_EQ(imported.account.owned(id("petra")), nullptr);
  EXPECT_EQ(verdict_on(imported, "account.json").use, FileUse::Used);
}

TEST(AccountAmongScreenshots, A9OurOwnOutputBringsOnlyWhatWasTypedIntoIt) {
  AccountInFolder file = saved_file(merged({three_heroes(), roster("gone.png", {{"saul", 9}})}));
  apply_settings(file.account, std::array{std::string("zoe.widget=4")}, "account.json");
  const Account account = merged({three_heroes()}, "", file).account;
  EXPECT_EQ(hero(account, "zoe").widget.value, 4);
  EXPECT_FALSE(account.heroes.contains(id("saul")));
}

TEST(AccountAmongScreenshots, A9AnEarlierStateFillsTheGapsOfNewPictures) {
  const Import before = merged(
      {roster("old.png", {{"zoe", 20}, {"saul", 9}, {"jabel", -1}}), with_tiles(table("stats.png", flat(500)), 40'000)},
      R"({"shards": 300, "zoe.shards": 25, "saul.shards": 3})");
  EXPECT_EQ(merged({}, "", saved_file(before)).account, before.account);

  const Import after = merged({roster("new.png", {{"zoe", 22}, {"jabel", 1}})}, "", saved_file(before));
  EXPECT_EQ(hero(after.account, "zoe"), (AccountHero{.star_step = {22}}));
  EXPECT_EQ(hero(after.account, "jabel"), (AccountHero{.star_step = {1}}));
  EXPECT_EQ(hero(after.account, "saul"), hero(before.account, "saul"));
  EXPECT_EQ(after.account.bonus, before.account.bonus);
  EXPECT_EQ(after.account.troops, before.account.troops);
  EXPECT_EQ(*assumption(after, "report.leaders"), *assumption(before, "report.leaders"));
  EXPECT_EQ(parse_account(account_file_json(after.account).pretty(), "account.json"), after.account);

  const Import another = merged({roster("new.png", {{"zoe", 6}, {"saul", 2}})}, "", saved_file(before));
  EXPECT_EQ(verdict_on(another, "account.json").use, FileUse::SetAside);
  EXPECT_FALSE(another.account.knows(field::general_shards(Rarity::Mythic)));
}

template <class Kind>
void expect_sentences(const std::string& group, std::initializer_list<Kind> without = {}) {
  for (const Kind kind : kEvery<Kind>) {
    const std::string key = group + "." + std::string(name_of(kind));
    EXPECT_TRUE(has_sentence(key) || std::ranges::contains(without, kind)) << key;
  }
}

TEST(Catalogue, HasASentenceForEveryKind) {
  expect_sentences<RemarkKind>("import.remark", {RemarkKind::Unreadable, RemarkKind::Skipped});
  expect_sentences<Mismatch>("import.mismatch");
  expect_sentences<ConflictReason>("import.conflict");
  expect_sentences<FileUse>("import.use");
  expect_sentences<ReportPart>("import.part");
  expect_sentences<ocr::SpecialKind>("import.row");
  expect_sentences<Layer>("import.layer");
  expect_sentences<FieldKind>("account.label");
  expect_sentences<AssumptionReason>("account.reason");
  expect_sentences<Screenshot>("account.screenshot");
}

TEST(Checklist, PutsFirstWhatCouldChangeTheAdviceMost) {
  const Account account = merged({three_heroes(), table("stats.png", flat(500))}).account;
  const Checklist checklist = make_checklist(account, {{{AssumptionKind::ReportLeaders}, 0.1, true},
                                                       {{.field = field::kServerDay}, 2, true},
                                                       {{AssumptionKind::UnseenHeroes}, 1, true}});
  EXPECT_EQ(checklist.assumed.at(0).assumption.id.field, field::kServerDay);
  EXPECT_EQ(checklist.next_screenshot->screenshot, Screenshot::Roster);
  EXPECT_TRUE(mentions(import_summary({.checklist = checklist}), "The stars of 4 heroes (read)"));
}

TEST(AnyFolder, GivesAnAccountThatItsFileRepeatsAndWhoseGuessesAreAllStated) {
  const std::vector pool{
      three_heroes(),
      with_blank_stars(roster("more.png", {{"amadeus", 24}, {"petra", 27}, {"saul", 9}}), 2),
      with_tiles(table("stats.png", kRallyReport), 40'000),
      without_figure(with_tiles(table("b/stats.png", flat(400)), 400'000), TroopClass::Archer, Attack),
      rally_leaders(),
      popup("popup.png", {{Pet, Attack, 10}}),
      overview(kOverview)};
  const std::vector<std::string> corrections{"", R"({"zoe.widget": 4, "bonus.archer.health": 9, "march": 5})",
                                             R"({"report.leaders": "hilde"})"};
  for (unsigned chosen = 1; chosen < 1U << pool.size(); chosen += 2) {
    std::vector<Drawn> shots;
    for (std::size_t i = 0; i < pool.size(); ++i) {
      if ((chosen >> i & 1) != 0) shots.push_back(pool[i]);
    }
    const Import imported = merged(shots, corrections[chosen % corrections.size()]);
    const Account& account = imported.account;
    ASSERT_EQ(parse_account(account_file_json(account).pretty(), "account.json"), account) << chosen;
    ASSERT_EQ(imported.files.size(), shots.size());
    for (const AuditLine& value : audit_lines(imported, Audience::Owner)) {
      ASSERT_EQ(value.origin == Origin::Assumed, !value.note.empty()) << chosen << " " << value.key;
    }
  }
}

}  // namespace
}  // namespace shardwise::test
