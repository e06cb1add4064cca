#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;
using test::run_shardwise;

class AdviceCommands : public ::testing::Test {
 protected:
  AdviceCommands() {
    write_file(account_, R"({"format": 1, "generation": 3, "general_shards": {"mythic": 450},
      "heroes": {"zoe": {"star_step": 24}, "jabel": {"star_step": 24}, "petra": {"star_step": 6}, "saul": {"star_step": 18}}})");
  }

  static JsonInput json_of(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const test::ProgramRun run = run_shardwise(arguments);
    EXPECT_EQ(run.status, 0) << run.err;
    return JsonInput::parse(run.out, "output");
  }

  test::ScratchFolder folder_;
  std::string account_ = folder_ / "account.json";
};

TEST_F(AdviceCommands, RankHasTheKeysOfTheInterface) {
  const JsonInput rank = json_of({"rank", account_});
  EXPECT_GT(rank.at("strength").number(), 0);
  for (const char* name : {"solo", "rally", "defence", "garrison", "joining", "bear"}) {
    const JsonInput scenario = rank.at("scenarios").at(name);
    EXPECT_EQ(scenario.at("heroes").items().at(0).at("strength").number(), scenario.at("strength").number());
  }
  EXPECT_EQ(rank.at("scenarios").at("solo").at("leaders").texts(), (std::vector<std::string>{"zoe", "jabel", "saul"}));
  const JsonInput last = rank.at("heroes").items().at(3);
  EXPECT_EQ(last.at("hero").text() + " " + last.at("class").text(), "petra cavalry");
}

TEST_F(AdviceCommands, RankSaysWhatItsFiguresMeanAndWhatItAssumed) {
  const std::string text = run_shardwise({"rank", account_, "--set", "chenko.stars=3"}).out;
  for (const char* words : {"lineup today is Zoe", "per cent of infantry, cavalry and archers", "pushed out: Chenko",
                            "Your twelve bonuses"}) {
    EXPECT_TRUE(mentions(text, words));
  }
  const JsonInput rank = json_of({"rank", account_, "--set", "chenko.stars=3"});
  EXPECT_EQ(rank.at("words").at("warnings").items().size(), 1);
  EXPECT_EQ(rank.at("scenarios").at("joining").at("in_attacks").texts(), std::vector<std::string>{"chenko"});
}

TEST_F(AdviceCommands, TheCrossoverThatWhyNamesIsWhereAWhatIfChangesTheLineup) {
  const int step = json_of({"why", "Petra", account_}).at("crossovers").at("solo").at("step").integer(7, 30);
  const auto cavalry_at = [&](int star_step) {
    return json_of({"rank", account_, "--set", "petra.star_step=" + std::to_string(star_step)})
        .at("scenarios")
        .at("solo")
        .at("leaders")
        .texts()
        .at(1);
  };
  EXPECT_EQ(cavalry_at(step), "petra");
  EXPECT_EQ(cavalry_at(step - 1), "jabel");
}

TEST_F(AdviceCommands, WhyTakesItsArgumentsInEitherOrderAndKnowsWhatWasNotSeen) {
  EXPECT_EQ(run_shardwise({"why", account_, "zoe"}).out, run_shardwise({"why", "zoe", account_}).out);
  EXPECT_TRUE(mentions(run_shardwise({"why", "eric", account_}).out, "Eric was not seen"));
  EXPECT_TRUE(mentions(run_shardwise({"why", "wee & woo", account_}).out, "not out on your server"));
  const test::ProgramRun misspelt = run_shardwise({"why", "petrra", account_});
  EXPECT_EQ(misspelt.status, 1);
  EXPECT_TRUE(mentions(misspelt.err, "etra"));
}

TEST_F(AdviceCommands, OptionsChangeTheAdvice) {
  EXPECT_EQ(json_of({"why", "petra", account_, "--exclude", "petra"}).at("verdict").text(), "set_aside");
  EXPECT_EQ(json_of({"why", "petra", account_, "--pin", "petra"}).at("verdict").text(), "develop");
  const JsonInput rallies = json_of({"rank", account_, "--weights", "Rally=100%"});
  EXPECT_NEAR(rallies.at("strength").number(), rallies.at("scenarios").at("rally").at("strength").number(), 1e-6);
  EXPECT_EQ(
      json_of({"rank", account_, "--style", "rally leader"}).at("scenarios").at("rally").at("weight_percent").number(),
      46);
}

TEST_F(AdviceCommands, ATierListHasTheHeroesOfItsGenerationAtEqualStars) {
  const std::vector<JsonInput> heroes = json_of({"rank", "--generation", "2", "--stars", "4"}).at("heroes").items();
  EXPECT_EQ(heroes.size(), 4 + 8 + 4 + 3);
  for (const JsonInput& hero : heroes) EXPECT_EQ(hero.at("star_step").number(), 24);
  EXPECT_TRUE(mentions(run_shardwise({"rank", "--generation", "2"}).out, "Tier list of generation 2"));
}

TEST_F(AdviceCommands, WrongUsageNamesItsCause) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"rank"}, "--generation"},
      {{"rank", account_, "--weights", "raly=1"}, "rally"},
      {{"rank", account_, "--weights", "solo=0"}, "above 0"},
      {{"rank", account_, "--style", "whaler"}, "spender"},
      {{"why", "zoe", account_, "--epic-shards", "-4"}, "--epic-shards"}};
  for (const auto& [arguments, cause] : cases) {
    const test::ProgramRun run = run_shardwise(arguments);
    EXPECT_EQ(run.status, 2) << cause;
    EXPECT_TRUE(mentions(run.err, cause));
  }
}

}  // namespace
}  // namespace shardwise
