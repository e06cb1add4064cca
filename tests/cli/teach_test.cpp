#include <thread>

#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;
using test::run_shardwise;

// The demo's roster, without what its folder was taught. Card 5 is Amadeus, card 11 the only epic infantry.
class Teach : public ::testing::Test {
 protected:
  Teach() { std::filesystem::copy_file(test::source_path("fixtures/demo/roster.png"), roster); }

  test::ProgramRun teach(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"teach", "--into", scratch.path()});
    return run_shardwise(arguments);
  }

  std::string hero_on(int card) const {
    const JsonInput reading = JsonInput::parse(run_shardwise({"read", roster, "--json"}).out, "output");
    const std::string key = "card." + std::to_string(card) + ".hero";
    const std::optional<JsonInput> hero = reading.at("fields").find(key);
    return hero ? hero->text() : reading.at("blanks").at(key).text();
  }

  const test::ScratchFolder scratch;
  const std::filesystem::path roster = scratch / "roster.png";
  const std::filesystem::path taught = scratch / "taught-heroes.json";
};

TEST_F(Teach, OneCommandNamesAnUnknownHeroAndAnotherForgetsIt) {
  EXPECT_TRUE(mentions(hero_on(11), "unknown hero"));
  EXPECT_TRUE(mentions(run_shardwise({"teach", "Howard", roster}).out, "Learned Howard from card 11"));
  EXPECT_FALSE(std::filesystem::exists(taught));
  EXPECT_EQ(hero_on(11), "howard");
  EXPECT_TRUE(mentions(run_shardwise({"teach", "Howard", "--forget"}).out, "Forgot Howard"));
  EXPECT_TRUE(mentions(hero_on(11), "unknown hero"));
}

TEST_F(Teach, SeveralFittingCardsAreNeverGuessedBetween) {
  const test::ProgramRun run = teach({"amadeus", roster});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "cards 1, 5, 6, 9, 15 could each be Amadeus"));
  EXPECT_EQ(teach({"amadeus", roster, "--card", "5"}).status, 0);
  EXPECT_EQ(hero_on(5), "amadeus");
  EXPECT_TRUE(mentions(hero_on(6), "unknown hero"));
}

TEST_F(Teach, TwoLessonsAtOnceAreBothKept) {
  {
    const std::jthread other([&] { teach({"amadeus", roster, "--card", "5"}); });
    teach({"howard", roster});
  }
  EXPECT_EQ(hero_on(5), "amadeus");
  EXPECT_EQ(hero_on(11), "howard");
}

TEST_F(Teach, ARefusalNamesItsCauseAndChangesNothing) {
  ASSERT_EQ(teach({"amadeus", roster, "--card", "5"}).status, 0);
  const std::string before = read_file(taught);
  EXPECT_TRUE(mentions(teach({"helga", roster, "--card", "5"}).err, "already known as Amadeus"));
  EXPECT_TRUE(
      mentions(teach({"saul", roster, "--card", "6"}).err, "card 6 is mythic infantry, but Saul is mythic archer"));
  EXPECT_TRUE(mentions(teach({"saul", roster, "--card", "16"}).err, "its cards are 0 to 15"));
  EXPECT_TRUE(mentions(teach({"saul", test::source_path("fixtures/demo/report-stats.png")}).err, "shows no hero card"));
  EXPECT_TRUE(mentions(teach({"sauul", roster}).err, "did you mean"));
  EXPECT_EQ(teach({"saul"}).status, 2);
  EXPECT_EQ(teach({"amadeus", roster, "--card", "5"}).status, 0);
  EXPECT_EQ(read_file(taught), before);
}

TEST_F(Teach, ADamagedOrNewerFileIsNamedAndKept) {
  for (const auto& [text, cause] :
       {std::pair(R"({"version": 2})", "reads version 1"),
        {R"({"version": 1, "heroes": [{"hero": "zoe", "descriptors": "xyz"}]})", "damaged"}}) {
    write_file(taught, text);
    const test::ProgramRun run = teach({"howard", roster});
    EXPECT_TRUE(mentions(run.err, "taught-heroes.json"));
    EXPECT_TRUE(mentions(run.err, cause));
    EXPECT_EQ(read_file(taught), text);
  }
}

TEST(TaughtHeroes, ADamagedFileStopsNeitherReadingNorImporting) {
  const test::ScratchFolder folder;
  std::filesystem::copy(test::source_path("fixtures/demo/report-stats.png"), folder.path());
  write_file(folder / "taught-heroes.json", "{");
  for (const test::ProgramRun& run : {test::run_shardwise({"read", folder.path()}),
                                      test::run_shardwise({"import", folder.path(), "-o", folder / "a.json"})}) {
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_TRUE(mentions(run.err, "taught-heroes.json: not valid JSON"));
  }
}

}  // namespace
}  // namespace shardwise
