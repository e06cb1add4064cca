// One account, kept whole and private: what the program writes, and what it never does.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/files.h"
#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

namespace fs = std::filesystem;

JsonInput json_of(const ProgramRun& run) { return JsonInput::parse(run.out, run.err); }

class OwnFiles : public ::testing::Test {
 protected:
  // One hero is quick to plan.
  fs::path account(const std::string& name, int shards = 10) const {
    write_file(scratch / name,
               fmt::format(R"({{"generation": 2, "shards": {}, "heroes": {{"zoe": {{"stars": 2}}}}}})", shards));
    return scratch / name;
  }

  ProgramRun roadmap(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"roadmap", "--out", out(), "--json"});
    return run_shardwise(arguments);
  }

  fs::path out() const { return scratch / "out"; }
  JsonInput saved() const { return JsonInput::parse(read_file(out() / "account.json"), "saved"); }

  ScratchFolder scratch;
};

TEST_F(OwnFiles, A3AWhatIfIsNeverSavedAndTheReportSaysSoFirst) {
  ASSERT_EQ(roadmap({account("me.json"), "--set", "zoe.stars=4", "--shards", "77"}).status, 0);
  EXPECT_EQ(saved().at("heroes").at("zoe").at("star_step").text(), "12");
  EXPECT_EQ(saved().at("general_shards").at("mythic").text(), "77");
  EXPECT_TRUE(mentions(read_file(out() / "roadmap.md").substr(0, 300), "hat-if"));
  EXPECT_TRUE(mentions(read_file(out() / "roadmap.html"), "hat-if"));
}

TEST_F(OwnFiles, A4OnlyOneAccountIsEverComparedWithItself) {
  ASSERT_EQ(roadmap({account("me.json", 4321)}).status, 0);
  // Time could have made this of the first, so only the source tells them apart.
  EXPECT_FALSE(json_of(roadmap({account("friend/me.json", 15)})).at("findings").find("changes"));
  for (const char* file : {"roadmap.html", "roadmap.md"}) EXPECT_FALSE(mentions(read_file(out() / file), "4,321"));

  const JsonInput again = json_of(roadmap({account("friend/me.json", 25)}));
  EXPECT_EQ(again.at("findings").at("changes").items().size(), 1U);
}

TEST_F(OwnFiles, A5AMembersFolderNeverChangesHands) {
  const auto folders = [&](const std::vector<std::string>& sources) {
    std::map<std::string, std::string> by_name;
    for (const JsonInput& row : json_of(roadmap(sources)).at("accounts").items()) {
      by_name[row.at("name").text()] = row.at("folder").text();
    }
    return by_name;
  };
  const auto before = folders({account("나.json"), account("다.json")});
  const auto after = folders({account("가.json"), account("나.json"), account("다.json")});
  for (const auto& [name, folder] : before) {
    EXPECT_EQ(after.at(name), folder);
    EXPECT_NE(after.at("가"), folder);
  }
  EXPECT_NE(before.at("나"), before.at("다"));
}

TEST_F(OwnFiles, A6WhatIsMadeForSharingNamesOnlyThePicturesThatItUsed) {
  fs::copy(source_path("fixtures/demo"), scratch / "shots");
  write_file(scratch / "shots/Passport Jane Doe.pdf", "%PDF-1.7\n");
  write_file(scratch / "shots/Jane Doe's scan.png", "not a picture");
  write_file(scratch / "shots/.Jane Doe", "x");
  ASSERT_EQ(roadmap({scratch / "shots"}).status, 0);
  for (const char* file : {"roadmap.html", "roadmap.md", "account.json"}) {
    EXPECT_FALSE(mentions(read_file(out() / file), "Jane Doe")) << file;
  }
  EXPECT_TRUE(mentions(read_file(out() / "roadmap.html"), "roster.png"));
}

TEST_F(OwnFiles, A7AnEditMadeDuringARunIsKept) {
  ASSERT_EQ(roadmap({account("me.json")}).status, 0);
  // A run has planned this, and is about to save it.
  const std::string planned = read_file(out() / "account.json");
  ASSERT_EQ(run_shardwise({"set", out() / "account.json", "zoe.widget=7"}).status, 0);
  const std::string edited = read_file(out() / "account.json");
  save(out(), {{"account.json", planned}});
  EXPECT_EQ(read_file(out() / "account.kept-1.json"), edited);
}

