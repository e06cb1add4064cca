#include <fmt/core.h>

#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

namespace fs = std::filesystem;

JsonInput json_at(const fs::path& path) { return JsonInput::parse(read_file(path), path.string()); }
JsonInput record_of(const JsonInput& account, std::string_view key) {
  return account.at("provenance").at("values").at(key);
}

// The demo's report alone: an account of one hero or none is quick to plan.
class ReportFolder : public ::testing::Test {
 protected:
  ReportFolder() { write_file(folder() / "fight.png", read_file(source_path("fixtures/demo/report-stats.png"))); }

  fs::path folder() const { return scratch / "shots"; }
  fs::path out() const { return scratch / "account.json"; }
  ProgramRun import() const { return run_shardwise({"import", folder(), "-o", out()}); }

  ScratchFolder scratch;
};

TEST(ImportCommand, ReadsTheSamplePlayerAsLabelledAndSaysWhatItAssumed) {
  REQUIRE_SHARED();
  const ScratchFolder scratch;
  const ProgramRun run = run_shardwise({"import", shared_path("sample-player"), "-o", scratch / "a.json", "--json"});
  ASSERT_EQ(run.status, 0) << run.err;
  const JsonInput account = json_at(scratch / "a.json");
  std::string stars;
  for (const JsonInput& hero : account.at("heroes").members()) stars += hero.key() + hero.at("star_step").text() + " ";
  EXPECT_EQ(stars, "howard30 chenko30 amane27 amadeus24 jabel30 saul30 zoe30 hilde27 jaeger22 ");
  const JsonInput labels =
      json_at(shared_path("screenshots/labels.json")).at("kingshot/report_stats/pvp-stat-bonuses.jpg");
  for (const JsonInput& line : account.at("bonus").members()) {
    for (const JsonInput& stat : line.members()) {
      const JsonInput record = record_of(account, fmt::format("bonus.{}.{}", line.key(), stat.key()));
      EXPECT_EQ(record.at("displayed").number(),
                labels.at("fields").at(fmt::format("left.{}.{}", line.key(), stat.key())).number());
      EXPECT_EQ(record.at("origin").text(), "assumed");
    }
  }
  // Zoe at five stars gives 240.19, and Amadeus at four gives every class 12.
  EXPECT_NEAR(account.at("bonus").at("infantry").at("attack").number(), 559.8 - 240.19, 0.01);
  EXPECT_NEAR(account.at("bonus").at("archer").at("health").number(), 359.1 - 12, 0.01);
  EXPECT_EQ(JsonInput::parse(run.out, "output").at("files").items().size(), 7U);
  for (const char* id : {"report.leaders", "report.role", "report.buffs", "generation"}) {
    EXPECT_TRUE(mentions(run.out, fmt::format("\"id\": \"{}\"", id)));
  }
}

TEST_F(ReportFolder, ACorrectionSurvivesEveryImportAndTheSecondRunSaysWhatChanged) {
  write_file(folder() / "half.png", read_file(folder() / "fight.png").substr(0, 3000));
  fs::copy(folder() / "fight.png", folder() / "fight (1).png");
  const ProgramRun first = import();
  EXPECT_TRUE(mentions(first.out, "half.png: Unreadable"));
  EXPECT_TRUE(mentions(first.out, "A copy of"));
  ASSERT_EQ(run_shardwise({"set", folder(), "Saul.stars=4+5", "shards=1,200"}).status, 0);
  EXPECT_TRUE(mentions(import().out, "Saul's stars: not seen -> 4 stars + 5"));
  EXPECT_EQ(record_of(json_at(out()), "heroes.saul.star_step").at("origin").text(), "typed");
  EXPECT_EQ(json_at(out()).at("general_shards").at("mythic").text(), "1200");
}

TEST_F(ReportFolder, ImportNeverReplacesAnInputOrANewerFormat) {
  write_file(out(), R"({"format": 7})");
  write_file(folder() / "corrections.json", R"({"shards": 1})");
  for (const fs::path& target : {out(), folder() / "fight.png", folder() / "corrections.json"}) {
    const std::string before = read_file(target);
    EXPECT_EQ(run_shardwise({"import", folder(), "-o", target}).status, 1) << target;
    EXPECT_EQ(read_file(target), before);
  }
}

TEST_F(ReportFolder, AFullDiskLeavesTheEarlierAccountWhole) {
  ASSERT_EQ(import().status, 0);
  const std::string before = read_file(out());
  const ProgramRun run = run_program(
      {"/bin/sh", "-c", R"(ulimit -f 2; exec "$@")", "sh", built_path("shardwise"), "import", folder(), "-o", out()});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "cannot be written"));
  EXPECT_EQ(read_file(out()), before);
}

TEST_F(ReportFolder, AWrittenAccountGivesTheSameRoadmapAsItsFolder) {
  write_file(folder() / "corrections.json", R"({"saul.stars": 2, "jabel.stars": 3})");
  ASSERT_EQ(import().status, 0);
  const auto steps_and_strength = [&](const fs::path& source) {
    const ProgramRun run = run_shardwise({"roadmap", source, "--shards", "150", "--out", scratch / "report", "--json"});
    const JsonInput result = JsonInput::parse(run.out, run.err);
    std::string text = result.at("strength").at("before").text() + " " + result.at("strength").at("after").text();
    for (const JsonInput& step : result.at("steps").items()) text += step.at("hero").text() + step.at("to_step").text();
    return text;
  };
  EXPECT_EQ(steps_and_strength(out()), steps_and_strength(folder()));
}

TEST_F(ReportFolder, WatchWaitsOutAHalfCopiedFileAndIgnoresItsOwnOutput) {
  const std::string picture = read_file(folder() / "fight.png");
  write_file(folder() / "fight.png", picture.substr(0, picture.size() / 2));
  // The shell finishes the copy once the watch has complained.
  write_file(scratch / "rest", picture.substr(picture.size() / 2));
  const ProgramRun run = run_program({"/bin/sh", "-c", R"(cd "$1" || exit
    "$0" watch shots --out shots --idle 2 2>log & watch=$!
    until grep -q 'Still watching' log 2>/dev/null; do kill -0 $watch || exit; sleep 0.05; done
    cat rest >>shots/fight.png
    wait $watch)",
                                      built_path("shardwise"), scratch.path()});
  ASSERT_EQ(run.status, 0) << read_file(scratch / "log");
  EXPECT_EQ(record_of(json_at(folder() / "account.json"), "bonus.infantry.attack").at("file").text(), "fight.png");
  EXPECT_EQ(run.out.find("roadmap.html"), run.out.rfind("roadmap.html")) << run.out;
  EXPECT_EQ(read_file(folder() / "fight.png"), picture);
}

TEST(ImportCommand, AFolderWithNothingUsableGivesEachFilesVerdictAndWritesNothing) {
  const ScratchFolder folder;
  write_file(folder / "empty.png", "");
  const ProgramRun run = run_shardwise({"import", folder.path(), "-o", folder / "a.json"});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "empty.png: "));
  EXPECT_FALSE(fs::exists(folder / "a.json"));
}

TEST_F(ReportFolder, SetTiesWhatIsSaidOfAReportToThatReport) {
  EXPECT_TRUE(mentions(run_shardwise({"set", folder(), "report.role=rally"}).out, "report.file: fight.png"));
  const ProgramRun refused = run_shardwise({"set", folder(), "zoe.widgit=3"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_TRUE(mentions(refused.err, "did you mean \"widget\"?"));
}

}  // namespace
}  // namespace shardwise::test
