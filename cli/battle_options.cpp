#include "cli/battle_options.h"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "account/notation.h"
#include "cli/files.h"
#include "cli/overrides.h"
#include "cli/rules_options.h"
#include "engine/records/records.h"

namespace shardwise {
namespace {

constexpr std::string_view kOwnAccount = "self";

void declare_repeated(Options& options, const std::string& name, const std::string& placeholder,
                      const std::string& help, std::function<void(const std::string&)> take) {
  options.custom(name, placeholder, help, std::move(take), Options::Need::Optional, Options::Repeat::Many);
}

void declare_heroes(Options& options, const std::string& name, std::vector<HeroId>& heroes, const std::string& help) {
  declare_repeated(options, name, "HEROES", help, [&heroes](const std::string& typed) {
    for (const std::string& hero : split_at(typed, ",")) heroes.push_back(hero_named(hero).id);
  });
}

// A slip is found before any picture is read.
void declare_values(Options& options, const std::string& name, std::vector<std::string>& values,
                    const std::string& help) {
  declare_repeated(options, name, "KEY=VALUE", help, [&values](const std::string& typed) {
    KnownArmy unused;
    type_into(unused, values.emplace_back(typed));
  });
}

void declare_buffs(Options& options, FightBuffs& buffs) {
  declare_repeated(options, "--buff", "BUFFS",
                   "Your buffs in this fight, in per cent: city_attack=20, giant_rhino=6, turrets=12, marshal; or "
                   "`city` and `pets` for all of those",
                   [&buffs](const std::string& typed) { add_typed_buffs(buffs.own, typed); });
  declare_repeated(options, "--enemy-buff", "BUFFS", "The same for the enemy",
                   [&buffs](const std::string& typed) { add_typed_buffs(buffs.enemy, typed); });
}

}  // namespace

void declare_typed_values(Options& options, app::TypedFight& typed, bool with_own) {
  declare_values(options, "--enemy", typed.enemy,
                 "What you know of the enemy: troops=1.1M, split=60/20/20, leaders=zoe,hilde,marlin, joiners=none, "
                 "tier=10, truegold=3, generation=3, bonus=500, archer.attack=546.8");
  if (with_own) declare_values(options, "--own", typed.own, "The same for your side of the battle");
}

void declare_fight(Options& options, app::FightInput& input) {
  options.flag("--defend", input.defends, "You are the defender (default: as the report shows, or the attacker)");
  declare_typed_values(options, input.typed, true);
  declare_buffs(options, input.typed.buffs);
}

std::optional<app::Answer> print_or_ask(const Invocation& invocation, const std::function<app::Answer()>& ask) {
  try {
    app::Answer answer = ask();
    invocation.print(answer);
    return answer;
  } catch (const app::NeedsAnswer& needed) {
    if (invocation.json) invocation.print(needed.question());
    invocation.print_warnings();
    fmt::print(stderr, "{}", needed.question().text);
    return std::nullopt;
  }
}

void save_if_asked(const std::string& path, const std::vector<app::OutputFile>& files, std::size_t place) {
  if (!path.empty()) save_as(path, files.at(place).bytes);
}

void SearchOptions::declare(Options& options, bool with_own) {
  declare_repeated(options, "--against", "ENEMY",
                   "A screenshot of a scout, a report or a Mystic Trial, a folder of one enemy's screenshots, a battle "
                   "file (the side that you do not play), another account, or `self`",
                   [this](const std::string& path) { enemies_.push_back(path); });
  declare_typed_values(options, input_.typed, with_own);
  options.flag("--solo", input_.alone, "Fight alone: one march, no joiners and no rally widgets");
  options.count("--troops", troops_, 1, Troops::kMax,
                "The size of your side (default: your rally capacity, or six marches; one march with --solo)");
  options.custom(
      "--joiners", "HEROES",
      "Whom allies can bring: `own` for your heroes at your levels, or a list such as chenko,amane,saul:4 "
      "(default: every released hero at skill level 5)",
      [this](const std::string& typed) { input_.joiners = parse_joiner_pool(typed); }, Options::Need::Optional,
      Options::Repeat::Once);
  declare_heroes(options, "--pin", input_.pinned, "Heroes who must lead");
  declare_heroes(options, "--without", input_.benched, "Heroes who cannot lead, such as those out on another march");
  declare_buffs(options, input_.typed.buffs);
  options.count("--trials", trials_, 1, kMaxSearchTrials,
                fmt::format("The least simulated fights behind a chance (default {})", kDefaultTrials));
  options.count("--seed", seed_, 0, kMaxSeed,
                fmt::format("Another number gives those fights other luck (default {})", kDefaultSeed));
  options.percent("--safe", safe_share_, 1, 100,
                  fmt::format("For --json: `safe` is met or bettered in this share of fights (default {:g})",
                              kDefaultSafeShare.points));
  declare_overrides(options, input_.overrides);
  declare_rules(options, rules_);
}

TrialPlan SearchOptions::plan() const {
  return {static_cast<int>(trials_.value_or(kDefaultTrials)), static_cast<std::uint64_t>(seed_.value_or(kDefaultSeed)),
          Percent{safe_share_.value_or(kDefaultSafeShare.points)}};
}

bool SearchOptions::shapes_a_march() const {
  return input_.alone || troops_ || input_.joiners || !input_.pinned.empty() || !input_.benched.empty() ||
         !input_.overrides.what_ifs.empty();
}

app::SearchInput SearchOptions::input(const std::string& source, bool defends) const {
  if (enemies_.empty() && input_.typed.enemy.empty())
    throw UsageError("--against is required, or the enemy typed with --enemy");
  if (input_.alone && input_.joiners) throw UsageError("--solo has no joiners: leave out --solo or --joiners");
  if (enemies_.size() > kMaxEnemies) throw UsageError(fmt::format("--against: at most {} enemies", kMaxEnemies));
  if (!input_.typed.own.empty()) throw UsageError("--own is for a battle; change an account with --set");
  app::SearchInput input = input_;
  input.account = open_source(source);
  input.defends = defends;
  if (troops_) input.troops = {*troops_};
  for (const std::string& path : enemies_) {
    std::error_code absent;
    const bool is_self = path == kOwnAccount && !std::filesystem::exists(path, absent);
    input.enemies.push_back(is_self ? input.account : open_source(path));
  }
  return input;
}

}  // namespace shardwise
