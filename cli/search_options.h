#pragma once

#include "cli/command.h"
#include "cli/files.h"
#include "cli/overrides.h"
#include "search/lineups/joiner_pool.h"
#include "search/request.h"

namespace shardwise {

Battle load_battle(const std::filesystem::path& file);

// The options that `counter`, `defend` and `sweep` share.
class SearchOptions {
 public:
  void declare(Options& options, Options::Need enemy);

  const Rules& rules() const { return rules_; }
  TrialPlan plan() const;
  std::size_t enemies() const { return enemies_.size(); }
  // Whether any option was given that means nothing without an account.
  bool shapes_a_march() const;
  // Reads the account and the enemies.
  SearchRequest request(const std::filesystem::path& source, Side own, app::Context& context) const;

 private:
  std::vector<std::string> enemies_;
  bool solo_ = false;
  std::optional<std::int64_t> troops_;
  std::optional<JoinerPool> joiners_;
  std::vector<HeroId> pinned_;
  std::vector<HeroId> benched_;
  std::optional<std::int64_t> trials_;
  std::optional<std::int64_t> seed_;
  std::optional<double> safe_share_;
  app::Overrides overrides_;
  Rules rules_;
};

}  // namespace shardwise
