#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "benchmark/plan_options.h"
#include "benchmark/strength/joining.h"
#include "benchmark/strength/score_cache.h"

namespace shardwise {

// Tells which of the lineups that the player leads need be looked at.
using Shortlist = std::function<bool(Scenario, const Lineup&)>;

// The lineups to choose among.
struct Choice {
  std::optional<HeroId> with;
  std::optional<HeroId> without;
  Shortlist shortlist;
  std::optional<Lineup> leaders;  // nobody else leads
};

// Leaders who may be the best in a scenario. Stars never weaken a lineup, so a score at some build is a ceiling at
// every lower one.
struct Candidate {
  ByClass<std::optional<HeroId>> leaders;
  std::uint16_t precedence = 0;  // among equals the lowest wins: that of the most developed heroes
  double ceiling = kNotFought;   // the highest of those below
  FormationScores ceilings = kNoneFought;

  Lineup lineup() const;
};

// Scores one account's lineups at any stars, and remembers each answer. For one thread at a time.
class Scorer {
 public:
  // Throws InputError when the options contradict each other or the account.
  Scorer(const Holdings& holdings, const PlanOptions& options) : Scorer(holdings, options, nullptr) {}
  // For a variant of the account. It starts without scores, but shares the work done on skills and opponents.
  Scorer for_account(const Holdings& holdings) const { return {holdings, options_, opposition_}; }

  const Holdings& holdings() const { return holdings_; }
  const PlanOptions& options() const { return options_; }
  const Weights& weights() const { return weights_; }
  const Opposition& opposition() const { return *opposition_; }
  const Joining& joiners() const { return joining_; }
  // Owned or not, the most developed first.
  const std::vector<HeroId>& possible_leaders() const { return possible_leaders_; }
  // Those whose stars count in every lineup.
  const std::vector<HeroId>& passive_heroes() const { return passive_heroes_; }

  // A build may hold any hero of the catalogue. For many builds below one, Contenders are quicker.
  BestLineups best_lineups(const Build& build, const Choice& choice = {});
  double score(const Build& build) { return weighted(best_lineups(build)); }
  // At the lineup's best formation; kNoScore when one of its leaders is not recruited in the build. For joining, the
  // best marches that its heroes can send.
  ScoredLineup score(Scenario scenario, const Lineup& lineup, const Build& build);
  ScoredLineup joining(const Build& build, const Choice& choice = {}) const;
  double weighted(const BestLineups& best) const { return weighted_score(best, weights_); }

  // The same leaders at the same split, on an account whose bonuses, gear, widgets, stars or troops differ.
  double rescore(Scenario scenario, const ScoredLineup& fixed, const Holdings& holdings) const;
  double rescore(const BestLineups& fixed, const Holdings& holdings) const;

  // The lineups that the heroes of a build can lead, those of the most developed heroes first. An empty slot is among
  // the choices only where the account has nobody for it. For joining, the best alone.
  std::vector<Lineup> lineups(Scenario scenario, const Build& build) const;
  std::vector<Candidate> candidates(const Build& build) const;
  // The candidates of a scenario by falling ceiling, fought at some build that is nowhere below `top`.
  const std::vector<Candidate>& surveyed(Scenario scenario, const Build& top);

  // Brings a candidate's ceilings down to a build. It fights only the formations that may reach `to_beat`, so the
  // ceiling is then either the lineup's score or below `to_beat`.
  void lower(Scenario scenario, Candidate& candidate, const Build& build, double to_beat);
  ScoredLineup result_of(Scenario scenario, const Candidate& candidate) const;
  // The score of one troop plus this is the score of the player's army.
  double size_score(Scenario scenario) const { return size_scores_[scenario]; }
  Opposition::Contest contest(Scenario scenario, const ByClass<std::optional<HeroId>>& leaders, const Build& build);

  // Formations fought so far: the measure of work.
  std::int64_t fought() const { return fought_; }

 private:
  // What a leader brings, apart from the bonus of the stars.
  struct Equipment {
    StatBonuses line;  // the bonuses of the hero's class
    EnumArray<Role, StatBonuses> widget_skills;
    std::array<SkillSet::Member, StarStep{StarStep::kMax}.stars() + 1> skills_by_stars;
  };
  struct Survey {
    Build top;
    ByScenario<std::shared_ptr<const std::vector<Candidate>>> lists;
  };

  Scorer(const Holdings& holdings, PlanOptions options, const std::shared_ptr<const Opposition>& earlier);
  const Equipment& equipment_of(HeroId hero);
  std::uint64_t key_of(Scenario scenario, const Candidate& candidate, const Build& build) const;

  Holdings holdings_;
  PlanOptions options_;
  Weights weights_;
  std::shared_ptr<const Opposition> opposition_;
  Joining joining_;
  ByScenario<double> size_scores_;
  std::vector<HeroId> passive_heroes_;
  std::vector<HeroId> possible_leaders_;
  std::vector<std::optional<Equipment>> equipment_;  // by hero
  ScoreCache scores_;
  std::optional<Survey> survey_;
  std::int64_t fought_ = 0;
};

}  // namespace shardwise
