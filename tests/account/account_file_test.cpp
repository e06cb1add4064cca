#include "account/account_file.h"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>

#include "account/assumption_record.h"
#include "account/assumptions.h"
#include "account/changes.h"
#include "account/fields.h"
#include "account/notation.h"
#include "account/settings.h"
#include "report/account_words.h"
#include "support/files.h"
#include "tests/account/account_files.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;

Account typed(std::string_view text) { return parse_account(text, "mine.json"); }
std::string refusal(std::string_view text) {
  return test::refusal_of([&] { typed(text); });
}
const AccountHero& hero(const Account& account, std::string_view name) {
  return account.heroes.at(hero_named(name).id);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

Account with_read_values() {
  Account account;
  for (const Setting& value : std::vector<Setting>{
           {"heroes.zoe.star_step", "20"}, {"heroes.zoe.widget", "2"}, {"heroes.petra.locked", "true"}}) {
    record(account, resolve_setting(value).front(), {Origin::Read, "roster.png"});
  }
  assume_the_rest(account);
  return account;
}

TEST(TypedAccount, HoldsWhatWasTypedAndAssumesTheRest) {
  const Account account = typed(R"({"troops": {"march": "95,000"}, "heroes": {"Long Fei": {"star_step": 20}}})");
  EXPECT_EQ(account.troops.march.value, 95'000);
  EXPECT_EQ(account.generation, 5);
  EXPECT_EQ(account.provenance.at(*field_at("troops.march")), (Provenance{Origin::Typed, "mine.json"}));
  for (const FieldId id : account_fields()) {
    if (!value_of(account, id) || id == field::kMarch || id.kind == FieldKind::Stars) continue;
    EXPECT_EQ(account.provenance.at(id).origin, Origin::Assumed) << key_of(id);
    const auto covers = [&](const Assumption& each) { return std::ranges::count(each.fields, id) == 1; };
    EXPECT_TRUE(std::ranges::any_of(account.assumptions, covers)) << key_of(id);
  }
}

TEST(TypedAccount, EveryAssumptionSaysWhyAndItsExampleSettlesSomething) {
  const Account account =
      typed(R"({"heroes": {"zoe": {}, "saul": {"locked": true}, "jabel": {"stars": 3}, "hilde": {"shards": 2}}})");
  for (const Assumption& assumption : account.assumptions) {
    const AssumptionWords words = words_of(assumption);
    EXPECT_FALSE(words.subject.empty() || words.reason.empty() || words.assumed.empty()) << key_of(assumption.id);
    EXPECT_FALSE(at_end(account, assumption, End::Low) == account && at_end(account, assumption, End::High) == account)
        << words.subject;
    Account settled = account;
    apply_settings(settled, std::array{words.example}, "mine.json");
    EXPECT_EQ(std::ranges::count(settled.assumptions, assumption), 0) << words.example;
  }
}

const Assumption& assumption_in(const Account& account, std::string_view key) {
  return account.assumptions.at(
      std::ranges::find(account.assumptions, key, [](const Assumption& each) { return key_of(each.id); }) -
      account.assumptions.begin());
}

TEST(Assumptions, B12HaveEndsThatThisPlayerCouldHave) {
  const auto high = [](const Account& account, std::string_view key) {
    return at_end(account, assumption_in(account, key), End::High);
  };
  const Account young = typed(
      R"({"server_day": 20, "style": "free_to_play", "heroes": {"saul": {"stars": 1}, "forrest": {"stars": 2}}})");
  EXPECT_EQ(hero(high(young, "heroes.saul.widget"), "saul").widget.value, 2);
  EXPECT_EQ(high(young, "general_shards.mythic").general_shards[Rarity::Mythic].value, 165 * 20 / 30);
  EXPECT_EQ(high(young, "troops.tier").troops.usual_kind(), (TroopKind{{10}, {0}}));
  EXPECT_EQ(high(young, "heroes.not_seen").owned(hero_named("amadeus").id), nullptr);
  const Account whale =
      typed(R"({"style": "spender", "heroes": {"zoe": {"stars": 5, "widget": 9}, "saul": {"stars": 5}}})");
  EXPECT_EQ(hero(high(whale, "heroes.saul.widget"), "saul").widget.value, 9);
  EXPECT_NE(high(whale, "heroes.not_seen").owned(hero_named("hilde").id), nullptr);

  const Assumption& skills = assumption_in(young, "heroes.skills");
  EXPECT_EQ(words_of(skills).example, "saul.skills=1,1,0");
  EXPECT_EQ(words_of(narrowed_to(skills, hero_named("forrest").id)).example, "forrest.skills=2,2,2");
}

TEST(Assumptions, B13SayWhenANewerGenerationIsOut) {
  const Account account = typed(R"({"server_day": 640, "truegold": 9})");
  EXPECT_EQ(newer_generation_out(account), 9);
  EXPECT_TRUE(mentions(words_of(assumption_in(account, "generation")).reason, "generation 9 is out"));
  EXPECT_EQ(newer_generation_out(typed(R"({"server_day": 600})")), std::nullopt);
  EXPECT_TRUE(mentions(refusal(R"({"generation": 9})"), "generation 9 are not known"));
}

TEST(TypedAccount, A14ContradictionsAndAmbiguitiesAreRefusedByName) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"generation": 2, "server_day": 900})", "server_day: generation 2 and server_day 900 contradict"},
      {R"({"generation": 7, "server_day": 30})", "on day 30 a server is in generation 1"},
      {R"({"heroes": {"zoe": {"stars": 3, "locked": true}}})", "zoe.stars: Zoe is also given as locked"},
      {R"({"heroes": {"zoe": {"owned": "no", "widget": 2}}})", "zoe.widget: Zoe is also given as locked"},
      {R"({"bonus": {"infantry": {"attack": 1.250}}})", "could mean 1250% or about 1.25%"},
      {R"({"bonus.archer.health": "2.100 %"})", "could mean 2100%"},
      {R"({"bonus.archer.health": "1,250"})", "could mean"}};
  for (const auto& [text, message] : cases) EXPECT_TRUE(mentions(refusal(text), message)) << text;
  for (const char* text : {R"({"generation": 2, "server_day": 140})", R"({"generation": 8, "server_day": 900})",
                           R"({"bonus.archer.health": 1.25})", R"({"bonus.archer.health": 125.125})"}) {
    EXPECT_EQ(refusal(text), "accepted") << text;
  }
}

