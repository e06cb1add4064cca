#include <fstream>

#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using namespace test;

std::string leader() { return source_path("fixtures/accounts/rally-leader.json"); }

JsonInput bear(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"bear", "--json"});
  const ProgramRun run = run_shardwise(arguments);
  EXPECT_EQ(run.status, 0) << run.err;
  return JsonInput::parse(run.out, "bear");
}

TEST(BearCommand, ScoresTheGuidesMarchFromABattleFile) {
  const ScratchFolder folder;
  std::ofstream(folder / "march.json") << R"({"attacker": {"squads": [{"class": "infantry", "tier": 6, "count": 6000},
    {"class": "cavalry", "tier": 6, "count": 6000}, {"class": "archer", "tier": 6, "count": 6000}]}})";
  EXPECT_EQ(bear({folder / "march.json", "--trap", "5"}).at("points").text(), "16797");
  EXPECT_EQ(bear({folder / "march.json"}).at("points").text(), "13438");  // 16,796.46 / 1.25
  EXPECT_TRUE(mentions(run_shardwise({"bear", folder / "march.json"}).out, "Speculative"));
  EXPECT_TRUE(mentions(run_shardwise({"bear", folder / "march.json", "--marches", "3"}).err, "is a battle"));
}

TEST(BearCommand, AsksForTheArchersAndThenSharesThemOut) {
  const JsonInput plenty = bear({leader()});
  EXPECT_EQ(plenty.at("leaders").items().size(), 3);
  EXPECT_EQ(plenty.at("joiners").items().size(), 4);
  EXPECT_EQ(plenty.at("words").at("questions").items().front().at("key").text(), "troops.archer.owned");
  EXPECT_TRUE(mentions(plenty.at("words").at("chat").text(), "Chenko"));

  const JsonInput scarce = bear({leader(), "--marches", "6", "--set", "troops.archer.owned=200,000"});
  double archers = 0;
  for (const JsonInput& march : scarce.at("marches").items()) archers += march.at("troops").at("archer").number(1);
  EXPECT_EQ(scarce.at("marches").items().size(), 6);
  EXPECT_LE(archers, 200'000);
  EXPECT_GT(archers, 195'000);
  EXPECT_EQ(scarce.at("run_out").texts(), std::vector<std::string>{"archer"});
}

TEST(BearCommand, AWhatIfStillGainsUnderATypedResult) {
  EXPECT_EQ(bear({leader(), "--points", "30,000,000"}).at("points").text(), "30000000");
  EXPECT_GT(bear({leader(), "--points", "30,000,000", "--set", "rosa.stars=5"}).at("points").number(), 31e6);
}

TEST(BearCommand, TheRoadmapsReportLeadsItsBearSectionWithTheSameMove) {
  const ScratchFolder folder;
  const std::string account = source_path("fixtures/accounts/newcomer.json");
  const std::string move = bear({account}).at("words").at("headline").text();
  run_shardwise({"roadmap", account, "--out", folder / "with"});
  for (const char* page : {"roadmap.html", "roadmap.md"})
    EXPECT_TRUE(mentions(read_file(folder / "with" / page), move));
  run_shardwise({"roadmap", account, "--out", folder / "without", "--weights", "solo=1,bear=0"});
  EXPECT_FALSE(mentions(read_file(folder / "without/roadmap.md"), move));
}

TEST(BearCommand, BadLevelsAndStockAreRefusedByName) {
  EXPECT_TRUE(mentions(run_shardwise({"bear", leader(), "--trap", "6"}).err, "--trap"));
  EXPECT_TRUE(mentions(run_shardwise({"bear", leader(), "--marches", "0"}).err, "--marches"));
  EXPECT_TRUE(mentions(run_shardwise({"bear", leader(), "--set", "troops.archer.owned=-5"}).err, "archer.owned"));
  const ProgramRun empty = run_shardwise({"bear", leader(), "--set", "troops.archer.owned=0", "--set",
                                          "troops.cavalry.owned=0", "--set", "troops.infantry.owned=0"});
  EXPECT_EQ(empty.status, 1);
  EXPECT_TRUE(mentions(empty.err, "no march to send"));
}

}  // namespace
}  // namespace shardwise
