#include "search/lineups/search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "benchmark/usual.h"
#include "search/lineups/neighbours.h"
#include "search/lineups/pruning.h"
#include "search/lineups/tournament.h"
#include "search/lineups/trio_judge.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

// More are shortlisted when more are to be shown.
constexpr ShortlistQuota kLeastFinalists{.in_all = 30, .per_trio = 10};
constexpr int kRefiningStepPercent = 4;
constexpr int kHeatTrials = 64;
constexpr int kMostHeatTrials = 1024;
constexpr int kMostFinalTrials = 2048;
constexpr std::size_t kKeptOfEachClimb = 3;
constexpr int kMostClimbs = 12;
constexpr std::size_t kReplacementsNamed = 2;

// A fight is nearly always won against an enemy this much smaller than the one that would make it even.
constexpr double kSureLead = 1.15;
// What looks like one march may turn out to be a rally of them all.
constexpr double kMostScale = 16;

// How many times its troops the enemy could have, and still lose to a good lineup nearly always. At least 1.
double scale_of_sure_win(SearchRequest request, LineupSpace space) {
  constexpr int kHalvings = 6;
  for (Enemy& enemy : request.enemies) enemy.plausible.resize(1);
  space.trios.resize(1);
  Progress silent;
  const ShortlistEntry good = shortlist(with_larger_enemies(request, kSureLead), space, {}, silent).best.front();
  if (good.margin <= 0) return 1;
  const std::vector<Joiner> joiners = space.joiners_of(space.joiner_sets[good.joiner_set]);
  const TrioJudge::Splits grid = request.fights_at(split_grid(kCoarseStepPercent));
  const auto wins_at = [&](double scale) {
    const SearchRequest larger = with_larger_enemies(request, scale * kSureLead);
    const Battlefield field(larger);
    return !TrioJudge(field, space.trios.front()).above(0, grid, joiners).empty();
  };
  if (wins_at(kMostScale)) return kMostScale;
  Interval scale{1, kMostScale};
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = std::sqrt(scale.low * scale.high);
    (wins_at(middle) ? scale.low : scale.high) = middle;
  }
  return scale.low;
}

// Those of the 1% grid within a refining step of a split.
std::vector<Split> splits_near(const Split& centre) {
  std::vector<Split> near;
  const auto& [infantry, cavalry, archers] = centre.values;
  for (int more_infantry = 1 - kRefiningStepPercent; more_infantry < kRefiningStepPercent; ++more_infantry) {
    for (int more_cavalry = 1 - kRefiningStepPercent; more_cavalry < kRefiningStepPercent; ++more_cavalry) {
      const Split split{{infantry + more_infantry, cavalry + more_cavalry, archers - more_infantry - more_cavalry}};
      if (std::ranges::min(split) >= 0) near.push_back(split);
    }
  }
  return near;
}

class Search {
 public:
  Search(const SearchRequest& request, Progress& progress)
      : asked_(request),
        space_(request),
        scale_(scale_of_sure_win(request, space_)),
        request_(with_larger_enemies(request, scale_)),
        progress_(progress),
        tournament_(request_, progress),
        least_trials_(in_whole_turns(request.plan.trials, request.most_battles())),
        most_trials_(std::max(least_trials_, kMostFinalTrials)) {
    if (scale_ > 1) at_true_size_.emplace(asked_, progress);
  }

  SearchResult run() {
    const ShortlistQuota quota{std::max(kLeastFinalists.in_all, 2 * request_.shown),
                               std::max(kLeastFinalists.per_trio, request_.shown)};
    Shortlisted found = shortlist(request_, space_, quota, progress_);
    if (progress_.stop_requested() && found.best.size() > request_.shown) found.best.resize(request_.shown);
    // Some sure wins are dropped at the end, so more of them run.
    const std::size_t places = request_.shown + (scale_ > 1 ? (request_.shown + 1) / 2 : 0);
    const std::vector<Deployment> finalists =
        tournament_.race(at_finest_splits(found.best), {places, kHeatTrials, kMostHeatTrials / 2}).lineups;
    Standings standings = final_race(climb(finalists), places);
    if (at_true_size_) standings = by_true_odds(standings);

    SearchResult result{.trios = std::ssize(space_.trios),
                        .joiner_sets = std::ssize(space_.joiner_sets),
                        .splits = std::ssize(split_grid(kCoarseStepPercent)),
                        .expected_fights = found.fights,
                        .enemy_scale = scale_,
                        .best = ranked(standings)};
    result.candidates = result.trios * result.joiner_sets * result.splits;
    result.best.front().stand_ins = stand_ins_for(standings.lineups.front(), standings.trials);
    result.trials = tournament_.trials_fought() + (at_true_size_ ? at_true_size_->trials_fought() : 0);
    result.interrupted = progress_.stop_requested();
    return result;
  }

