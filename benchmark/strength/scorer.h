#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <unordered_map>

#include "benchmark/plan_options.h"
#include "benchmark/strength/arena.h"
#include "benchmark/strength/build.h"

namespace shardwise {

// A score is the logarithm of a strength, so that a weighted geometric mean is a weighted sum.
inline constexpr double kNoScore = -std::numeric_limits<double>::infinity();
// Scores this close are equal: strengths are solved to about a tenth of it.
inline constexpr double kSameScore = 1e-7;

inline Percent gain_between(double from_score, double to_score) { return {100 * std::expm1(to_score - from_score)}; }

struct ScoredLineup {
  Lineup lineup;
  double score = kNoScore;
};

// Scores one account's lineups at any stars, and remembers each answer. For one thread at a time.
class Scorer {
 public:
  // Throws InputError when the options contradict each other or the account.
  Scorer(const Holdings& holdings, PlanOptions options,
         std::shared_ptr<SkillBook> book = std::make_shared<SkillBook>());
  // For a variant of the account. It starts without scores, but shares the work done on skills.
  Scorer for_account(const Holdings& holdings) const { return {holdings, options_, arena_.dummy().book()}; }
  // Takes the other's scores of every lineup that is the same in both accounts.
  void inherit_from(const Scorer& other);

  const Holdings& holdings() const { return holdings_; }
  const PlanOptions& options() const { return options_; }
  const Weights& weights() const { return weights_; }
  const Arena& arena() const { return arena_; }
  // Those whose stars count in every lineup.
  const std::vector<HeroId>& passive_heroes() const { return passive_heroes_; }

  // The lineups that the heroes of a build can form, those of the most developed heroes first. An empty slot is among
  // the choices only where the account has nobody for it.
  std::vector<Lineup> lineups(Scenario scenario, const Build& build) const;

  struct Request {
    Scenario scenario;
    ScoredLineup* target;
  };
  // A lineup with a hero who is not recruited in the build gets kNoScore.
  void score(std::span<const Request> requests, const Build& build);
  std::vector<ScoredLineup> score(Scenario scenario, std::span<const Lineup> lineups, const Build& build);

  // What is known without fighting: the score itself, or else the least score at stars that are nowhere lower.
  struct Ceiling {
    double score = std::numeric_limits<double>::infinity();
    bool exact = false;
  };
  Ceiling ceiling(Scenario scenario, const Lineup& lineup, const Build& build) const;
  // Lineups fought so far: the measure of work.
  std::int64_t fought() const { return fought_; }

  double weighted(const ByScenario<ScoredLineup>& best) const;

  // The fights whose strengths are averaged for the lineup's.
  std::vector<Trial> trials(Scenario scenario, const Lineup& lineup, const Build& build);

 private:
  struct Sample {
    std::uint64_t stars;  // a byte for each hero who counts
    double score;
  };
  struct Record {
    Lineup lineup;
    std::vector<Sample> samples;
  };

  std::uint64_t stars_of(Scenario scenario, const Lineup& lineup, const Build& build) const;

  Holdings holdings_;
  PlanOptions options_;
  Weights weights_;
  Arena arena_;
  std::vector<HeroId> passive_heroes_;
  std::vector<HeroId> most_developed_first_;
  Holdings workbench_;  // the holdings at the stars of the lineup in hand
  std::unordered_map<std::uint64_t, Record> records_;
  std::int64_t fought_ = 0;
};

}  // namespace shardwise
