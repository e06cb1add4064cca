#include <map>

#include "game/units.h"
#include "support/files.h"
#include "tests/harness/browser.h"
#include "tests/harness/plain_words.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;
using test::mentions;
using test::run_shardwise;

JsonInput json_file(const fs::path& path) { return JsonInput::parse(read_file(path), path); }
fs::path newcomer() { return test::source_path("fixtures/accounts/newcomer.json"); }

int general_shards_spent(const JsonInput& roadmap) {
  int spent = 0;
  for (const JsonInput& step : roadmap.at("steps").items()) spent += step.at("general_shards").integer(0, 1000000);
  return spent;
}

void expect_readable_when_zoomed(const test::PageVisit& visit) {
  for (const char* faults : {"overflowing", "broken_names"}) {
    EXPECT_EQ(visit.zoomed->at(faults).texts(), std::vector<std::string>{}) << faults;
  }
}

TEST(Roadmap, SamplePlayerIsReadAsLabelledAndPlannedWithinTheBudget) {
  REQUIRE_SHARED();
  const test::ScratchFolder out;
  const fs::path folder = test::shared_path("sample-player");
  const test::ProgramRun run = run_shardwise({"roadmap", folder, "--shards", "600", "--out", out.path(), "--json"});
  ASSERT_EQ(run.status, 0) << run.err;

  std::map<std::string, std::string> stars;
  for (const JsonInput& hero : json_file(out / "account.json").at("heroes").members()) {
    stars[hero.key()] = hero.at("star_step").text();
  }
  EXPECT_EQ(stars, (std::map<std::string, std::string>{{"amadeus", "24"},
                                                       {"jabel", "30"},
                                                       {"saul", "30"},
                                                       {"chenko", "30"},
                                                       {"zoe", "30"},
                                                       {"jaeger", "22"},
                                                       {"amane", "27"},
                                                       {"hilde", "27"},
                                                       {"howard", "30"}}));
  const JsonInput document = JsonInput::parse(run.out, "roadmap");
  const int spent = general_shards_spent(document);
  EXPECT_TRUE(spent > 0 && spent <= 600) << spent;

  const std::string page = read_file(out / "roadmap.html");
  for (const char* figure :
       {"559.8", "546.8", "387.0", "395.0", "604.5", "592.0", "383.0", "316.1", "542.7", "520.4", "545.6", "359.1"}) {
    EXPECT_TRUE(mentions(page, std::string("<b>+") + figure + "%</b> <span class=\"tag read\">"));
  }
  for (const JsonInput& file : document.at("findings").at("files").items()) {
    EXPECT_TRUE(file.at("verdict").text() != "used" || mentions(page, file.at("file").text()))
        << file.at("file").text();
  }
  EXPECT_TRUE(mentions(page, "pvp-stat-bonuses.jpg"));
}

TEST(Roadmap, DemoPageIsSoundAtBothWidthsWhateverTheNames) {
  const test::ScratchFolder scratch;
  const std::string name = test::kMarkupName;
  fs::copy(test::source_path("fixtures/demo"), scratch / name);
  fs::rename(scratch / name / "roster.png", scratch / name / (name + std::string(120, 'W') + ".png"));
  ASSERT_EQ(run_shardwise({"roadmap", scratch / name, "--out", scratch / "out"}).status, 0);
  EXPECT_FALSE(mentions(read_file(scratch / "out/roadmap.html"), scratch.path().string()));

  const test::PageVisit visit = test::visit_page(scratch / "out/roadmap.html");
  test::expect_sound(visit);
  expect_readable_when_zoomed(visit);
  EXPECT_LT(visit.widths.at(0).at("answer_height").integer(100, 9999), 640);
  EXPECT_EQ(test::hard_words_in(visit.widths.at(0).at("text").text()), "");
  for (const JsonInput& found : visit.widths) {
    EXPECT_TRUE(mentions(found.at("text").text(), name + "WWW"));
    EXPECT_GT(found.at("pictures").integer(0, 999), 20);
    const std::vector<JsonInput> stops = found.at("slider").items();
    ASSERT_GT(stops.size(), 4);
    for (const JsonInput& shown : stops) ASSERT_EQ(shown.items().size(), 1);
    EXPECT_TRUE(stops.front().texts()[0].starts_with("0 shards"));
    EXPECT_NE(stops[1].texts(), stops.back().texts());
  }
}

