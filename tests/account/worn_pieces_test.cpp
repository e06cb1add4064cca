#include "account/account_file.h"
#include "account/notation.h"
#include "account/settings.h"
#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

using enum TroopClass;

Account player() {
  return parse_account(R"({"bonus.archer": {"attack": 300, "defense": 300, "lethality": 200, "health": 200},
    "gear.archer.helm": "mythic +50 mastery 2", "governor_gear.archer.1": "purple", "charms.archer.1.1": 4})",
                       "me.json");
}

TEST(WornPieces, AWhatIfReplacesWhatWasWorn) {
  Account account = player();
  apply_what_ifs(account, std::vector<std::string>{"gear.archer.helm=mythic +60 mastery 2", "charms.archer.1.1=5",
                                                   "governor_gear.archer.1=purple 1 star"});
  EXPECT_EQ(account.gear[Archer][GearSlot::Helm]->level.value, 60);
  EXPECT_NEAR(account.bonus[Archer][Stat::Lethality].points, 200 + 25 - 19, 1e-9);
  EXPECT_NEAR(account.bonus[Archer][Stat::Attack].points, 300 + 36.89 - 34, 1e-9);
  EXPECT_EQ(account.actual(), player());
}

TEST(WornPieces, AWhatIfOnAPieceThatIsNotKnownAsksForIt) {
  for (const char* typed : {"gear.archer.boots=red +10 mastery 10", "charms.archer.2.1=9"}) {
    Account account = player();
    EXPECT_TRUE(
        mentions(refusal_of([&] { apply_what_ifs(account, std::vector<std::string>{typed}); }), "Record that piece"));
  }
}

TEST(WornPieces, APieceThatAReportHeldIsNotCountedTwiceOnceItIsNamed) {
  Account account = player();
  account.provenance[field::bonus(Archer, Stat::Lethality)] = {Origin::Read, "report.png", Percent{400}};
  apply_settings(account, std::vector<std::string>{"gear.archer.boots=mythic +50 mastery 2"}, "me.json");
  EXPECT_NEAR(account.bonus[Archer][Stat::Lethality].points, 200 - 39, 1e-9);
}

TEST(WornPieces, GovernorGearIsTypedAsTheGameShowsIt) {
  for (const char* typed : {"gold T1 2 stars", "Gold t1 2", "gold T1, 2*"})
    EXPECT_EQ(parse_governor_step(typed).value, 21);
  for (GovernorStep step; step.value <= GovernorStep::kMax; ++step.value)
    EXPECT_EQ(parse_governor_step(value_text(step)), step);
  for (const char* typed : {"gold T4", "green 2", "21", "gold stars"}) {
    EXPECT_TRUE(mentions(refusal_of([&] { parse_governor_step(typed); }), "is not a grade")) << typed;
  }
}

}  // namespace
}  // namespace shardwise::test
