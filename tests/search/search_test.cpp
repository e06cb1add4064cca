#include "search/lineups/search.h"

#include <oneapi/tbb/global_control.h>

#include "engine/rolled/trial_summary.h"
#include "search/lineups/joiner_pool.h"
#include "tests/harness/testing.h"
#include "tests/search/hidden_enemies.h"
#include "tests/search/small_searches.h"

namespace shardwise {
namespace {

SearchResult searched(const SearchRequest& request) {
  Progress progress;
  return search_lineups(request, progress);
}

SearchRequest quick_search(std::uint64_t seed) {
  SearchRequest request = test::small_search(seed, 4, 3);
  request.shown = 3;
  return request;
}

TEST(Pruning, FindsWhatExhaustiveSearchFinds) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const SearchRequest request = test::small_search(seed);
    const LineupSpace space(request);
    std::vector<double> expected = test::exhaustive_margins(request, space);
    expected.resize(3);
    EXPECT_EQ(test::pruned_margins(request, space, 3), expected) << "seed " << seed;
    EXPECT_EQ(test::pruned_margins(request, space, 1).front(), expected.front()) << "seed " << seed;
  }
}

TEST(LineupSpace, HasEmptySlotsAndMergesJoinersWithTheSameSkill) {
  SearchRequest request;
  for (const char* name : {"zoe", "howard", "seth", "jabel", "gordon", "quinn"})
    request.holdings.heroes[hero_named(name).id];
  request.joiners = parse_joiner_pool("Chenko, yeonwoo, howard, quinn, amane").listed;
  const LineupSpace space(request);
  EXPECT_EQ(space.trios.size(), 4 * 3 * 2);
  EXPECT_EQ(space.joiner_sets.size(), 15);  // Absy Labs' count for these five
}

TEST(JoinerPool, BadListsAreRefusedWithTheCause) {
  const auto refusal = [](const char* typed) { return test::refusal_of([&] { parse_joiner_pool(typed); }); };
  EXPECT_TRUE(test::mentions(refusal("diana"), "does nothing"));
  EXPECT_TRUE(test::mentions(refusal("amane,amane:4"), "twice"));
  EXPECT_TRUE(test::mentions(refusal("chenco"), "chenco"));
  EXPECT_TRUE(test::mentions(refusal("saul:6"), "5"));
}

TEST(Search, ShowsWhatItsOwnBattlesGiveBestFirst) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const SearchRequest request = quick_search(seed);
    const SearchResult result = searched(request);
    ASSERT_EQ(result.best.size(), 3);
    for (const RankedLineup& ranked : result.best) {
      const TrialSummary trials =
          summarise(run_trials(compile(ranked.battle, request.rules), request.plan.seed, ranked.odds.trials));
      const double attack_wins = trials.sides[Side::Attacker].win_rate;
      EXPECT_NEAR(ranked.odds.win_rate, request.role == Role::Defender ? 1 - attack_wins : attack_wins, 1e-9);
      EXPECT_NEAR(ranked.odds.mean_losses.own,
                  request.troops.value - total_of(trials.sides[request.own_side()].mean_survivors), 1e-6);
      EXPECT_GE(ranked.odds.trials, kDefaultTrials);
    }
    EXPECT_TRUE(std::ranges::is_sorted(result.best, {}, [](const RankedLineup& ranked) {
      return std::pair(-ranked.odds.win_rate, ranked.odds.mean_losses.own);
    }));
  }
}

TEST(Search, ALineupIsJudgedByItsWorstEnemy) {
  SearchRequest request = quick_search(1);
  request.enemies.resize(1);
  Enemy giant = request.enemies[0];
  for (Squad& squad : giant.plausible[0].squads) squad.count.value *= 20;
  for (Squad& squad : request.enemies[0].plausible[0].squads) squad.count.value /= 50;
  request.enemies.push_back(giant);
  const RankedLineup best = searched(request).best.front();
  EXPECT_EQ(best.by_enemy[0].win_rate, 1);
  EXPECT_EQ(best.odds.win_rate, 0);
  EXPECT_EQ(best.battle.defender, giant.likeliest());
}