TEST(TypedAccount, AsPeopleSaveItEqualsTheCleanFile) {
  EXPECT_EQ(typed("\xEF\xBB\xBF{\r\n\"Troops\": {\"MARCH\": \"1,234\", \"Tier\": \"T9\"},\r\n\"Bonus\": {\"Archers\": "
                  "{\"Defence\": \"12.5%\"}}, \"Heroes\": {\"wee & woo\": {\"Stars\": \"4+1\", \"widget\": null}}}"),
            typed(R"({"troops": {"march": 1234, "tier": 9}, "bonus": {"archer": {"defense": 12.5}},
                      "heroes": {"wee_woo": {"star_step": 25}}})"));
}

TEST(TypedAccount, RefusalsNameTheKeyAndTheCause) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"heroes": {"zoe": {"widgit": 3}}})", "mine.json: heroes.zoe.widgit: unknown key; did you mean \"widget\"?"},
      {R"({"heroes": {"zoey": {"widget": 3}}})", R"(did you mean "zoe"?)"},
      {R"({"generaton": null, "shards": 1})", "generaton: unknown key; did you mean \"generation\"?"},
      {R"({"trops": {}, "shards": 1})", "trops: unknown key"},
      {R"({"heroes": {"zoe": {"star_step": 31}}})", "heroes.zoe.star_step: 31 is out of range"},
      {R"({"heroes": {"zoe": {"star_step": 3, "stars": 4}}})", "given twice"},
      {R"({"heroes": {"zoe": 4}})", "heroes.zoe: expected Zoe's values"},
      {R"({"heroes": ["zoe"]})", "heroes: expected keys and values"},
      {R"({"heroes": {"chenko": {"widget": 2}}})", "Chenko has no widget"},
      {R"({"heroes": {"zoe": {"stars": 2, "skills": [5, 3, 3]}}})", "skill 1 goes no higher than level 3"},
      {R"({"troops": {"march": "95.000"}})", "troops.march: \"95.000\" could mean"},
      {R"({"troops": {"march": [95]}})", "troops.march: expected a single value"},
      {R"({"general_shards": {"mythic": -1}})", "general_shards.mythic: -1 is out of range"},
      {R"({"gear": {"archer": {"helm": "epic +90"}}})", "gear.archer.helm"},
      {R"({"format": 2, "heroes": "of another shape"})", "format 2 is newer"},
      {R"({"format": 1})", "holds no value"}};
  for (const auto& [text, message] : cases) EXPECT_TRUE(mentions(refusal(text), message)) << text;
}

