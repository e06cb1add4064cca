#include "ingest/enemy/known_fight.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ingest/reports/reports.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

using ocr::Column;
using ocr::SpecialKind;

// A trial's panel gives shares alone. With equal armies the size hardly matters, and this is a usual one.
constexpr Troops kTrialTroops{150'000};

template <class Content>
std::vector<const Content*> screens_in(std::span<const Capture> captures) {
  std::vector<const Content*> found;
  for (const Capture& capture : captures) {
    for (const ocr::SeenScreen& screen : capture.picture->reading.screens) {
      if (const auto* content = screen.as<Content>()) found.push_back(content);
    }
  }
  return found;
}

[[noreturn]] void refuse_as_several() {
  throw InputError("it holds more than one report; give the screenshots of one");
}

// Screenshots of one report agree wherever they overlap.
template <class T>
void take(std::optional<T>& known, const ocr::Seen<T>& seen) {
  if (!seen) return;
  if (known && *known != *seen) refuse_as_several();
  known = *seen;
}

void take_bonuses(KnownArmy& army, const ocr::SeenPanel& panel) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) take(army.bonus[line][stat], panel[line][stat]);
  }
}

// Shares are cut, not rounded, so those of a whole army may add up to a little under 100.
void take_shares(KnownArmy& army, const ByClass<std::optional<Percent>>& shares) {
  constexpr Percent kWholeArmy{99.5};
  Percent sum;
  for (const std::optional<Percent>& share : shares) sum += share.value_or(Percent{});
  if (sum == Percent{} && !std::ranges::contains(shares, std::optional<Percent>{})) {
    throw InputError("one side has no troops");
  }
  for (const TroopClass line : kEvery<TroopClass>) {
    if (shares[line] || sum >= kWholeArmy) army.shares[line] = shares[line].value_or(Percent{}).points;
  }
}

// The rows of one side: its own buffs, its widget skills, and what it inflicts.
void take_specials(KnownArmy& army, const ocr::SpecialBonuses& special) {
  for (const SpecialKind kind : kEvery<SpecialKind>) {
    for (const Stat stat : kEvery<Stat>) {
      const ocr::Seen<Percent>& size = special.rows[kind][stat];
      if (!size) continue;
      BuffSizes& own = army.in_bonus.own_buffs;
      switch (kind) {
        case SpecialKind::Squads:
          own[BuffKind::City][stat] = *size;
          break;
        case SpecialKind::Pet:
          own[BuffKind::Pet][stat] = *size;
          break;
        case SpecialKind::Territory:
          own[BuffKind::Territory][stat] = *size;
          break;
        case SpecialKind::Appointment:
          own[BuffKind::Appointment][stat] = *size;
          break;
        case SpecialKind::EnemySquads:
        case SpecialKind::EnemyPet:
          army.penalties[kind == SpecialKind::EnemyPet ? BuffKind::Pet : BuffKind::City][stat] = {
              std::abs(size->points)};
          break;
        case SpecialKind::Rally:
        case SpecialKind::Defender:
          std::optional<StatBonuses>& widgets = army.in_bonus.shown_widget_skills;
          StatBonuses& skills = widgets ? *widgets : widgets.emplace();
          skills[stat] = std::max(skills[stat], *size);
          break;
      }
    }
  }
}

// A place is known to be empty only when all three rows are in view, and every hero of the side was placed.
void take_leaders(KnownArmy& army, const ocr::ReportHeroes& comparison, Column column) {
  bool is_whole = true;
  for (int row = 0; row < ocr::ReportHeroes::kRows; ++row) {
    const std::optional<ocr::ComparedHero>& seen = comparison.heroes[column][row];
    if (seen && seen->hero) {
      std::optional<KnownLeader>& leader = army.leaders[hero_of(*seen->hero).troop_class];
      if (leader && leader->hero && leader->hero != *seen->hero) refuse_as_several();
      if (!leader || !leader->stars) leader = {.hero = *seen->hero, .stars = seen->star_step.value()};
    } else if (seen || !comparison.heroes[column == Column::Left ? Column::Right : Column::Left][row]) {
      is_whole = false;
    }
  }
  for (std::optional<KnownLeader>& leader : army.leaders) {
    if (is_whole && !leader) leader.emplace();
  }
}