TEST(Search, LineupsThatFightAlikeAreTied) {
  SearchRequest request = quick_search(0);
  request.holdings.heroes = {{hero_named("seth").id, {.star_step{30}}}, {hero_named("forrest").id, {.star_step{30}}}};
  const SearchResult result = searched(request);
  EXPECT_TRUE(result.best[0].tied && result.best[1].tied);
  EXPECT_EQ(result.best[1].rank, 1);
  EXPECT_EQ(result.best[2].rank, 3);
}

TEST(Search, AStandInDoesWithoutTheMissingJoiner) {
  SearchRequest request = quick_search(1);
  request.joiners = parse_joiner_pool("chenko,yeonwoo,fahd:1").listed;
  const StandIn stand_in = searched(request).best.front().stand_ins.at(0);
  EXPECT_EQ(stand_in.missing, hero_named("chenko").id);
  EXPECT_EQ(stand_in.same_skill, std::vector{hero_named("yeonwoo").id});
  EXPECT_EQ(stand_in.joiners, std::vector<Joiner>(4, request.joiners.back()));
}

TEST(Search, ThreadsDoNotChangeTheResult) {
  const SearchRequest request = quick_search(4);
  const SearchResult on_all = searched(request);
  const tbb::global_control one_thread(tbb::global_control::max_allowed_parallelism, 1);
  const SearchResult on_one = searched(request);
  EXPECT_TRUE(std::ranges::equal(on_all.best, on_one.best, {}, &RankedLineup::lineup, &RankedLineup::lineup));
  EXPECT_EQ(on_all.expected_fights, on_one.expected_fights);
  EXPECT_EQ(on_all.trials, on_one.trials);
}

// Hardly any infantry is the cheapest way to crush a small army, and the first to fail against a large one.
TEST(Search, OfSureWinsItPrefersTheOneThatSurvivesALargerEnemy) {
  const Fighter army = make_fighter(usual_holdings(3, usual_stars()), {{}, {}, troops_of({100'000}, {{60, 20, 20}})});
  SearchRequest request{.given = {army}, .role = Role::Solo, .troops = {300'000}, .enemies = {{"", {army}}}};
  const Deployment chosen = searched(request).best.front().lineup;
  const auto losses = [&](const Split& split) { return odds_of(request, {.split = split}, 64).mean_losses.own; };
  const Deployment cheapest{.split = std::ranges::min(split_grid(5), {}, losses)};
  EXPECT_EQ(odds_of(request, chosen, 500).win_rate, 1);
  EXPECT_EQ(odds_of(request, cheapest, 500).win_rate, 1);
  const SearchRequest surprised = with_larger_enemies(request, 2.9);
  EXPECT_GT(odds_of(surprised, chosen, 500).win_rate, odds_of(surprised, cheapest, 500).win_rate + 0.2);
}

TEST(Search, SendsNoMoreOfAClassThanIsOwned) {
  SearchRequest request = quick_search(0);
  const Troops few{request.troops.value / 20};
  request.limits = {{few, std::nullopt, few}};
  for (const RankedLineup& ranked : searched(request).best) {
    EXPECT_LE(ranked.troops[TroopClass::Infantry], few);
    EXPECT_LE(ranked.troops[TroopClass::Archer], few);
    EXPECT_GE(ranked.lineup.split[TroopClass::Cavalry], 90);
    EXPECT_EQ(total_of(troops_of(ranked.battle.attacker)), request.troops);
  }
}

// tests/speed/hidden_enemies.cpp fights 200 of these.
TEST(Search, HoldsAgainstHeroesThatItWasNotShown) {
  test::RevealedTotals totals;
  for (std::uint64_t seed = 0; seed < 20; ++seed) totals.add(test::fight_hidden_enemy(seed));
  EXPECT_GT(totals.ours, totals.usual);
  EXPECT_EQ(totals.far_below_usual, 0);
  EXPECT_GE(totals.in_range, 18);
  EXPECT_LT(totals.range_width, 0.85 * totals.fights);
}

TEST(Search, AnInterruptionStillGivesALineup) {
  struct Impatient final : Progress {
    bool stop_requested() const override { return true; }
  } progress;
  const SearchResult result = search_lineups(quick_search(1), progress);
  EXPECT_TRUE(result.interrupted);
  EXPECT_FALSE(result.best.empty());
}

}  // namespace
}  // namespace shardwise
