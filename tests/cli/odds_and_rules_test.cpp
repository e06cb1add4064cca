#include <cmath>

#include "game/mechanics.h"
#include "support/files.h"
#include "support/json_lists.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;
using test::run_shardwise;

JsonInput odds(const std::string& attempts, const std::vector<std::string>& chain, const std::string& safe = "80") {
  std::vector<std::string> arguments{"odds", "--json", "--attempts", attempts, "--safe", safe};
  for (const std::string& chance : chain) arguments.insert(arguments.end(), {"--chance", chance});
  return JsonInput::parse(run_shardwise(arguments).out, "odds");
}

std::vector<double> distribution_of(const JsonInput& result) {
  return read_list(result.at("distribution"), [](const JsonInput& term) { return term.number(0, 1); });
}

TEST(Odds, DiceChainsGiveThePublishedFigures) {
  const JsonInput first = odds("8", {"2+", "4+", "4/6"});
  EXPECT_NEAR(first.at("mean").number(), 2.22, 0.005);
  EXPECT_EQ(first.at("safe").text(), "1");
  const JsonInput second = odds("8", {"2+", "3+", "5/6"});
  EXPECT_NEAR(second.at("mean").number(), 3.70, 0.005);
  EXPECT_EQ(second.at("safe").text(), "3");
}

TEST(Odds, DistributionIsTheBinomialUnrounded) {
  const std::vector<double> terms = distribution_of(odds("12", {"25%"}));
  ASSERT_EQ(terms.size(), 13);
  EXPECT_NEAR(terms[0], std::pow(0.75, 12), 1e-15);
  EXPECT_NEAR(terms[3], 220 * std::pow(0.25, 3) * std::pow(0.75, 9), 1e-15);
  EXPECT_NEAR(terms[12], std::pow(0.25, 12), 1e-20);
}

TEST(Odds, AlwaysAndNeverAreExact) {
  EXPECT_EQ(distribution_of(odds("2", {"always", "1+", "100%"})), (std::vector{0.0, 0.0, 1.0}));
  for (const char* never : {"never", "7+", "0%", "0/6"}) {
    EXPECT_EQ(distribution_of(odds("2", {"4+", never})), (std::vector{1.0, 0.0, 0.0})) << never;
  }
  EXPECT_EQ(distribution_of(odds("0", {"4+"})), std::vector{1.0});
}

TEST(Odds, ShareThatIsMetExactlyIsSafe) {
  EXPECT_EQ(odds("1", {"4/5"}).at("safe").text(), "1");
  EXPECT_EQ(odds("2", {"4+"}, "75").at("safe").text(), "1");
  EXPECT_EQ(odds("500", {"99%"}, "100").at("safe").text(), "0");
}

TEST(Odds, ManyAttemptsFollowTheNormalCurve) {
  // The 20th percentile lies 0.8416 standard deviations, of 50 each, below 5,000.
  EXPECT_NEAR(odds("10,000", {"50%"}).at("safe").number(), 5000 - 0.8416 * 50, 1);
}

TEST(Odds, ImpossibleOrAmbiguousChanceIsWrongUsage) {
  for (const char* chance : {"120%", "7/6", "1/0", "8+", "25"}) {
    const test::ProgramRun run = run_shardwise({"odds", "--attempts", "3", "--chance", chance});
    EXPECT_EQ(run.status, 2) << chance;
    EXPECT_TRUE(mentions(run.err, "--chance"));
  }
}

TEST(Rules, ListNamesEverySwitch) {
  const std::string list = run_shardwise({"rules"}).out;
  for (const Switch which : kEvery<Switch>) EXPECT_TRUE(mentions(list, "--switch " + std::string(name_of(which))));
}

TEST(Rules, EachDecisionNamesATestThatExists) {
  std::string tests;
  for (const auto& file : std::filesystem::recursive_directory_iterator(test::source_path("tests"))) {
    if (file.path().extension() == ".cpp") tests += read_file(file);
  }
  for (const Mechanic& mechanic : mechanics()) {
    if (mechanic.maths.empty()) continue;
    std::string declared = mechanic.test;
    declared.replace(declared.find('.'), 1, ", ");
    EXPECT_NE(tests.find("(" + declared + ")"), std::string::npos) << mechanic.test;
  }
}

TEST(Rules, ManualIsMadeFromTheSameRecords) {
  for (const std::string page : {"mechanics", "decisions"}) {
    EXPECT_EQ(read_file(test::source_path("docs/" + page + ".md")), run_shardwise({"rules", "--page", page}).out)
        << "run: build/shardwise rules --page " << page << " > docs/" << page << ".md";
  }
}

}  // namespace
}  // namespace shardwise
