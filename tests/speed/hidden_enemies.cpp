// How `counter` and `defend` do against enemies whose heroes and joiners they were not shown. The arguments are the
// number of seeded matchups and the first seed. It fails if a target is missed.
#include "tests/search/hidden_enemies.h"

#include <fmt/core.h>

#include <cstdio>
#include <exception>
#include <vector>

#include "support/parallel.h"
#include "support/text.h"

int main(int argc, char** argv) try {
  using namespace shardwise;
  std::vector<test::RevealedFight> fights(argc > 1 ? parse_count(argv[1], 1, 100'000) : 200);
  const std::int64_t first = argc > 2 ? parse_count(argv[2], 0, 1'000'000) : 0;
  parallel_for(fights.size(), [&](std::size_t i) { fights[i] = test::fight_hidden_enemy(first + i); });
  test::RevealedTotals totals;
  for (const test::RevealedFight& fight : fights) {
    const test::RevealedTotals before = totals;
    totals.add(fight);
    if (totals.in_range > before.in_range && totals.far_below_usual == before.far_below_usual) continue;
    fmt::print("  seed {}: {:.3f}, stated as {:.3f} to {:.3f}; the usual split {:.3f}\n", first + before.fights,
               fight.ours, fight.stated.low, fight.stated.high, fight.usual);
  }
  const double count = totals.fights;
  fmt::print("{} matchups: ours wins {:.1f}% and the usual split {:.1f}%; more than 5 points below it in {}\n", count,
             100 * totals.ours / count, 100 * totals.usual / count, totals.far_below_usual);
  fmt::print("The stated range holds the true chance in {}, and is {:.0f} points wide on average\n", totals.in_range,
             100 * totals.range_width / count);
  return totals.ours > totals.usual && totals.far_below_usual < 0.03 * count && totals.in_range >= 0.9 * count ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "hidden_enemies: %s\n", error.what());
  return 1;
}
