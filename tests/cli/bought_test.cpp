#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

namespace fs = std::filesystem;

JsonInput json_of(std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const ProgramRun run = run_shardwise(arguments);
  return JsonInput::parse(run.out, run.err);
}

class Purchases : public ::testing::Test {
 protected:
  Purchases() {
    write_file(file(),
               R"({"generation": 2, "shards": 400, "forgehammers": 100, "gear.infantry.chest": "mythic +40 mastery 2",
      "heroes": {"zoe": {"stars": 3, "shards": 60}, "marlin": {"locked": true, "shards": 12}, "amadeus": {"stars": 1, "shards": 5}}})");
  }

  fs::path file() const { return scratch / "me.json"; }
  JsonInput saved() const { return JsonInput::parse(read_file(file()), "saved"); }

  ScratchFolder scratch;
};

TEST_F(Purchases, B11TakeAHerosOwnShardsFirstAndShowTheGain) {
  const double before = json_of({"rank", file()}).at("strength").number();
  const JsonInput answer = json_of({"bought", file(), "zoe.stars=4", "gear.infantry.chest=mythic +40 mastery 4"});
  EXPECT_EQ(saved().at("heroes").at("zoe").at("star_step").text(), "24");
  EXPECT_EQ(saved().at("heroes").at("zoe").at("shards").text(), "0");
  EXPECT_EQ(saved().at("general_shards").at("mythic").number(), 400 - (300 - 60));
  EXPECT_EQ(saved().at("materials").at("forgehammers").number(), 100 - 30 - 40);
  EXPECT_NEAR(answer.at("gain_percent").number(),
              100 * (json_of({"rank", file()}).at("strength").number() / before - 1), 1e-3);
}

TEST_F(Purchases, TakeNoGeneralShardsForRecruitingOrForAmadeus) {
  ASSERT_EQ(run_shardwise({"bought", file(), "marlin.stars=1"}).status, 0);
  EXPECT_EQ(saved().at("general_shards").at("mythic").number(), 400 - (10 - 2));
  EXPECT_TRUE(mentions(run_shardwise({"bought", file(), "amadeus.stars=2"}).out, "knew of only 5"));
  EXPECT_EQ(saved().at("general_shards").at("mythic").number(), 400 - (10 - 2));
}

TEST_F(Purchases, ThatCannotBeSoChangeNothing) {
  const std::string before = read_file(file());
  for (const char* typed : {"zoe.stars=3", "saul.stars=4", "shards=9", "gear.infantry.chest=red +5 mastery 2"}) {
    const ProgramRun run = run_shardwise({"bought", file(), "marlin.stars=1", typed});
    EXPECT_EQ(run.status, 1) << typed;
    EXPECT_TRUE(mentions(run.err, std::string_view(typed).substr(0, std::string_view(typed).find('='))));
    EXPECT_EQ(read_file(file()), before);
  }
}

TEST_F(Purchases, InAFolderLeaveTheBonusesAloneAndGiveWayToAHigherScreenshot) {
  const fs::path folder = scratch / "shots";
  fs::copy(source_path("fixtures/demo"), folder);
  const auto imported = [&] {
    EXPECT_EQ(run_shardwise({"import", folder, "-o", scratch / "a.json"}).status, 0);
    return JsonInput::parse(read_file(scratch / "a.json"), "account");
  };
  const auto stars_of = [](const JsonInput& account) {
    return account.at("heroes").at("petra").at("star_step").number();
  };
  const JsonInput before = imported();
  ASSERT_LT(stars_of(before), 30);
  ASSERT_EQ(run_shardwise({"bought", folder, "petra.stars=5"}).status, 0);
  const JsonInput after = imported();
  EXPECT_EQ(stars_of(after), 30);
  EXPECT_LT(after.at("general_shards").at("mythic").number(), before.at("general_shards").at("mythic").number());
  EXPECT_EQ(after.at("bonus").at("cavalry").at("attack").text(), before.at("bonus").at("cavalry").at("attack").text());

  ASSERT_EQ(run_shardwise({"set", folder, "petra.stars=1"}).status, 0);
  EXPECT_FALSE(mentions(read_file(folder / "corrections.json"), "bought"));
  write_file(folder / "corrections.json", R"({"bought": {"petra.stars": 1}})");
  EXPECT_EQ(stars_of(imported()), stars_of(before));
}

}  // namespace
}  // namespace shardwise::test