TEST(TypedAccount, OneClassKeepsItsOwnTierWhereverItStands) {
  const Account account = typed(R"({"troops": {"archer": {"tier": 9}, "tier": 10}})");
  EXPECT_EQ(account.troops.kinds[TroopClass::Archer].tier.value, 9);
  EXPECT_EQ(account.troops.kinds[TroopClass::Cavalry].tier.value, 10);
}

TEST(TypedAccount, ALockedHeroMayBeWrittenWithZeroStars) {
  EXPECT_TRUE(hero(typed(R"({"heroes": {"zoe": {"star_step": 0, "widget": 0, "locked": true}}})"), "zoe").locked);
}

TEST(WrittenAccount, ReadsBackAsTheSameAccount) {
  EXPECT_TRUE(rc::check([] {
    Account account;
    for (const FieldId id : account_fields()) {
      if (*rc::gen::inRange(0, 100) >= 25 || id == field::kServerDay) continue;
      const std::string value = *rc::gen::element<std::string>("0", "1", "3", "7", "8.25", "true", "joiner", "1/0/0",
                                                               "never", "red +35 mastery 11", "gold T1 2 stars");
      Account changed = account;
      const Provenance provenance{*rc::gen::element(Origin::Read, Origin::Typed), "a.png"};
      if (test::refusal_of([&] { record(changed, {id, parse_value(id, value)}, provenance); }) == "accepted")
        account = changed;
    }
    assume_the_rest(account);
    const std::string text = account_file_json(account).pretty();
    const Account again = parse_account(text, "account.json");
    RC_ASSERT(account_file_json(again).pretty() == text);
    RC_ASSERT(again == account);
  }));
}

TEST(WrittenAccount, AnEditedValueIsNoLongerMarkedRead) {
  const Account edited =
      typed(replaced(account_file_json(with_read_values()).pretty(), "\"star_step\": 20", "\"star_step\": 24"));
  EXPECT_EQ(edited.provenance.at(*field_at("heroes.zoe.star_step")), (Provenance{Origin::Typed, "mine.json"}));
  EXPECT_EQ(edited.provenance.at(*field_at("heroes.zoe.widget")), (Provenance{Origin::Read, "roster.png"}));
  EXPECT_EQ(hero(edited, "zoe").skill_levels()[0].value, 5);
}

TEST(WrittenAccount, DefaultsFollowAnEdit) {
  const Account edited =
      typed(replaced(account_file_json(with_read_values()).pretty(), "\"generation\": 3", "\"generation\": 4"));
  EXPECT_TRUE(edited.knows(*field_at("generation")));
  EXPECT_EQ(generation_on_day(edited.server_day), 4);
}

TEST(WrittenAccount, SkillsKeepTheirLagWhenTheStarsAreEdited) {
  const std::string text =
      account_file_json(typed(R"({"heroes": {"zoe": {"stars": 3, "skills": [4, 3, 4]}}})")).pretty();
  EXPECT_EQ(hero(typed(replaced(text, "\"star_step\": 18", "\"star_step\": 24")), "zoe").skill_levels(),
            (SkillLevels{{{5}, {4}, {5}}}));
}

// This file stays as it is: every later release must open it.
TEST(WrittenAccount, OfFormatOneStillOpens) {
  const Account account = test::account_at(test::source_path("tests/account/data/format-1.json"));
  EXPECT_EQ(account.general_shards[Rarity::Mythic].value, 600);
  EXPECT_EQ(account.troops.kinds[TroopClass::Infantry].truegold.value, 2);
  EXPECT_EQ(account.bonus[TroopClass::Infantry][Stat::Attack].points, 319.61);
  EXPECT_EQ(account.gear[TroopClass::Archer][GearSlot::Helm]->level.value, 135);
  EXPECT_EQ(hero(account, "zoe").skill_levels(), (SkillLevels{{{5}, {4}, {5}}}));
  EXPECT_TRUE(hero(account, "petra").locked);
  EXPECT_EQ(account.provenance.at(*field_at("heroes.zoe.star_step")), (Provenance{Origin::Read, "roster.png"}));
  EXPECT_EQ(at_end(account, account.assumptions.front(), End::High).bonus[TroopClass::Infantry][Stat::Attack].points,
            379.4);
  EXPECT_EQ(words_of(account.assumptions.front()),
            (AssumptionWords{"The report's leaders",
                             "Zoe (5 stars)",
                             "Each class is taken to be led by your strongest hero whom its figures allow.",
                             "the same report's Hero Comparison",
                             "report.leaders=zoe",
                             {{"Zoe (5 stars)", "Amadeus (4 stars)"}}}));
  const Account again = typed(account_file_json(account).pretty());
  EXPECT_EQ(again.assumptions, account.assumptions);
}

