// The CPU time of `bear` beside that of a roadmap, on one thread, for an account that owns every hero.
#include <fmt/core.h>

#include <string>
#include <vector>

#include "tests/harness/cost.h"
#include "tests/harness/testing.h"

int main() {
  using namespace shardwise::test;
  const ScratchFolder out;
  for (const char* account : {"accounts/gen7-everything.json", "faults/accounts/all-at-zero.json"}) {
    const auto milliseconds = [&](std::vector<std::string> command) {
      command.insert(command.begin(), built_path("shardwise"));
      command.insert(command.end(), {shared_path(account), "--threads", "1"});
      return 1000 * cost_of(command).cpu_seconds;
    };
    const double roadmap = milliseconds({"roadmap", "--out", out.path()});
    const double plenty = milliseconds({"bear"});
    const double scarce = milliseconds({"bear", "--marches", "8", "--set", "troops.archer.owned=200000", "--set",
                                        "troops.cavalry.owned=200000", "--set", "troops.infantry.owned=200000"});
    fmt::print("{}: roadmap {:.0f} ms; bear {:.0f} ms, or {:.0f} ms with 8 marches and scarce troops\n", account,
               roadmap, plenty, scarce);
  }
}
