#include "account/account_file.h"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>

#include "account/assumptions.h"
#include "account/changes.h"
#include "account/fields.h"
#include "account/overwrite.h"
#include "account/settings.h"
#include "support/files.h"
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
    record(account, value, {Origin::Read, "roster.png"});
  }
  assume_the_rest(account);
  return account;
}

TEST(TypedAccount, HoldsWhatWasTypedAndAssumesTheRest) {
  const Account account = typed(R"({"troops": {"march": "95,000"}, "heroes": {"Long Fei": {"star_step": 20}}})");
  EXPECT_EQ(account.troops.march.value, 95'000);
  EXPECT_EQ(account.generation, 5);
  EXPECT_EQ(account.provenance.at("troops.march"), (Provenance{Origin::Typed, "mine.json"}));
  for (const Field& field : account_fields()) {
    if (!field.get(account) || field.key == "troops.march" || field.key == "heroes.long_fei.star_step") continue;
    EXPECT_EQ(account.provenance.at(field.key).origin, Origin::Assumed) << field.key;
    EXPECT_TRUE(std::ranges::any_of(account.assumptions, [&](const Assumption& assumption) {
      return std::ranges::count(assumption.keys, field.key) == 1;
    })) << field.key;
  }
}

TEST(TypedAccount, EveryAssumptionSaysWhyAndItsExampleSettlesSomething) {
  const Account account = typed(R"({"heroes": {"zoe": {}, "saul": {"locked": true}, "jabel": {"stars": 3}}})");
  for (const Assumption& assumption : account.assumptions) {
    EXPECT_FALSE(assumption.reason.empty() || assumption.assumed.empty()) << assumption.id;
    EXPECT_FALSE(at_end(account, assumption, End::Low) == account && at_end(account, assumption, End::High) == account)
        << assumption.id;
    Account settled = account;
    apply_settings(settled, std::array{assumption.setting}, "--set");
    EXPECT_EQ(std::ranges::count(settled.assumptions, assumption), 0) << assumption.id;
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
  EXPECT_FALSE(hero(typed(R"({"heroes": {"zoe": {"star_step": 6, "locked": true}}})"), "zoe").locked);
}

TEST(WrittenAccount, ReadsBackAsTheSameAccount) {
  EXPECT_TRUE(rc::check([] {
    Account account;
    for (const Field& field : account_fields()) {
      if (*rc::gen::inRange(0, 100) >= 25) continue;
      const std::string value =
          *rc::gen::element<std::string>("0", "1", "3", "7", "8.25", "true", "joiner", "1/0/0", "red +35 mastery 11");
      Account changed = account;
      const Provenance provenance{*rc::gen::element(Origin::Read, Origin::Typed), "a.png"};
      if (test::refusal_of([&] { record(changed, {field.key, value}, provenance); }) == "accepted") account = changed;
    }
    assume_the_rest(account);
    RC_ASSERT(parse_account(account_json(account).pretty(), "account.json") == account);
  }));
}

TEST(WrittenAccount, AnEditedValueIsNoLongerMarkedRead) {
  const Account edited =
      typed(replaced(account_json(with_read_values()).pretty(), "\"star_step\": 20", "\"star_step\": 24"));
  EXPECT_EQ(edited.provenance.at("heroes.zoe.star_step"), (Provenance{Origin::Typed, "mine.json"}));
  EXPECT_EQ(edited.provenance.at("heroes.zoe.widget"), (Provenance{Origin::Read, "roster.png"}));
  EXPECT_EQ(hero(edited, "zoe").skill_levels()[0].value, 5);
}

TEST(WrittenAccount, DefaultsFollowAnEdit) {
  const Account edited =
      typed(replaced(account_json(with_read_values()).pretty(), "\"generation\": 3", "\"generation\": 4"));
  EXPECT_TRUE(edited.knows("generation"));
  EXPECT_EQ(generation_on_day(edited.server_day), 4);
}

TEST(WrittenAccount, SkillsKeepTheirLagWhenTheStarsAreEdited) {
  const std::string text = account_json(typed(R"({"heroes": {"zoe": {"stars": 3, "skills": [4, 3, 4]}}})")).pretty();
  EXPECT_EQ(hero(typed(replaced(text, "\"star_step\": 18", "\"star_step\": 24")), "zoe").skill_levels(),
            (SkillLevels{{{5}, {4}, {5}}}));
}

// This file stays as it is: every later release must open it.
TEST(WrittenAccount, OfFormatOneStillOpens) {
  const Account account = load_account(test::source_path("tests/account/data/format-1.json"));
  EXPECT_EQ(account.general_shards[Rarity::Mythic].value, 600);
  EXPECT_EQ(account.troops.kinds[TroopClass::Infantry].truegold.value, 2);
  EXPECT_EQ(account.bonus[TroopClass::Infantry][Stat::Attack].points, 319.61);
  EXPECT_EQ(account.gear[TroopClass::Archer][GearSlot::Helm]->level.value, 135);
  EXPECT_EQ(hero(account, "zoe").skill_levels(), (SkillLevels{{{5}, {4}, {5}}}));
  EXPECT_TRUE(hero(account, "petra").locked);
  EXPECT_EQ(account.provenance.at("heroes.zoe.star_step"), (Provenance{Origin::Read, "roster.png"}));
  EXPECT_EQ(at_end(account, account.assumptions.front(), End::High).bonus[TroopClass::Infantry][Stat::Attack].points,
            379.4);
}

TEST(SampleAccounts, Open) {
  for (const char* name : {"newcomer", "rally-leader", "heroes-only"}) {
    EXPECT_GE(load_account(test::source_path(fmt::format("fixtures/accounts/{}.json", name))).heroes.size(), 5U);
  }
  REQUIRE_SHARED();
  EXPECT_EQ(hero(load_account(test::shared_path("accounts/gen2-free.json")), "zoe").shards.value, 60);
}

TEST(Overwriting, ANewerFormatIsRefusedUntouched) {
  const test::ScratchFolder folder;
  write_file(folder / "a.json", R"({"format": 2})");
  EXPECT_TRUE(mentions(test::refusal_of([&] { make_way_for(with_read_values(), folder / "a.json"); }), "newer"));
  EXPECT_EQ(read_file(folder / "a.json"), R"({"format": 2})");
}

TEST(Overwriting, KeepsACopyOnlyOfWhatWasTypedByHand) {
  const test::ScratchFolder folder;
  const Account account = with_read_values();
  const std::string text = account_json(account).pretty();
  write_file(folder / "a.json", text);
  EXPECT_FALSE(make_way_for(account, folder / "a.json"));
  int copies = 0;
  for (const std::string& edited : {replaced(text, "\"widget\": 2", "\"widget\": 5"), text.substr(0, 100)}) {
    write_file(folder / "a.json", edited);
    const std::filesystem::path copy = folder / fmt::format("a.kept-{}.json", ++copies);
    EXPECT_EQ(make_way_for(account, folder / "a.json"), copy);
    EXPECT_EQ(make_way_for(account, folder / "a.json"), copy);
    EXPECT_EQ(read_file(copy), edited);
  }
}

TEST(Changes, ListWhatMovedAndWhatIsNoLongerAssumed) {
  const Account before = with_read_values();
  Account after = before;
  apply_settings(after, std::array<std::string, 2>{"petra.stars=1", "zoe.shards=0"}, "--set");
  std::string all;
  for (const Change& change : changes_between(before, after)) {
    all += fmt::format("{}: {} > {}; ", change.label, change.before, change.after);
  }
  EXPECT_EQ(all, "Zoe's own shards: 0 (assumed) > 0; Petra's stars: not recruited > 1 star; ");
  EXPECT_TRUE(changes_between(before, before).empty());
}

}  // namespace
}  // namespace shardwise
