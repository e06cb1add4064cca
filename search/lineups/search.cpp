#include "search/lineups/search.h"

#include <algorithm>
#include <map>
#include <utility>

#include "search/lineups/neighbours.h"
#include "search/lineups/pruning.h"
#include "search/lineups/tournament.h"
#include "search/lineups/trio_judge.h"
#include "search/troop_splits.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

constexpr ScreenQuota kFinalists{.in_all = 96, .per_trio = 24};
constexpr std::size_t kStandInsTried = 6;
constexpr int kHeatTrials = 64;
constexpr int kMostHeatTrials = 2048;
constexpr int kMostFinalTrials = 3200;
constexpr std::size_t kKeptOfEachClimb = 4;
constexpr int kMostClimbs = 12;

class Search {
 public:
  Search(const SearchRequest& request, Progress& progress)
      : request_(request), space_(request), progress_(progress), tournament_(request, progress) {}

  SearchResult run() {
    Screening screening = screen(request_, space_, kFinalists, progress_);
    if (progress_.stop_requested() && screening.best.size() > request_.shown) screening.best.resize(request_.shown);
    std::vector<Deployment> pool =
        tournament_.race(at_finest_splits(screening.best), {request_.shown, kHeatTrials, kMostHeatTrials}).lineups;
    climb(pool);
    const Standings standings = final_race(pool);

    SearchResult result{request_.role,       request_.troops,          request_.rules,
                        request_.plan.seed,  request_.plan.safe_share, request_.enemies,
                        request_.assumptions};
    result.best = ranked(standings);
    result.best.front().stand_ins = stand_ins_for(standings.lineups.front(), standings.trials);
    result.trios = std::ssize(space_.trios);
    result.joiner_sets = std::ssize(space_.joiner_sets);
    result.splits = std::ssize(split_grid(kScreenStepPercent));
    result.candidates = result.trios * result.joiner_sets * result.splits;
    result.screen_fights = screening.fights;
    result.trials = tournament_.trials_fought();
    result.interrupted = progress_.stop_requested();
    return result;
  }

 private:
  // Each finalist at its best split in steps of 1%.
  std::vector<Deployment> at_finest_splits(const std::vector<Screened>& finalists) const {
    const Battlefield field(request_);
    const std::vector<Split> splits = split_grid(1);
    const TrioJudge::Splits grid = fights_of(request_.troops, splits);
    std::vector<Deployment> lineups(finalists.size());
    progress_.begin("Refining splits", std::ssize(finalists));
    parallel_for(finalists.size(), [&](std::size_t i) {
      Deployment& lineup = lineups[i] = {space_.trios[finalists[i].trio],
                                         space_.joiners_of(space_.joiner_sets[finalists[i].joiner_set])};
      const TrioJudge::Splits as_good =
          TrioJudge(field, lineup.leaders).above(finalists[i].margin - 1, grid, lineup.joiners);
      const SplitFight best = std::ranges::max(as_good, {}, &SplitFight::margin);
      lineup.split = splits[std::ranges::find(grid, best.attacker, &SplitFight::attacker) - grid.begin()];
      progress_.advance();
    });
    return lineups;
  }

  // The screen knows neither luck nor the round on which a skill falls. So the leader is changed one thing at a time
  // under Monte Carlo while that clearly helps, and the pool gains what is found on the way.
  void climb(std::vector<Deployment>& pool) {
    Deployment top = pool.front();
    const std::vector<Deployment> finalists = pool;
    for (int step = 0; step < kMostClimbs && !progress_.stop_requested(); ++step) {
      std::vector<Deployment> field = neighbours_of(top, space_);
      for (const Deployment& other : finalists) field.push_back({other.leaders, other.joiners, top.split});
      const Standings heat = tournament_.race(field, {kKeptOfEachClimb, kHeatTrials / 2, kMostHeatTrials});
      pool.insert(pool.end(), heat.lineups.begin(), heat.lineups.end());
      const Deployment before = std::exchange(
          top, tournament_.race({top, heat.lineups.front()}, {1, heat.trials, heat.trials}).lineups.front());
      if (!tournament_.clearly_beats(top, before, heat.trials)) break;
    }
    for (const Deployment& other : finalists) pool.push_back({other.leaders, other.joiners, top.split});
  }

