#include <fstream>

#include "support/json_input.h"
#include "tests/game/manuals_hero.h"

namespace shardwise {
namespace {

using namespace test;

TEST(OwnHeroes, TheManualsHeroIsFieldedAndPlannedForWithoutARebuild) {
  const ScratchFolder home;
  std::filesystem::create_directories(home / "shardwise");
  std::ofstream(home / "shardwise/heroes.json") << manuals_hero_file();
  std::ofstream(home / "me.json") << R"({"generation": 9, "general_shards": {"mythic": 400},
    "heroes": {"Mira": {"stars": 3, "widget": 2}, "quinn": {"stars": 5}, "howard": {"stars": 5}, "chenko": {"stars": 5}}})";
  const auto run = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"env", "XDG_DATA_HOME=" + home.path().string(), built_path("shardwise")});
    arguments.insert(arguments.end(), {home / "me.json", "--json"});
    const ProgramRun done = run_program(arguments);
    EXPECT_EQ(done.status, 0) << done.err;
    return JsonInput::parse(done.out, "answer");
  };
  EXPECT_EQ(run({"bear"}).at("leaders").texts().back(), "mira");
  EXPECT_EQ(run({"roadmap", "--out", home / "out"}).at("steps").items().front().at("hero").text(), "mira");
  EXPECT_EQ(run_shardwise({"bear", home / "me.json"}).status, 1);
}

}  // namespace
}  // namespace shardwise
