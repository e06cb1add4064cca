#include <fmt/core.h>

#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/browser.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;
using test::run_shardwise;
using Arguments = std::vector<std::string>;

constexpr const char* kAccount = R"({"format": 1, "generation": 2, "troops": {"tier": 9, "march": 50000},
  "heroes": {"zoe": {"star_step": 18, "widget": 2}, "howard": {"star_step": 24}, "jabel": {"star_step": 20}}})";

// With equal bonuses, the larger of two like armies wins.
std::string infantry_duel(int attackers, int defenders) {
  constexpr const char* kSide = R"({{"squads": [{{"class": "infantry", "tier": 9, "count": {}}}]}})";
  return fmt::format(R"({{"attacker": {}, "defender": {}}})", fmt::format(kSide, attackers),
                     fmt::format(kSide, defenders));
}

class SearchCommands : public testing::Test {
 protected:
  SearchCommands() {
    write_file(account, kAccount);
    write_file(duel, infantry_duel(30'000, 20'000));
  }

  static JsonInput json_of(Arguments words) {
    words.emplace_back("--json");
    const test::ProgramRun run = run_shardwise(words);
    EXPECT_EQ(run.status, 0) << run.err;
    return JsonInput::parse(run.out, "output");
  }

  Arguments search(const char* command, const Arguments& options = {}) const {
    Arguments words{command, account, "--against", duel, "--top", "2"};
    words.append_range(options);
    return words;
  }

  static void expect_refusal(const Arguments& words, int status, std::string_view cause) {
    const test::ProgramRun run = run_shardwise(words);
    EXPECT_EQ(run.status, status);
    EXPECT_TRUE(mentions(run.err, cause));
  }

  test::ScratchFolder folder;
  std::string account = folder / "account.json";
  std::string duel = folder / "duel.json";
};

TEST_F(SearchCommands, SplitsFindsWhatTheNumPyBaselineFinds) {
  REQUIRE_SHARED();
  const JsonInput survey = json_of({"splits", test::shared_path("battles/speed-splits.json"), "--step", "224"});
  EXPECT_EQ(survey.at("candidates").number(), 100'128);
  EXPECT_EQ(survey.at("wins").number(), 2'839);
  EXPECT_EQ(survey.at("best_margin").number(), 17'643);
}

TEST_F(SearchCommands, SplitsDrawsItsMapAndSaysWhichTiersItAssumes) {
  const test::ProgramRun run = run_shardwise({"splits", duel, "--step", "3000", "--svg", folder / "map.svg"});
  EXPECT_TRUE(mentions(run.out, "66 fought"));
  EXPECT_TRUE(mentions(run.out, "no cavalry squad"));
  EXPECT_TRUE(mentions(read_file(folder / "map.svg"), "<title>50/20/30: "));
}

TEST_F(SearchCommands, CandidatesAreTriosTimesJoinerSetsTimesSplits) {
  EXPECT_EQ(json_of(search("counter", {"--joiners", "chenko,amane"})).at("candidates").number(), 6 * 5 * 66);
  EXPECT_EQ(json_of(search("counter", {"--solo", "--pin", "zoe", "--without", "jabel"})).at("candidates").number(), 66);
}

TEST_F(SearchCommands, TheEnemyIsTheSideThatThePlayerIsNot) {
  const auto troops_in = [&](const char* command, const char* side) {
    const JsonInput battle = json_of(search(command, {"--solo"})).at("best").items().at(0).at("battle");
    return battle.at(side).at("squads").items().at(0).at("count").number();
  };
  EXPECT_EQ(troops_in("counter", "defender"), 20'000);
  EXPECT_EQ(troops_in("defend", "attacker"), 30'000);
}

TEST_F(SearchCommands, AnEnemysNameStaysTextOnThePage) {
  const std::string hostile = folder / test::kMarkupName;
  write_file(hostile, infantry_duel(1, 900'000));
  const test::ProgramRun run =
      run_shardwise(search("counter", {"--against", hostile, "--joiners", "own", "--out", folder / "out"}));
  EXPECT_TRUE(mentions(run.out, "If a joiner is missing"));
  EXPECT_TRUE(mentions(read_file(folder / "out/counter.html"), "&lt;img data-injected"));
  EXPECT_FALSE(mentions(read_file(folder / "out/counter.html"), folder.path().string()));
  test::expect_sound(test::visit_page(folder / "out/counter.html"));
}

TEST_F(SearchCommands, SearchesThatCannotBeAreRefusedWithTheCause) {
  expect_refusal({"counter", account}, 2, "--against");
  expect_refusal(search("counter", {"--solo", "--joiners", "own"}), 2, "--solo");
  expect_refusal(search("counter", {"--pin", "zoe,howard"}), 1, "cannot both lead");
  expect_refusal(search("defend", {"--pin", "petra"}), 1, "does not have Petra");
  const std::string absent = folder / "absent.json";
  expect_refusal({"defend", account, "--against", absent}, 1, "absent.json");
}

TEST_F(SearchCommands, ASweepOfTroopsTurnsWhereTheArmiesAreEqual) {
  const Arguments sweep{"sweep", duel,     "--vary",   "troops", "--from", "10,000",
                        "--to",  "30,000", "--points", "3",      "--svg",  folder / "sweep.svg"};
  const std::vector<JsonInput> points = json_of(sweep).at("points").items();
  EXPECT_LT(points.at(0).at("margin").number(), 0);
  EXPECT_EQ(points.at(1).at("margin").number(), 0);
  EXPECT_EQ(points.at(2).at("win_rate").number(), 1);
  EXPECT_TRUE(mentions(read_file(folder / "sweep.svg"), "starts winning between 20,000 and 30,000"));
}

TEST_F(SearchCommands, ASweepRaisesWhatItNames) {
  const auto gain_over = [&](const char* input) {
    const std::vector<JsonInput> points =
        json_of({"sweep", account, "--against", duel, "--solo", "--troops", "12000", "--vary", input, "--points", "2"})
            .at("points")
            .items();
    return points.back().at("margin").number() - points.front().at("margin").number();
  };
  EXPECT_GT(gain_over("zoe.stars"), 0);
  EXPECT_GT(gain_over("zoe.widget"), 0);
  EXPECT_GT(gain_over("infantry.health"), 0);
  EXPECT_LT(gain_over("enemy.attack"), 0);
  EXPECT_EQ(gain_over("enemy.archer.attack"), 0);
}

TEST_F(SearchCommands, SweepsThatCannotBeAreRefusedWithTheCause) {
  expect_refusal({"sweep", duel, "--vary", "atack"}, 1, "not an input");
  expect_refusal({"sweep", duel, "--vary", "zoe.stars"}, 1, "give an account");
  expect_refusal({"sweep", duel, "--vary", "troops", "--from", "9", "--to", "3"}, 1, "must be below its last");
  expect_refusal({"sweep", duel, "--vary", "infantry.troops", "--from", "0"}, 1, "without troops");
  expect_refusal({"sweep", account, "--against", duel, "--vary", "howard.widget"}, 1, "no widget");
}

}  // namespace
}  // namespace shardwise
