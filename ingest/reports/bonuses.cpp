#include "ingest/reports/bonuses.h"

#include <fmt/core.h>

#include <algorithm>

#include "account/assumptions.h"
#include "account/fields.h"
#include "account/notation.h"
#include "ingest/claims/army.h"
#include "ingest/claims/bonus_overview.h"
#include "ingest/claims/roster.h"
#include "ingest/reports/report_choice.h"
#include "support/text.h"

namespace shardwise {
namespace {

// A report holds all that Bonus Overview does, so it peels to no less. This much allows for a report that is some
// days older, and for an enemy's penalty that nobody saw.
constexpr double kShareOfOverview = 0.8;

Panel floor_of(const Overview& overview) {
  Panel floor;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      if (overview[line][stat]) floor[line][stat] = overview[line][stat]->value * kShareOfOverview;
    }
  }
  return floor;
}

bool is_outdated(const PeeledReport& report, const Overview& overview, Ledger& ledger) {
  Percent peeled;
  Percent shown;
  std::string file;
  std::size_t count = 0;
  for (const auto& figure : report.displayed.figures()) {
    const auto& row = overview[figure.line][figure.stat];
    if (!row) continue;
    peeled += report.peeled.vector[figure.line][figure.stat];
    shown += row->value;
    file = row->shot.file();
    ++count;
  }
  if (count < report.displayed.figures().size() || peeled >= shown * kShareOfOverview) return false;
  const auto mean = [&](Percent sum) {
    return fmt::format("{:.0f}% on average", sum.points / static_cast<double>(count));
  };
  ledger.add({"Your own bonuses",
              {mean(shown), file},
              {mean(peeled), report.report.file()},
              "The report is far below Bonus Overview, so it is old or of a fight in which only some bonuses count."});
  remark_on(report.report, ledger, FileUse::NotUsed, "Bonus Overview is higher, and was used in its place");
  return true;
}

void record_gear(const Ledger::Claim& piece, Account& account, Ledger& ledger) {
  if (account.knows(piece.setting.field)) return;
  record(account, piece.setting, {Origin::Read, piece.shot.file()});
  ledger.show_crop(piece.setting.field, piece.shot, piece.field);
  ledger.gave(piece.shot, "gear");
}

// The best piece seen in each slot.
void record_gear(std::vector<Ledger::Claim> pieces, Account& account, Ledger& ledger) {
  std::ranges::stable_sort(pieces, std::greater{}, &Ledger::Claim::size);
  for (const Ledger::Claim& piece : pieces) record_gear(piece, account, ledger);
}

// A piece goes into the account only where the peel took one out of the vector.
void record_peeled_gear(std::span<const Shot> shots, const Layers& layers, Account& account, Ledger& ledger) {
  std::vector<Ledger::Claim> pieces = worn_gear(shots);
  std::erase_if(pieces, [&](const Ledger::Claim& piece) {
    const TroopClass line = piece.setting.field.line;
    const auto leads = [&](const LeaderBuild& leader) { return hero_of(leader.hero).troop_class == line; };
    const bool inside = !layers.gear[line][piece.setting.field.slot] && std::ranges::any_of(layers.leaders, leads);
    if (inside) ledger.remark(piece.shot, FileUse::NotUsed, "Its gear is in the report's figures already");
    return inside;
  });
  record_gear(std::move(pieces), account, ledger);
}

void record_report(PeeledReport report, Import& result) {
  Account& account = result.account;
  const auto rests_on_a_guess = [&](FieldId key) {
    return std::ranges::any_of(report.assumptions, [&](const Assumption& assumption) {
      return std::ranges::find(assumption.fields, key) != assumption.fields.end();
    });
  };
  for (const auto& figure : report.displayed.figures()) {
    const Assignment bonus = bonus_setting(figure.line, figure.stat, report.peeled.vector[figure.line][figure.stat]);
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
  result.values = std::move(report.audit);
  result.peel = {report.report.file(), report.layers, report.peeled};
}

// Bonus Overview holds no gear, so a slot that was not seen is missing from the account altogether.
void record_overview(const Overview& overview, Account& account, Ledger& ledger) {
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
      const Assignment bonus = bonus_setting(line, stat, figure->value);
      const Percent most_gear = gear_bonus(unseen)[stat];
      record(account, bonus, {most_gear == Percent{} ? Origin::Read : Origin::Assumed, figure->shot.file()});
      ledger.show_crop(bonus.field, figure->shot, figure->field);
      if (most_gear == Percent{}) continue;
      no_gear.fields.push_back(bonus.field);
      no_gear.ends[End::High].changes.push_back(bonus_setting(line, stat, figure->value + most_gear));
    }
  }
  account.assumptions.push_back(std::move(no_gear));
}

}  // namespace

void find_vector(std::span<const Shot> shots, const Reports& gathered, const ReportCorrections& typed, Import& result,
                 Ledger& ledger) {
  const Overview overview = overview_in(shots, ledger);
  std::optional<PeeledReport> report = choose_report(gathered, typed, result.account, floor_of(overview), ledger);
  if (report && !is_outdated(*report, overview, ledger)) {
    credit(*report, ledger);
    // A Mystic Trial lends its troops.
    if (!report->no_owned_hero_fits) claim_army(report->report, ledger);
    record_peeled_gear(shots, report->layers, result.account, ledger);
    record_report(*std::move(report), result);
  } else {
    record_gear(worn_gear(shots), result.account, ledger);
  }
  record_overview(overview, result.account, ledger);
}

}  // namespace shardwise