TEST(Roadmap, AWhatIfIsAnnouncedBeforeTheAnswer) {
  const test::ScratchFolder out;
  const test::ProgramRun run = run_shardwise({"roadmap", newcomer(), "--set", "zoe.stars=5", "--out", out.path()});
  const std::string notice = run.out.substr(0, run.out.find('\n'));
  EXPECT_TRUE(mentions(notice, "Zoe's stars"));
  const std::string page = read_file(out / "roadmap.html");
  EXPECT_LT(page.find("caution what-if"), page.find("data-advice"));
  const std::string markdown = read_file(out / "roadmap.md");
  EXPECT_LT(markdown.find("Zoe's stars"), markdown.find("**"));
}

TEST(Roadmap, ReportIsTheSameOnAnyThreadCount) {
  const test::ScratchFolder out;
  for (const char* threads : {"1", "2"}) {
    ASSERT_EQ(run_shardwise({"roadmap", newcomer(), "--threads", threads, "--out", out / threads}).status, 0);
  }
  for (const char* file : {"roadmap.html", "roadmap.md", "account.json"}) {
    EXPECT_TRUE(read_file(out / "1" / file) == read_file(out / "2" / file)) << file;
  }
}

TEST(Roadmap, AccountThatIsPlannedFromIsNeverRewritten) {
  const test::ScratchFolder folder;
  fs::copy(newcomer(), folder / "account.json");
  ASSERT_EQ(run_shardwise({"roadmap", folder / "account.json", "--shards", "5", "--out", folder.path()}).status, 0);
  EXPECT_EQ(read_file(folder / "account.json"), read_file(newcomer()));
}

TEST(Roadmap, NewerAccountInTheOutputFolderIsRefusedUntouched) {
  const test::ScratchFolder out;
  write_file(out / "account.json", R"({"format": 99})");
  const test::ProgramRun run = run_shardwise({"roadmap", newcomer(), "--out", out.path()});
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "account.json"));
  EXPECT_EQ(read_file(out / "account.json"), R"({"format": 99})");
}

TEST(Roadmap, AllianceGetsOneTableAndOneBadSourceStopsNothing) {
  const test::ScratchFolder scratch;
  const std::string name = test::kMarkupName;
  for (const std::string& member : {name, std::string("bo")})
    write_file(scratch / member / "a.json", read_file(newcomer()));
  write_file(scratch / "broken.json", "{");
  const test::ProgramRun run = run_shardwise({"roadmap", scratch / name / "a.json", scratch / "broken.json",
                                              scratch / "bo/a.json", "--out", scratch / "out", "--json"});
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(mentions(run.err, "broken.json: not valid JSON"));

  const std::vector<JsonInput> rows = JsonInput::parse(run.out, "table").at("accounts").items();
  ASSERT_EQ(rows.size(), 3);
  EXPECT_TRUE(rows[1].find("error"));
  EXPECT_EQ(rows[2].at("name").text(), "bo/a");
  EXPECT_TRUE(exists(scratch / "out" / rows[2].at("folder").text() / "roadmap.html"));
  const JsonInput alone =
      JsonInput::parse(run_shardwise({"roadmap", newcomer(), "--out", scratch / "alone", "--json"}).out, "alone");
  EXPECT_EQ(rows[2].at("advice").at("headline").text(), alone.at("advice").at("headline").text());
  EXPECT_TRUE(
      mentions(read_file(scratch / "out" / rows[2].at("folder").text() / "roadmap.html"), "./../../roadmap.html"));
  EXPECT_EQ(rows[2].at("strength").at("after").text(), alone.at("strength").at("after").text());

  const test::PageVisit visit = test::visit_page(scratch / "out/roadmap.html");
  test::expect_sound(visit);
  expect_readable_when_zoomed(visit);
  EXPECT_TRUE(mentions(visit.widths.at(0).at("text").text(), name));
}

TEST(CommandLine, ExitStatusTellsBadInputFromWrongUsage) {
  EXPECT_EQ(run_shardwise({"roadmap", "/no/such/file"}).status, 1);
  EXPECT_EQ(run_shardwise({"roadmap"}).status, 2);
  EXPECT_EQ(run_shardwise({"roadmap", newcomer(), "--shards", "-5"}).status, 2);
  EXPECT_EQ(run_shardwise({"raodmap"}).status, 2);
}

TEST(CommandLine, HelpGivesAnExampleOfEachCommand) {
  const std::string help = run_shardwise({"--help"}).out;
  for (const auto& file : fs::directory_iterator(test::source_path("cli/commands"))) {
    EXPECT_TRUE(mentions(help, "\n  shardwise " + file.path().stem().string()));
  }
}

}  // namespace
}  // namespace shardwise
