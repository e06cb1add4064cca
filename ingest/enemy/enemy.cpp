#include "ingest/enemy/enemy.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "account/fighter.h"
#include "account/notation.h"
#include "account/settings.h"
#include "ingest/reports/comparison.h"
#include "ingest/reports/reports.h"
#include "support/text.h"

namespace shardwise {
namespace {

using ocr::Screen;
using ocr::Side;

// `column` is "right" in a report and "stats" in a scout report.
Panel panel_in(std::span<const Shot> shots, std::string_view column) {
  Panel panel;
  std::vector<std::string> missing;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      const auto value = first_number(shots, fmt::format("{}.{}.{}", column, name_of(line), name_of(stat)));
      if (!value) missing.push_back(fmt::format("{} {}", name_of(line), name_of(stat)));
      panel[line][stat] = {value.value_or(0)};
    }
  }
  if (missing.empty()) return panel;
  throw InputError(
      fmt::format("the enemy's {} could not be read. Give the original of a screenshot with all twelve "
                  "Stat Bonuses, or a battle file",
                  missing.size() > kCountOf<Stat> ? "bonuses" : listed(missing)));
}

ByClass<Troops> troops_by_share(const ByClass<std::optional<double>>& shown, std::optional<double> total,
                                const AccountTroops& like, SeenEnemy& enemy) {
  TroopShares shares;
  std::ranges::transform(shown, shares.begin(), [](const auto& share) { return share.value_or(0); });
  // Shares are cut, not rounded, so those of a whole army may add up to a little under 100.
  constexpr double kWholeArmy = 99;
  const double rest = 100 - std::accumulate(shares.begin(), shares.end(), 0.0);
  if (const auto unknown = std::ranges::count(shown, std::optional<double>{}); unknown > 0 && 100 - rest < kWholeArmy) {
    for (const TroopClass line : kEvery<TroopClass>)
      shares[line] = shown[line].value_or(rest / static_cast<double>(unknown));
    enemy.assumptions.emplace_back(
        "The enemy's mix of troops was not read in full, so the classes not seen share alike.");
  }
  if (std::accumulate(shares.begin(), shares.end(), 0.0) <= 0) throw InputError("the enemy has no troops");
  if (!total) {
    enemy.assumptions.push_back(
        fmt::format("The size of the enemy's army was not read, so it is taken to be that of "
                    "one march of yours, {} troops.",
                    grouped(like.march.value)));
  }
  return divide_troops(total ? Troops{static_cast<std::int64_t>(*total)} : like.march, shares);
}

void add_squads(SeenEnemy& enemy, const ByClass<Troops>& troops, std::span<const Shot> tables,
                const AccountTroops& like) {
  std::vector<std::string> guessed;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (troops[line].value == 0) continue;
    const auto tier = first_number(tables, table_key(Side::Right, line, "tier"));
    const auto truegold = first_number(tables, table_key(Side::Right, line, "truegold"));
    const TroopKind& own = like.kinds[line];
    const Squad squad{line, tier ? Tier{*tier} : own.tier,
                      truegold ? Truegold{static_cast<int>(*truegold)} : own.truegold, troops[line]};
    if (squad.tier > Tier{Tier::kMax} || squad.truegold.value > Truegold::kMax || squad.count.value > Troops::kMax) {
      throw InputError(fmt::format("the enemy's {} are beyond tier {} and Truegold {}, or more than {}", name_of(line),
                                   Tier::kMax, Truegold::kMax, grouped(Troops::kMax)));
    }
    if (!tier || !truegold) guessed.emplace_back(name_of(line));
    enemy.fighter.squads.push_back(squad);
  }
  if (!guessed.empty()) {
    enemy.assumptions.push_back(
        fmt::format("Where the tier or Truegold level of the enemy's {} was not read, it is "
                    "taken to be like yours.",
                    listed(guessed)));
  }
}

void add_leaders(SeenEnemy& enemy, std::span<const Shot> comparisons) {
  const SeenMarch march = march_in(comparisons, Side::Right);
  std::vector<std::string> unseen;
  for (const TroopClass line : kEvery<TroopClass>) {
    const std::optional<SeenLeader>& leader = march.leaders[line];
    if (leader && leader->hero != nullptr) {
      enemy.fighter.leaders.push_back({leader->hero->id, skill_caps(leader->step.value_or(StarStep{StarStep::kMax}))});
    } else {
      unseen.emplace_back(name_of(line));
    }
  }
  if (!enemy.fighter.leaders.empty()) {
    enemy.assumptions.emplace_back("The enemy leaders' skills are taken to be as high as their stars allow.");
  }
  if (!unseen.empty()) {
    enemy.assumptions.push_back(
        fmt::format("Who leads the enemy's {} was not seen, so those heroes' skills are left "
                    "out and the enemy is stronger than shown. A folder with a report's Hero "
                    "Comparison beside its Stat Bonuses settles it.",
                    listed(unseen)));
  }
  enemy.assumptions.emplace_back("The enemy has no joiners: no screenshot shows them.");
}

SeenEnemy reported_enemy(const Report& report, const AccountTroops& like) {
  SeenEnemy enemy{
      .fighter = {.bonus = panel_in(report.tables, "right")},
      .assumptions = {"The enemy's bonuses are as in that fight, with their buffs and your penalties then."}};
  ByClass<Troops> troops;
  ByClass<std::optional<double>> shares;
  for (const TroopClass line : kEvery<TroopClass>) {
    troops[line] = {
        static_cast<std::int64_t>(first_number(report.tables, table_key(Side::Right, line, "count")).value_or(0))};
    shares[line] = first_number(report.tables, table_key(Side::Right, line, "share"));
  }
  if (!report.troops(Side::Right))
    troops = troops_by_share(shares, first_number(report.overviews, "right.troops"), like, enemy);
  add_squads(enemy, troops, report.tables, like);
  add_leaders(enemy, report.comparisons);
  return enemy;
}

SeenEnemy scouted_enemy(std::span<const Shot> scouts, const AccountTroops& like) {
  for (const Shot& scout : scouts) {
    for (const ocr::Field& field : scout.panel->fields) {
      if (field.number() && field.number() != first_number(scouts, field.key)) {
        throw InputError("it holds more than one scout report; give one enemy's");
      }
    }
  }
  SeenEnemy enemy{
      .fighter = {.bonus = panel_in(scouts, "stats")},
      .assumptions = {"The enemy's bonuses are as scouted. Penalties that either side inflicts are left out."}};
  ByClass<std::optional<double>> shares;
  for (const TroopClass line : kEvery<TroopClass>)
    shares[line] = first_number(scouts, fmt::format("ratio.{}", name_of(line)));
  add_squads(enemy, troops_by_share(shares, first_number(scouts, "troops.total"), like, enemy), {}, like);
  add_leaders(enemy, {});
  return enemy;
}

}  // namespace

SeenEnemy enemy_in(std::span<const Capture> captures, const AccountTroops& like) {
  const std::vector<Shot> shots = shots_of(captures);
  const std::vector<Shot> scouts = shots_showing(shots, Screen::Scout);
  const std::vector<Report> reports = gather_reports(shots).reports;
  if (reports.size() + (scouts.empty() ? 0 : 1) > 1)
    throw InputError("it holds more than one report; give one enemy's");
  if (!scouts.empty()) return scouted_enemy(scouts, like);
  if (!reports.empty()) return reported_enemy(reports.front(), like);
  if (captures.size() == 1 && captures[0].picture->reading.error) throw InputError(*captures[0].picture->reading.error);
  throw InputError("it shows no Stat Bonuses of a battle report or a scout report");
}

}  // namespace shardwise