  // Each set of heroes runs once, at the better of the splits found for it.
  Standings final_race(const std::vector<Deployment>& pool) {
    const int most_trials = std::max(request_.plan.trials, kMostFinalTrials);
    std::map<Deployment, std::vector<Deployment>> by_heroes;
    for (const Deployment& lineup : pool) by_heroes[{lineup.leaders, lineup.joiners}].push_back(lineup);
    std::vector<Deployment> field;
    for (const Deployment& lineup : pool) {
      if (const auto variants = by_heroes.extract({lineup.leaders, lineup.joiners})) {
        field.push_back(tournament_.race(variants.mapped(), {1, request_.plan.trials, most_trials}).lineups.front());
      }
    }
    return tournament_.race(field, {request_.shown, request_.plan.trials, most_trials});
  }

  std::vector<RankedLineup> ranked(const Standings& standings) const {
    std::vector<RankedLineup> best;
    for (const Deployment& lineup : standings.lineups) {
      RankedLineup entry{.rank = static_cast<int>(best.size()) + 1,
                         .lineup = lineup,
                         .troops = troops_of(request_.troops, lineup.split),
                         .worst_enemy = tournament_.worst_enemy(lineup, standings.trials)};
      for (std::size_t enemy = 0; enemy < request_.enemies.size(); ++enemy) {
        entry.by_enemy.push_back(tournament_.showing(lineup, enemy, standings.trials));
      }
      entry.showing = entry.by_enemy[entry.worst_enemy];
      entry.battle = request_.battle_of(lineup, request_.enemies[entry.worst_enemy]);
      if (!best.empty()) {
        RankedLineup& first_of_rank = best[best.back().rank - 1];
        if (!tournament_.clearly_beats(first_of_rank.lineup, lineup, standings.trials)) {
          entry.rank = first_of_rank.rank;
          entry.tied = first_of_rank.tied = true;
        }
      }
      best.push_back(std::move(entry));
    }
    return best;
  }

  std::vector<StandIn> stand_ins_for(const Deployment& best, int trials) {
    std::vector<StandIn> stand_ins;
    for (const Joiner& joiner : best.joiners) {
      const bool done = !stand_ins.empty() && stand_ins.back().missing == joiner.hero;
      if (!done && space_.kinds.size() > 1 && !progress_.stop_requested())
        stand_ins.push_back(stand_in_for(joiner, best, trials));
    }
    return stand_ins;
  }

  StandIn stand_in_for(const Joiner& missing, const Deployment& best, int trials) {
    const std::size_t kind = space_.kind_of(missing);
    LineupSpace without = space_;
    without.trios = {best.leaders};
    std::erase_if(without.joiner_sets, [&](const JoinerSet& set) { return std::ranges::count(set, kind) > 0; });
    std::vector<Deployment> field;
    for (const Screened& entry : screen(request_, without, {kStandInsTried, kStandInsTried}, progress_).best) {
      field.push_back({best.leaders, without.joiners_of(without.joiner_sets[entry.joiner_set]), best.split});
    }
    const Deployment next = tournament_.race(field, {1, std::min(kHeatTrials, trials), trials}).lineups.front();
    tournament_.race({next}, {1, trials, trials});
    StandIn stand_in{
        missing.hero, {}, next.joiners, tournament_.showing(next, tournament_.worst_enemy(next, trials), trials)};
    for (const Joiner& twin : space_.kinds[kind]) {
      if (twin.hero != missing.hero) stand_in.same_skill.push_back(twin.hero);
    }
    return stand_in;
  }

  const SearchRequest& request_;
  LineupSpace space_;
  Progress& progress_;
  Tournament tournament_;
};

}  // namespace

SearchResult search_lineups(const SearchRequest& request, Progress& progress) {
  return Search(request, progress).run();
}

}  // namespace shardwise