 private:
  // The one whose figures are shown.
  Tournament& true_tournament() { return at_true_size_ ? *at_true_size_ : tournament_; }

  // Each finalist at its best split against the likeliest enemies, in steps of 1%.
  std::vector<Deployment> at_finest_splits(const std::vector<ShortlistEntry>& finalists) const {
    const Battlefield field(request_);
    const std::vector<Split> grid = split_grid(kRefiningStepPercent);
    std::vector<Deployment> lineups(finalists.size());
    progress_.begin("refining", std::ssize(finalists));
    parallel_for(finalists.size(), [&](std::size_t i) {
      Deployment& lineup = lineups[i] = {space_.trios[finalists[i].trio],
                                         space_.joiners_of(space_.joiner_sets[finalists[i].joiner_set])};
      TrioJudge judge(field, lineup.leaders);
      const auto best_of = [&](const std::vector<Split>& splits) {
        const TrioJudge::Splits fought = judge.above(-HUGE_VAL, request_.fights_at(splits), lineup.joiners);
        return splits[std::ranges::max_element(fought, {}, &SplitFight::margin) - fought.begin()];
      };
      lineup.split = request_.possible(best_of(splits_near(best_of(grid))));
      progress_.advance();
    });
    return lineups;
  }

  // The shortlist knows neither luck, nor the round on which a skill falls, nor any enemy but the likeliest. So the
  // leader is changed one thing at a time under Monte Carlo while that clearly helps. Gives it first, then the rest.
  std::vector<Deployment> climb(const std::vector<Deployment>& finalists) {
    Deployment top = finalists.front();
    std::vector<Deployment> pool = finalists;
    for (int step = 0; step < kMostClimbs && !progress_.stop_requested(); ++step) {
      std::vector<Deployment> field = neighbours_of(top, space_);
      for (const Deployment& other : finalists) field.push_back({other.leaders, other.joiners, top.split});
      for (const Split& usual : usual_formations(request_.own_side())) {
        field.push_back({top.leaders, top.joiners, usual});
      }
      for (Deployment& lineup : field) lineup.split = request_.possible(lineup.split);
      const Standings heat = tournament_.race(field, {kKeptOfEachClimb, kHeatTrials / 2, kMostHeatTrials});
      pool.append_range(heat.lineups);
      const Deployment before = std::exchange(
          top, tournament_.race({top, heat.lineups.front()}, {1, heat.trials, heat.trials}).lineups.front());
      if (!tournament_.clearly_beats(top, before, heat.trials)) break;
    }
    pool.insert(pool.begin(), top);
    for (const Deployment& other : finalists) pool.push_back({other.leaders, other.joiners, top.split});
    return pool;
  }

  // Other heroes at the leader's split, if they fight exactly as it does. A shorter race could give them a worse split.
  std::optional<Deployment> twin_of(const Deployment& leader, const Deployment& other) {
    constexpr int kTrials = kMostHeatTrials / 4;
    Deployment twin{other.leaders, other.joiners, leader.split};
    tournament_.fight(std::vector{leader, twin}, kTrials);
    if (tournament_.totals(leader, kTrials) != tournament_.totals(twin, kTrials)) return std::nullopt;
    return twin;
  }

  // Each set of heroes runs once, at the better of the splits found for it.
  Standings final_race(const std::vector<Deployment>& pool, std::size_t places) {
    std::map<Deployment, std::vector<Deployment>> by_heroes;
    for (const Deployment& lineup : pool) by_heroes[{lineup.leaders, lineup.joiners}].push_back(lineup);
    std::vector<Deployment> field;
    for (const Deployment& lineup : pool) {
      if (const auto variants = by_heroes.extract({lineup.leaders, lineup.joiners})) {
        const std::optional<Deployment> twin = field.empty() ? std::nullopt : twin_of(field.front(), lineup);
        const RacePlan plan{1, kMostHeatTrials / 4, field.empty() ? most_trials_ : kMostHeatTrials / 4};
        field.push_back(twin ? *twin : tournament_.race(variants.mapped(), plan).lineups.front());
      }
    }
    return tournament_.race(
        field, {places, least_trials_, at_true_size_ ? std::max(least_trials_, kMostHeatTrials) : most_trials_});
  }

