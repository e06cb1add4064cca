#include <fmt/core.h>

#include <sstream>

#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;
using test::run_shardwise;

std::string rally() { return test::source_path("fixtures/battles/rally.json"); }

JsonInput json_of(std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const test::ProgramRun run = run_shardwise(arguments);
  EXPECT_EQ(run.status, 0) << run.err;
  return JsonInput::parse(run.out, "output");
}

// 10,000 infantry against 8,000, which by hand leaves 4,315 after 335 rounds.
std::string duel(std::string_view count = "10000", std::string_view attacker_extra = "", std::string_view extra = "") {
  return fmt::format(R"({{"attacker": {{"squads": [{{"class": "infantry", "tier": 10, "count": {}}}]{}}}, )"
                     R"("defender": {{"squads": [{{"class": "infantry", "tier": 10, "count": "8,000"}}]}}{}}})",
                     count, attacker_extra, extra);
}

class Fight : public testing::Test {
 protected:
  std::string saved(std::string_view text) const {
    write_file(folder_ / "battle.json", text);
    return folder_ / "battle.json";
  }

 private:
  test::ScratchFolder folder_;
};
using Validate = Fight;

TEST_F(Fight, TellsWinnerRoundsSurvivorsAndLosses) {
  const JsonInput result = json_of({"fight", saved(duel()), "--log"});
  EXPECT_EQ(result.at("winner").text(), "attacker");
  EXPECT_EQ(result.at("rounds").text(), "335");
  EXPECT_EQ(result.at("attacker").at("survivors").at("infantry").text(), "4315");
  EXPECT_EQ(result.at("attacker").at("survivors").at("archer").text(), "0");
  EXPECT_EQ(result.at("attacker").at("losses").at("dead").number(), 1990);
  EXPECT_EQ(result.at("defender").at("losses").at("injured").number(), 2800);
  EXPECT_EQ(result.at("log").items().size(), 335);
  EXPECT_EQ(json_of({"fight", saved(duel()), "--battle-type", "tile"}).at("attacker").at("losses").at("dead").number(),
            0);
  EXPECT_EQ(json_of({"fight", saved(duel()), "--rules", "published"}).at("rounds").number(), 334);
  EXPECT_TRUE(mentions(run_shardwise({"fight", saved(duel())}).out, "4,315 of 10,000"));
}

TEST_F(Fight, TheSameSeedGivesTheSameResultOnAnyNumberOfThreads) {
  const auto output = [](const char* seed, const char* threads) {
    return run_shardwise(
               {"fight", rally(), "--trials", "5000", "--seed", seed, "--threads", threads, "--log", "--json"})
        .out;
  };
  EXPECT_EQ(output("7", "1"), output("7", "3"));
  EXPECT_NE(JsonInput::parse(output("7", "1"), "output").at("rounds").number(),
            JsonInput::parse(output("8", "1"), "output").at("rounds").number());
}

TEST_F(Fight, MonteCarloGivesOddsRangeAndSafeOutcome) {
  const JsonInput result = json_of({"fight", rally(), "--safe", "95%"});
  const JsonInput attacker = result.at("attacker");
  EXPECT_EQ(result.at("trials").number(), 200);
  EXPECT_LT(result.at("win_rate_interval").items()[0].number(), result.at("win_rate").number());
  EXPECT_GT(result.at("win_rate_interval").items()[1].number(), attacker.at("win_rate").number());
  EXPECT_EQ(attacker.at("safe").at("margin").number(), result.at("margin_range").at("p5").number());
  const std::string text = run_shardwise({"fight", rally(), "--monte-carlo", "--log"}).out;
  for (const char* part : {"95% confidence", "9 fights in 10", "in 80% of fights", "SkillMod", "Evil Eye (Petra)"}) {
    EXPECT_TRUE(mentions(text, part));
  }
}

TEST_F(Fight, ReplaysARecordSavedAsAFile) {
  REQUIRE_SHARED();
  std::istringstream lines(read_file(test::shared_path("battles/battles.jsonl")));
  std::string line;
  while (std::getline(lines, line) && !line.contains("\"wos-mk2-001\"")) {
  }
  const JsonInput attacker = json_of({"fight", saved(line), "--game-seed", "1789160443"}).at("attacker");
  EXPECT_EQ(attacker.at("survivors").at("cavalry").number(), 1848);
  EXPECT_EQ(attacker.at("triggers").at("ambush").number(), 18);
}

TEST_F(Fight, AReplayWithHeroesSaysThatItIsNotExact) {
  EXPECT_TRUE(mentions(run_shardwise({"fight", rally(), "--game-seed", "1"}).out, "a possible fight"));
  EXPECT_EQ(run_shardwise({"fight", rally(), "--game-seed", "1", "--trials", "5"}).status, 2);
  EXPECT_EQ(run_shardwise({"fight", rally(), "--trials", "0"}).status, 2);
}

TEST_F(Fight, BadInputNamesTheKey) {
  const std::vector<std::array<std::string, 3>> cases{
      {duel("-5"), "attacker.squads[0].count", "-5"},
      {duel("0"), "attacker.squads", "empty"},
      {duel("5", R"(, "leaders": [{"hero": "amadeos", "skill_levels": [5, 5, 5]}])"), "attacker.leaders[0].hero",
       "amadeus"},
      {duel("5", R"(, "leaders": [{"hero": "zoe", "skill_levels": [5, 6, 5]}])"), "attacker.leaders[0].skill_levels[1]",
       "5"},
      {duel("5", R"(, "joiners": [{"hero": "chenko", "skill_level": 9}])"), "attacker.joiners[0].skill_level", "5"},
      {duel("5", R"(, "joinres": [])"), "attacker.joinres", "joiners"}};
  for (const auto& [battle, key, hint] : cases) {
    const test::ProgramRun run = run_shardwise({"fight", saved(battle)});
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.out, "");
    EXPECT_TRUE(mentions(run.err, "battle.json: " + key));
    EXPECT_TRUE(mentions(run.err, hint));
  }
}

std::string reported(int survivors) {
  return duel("10000", "",
              fmt::format(R"(, "observed": [{{"attacker_survivors": {}, "defender_survivors": 0}}])", survivors));
}

TEST_F(Validate, ScoresAPlayersOwnReportsAndSkipsABadLine) {
  const std::string file = saved("\xEF\xBB\xBF" + reported(4315) + "\r\n\r\n{oops\r\n" + reported(4300) + "\r\n");
  const JsonInput result = json_of({"validate", file});
  EXPECT_EQ(result.at("deterministic").at("count").number(), 2);
  EXPECT_EQ(result.at("deterministic").at("exact").number(), 1);
  EXPECT_EQ(result.at("deterministic").at("worst_error").number(), 15);
  EXPECT_TRUE(mentions(result.at("skipped").texts().at(0), "battle.json line 3"));
  EXPECT_TRUE(mentions(run_shardwise({"validate", file}).out, "4,300 in the game, 4,315 here"));
  EXPECT_EQ(json_of({"validate", file, "--rules", "published"}).at("deterministic").at("exact").number(), 0);
}

TEST_F(Validate, TakesOneRecordOverManyLinesAndRefusesAFileWithNone) {
  EXPECT_EQ(json_of({"validate", saved("{\n  " + reported(4315).substr(1))}).at("deterministic").at("exact").number(),
            1);
  const test::ProgramRun run = run_shardwise({"validate", rally()});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "observed"));
}

}  // namespace
}  // namespace shardwise
