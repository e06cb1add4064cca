#include <algorithm>
#include <sstream>

#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;
using test::run_shardwise;

std::filesystem::path report() { return test::shared_path("sample-player/pvp-stat-bonuses.jpg"); }

std::vector<JsonInput> lines_of(const std::string& output) {
  std::vector<JsonInput> lines;
  std::istringstream stream(output);
  for (std::string line; std::getline(stream, line);) lines.push_back(JsonInput::parse(line, "output"));
  return lines;
}

TEST(Read, NoLabelledFieldIsWrongAndNearlyAllAreRead) {
  REQUIRE_SHARED();
  const test::ProgramRun run = test::run_program(
      {test::shared_path("tools/score_reads.py"), test::built_path("shardwise"), "--min-right", "97"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_TRUE(mentions(run.out, "report_stats       864 right"));
}

TEST(Read, AScreenRuinedBeyondRecognitionAsksForTheOriginal) {
  const test::ScratchFolder folder;
  const std::filesystem::path ruined = folder / "ruined.jpg";
  test::run_program(
      {"convert", test::source_path("fixtures/demo/roster.png"), "-resize", "8%", "-quality", "20", ruined});
  const JsonInput reading = lines_of(run_shardwise({"read", ruined, "--json"}).out).at(0);
  EXPECT_TRUE(reading.at("fields").members().empty());
  EXPECT_TRUE(mentions(reading.at("blanks").at("screen").text(), "re-upload the original"));
}

TEST(Read, WithoutTesseractsDataOnlyTheLabelledRowsAreLost) {
  REQUIRE_SHARED();
  const test::ScratchFolder empty;
  const test::ProgramRun run =
      test::run_program({"env", "TESSDATA_PREFIX=" + empty.path().string(), test::built_path("shardwise"), "read",
                         test::shared_path("screenshots/kingshot/scout/scout-stat-bonuses.jpg"), "--json"});
  EXPECT_EQ(run.status, 0);
  const JsonInput reading = lines_of(run.out).at(0);
  EXPECT_EQ(reading.at("fields").members().size(), 12);
  EXPECT_TRUE(mentions(reading.at("blanks").at("special.unknown.0").text(), "unset TESSDATA_PREFIX"));
}

TEST(Read, ABadFileGetsAVerdictAndNeverStopsTheRest) {
  REQUIRE_SHARED();
  const test::ScratchFolder folder;
  const std::string whole = read_file(report());
  write_files({{folder / "empty.png", ""},
               {folder / "half.jpg", std::string_view(whole).substr(0, whole.size() / 2)},
               {folder / "notes.jpg", "not a picture"},
               {folder / "戦報 ①.PNG", whole}});
  const test::ProgramRun run = run_shardwise({"read", folder / "missing.png", folder.path(), "--json"});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.err, "");
  const std::vector<JsonInput> lines = lines_of(run.out);
  ASSERT_EQ(lines.size(), 5);
  EXPECT_EQ(lines[0].at("error").text(), "cannot be opened: No such file or directory");
  EXPECT_EQ(lines[1].at("error").text(), "the file is empty: copy it again");
  EXPECT_TRUE(mentions(lines[2].at("error").text(), "half-written JPEG"));
  EXPECT_EQ(lines[3].at("error").text(), "not a PNG, JPEG, WebP or HEIC picture");
  EXPECT_EQ(lines[4].at("file").text(), folder / "戦報 ①.PNG");
  EXPECT_EQ(lines[4].at("fields").at("left.infantry.attack").number(), 559.8);
}

TEST(Read, NothingReadableIsAFailureThatNamesTheFile) {
  const test::ProgramRun run = run_shardwise({"read", "missing.png"});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "missing.png: cannot be opened"));
  EXPECT_EQ(run_shardwise({"read"}).status, 2);
}

TEST(Read, APersonGetsOneLineAClassAndDebugWritesEveryPicture) {
  REQUIRE_SHARED();
  const test::ScratchFolder folder;
  const test::ProgramRun run = run_shardwise({"read", report(), report(), "--debug", folder / "debug"});
  EXPECT_TRUE(
      mentions(run.out, "left.cavalry    attack 604.5, defense 592, lethality 383, health 316.1, count 27,742"));
  for (const char* name : {"001-pvp-stat-bonuses.debug.png", "002-pvp-stat-bonuses.debug.png"}) {
    EXPECT_TRUE(read_file(folder / "debug" / name).starts_with("\x89PNG"));
  }
}

TEST(Read, TheOutputIsTheSameOnAnyNumberOfThreads) {
  REQUIRE_SHARED();
  const auto on = [](const char* threads) {
    return run_shardwise({"read", test::shared_path("screenshots/whiteout/report_special"),
                          test::shared_path("screenshots/kingshot/scout"), "--json", "--threads", threads})
        .out;
  };
  const std::string alone = on("1");
  EXPECT_EQ(std::ranges::count(alone, '\n'), 4);
  EXPECT_EQ(on("4"), alone);
}

}  // namespace
}  // namespace shardwise
