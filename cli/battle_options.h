#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/battle_sources.h"
#include "cli/command.h"

// The options that the commands about battles share.
namespace shardwise {

// --enemy, and --own where the player's side comes from a battle.
void declare_typed_values(Options& options, app::TypedFight& typed, bool with_own);
// Those, the buffs and --defend.
void declare_fight(Options& options, app::FightInput& input);

// Prints the answer, and gives it back for its files. A question in its place is printed too, and gives nothing.
std::optional<app::Answer> print_or_ask(const Invocation& invocation, const std::function<app::Answer()>& ask);
// Unless the path is empty.
void save_if_asked(const std::string& path, const std::vector<app::OutputFile>& files, std::size_t place);

// Of `counter`, `defend` and `sweep`.
class SearchOptions {
 public:
  void declare(Options& options, bool with_own);

  const Rules& rules() const { return rules_; }
  TrialPlan plan() const;
  std::size_t enemies() const { return enemies_.size(); }
  const app::TypedFight& typed() const { return input_.typed; }
  // Whether any option was given that means nothing without an account.
  bool shapes_a_march() const;
  app::SearchInput input(const std::string& source, bool defends) const;

 private:
  app::SearchInput input_;
  std::vector<std::string> enemies_;
  std::optional<std::int64_t> troops_;
  std::optional<std::int64_t> trials_;
  std::optional<std::int64_t> seed_;
  std::optional<double> safe_share_;
  Rules rules_;
};

}  // namespace shardwise