TEST_F(OwnFiles, A8NothingThatWeDidNotWriteIsLost) {
  fs::copy(source_path("fixtures/battles/skirmish.json"), scratch / "b.json");
  const std::string battle = read_file(scratch / "b.json");
  fs::create_symlink("b.json", scratch / "link.svg");
  for (const char* target : {"b.json", "link.svg"}) {
    EXPECT_EQ(run_shardwise({"splits", scratch / "b.json", "--svg", scratch / target}).status, 1);
    EXPECT_EQ(read_file(scratch / "b.json"), battle);
  }

  write_file(out() / "roadmap.md", "my notes");
  ASSERT_EQ(roadmap({account("me.json")}).status, 0);
  EXPECT_EQ(read_file(out() / "roadmap.kept-1.md"), "my notes");
  ASSERT_EQ(roadmap({account("me.json", 50)}).status, 0);
  EXPECT_FALSE(fs::exists(out() / "roadmap.kept-2.md"));

  const std::string annotated = "A note of mine.\n" + read_file(out() / "roadmap.md");
  write_file(out() / "roadmap.md", annotated);
  ASSERT_EQ(roadmap({account("me.json")}).status, 0);
  EXPECT_EQ(read_file(out() / "roadmap.kept-2.md"), annotated);
}

TEST_F(OwnFiles, A8NoCopyIsMoreOpenThanItsOriginal) {
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  write_file(scratch / "me.json", "// mine\n" + read_file(account("me.json")));
  fs::permissions(scratch / "me.json", kPrivate);
  ASSERT_EQ(run_shardwise({"set", scratch / "me.json", "tier=9"}).status, 0);
  ASSERT_EQ(roadmap({scratch / "me.json"}).status, 0);
  for (const char* file : {"me.json", "me.kept-1.json", "out/account.json"}) {
    EXPECT_EQ(fs::status(scratch / file).permissions(), kPrivate) << file;
  }
}

TEST_F(OwnFiles, A9AnAccountTypedAmongTheScreenshotsIsUsedAndNeverReplaced) {
  write_file(scratch / "shots/fight.png", read_file(source_path("fixtures/demo/report-stats.png")));
  const std::string typed = read_file(account("shots/account.json", 33));
  const JsonInput result = json_of(run_shardwise({"roadmap", scratch / "shots", "--out", scratch / "shots", "--json"}));
  EXPECT_TRUE(result.at("verdicts").find("zoe"));
  EXPECT_EQ(read_file(scratch / "shots/account.json"), typed);
}

TEST_F(OwnFiles, A16APathIsAPath) {
  account("[ABC] Bob [K123]");
  const ProgramRun run = run_program({"/bin/sh", "-c", R"(cd "$1" && exec "$0" roadmap '[ABC] Bob [K123]' -o '[a,b]')",
                                      built_path("shardwise"), scratch.path()});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(fs::exists(scratch / "[a,b]/roadmap.html"));

  fs::create_symlink("elsewhere/map.svg", scratch / "link.svg");
  ASSERT_EQ(
      run_shardwise({"splits", source_path("fixtures/battles/skirmish.json"), "--svg", scratch / "link.svg"}).status,
      0);
  EXPECT_TRUE(fs::is_symlink(scratch / "link.svg"));
  EXPECT_TRUE(mentions(read_file(scratch / "elsewhere/map.svg"), "<svg"));
}

TEST_F(OwnFiles, A17AWatchSeesAHeroWhoIsTaughtBesideIt) {
  write_file(scratch / "shots/roster.png", read_file(source_path("fixtures/demo/roster.png")));
  write_file(scratch / "shots/corrections.json", R"({"howard.stars": 1})");
  const ProgramRun run =
      run_program({"/bin/sh", "-c", R"(cd "$1" || exit
    export XDG_DATA_HOME="$PWD/data"
    "$0" watch shots --out out --idle 60 & watch=$!
    trap 'kill $watch' EXIT
    await() { until grep -q "$1" out/account.json 2>/dev/null; do kill -0 $watch || exit; sleep 0.05; done; }
    await howard
    grep -q '"zoe"' out/account.json && exit 3
    mkdir -p data/shardwise && cp "$2" data/shardwise/
    await '"zoe"')",
                   built_path("shardwise"), scratch.path(), source_path("fixtures/demo/taught-heroes.json")});
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST_F(OwnFiles, A18AFileOfAnotherKindGetsOneLineThatSaysWhatItIs) {
  using namespace std::string_literals;
  write_file(scratch / "a.zip", "PK\3\4"s + std::string(3000, '\n'));
  write_file(scratch / "a.mp4", "\0\0\0\x18"s + "ftypmp42" + std::string(3000, '\n'));
  write_file(scratch / "a.json", read_file(source_path("fixtures/demo/roster.png")));
  for (const auto& [file, kind] : {std::pair{"a.zip", "zip"}, {"a.mp4", "video"}, {"a.json", "picture"}}) {
    for (const char* command : {"rank", "validate", "fight", "set"}) {
      if (kind == "picture"s && (command == "fight"s || command == "validate"s)) continue;  // these take pictures
      const ProgramRun run = run_shardwise({command, scratch / file});
      EXPECT_EQ(run.status, 1);
      EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << command << run.err;
      EXPECT_TRUE(mentions(run.err.substr(run.err.find(file) + 5), kind)) << command;
    }
  }
}

}  // namespace
}  // namespace shardwise::test