  // The standings against the larger enemy become those against the real one. Of lineups that win alike, the first is
  // the cheapest of those that stand up best. One that is cheaper only by standing up worse is dropped.
  Standings by_true_odds(const Standings& against_larger) {
    const int trials = std::max(least_trials_, kMostHeatTrials);
    at_true_size_->fight(against_larger.lineups, trials);
    std::vector<Deployment> lineups = against_larger.lineups;
    at_true_size_->sort(lineups, trials);
    const auto wins_as_first = [&,
                                most = at_true_size_->totals(lineups.front(), trials).wins](const Deployment& lineup) {
      return at_true_size_->totals(lineup, trials).wins == most;
    };
    const Deployment& sturdiest = *std::ranges::find_if(against_larger.lineups, wins_as_first);
    lineups.erase(lineups.begin(), std::ranges::find_if(lineups, [&](const Deployment& lineup) {
                    return !tournament_.clearly_beats(sturdiest, lineup, against_larger.trials);
                  }));
    lineups.resize(std::min(lineups.size(), request_.shown));
    return {lineups, trials};
  }

  std::vector<RankedLineup> ranked(const Standings& standings) {
    const Tournament& judged = true_tournament();
    std::vector<RankedLineup> best;
    for (const Deployment& lineup : standings.lineups) {
      RankedLineup entry{.rank = static_cast<int>(best.size()) + 1,
                         .lineup = lineup,
                         .troops = asked_.troops_at(lineup.split),
                         .worst_enemy = judged.worst_enemy(lineup, standings.trials)};
      for (std::size_t enemy = 0; enemy < asked_.enemies.size(); ++enemy) {
        entry.by_enemy.push_back(judged.odds(lineup, enemy, standings.trials));
      }
      entry.odds = entry.by_enemy[entry.worst_enemy];
      entry.battle = asked_.battles_of(lineup, asked_.enemies[entry.worst_enemy]).at(0);
      if (!best.empty()) {
        RankedLineup& first_of_rank = best[best.back().rank - 1];
        if (!judged.clearly_beats(first_of_rank.lineup, lineup, standings.trials)) {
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
      if (!done && space_.kinds.size() > 1 && !progress_.stop_requested()) {
        stand_ins.push_back(stand_in_for(joiner, best, trials));
      }
    }
    return stand_ins;
  }

  // The other slots stay as they are, since their members have had their orders.
  StandIn stand_in_for(const Joiner& missing, const Deployment& best, int trials) {
    StandIn stand_in{missing.hero};
    std::vector<Deployment> field;
    std::map<Deployment, HeroId> replacement_in;
    for (const JoinerKind& kind : space_.kinds) {
      if (kind.front() == missing) {
        for (const Joiner& twin : std::span(kind).subspan(1)) stand_in.same_skill.push_back(twin.hero);
        continue;
      }
      Deployment& lineup = field.emplace_back(best);
      std::ranges::replace(lineup.joiners, missing, kind.front());
      space_.put_in_order(lineup.joiners);
      replacement_in[lineup] = kind.front().hero;
    }
    field = tournament_.race(field, {kReplacementsNamed, kHeatTrials / 2, kMostHeatTrials / 4}).lineups;
    for (const Deployment& lineup : field) stand_in.replacements.push_back(replacement_in.at(lineup));
    Tournament& judged = true_tournament();
    judged.fight({field.front()}, trials);
    stand_in.joiners = field.front().joiners;
    stand_in.odds = judged.odds(field.front(), judged.worst_enemy(field.front(), trials), trials);
    return stand_in;
  }

  const SearchRequest& asked_;
  LineupSpace space_;
  double scale_;
  SearchRequest request_;  // with the enemies at that scale
  Progress& progress_;
  Tournament tournament_;
  std::optional<Tournament> at_true_size_;
  int least_trials_;
  int most_trials_;
};

}  // namespace

SearchResult search_lineups(const SearchRequest& request, Progress& progress) {
  return Search(request, progress).run();
}

}  // namespace shardwise