void take_troops(KnownArmy& army, std::span<const ocr::ReportStats* const> tables, Column column,
                 std::optional<Troops> total) {
  ByClass<std::optional<Troops>> counts;
  ByClass<std::optional<Percent>> shares;
  for (const ocr::ReportStats* table : tables) {
    for (const TroopClass line : kEvery<TroopClass>) {
      const ocr::TroopTile& tile = table->troops[column][line];
      take(counts[line], tile.count);
      take(shares[line], tile.share);
      take(army.tiers[line], tile.tier);
      take(army.truegold[line], tile.truegold);
      if (army.tiers[line] > Tier{Tier::kMax} || army.truegold[line] > Truegold{Truegold::kMax}) {
        throw InputError(fmt::format("its troops are beyond tier {} and Truegold {}", Tier::kMax, Truegold::kMax));
      }
    }
  }
  ByClass<Troops> troops;
  std::ranges::transform(counts, troops.begin(), [](const auto& count) { return count.value_or(Troops{}); });
  const Troops sum = std::accumulate(troops.begin(), troops.end(), Troops{});
  if (std::max(sum, total.value_or(sum)).value > Troops::kMax) {
    throw InputError(fmt::format("an army has at most {} troops", grouped(Troops::kMax)));
  }
  if (!std::ranges::contains(counts, std::optional<Troops>{}) && sum.value > 0) {
    if (sum != total.value_or(sum)) refuse_as_several();
    army.set_troops(troops);
    return;
  }
  for (const TroopClass line : kEvery<TroopClass>) {
    if (total > Troops{} && counts[line] && !shares[line]) shares[line] = {100.0 * counts[line]->value / total->value};
  }
  take_shares(army, shares);
  if (total > Troops{}) army.size = {*total, *total};
}

// The computer has no heroes, and a trial lends the player none unless the report shows some.
void settle_computer_fight(KnownFight& fight, bool is_marked_as_trial) {
  fight.against_computer = true;
  fight.own_side = Side::Attacker;
  fight.enemy.leaders.values.fill(KnownLeader{});
  fight.enemy.joiners.emplace();
  const bool has_no_size = !fight.own.size && !fight.enemy.size;
  // A trial whose title is cut off is told by its shares: a beast's report gives counts.
  if (!is_marked_as_trial && !(has_no_size && fight.enemy.knows(ArmyFact::Formation))) return;
  fight.source = FightSource::MysticTrial;
  for (std::optional<KnownLeader>& leader : fight.own.leaders) leader = leader.value_or(KnownLeader{});
  fight.own.joiners.emplace();
  fight.sizes_taken_as_equal = has_no_size;
  if (has_no_size) fight.own.size = fight.enemy.size = {kTrialTroops, kTrialTroops};
}

// Widget skills work in one role only, so a row of them tells the role where no Battle Overview does.
std::optional<Side> side_by_widgets(const ocr::ReportSpecial& popup) {
  for (const Column column : kEvery<Column>) {
    for (const Stat stat : kEvery<Stat>) {
      const auto has = [&](SpecialKind kind) { return popup.columns[column].rows[kind][stat].value() > Percent{}; };
      if (has(SpecialKind::Defender) == has(SpecialKind::Rally)) continue;
      return has(SpecialKind::Defender) == (column == Column::Left) ? Side::Defender : Side::Attacker;
    }
  }
  return std::nullopt;
}

