#include "cli/search_options.h"

#include <fmt/core.h>

#include "account/notation.h"
#include "cli/rules_options.h"
#include "engine/battle/battle_file.h"
#include "engine/records/records.h"
#include "ingest/enemy/enemy.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::string_view kAnyJoiner =
    "Allies can join with any released hero at skill level 5. Name the ones that they have with --joiners.";

Enemy load_enemy(const std::filesystem::path& path, Side side, const AccountTroops& like, app::Context& context) {
  // The page is for sharing, so it does not say where the user keeps files.
  const std::string name = (path.has_filename() ? path : path.parent_path()).filename();
  const Source source = open_source(path);
  if (!app::holds_pictures(source)) return {name, load_battle(path)[side]};
  SeenEnemy seen =
      at_place(printable(source.name), [&] { return enemy_in(app::read_captures(source, context), like); });
  return {name, std::move(seen.fighter), std::move(seen.assumptions)};
}

void declare_heroes(Options& options, const std::string& name, std::vector<HeroId>& heroes, const std::string& help) {
  const auto take = [&heroes](const std::string& typed) {
    for (const std::string& hero : split_at(typed, ",")) heroes.push_back(hero_named(hero).id);
  };
  options.custom(name, "HEROES", help, take, Options::Need::Optional, Options::Repeat::Many);
}

}  // namespace

Battle load_battle(const std::filesystem::path& file) { return read_battle(app::json_of(open_source(file))); }

void SearchOptions::declare(Options& options, Options::Need enemy) {
  options.custom(
      "--against", "ENEMY",
      "A battle file (the side that you do not play), a report or scout screenshot, or a folder of one "
      "enemy's screenshots",
      [this](const std::string& path) { enemies_.push_back(path); }, enemy, Options::Repeat::Many);
  options.flag("--solo", solo_, "Fight alone: no joiners, and no rally widgets");
  options.count("--troops", troops_, 1, Troops::kMax, "The size of your side (default: your march)");
  options.custom(
      "--joiners", "HEROES",
      "Whom allies can bring: `own` for your heroes at your levels, or a list such as chenko,amane,saul:4 "
      "(default: every released hero at skill level 5)",
      [this](const std::string& typed) { joiners_ = parse_joiner_pool(typed); }, Options::Need::Optional,
      Options::Repeat::Once);
  declare_heroes(options, "--pin", pinned_, "Heroes who must lead");
  declare_heroes(options, "--without", benched_, "Heroes who cannot lead, such as those out on another march");
  options.count("--trials", trials_, 1, kMaxSearchTrials,
                fmt::format("The least trials behind a win rate (default {})", kDefaultTrials));
  options.count("--seed", seed_, 0, kMaxSeed, fmt::format("The seed of the trials (default {})", kDefaultSeed));
  options.percent(
      "--safe", safe_share_, 1, 100,
      fmt::format("The share of fights that reach the safe outcome (default {:g})", kDefaultSafeShare.points));
  declare_overrides(options, overrides_);
  declare_rules(options, rules_);
}

TrialPlan SearchOptions::plan() const {
  return {static_cast<int>(trials_.value_or(kDefaultTrials)), static_cast<std::uint64_t>(seed_.value_or(kDefaultSeed)),
          Percent{safe_share_.value_or(kDefaultSafeShare.points)}};
}

bool SearchOptions::shapes_a_march() const {
  return solo_ || troops_ || joiners_ || !pinned_.empty() || !benched_.empty() || !overrides_.what_ifs.empty();
}

SearchRequest SearchOptions::request(const std::filesystem::path& source, Side own, app::Context& context) const {
  if (solo_ && joiners_) throw UsageError("--solo has no joiners: leave out --solo or --joiners");
  if (enemies_.size() > kMaxEnemies) throw UsageError(fmt::format("--against: at most {} enemies", kMaxEnemies));
  const Account account = app::load_account(open_source(source), overrides_, context).account;
  SearchRequest request{.holdings = static_cast<const Holdings&>(account),
                        .role = solo_ ? Role::Solo : Role::Rally,
                        .troops = {troops_.value_or(account.troops.march.value)},
                        .pinned = pinned_,
                        .benched = benched_,
                        .rules = rules_,
                        .plan = plan(),
                        .assumptions = assumptions_about_fights(account)};
  if (own == Side::Defender) request.role = Role::Defender;
  for (const std::string& path : enemies_)
    request.enemies.push_back(load_enemy(path, enemy_of(own), account.troops, context));
  if (!solo_) request.joiners = joiners_in(joiners_.value_or(JoinerPool{}), account);
  if (!solo_ && !joiners_) request.assumptions.emplace_back(kAnyJoiner);
  return request;
}

}  // namespace shardwise