TEST(SampleAccounts, Open) {
  for (const char* name : {"newcomer", "rally-leader", "heroes-only"}) {
    EXPECT_GE(test::account_at(test::source_path(fmt::format("fixtures/accounts/{}.json", name))).heroes.size(), 5U);
  }
  REQUIRE_SHARED();
  EXPECT_EQ(hero(test::account_at(test::shared_path("accounts/gen2-free.json")), "zoe").shards.value, 60);
}

TEST(WhatIfs, A3AreSaidAndNeverSaved) {
  const Account real = with_read_values();
  Account supposed = real;
  apply_what_ifs(supposed, std::vector<std::string>{"petra.stars=4", "tier=11"});
  EXPECT_EQ(hero(supposed, "petra").star_step.value, 24);
  EXPECT_EQ(supposed.provenance.at(*field_at("heroes.petra.star_step")).origin, Origin::WhatIf);
  EXPECT_TRUE(mentions(what_if_notice(supposed), "Petra's stars: 4 stars"));
  EXPECT_EQ(account_file_json(supposed).pretty(), account_file_json(real).pretty());
  EXPECT_EQ(what_if_notice(real), "");
}

TEST(WhatIfs, AnotherGenerationMovesTheServersAge) {
  Account account = typed(R"({"generation": 5, "server_day": 300})");
  apply_what_ifs(account, std::vector<std::string>{"generation=7"});
  EXPECT_EQ(generation_on_day(account.server_day), 7);
}

TEST(OnePlayer, A4TimeRaisesSomeStarsAndRemovesNoHero) {
  const auto roster = [](const char* steps, const char* more = "") {
    std::vector<std::string> settings;
    const auto values = split_at(steps, " ");
    const auto keys = names("zoe", "saul", "jabel", "howard", "chenko");
    settings.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      settings.push_back(
          fmt::format("{}.{}", keys[i], values[i] == "locked" ? "locked=yes" : "star_step=" + values[i]));
    }
    if (*more != 0) settings.emplace_back(more);
    Account account;
    apply_settings(account, settings, "a.json");
    return account;
  };
  const Account me = roster("20 12 18 24 24", "name=Ann");
  EXPECT_TRUE(could_be_one_player(me, roster("24 12 19 24 24")));
  EXPECT_TRUE(could_be_one_player(me, roster("19 12 18 24 24"))) << "a slip was corrected";
  EXPECT_FALSE(could_be_one_player(me, roster("24 9 12 24 24")));
  EXPECT_FALSE(could_be_one_player(me, roster("locked 14 19 24 24")));
  EXPECT_FALSE(could_be_one_player(me, roster("30 30 30 30 30")));
  EXPECT_FALSE(could_be_one_player(me, roster("20 12 18 24 24", "name=Bob")));
  EXPECT_FALSE(could_be_one_player(me, typed(R"({"rosa.stars": 2})")));
}

TEST(Changes, ListWhatMovedAndWhatIsNoLongerAssumed) {
  const Account before = with_read_values();
  Account after = before;
  apply_settings(after, std::array<std::string, 2>{"petra.stars=1", "zoe.shards=0"}, "--set");
  std::string all;
  for (const Change& change : changes_between(before, after)) {
    all += fmt::format("{}: {} > {}; ", label_of(change.field), shown_text(change.field, change.before),
                       shown_text(change.field, change.after));
  }
  EXPECT_EQ(all, "Zoe's own shards: 0 (assumed) > 0; Petra's stars: not recruited > 1 star; ");
  EXPECT_TRUE(changes_between(before, before).empty());
}

}  // namespace
}  // namespace shardwise