KnownFight reported_fight(std::span<const Capture> captures, std::span<const ocr::ReportStats* const> tables) {
  KnownFight fight{.source = FightSource::Report};
  ocr::ByColumn<std::optional<Troops>> totals;
  ocr::ByColumn<std::optional<Troops>> survivors;
  std::optional<ocr::BattleRole> role;
  for (const ocr::ReportOverview* overview : screens_in<ocr::ReportOverview>(captures)) {
    take(role, overview->role);
    for (const Column column : kEvery<Column>) {
      take(totals[column], overview->counts[column][ocr::OverviewRow::Troops]);
      take(survivors[column], overview->counts[column][ocr::OverviewRow::Survivors]);
    }
  }
  if (role) fight.own_side = role == ocr::BattleRole::Attacker ? Side::Attacker : Side::Defender;
  for (const ocr::ReportSpecial* popup : screens_in<ocr::ReportSpecial>(captures)) {
    if (!fight.own_side) fight.own_side = side_by_widgets(*popup);
  }
  if (survivors[Column::Left] && survivors[Column::Right]) {
    fight.survivors = {*survivors[Column::Left], *survivors[Column::Right]};
  }
  for (const Column column : kEvery<Column>) {
    KnownArmy& army = column == Column::Left ? fight.own : fight.enemy;
    for (const ocr::ReportStats* table : tables) take_bonuses(army, table->bonuses[column]);
    take_troops(army, tables, column, totals[column]);
    for (const ocr::ReportHeroes* heroes : screens_in<ocr::ReportHeroes>(captures)) take_leaders(army, *heroes, column);
    for (const ocr::ReportSpecial* popup : screens_in<ocr::ReportSpecial>(captures)) {
      take_specials(army, popup->columns[column]);
    }
  }
  fight.own.in_bonus.enemy_penalties = fight.enemy.penalties;
  fight.enemy.in_bonus.enemy_penalties = fight.own.penalties;
  const auto is_against = [&](ocr::Opponent opponent) {
    return std::ranges::contains(tables, opponent,
                                 [](const ocr::ReportStats* table) { return table->opponent.value(); });
  };
  if (is_against(ocr::Opponent::MysticTrial) || is_against(ocr::Opponent::Computer)) {
    settle_computer_fight(fight, is_against(ocr::Opponent::MysticTrial));
  }
  return fight;
}

KnownFight scouted_town(std::span<const ocr::ScoutReport* const> scouts) {
  KnownFight fight{.source = FightSource::Scout};
  KnownArmy& army = fight.enemy;
  ByClass<std::optional<Percent>> shares;
  for (const ocr::ScoutReport* scout : scouts) {
    take_bonuses(army, scout->bonuses);
    take_specials(army, scout->special);
    for (const TroopClass line : kEvery<TroopClass>) take(shares[line], scout->ratio[line]);
    if (!scout->total) continue;
    const SizeRange before = army.size.value_or(SizeRange{{}, {Troops::kMax}});
    army.size = {std::max(before.least, scout->total->least), std::min(before.most, scout->total->most)};
    if (army.size->least > army.size->most) refuse_as_several();
  }
  if (army.size && army.size->least == Troops{}) throw InputError("the scouted town has no troops");
  take_shares(army, shares);
  return fight;
}

}  // namespace

std::optional<KnownFight> fight_in(std::span<const Capture> captures) {
  const auto scouts = screens_in<ocr::ScoutReport>(captures);
  const auto tables = screens_in<ocr::ReportStats>(captures);
  if (!scouts.empty() && !tables.empty()) refuse_as_several();
  if (!tables.empty()) return reported_fight(captures, tables);
  if (scouts.empty()) return std::nullopt;
  KnownFight fight = scouted_town(scouts);
  // The Hero Comparison of an earlier fight with this enemy tells who leads.
  for (const ocr::ReportHeroes* heroes : screens_in<ocr::ReportHeroes>(captures)) {
    take_leaders(fight.enemy, *heroes, Column::Right);
  }
  return fight;
}

std::vector<std::vector<Capture>> captures_by_report(std::span<const Capture> captures) {
  std::vector<std::vector<Capture>> groups;
  for (const Report& report : gather_reports(screens_of(captures)).reports) {
    std::vector<Capture>& group = groups.emplace_back();
    for (const CapturedScreen& each : report.screens()) group.push_back(*each.capture);
  }
  return groups;
}

bool shows_a_roster(std::span<const Capture> captures) { return !screens_in<ocr::HeroCards>(captures).empty(); }

}  // namespace shardwise
