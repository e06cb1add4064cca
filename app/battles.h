#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "app/battle_sources.h"
#include "engine/fight.h"
#include "engine/records/validation.h"
#include "search/sweep.h"

// The questions about battles. Each throws InputError for bad input, and NeedsAnswer for a fact that it will not guess.
namespace shardwise::app {

struct LineupRequest {
  SearchInput input;  // `defends` tells `defend` from `counter`
  Rules rules;
  TrialPlan plan;
  std::size_t shown = kDefaultShown;
  bool with_page = false;
};

// Its files are the best lineup's battle.json, then counter.html or defend.html if asked for.
Answer best_lineups(const LineupRequest& request, Context& context);

struct FightRequest {
  FightInput input;
  Rules rules;
  FightOptions options;
};

// Its file is battle.json, which with a report's Battle Overview is a record for `validate`.
Answer fight(const FightRequest& request, Context& context);

struct SplitsRequest {
  FightInput input;  // the player's troops are the ones that are split
  Rules rules;
  std::optional<Troops> step;
  bool with_map = false;
};

// Its files are the best split's battle.json, then splits.svg if asked for.
Answer splits(const SplitsRequest& request, Context& context);

struct SweepQuestion {
  std::variant<FightInput, SearchInput> input;
  std::string varied;  // as typed: "archer.attack", "zoe.stars"
  SweepRange range;
  Rules rules;
  TrialPlan plan;
  bool with_plot = false;
};

// Its file is sweep.svg, if asked for.
Answer sweep(const SweepQuestion& request, Context& context);

struct ValidateRequest {
  FightInput input;  // a file of records, or the screenshots of any number of reports
  Rules rules;
  std::int64_t trials = kValidationTrials;
  std::uint64_t seed = kDefaultSeed;
};

// Its file is records.jsonl, the battles that it scored.
Answer validate(const ValidateRequest& request, Context& context);

}  // namespace shardwise::app
