// Every command through the command line, on a small and a large input. Prints the table of docs/speed.md.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "support/files.h"
#include "tests/harness/cost.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

struct Run {
  std::string input;
  Words arguments;
};

struct Row {
  Run small;
  Run large;
};

// The median of up to five runs; a slow command gets fewer.
std::string time_of(const Run& run) {
  constexpr std::size_t kMostRuns = 5;
  constexpr double kEnoughSeconds = 3;
  Words command{test::built_path("shardwise")};
  command.append_range(run.arguments);
  std::vector<double> seconds;
  for (double spent = 0; seconds.size() < kMostRuns && spent < kEnoughSeconds;) {
    spent += seconds.emplace_back(test::cost_of(command).wall_seconds);
  }
  std::ranges::sort(seconds);
  const double median = seconds[seconds.size() / 2];
  return median < 1 ? fmt::format("{:.0f} ms", 1000 * median) : fmt::format("{:.1f} s", median);
}

Words with_files_of(Words words, const fs::path& folder) {
  for (const auto& file : fs::directory_iterator(folder)) words.push_back(file.path());
  return words;
}

// The account with every piece known, and a few months' materials.
void write_stocked(const fs::path& account, const fs::path& copy) {
  write_file(copy, read_file(account));
  Words set{test::built_path("shardwise"),
            "set",
            copy,
            "governor_gear=gold T2 1",
            "charms=7",
            "gear_xp=250000",
            "forgehammers=1500",
            "mithril=40",
            "mythic_gear=20",
            "satin=600000",
            "thread=5000",
            "vision=1200",
            "charm_guides=4000",
            "charm_designs=5000"};
  int level = 40;
  for (const char* line : {"infantry", "cavalry", "archer"}) {
    for (const char* slot : {"helm", "gloves", "chest", "boots"}) {
      level += 5;
      set.push_back(fmt::format("gear.{}.{}=mythic +{} mastery {}", line, slot, level, level / 10));
    }
  }
  test::cost_of(set);
}

void measure() {
  const test::ScratchFolder scratch;
  const auto fixture = [](const std::string& name) { return test::source_path("fixtures/" + name).string(); };
  const auto shared = [](const std::string& name) { return test::shared_path(name).string(); };
  const std::string newcomer = fixture("accounts/newcomer.json");
  const std::string leader = fixture("accounts/rally-leader.json");
  const std::string everything = shared("accounts/gen7-everything.json");
  const std::string skirmish = fixture("battles/skirmish.json");
  const std::string rally = fixture("battles/rally.json");
  const std::string out = scratch / "out";

  constexpr int kAllianceSize = 100;
  const Words members{newcomer, leader, shared("accounts/gen2-free.json"), shared("accounts/gen4-spender.json")};
  for (int i = 0; i < kAllianceSize; ++i) {
    write_file(scratch / fmt::format("alliance/{}.json", i), read_file(members[i % members.size()]));
  }
  fs::copy(newcomer, scratch / "own.json");
  write_stocked(everything, scratch / "stocked.json");
  fs::copy(fixture("demo"), scratch / "demo");
  const std::string records = read_file(shared("battles/battles.jsonl"));
  write_file(scratch / "one.jsonl", records.substr(0, records.find('\n')));

  const std::vector<Row> rows{
      {{"a newcomer's account", {"roadmap", newcomer, "-o", out}},
       {"100 accounts", with_files_of({"roadmap", "-o", out}, scratch / "alliance")}},
      {{"7 real screenshots", {"roadmap", shared("sample-player"), "--shards", "600", "-o", out}},
       {"a rally leader, 5,000 shards", {"roadmap", leader, "--shards", "5000", "-o", out}}},
      {{"34 heroes", {"roadmap", everything, "-o", out}},
       {"34 heroes, 36 pieces, every material", {"roadmap", scratch / "stocked.json", "-o", out}}},
      {{"a newcomer's account", {"rank", newcomer}}, {"generation 8's tier list", {"rank", "--generation", "8"}}},
      {{"a newcomer's account", {"why", "jabel", newcomer}},
       {"a rally leader, 5,000 shards", {"why", "jabel", leader, "--shards", "5000"}}},
      {{"a newcomer's account", {"bear", newcomer}}, {"34 heroes", {"bear", everything}}},
      {{"34 heroes", {"upgrades", everything}},
       {"34 heroes, 36 pieces, every material", {"upgrades", scratch / "stocked.json"}}},
      {{"two accounts", {"compare", newcomer, leader}},
       {"34 heroes, two what-ifs", {"compare", everything, "--first", "tier=10", "--second", "truegold=4"}}},
      {{"one report", {"read", shared("sample-player/pvp-stat-bonuses.jpg")}},
       {"63 screenshots", {"read", shared("screenshots")}}},
      {{"the demo", {"import", fixture("demo"), "-o", scratch / "a.json"}},
       {"7 real screenshots", {"import", shared("sample-player"), "-o", scratch / "b.json"}}},
      {{"an account file", {"set", scratch / "own.json", "shards=600"}},
       {"a folder", {"set", scratch / "demo", "zoe.widget=3"}}},
      {{"a portrait", {"teach", "zoe", shared("portraits/heroes/zoe.webp"), "--into", scratch / "demo"}},
       {"a card",
        {"teach", "zoe", shared("sample-player/deploy-hero-cards-2.png"), "--card", "1", "--into", scratch / "demo"}}},
      {{"a rally, 200 trials", {"fight", rally, "--trials", "200"}},
       {"2,000,000 trials", {"fight", rally, "--trials", "2000000"}}},
      {{"a newcomer, solo", {"counter", newcomer, "--against", skirmish, "--solo"}},
       {"34 heroes against a rally", {"counter", everything, "--against", rally}}},
      {{"a newcomer, solo", {"defend", newcomer, "--against", skirmish, "--solo"}},
       {"34 heroes against a rally", {"defend", everything, "--against", rally}}},
      {{"a skirmish, 1% steps", {"splits", skirmish}}, {"a rally, steps of 500", {"splits", rally, "--step", "500"}}},
      {{"a skirmish", {"sweep", skirmish, "--vary", "troops"}},
       {"a rally, 200 points", {"sweep", rally, "--vary", "archer.attack", "--points", "200"}}},
      {{"12 attempts", {"odds", "--attempts", "12", "--chance", "25%"}},
       {"1,000,000 attempts", {"odds", "--attempts", "1000000", "--chance", "25%"}}},
      {{"as text", {"rules"}}, {"as JSON", {"rules", "--json"}}},
      {{"one battle", {"validate", scratch / "one.jsonl"}},
       {"93 set-ups", {"validate", shared("battles/battles.jsonl")}}},
  };

  fmt::print("| Command | Small input | Time | Large input | Time |\n|---|---|--:|---|--:|\n");
  for (const auto& [small, large] : rows) {
    fmt::print("| `{}` | {} | {} | {} | {} |\n", small.arguments[0], small.input, time_of(small), large.input,
               time_of(large));
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace shardwise

int main() try { shardwise::measure(); } catch (const std::exception& error) {
  std::fprintf(stderr, "commands_speed: %s\n", error.what());
  return 1;
}
