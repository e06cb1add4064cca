#include "ingest/reports/bonuses.h"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include "account/fields.h"
#include "ingest/claims/army.h"
#include "ingest/claims/bonus_overview.h"
#include "ingest/claims/roster.h"
#include "ingest/reports/report_choice.h"

namespace shardwise {
namespace {

// A report holds all that Bonus Overview does, so it peels to no less. This much allows for a report that is some
// days older, and for an enemy's penalty that nobody saw.
constexpr double kShareOfOverview = 0.8;

Panel floor_of(const OverviewBonuses& overview) {
  Panel floor;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      if (overview[line][stat]) floor[line][stat] = overview[line][stat]->value * kShareOfOverview;
    }
  }
  return floor;
}

bool is_outdated(const PeeledReport& report, const OverviewBonuses& overview, MergeLog& log) {
  Percent peeled;
  Percent shown;
  std::string file;
  std::size_t count = 0;
  for (const auto& figure : report.displayed.figures()) {
    const auto& row = overview[figure.line][figure.stat];
    if (!row) continue;
    peeled += report.peeled.vector[figure.line][figure.stat];
    shown += row->value;
    file = row->from.file();
    ++count;
  }
  if (count < report.displayed.figures().size() || peeled >= shown * kShareOfOverview) return false;
  const auto mean = [&](Percent sum) {
    return Assignment{{FieldKind::Bonus}, sum * (1.0 / static_cast<double>(count))};
  };
  log.add({{mean(shown), file}, {mean(peeled), report.report.file()}, ConflictReason::ReportBelowOverview});
  log.note(report.report.screens(), FileUse::NotUsed, {RemarkKind::OverviewIsHigher});
  return true;
}

// The best piece seen in each slot.
void record_gear(std::vector<Claim> pieces, Account& account, MergeLog& log) {
  std::ranges::stable_sort(pieces, std::greater{}, &Claim::rank);
  for (const Claim& piece : pieces) {
    if (account.knows(piece.assignment.field)) continue;
    record(account, piece.assignment, {Origin::Read, piece.from.file()});
    log.gave(piece.assignment.field, piece.from, piece.box);
  }
}

// A piece goes into the account only where the peel took one out of the vector.
void record_peeled_gear(std::span<const CapturedScreen> screens, const Layers& layers, Account& account,
                        MergeLog& log) {
  std::vector<Claim> pieces = worn_gear(screens);
  std::erase_if(pieces, [&](const Claim& piece) {
    const FieldId id = piece.assignment.field;
    const auto leads = [&](const LeaderBuild& leader) { return hero_of(leader.hero).troop_class == id.line; };
    const bool inside = !layers.gear[id.line][id.slot] && std::ranges::any_of(layers.leaders, leads);
    if (inside) log.note(piece.from.file(), FileUse::NotUsed, {RemarkKind::GearInFigures});
    return inside;
  });
  record_gear(std::move(pieces), account, log);
}

void record_report(PeeledReport report, Import& result) {
  Account& account = result.account;
  const auto rests_on_a_guess = [&](FieldId key) {
    return std::ranges::any_of(report.assumptions, [&](const Assumption& assumption) {
      return std::ranges::contains(assumption.fields, key);
    });
  };
  for (const auto& figure : report.displayed.figures()) {
    const Assignment bonus = bonus_assignment(figure.line, figure.stat, report.peeled.vector[figure.line][figure.stat]);
    if (account.knows(bonus.field)) continue;
    record(account, bonus,
           {rests_on_a_guess(bonus.field) ? Origin::Assumed : figure.provenance.origin, figure.provenance.file,
            figure.value});
  }
  for (const Assumption& assumption : report.assumptions) {
    // A leader's widget is now the import's assumption, since the vector moves with it.
    if (assumption.id.kind == AssumptionKind::OneValue)
      account.provenance[assumption.id.field] = {Origin::Assumed, report.report.file()};
  }
  account.assumptions.insert(account.assumptions.begin(), report.assumptions.begin(), report.assumptions.end());
  assume_army_from(report.report, account);
  result.peel = {report.report.file(), report.layers, report.peeled, std::move(report.values)};
}

// Bonus Overview holds no gear, so a slot that was not seen is missing from the account altogether.
void record_overview(const OverviewBonuses& overview, Account& account, MergeLog& log) {
  Assumption no_gear{.id = {AssumptionKind::UnseenGear},
                     .reasons = {AssumptionReason::OverviewLacksGear},
                     .screenshot = Screenshot::ReportStats,
                     .from_import = true};
  for (const TroopClass line : kEvery<TroopClass>) {
    GearSet unseen;
    for (const GearSlot slot : kEvery<GearSlot>) {
      if (!account.gear[line][slot]) unseen[slot] = GearPiece{GearQuality::Mythic, {100}, {10}};
    }
    for (const Stat stat : kEvery<Stat>) {
      const auto& figure = overview[line][stat];
      const auto peeled = account.provenance.find(field::bonus(line, stat));
      if (!figure || (peeled != account.provenance.end() && !peeled->second.file.empty())) continue;
      const Assignment bonus = bonus_assignment(line, stat, figure->value);
      const Percent most_gear = gear_bonus(unseen)[stat];
      record(account, bonus, {most_gear == Percent{} ? Origin::Read : Origin::Assumed, figure->from.file()});
      log.show_crop(bonus.field, figure->from, figure->box);
      if (most_gear == Percent{}) continue;
      no_gear.fields.push_back(bonus.field);
      no_gear.ends[End::High].changes.push_back(bonus_assignment(line, stat, figure->value + most_gear));
    }
  }
  account.assumptions.push_back(std::move(no_gear));
}

}  // namespace

void find_vector(std::span<const CapturedScreen> screens, const Reports& gathered, const ReportCorrections& typed,
                 Import& result, Claims& claims) {
  MergeLog& log = claims.log();
  const OverviewBonuses overview = overview_in(screens, log);
  std::optional<PeeledReport> report = choose_report(gathered, typed, result.account, floor_of(overview), log);
  if (report && !is_outdated(*report, overview, log)) {
    credit(*report, log);
    claim_army(report->report, claims);
    record_peeled_gear(screens, report->layers, result.account, log);
    record_report(*std::move(report), result);
  } else {
    record_gear(worn_gear(screens), result.account, log);
  }
  record_overview(overview, result.account, log);
}

}  // namespace shardwise
