// `counter` and `defend`: one search, from either side.
#include <fmt/core.h>

#include <limits>

#include "benchmark/search/joiner_pool.h"
#include "benchmark/search/search.h"
#include "cli/command.h"
#include "cli/rules_options.h"
#include "cli/source.h"
#include "cli/terminal_progress.h"
#include "engine/battle_file.h"
#include "game/io/files.h"
#include "game/io/text.h"
#include "ingest/enemy.h"
#include "ingest/folder.h"
#include "report/search/search_output.h"
#include "report/search_page.h"

namespace shardwise {
namespace {

Enemy load_enemy(const std::filesystem::path& path, Side side, const AccountTroops& like) {
  std::error_code absent;
  if (is_directory(path, absent) || is_named_like_a_picture(path)) {
    SeenEnemy seen = read_enemy(path, like);
    return {path.string(), std::move(seen.fighter), std::move(seen.assumptions)};
  }
  return {path.string(), read_battle(JsonInput::parse(read_file(path), path.string()))[side]};
}

template <Side Own>
class LineupSearch final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots, or an account file", Options::Need::Required);
    const auto add_enemy = [this](const std::string& path) { enemies_.push_back(path); };
    options.custom("--against", "ENEMY",
                   fmt::format("A battle file (its {} is the enemy), a report or scout screenshot, or a folder of one "
                               "enemy's screenshots. Repeat it to be ready for the worst of several",
                               name_of(enemy_of(Own))),
                   add_enemy, Options::Need::Required, Options::Repeat::Many);
    options.flag("--solo", solo_,
                 Own == Side::Attacker ? "Attack alone: no joiners or rally widgets" : "Defend alone: no joiners");
    options.count("--troops", troops_, 1, Troops::kMax, "The size of your side (default: your march)");
    options.custom(
        "--joiners", "HEROES",
        "Whom allies can bring: `own` for your heroes at your levels, or a list such as chenko,amane,saul:4 "
        "(default: every released hero at skill level 5)",
        [this](const std::string& typed) { joiners_ = parse_joiner_pool(typed); }, Options::Need::Optional,
        Options::Repeat::Once);
    options.count("--top", shown_, 1, kMaxShown, "How many lineups to show (default: 10)");
    options.count("--trials", trials_, 1, kMaxSearchTrials,
                  "The least trials for a lineup that is shown (default: 200)");
    options.count("--seed", seed_, 0, std::numeric_limits<std::int64_t>::max(), "The seed of the trials (default: 1)");
    options.percent("--safe", safe_share_, 1, 100, "The share of fights that reach the safe outcome (default: 80)");
    options.text("-o,--out", out_, fmt::format("Also write {} to this folder", kPage));
    what_ifs_.declare(options);
    declare_rules(options, rules_);
  }

  int run(const Invocation& invocation) override {
    if (solo_ && joiners_) throw UsageError("--solo has no joiners: leave out --solo or --joiners");
    if (enemies_.size() > kMaxEnemies) throw UsageError(fmt::format("--against: at most {} enemies", kMaxEnemies));
    const Account account = load_source(source_, what_ifs_).account;
    SearchResult result = searched(request_for(account));
    result.assumptions = assumptions_about_fights(account);
    if (!solo_ && !joiners_) result.assumptions.emplace_back(kAnyJoiner);
    fmt::print("{}", invocation.json ? to_json(result).set("rules", to_json(rules_)).pretty() : search_text(result));
    if (!out_.empty()) {
      const std::filesystem::path page = std::filesystem::path(out_) / kPage;
      write_file(page, search_page(result));
      fmt::print(stderr, "Wrote {}\n", printable(page.string()));
    }
    return 0;
  }

 private:
  static constexpr std::string_view kPage = Own == Side::Attacker ? "counter.html" : "defend.html";
  static constexpr std::string_view kAnyJoiner =
      "Allies can join with any released hero at skill level 5. Name the ones that they have with --joiners.";

  static SearchResult searched(const SearchRequest& request) {
    TerminalProgress progress;
    return search_lineups(request, progress);
  }

  SearchRequest request_for(const Holdings& holdings) const {
    SearchRequest request{.holdings = holdings, .role = solo_ ? Role::Solo : Role::Rally, .rules = rules_};
    if (Own == Side::Defender) request.role = Role::Defender;
    request.troops = {troops_.value_or(holdings.troops.march.value)};
    for (const std::string& path : enemies_)
      request.enemies.push_back(load_enemy(path, enemy_of(Own), holdings.troops));
    if (!solo_) request.joiners = joiners_in(joiners_.value_or(JoinerPool{}), holdings);
    request.seed = seed_.value_or(request.seed);
    request.trials = static_cast<int>(trials_.value_or(request.trials));
    request.shown = static_cast<int>(shown_.value_or(request.shown));
    request.safe_share = {safe_share_.value_or(request.safe_share.points)};
    return request;
  }

  std::string source_;
  std::vector<std::string> enemies_;
  bool solo_ = false;
  std::optional<JoinerPool> joiners_;
  std::optional<std::int64_t> troops_;
  std::optional<std::int64_t> shown_;
  std::optional<std::int64_t> trials_;
  std::optional<std::int64_t> seed_;
  std::optional<double> safe_share_;
  std::string out_;
  WhatIfs what_ifs_;
  Rules rules_;
};

const Registered<LineupSearch<Side::Attacker>> kCounter({"counter", CommandGroup::Advice,
                                                         "Find the best leaders, joiners and split to attack an enemy",
                                                         "counter screenshots --against scout.png"});
const Registered<LineupSearch<Side::Defender>> kDefend({"defend", CommandGroup::Advice,
                                                        "Find the best leaders, joiners and split to hold off an enemy",
                                                        "defend account.json --against rally.json --troops 600000"});

}  // namespace
}  // namespace shardwise
