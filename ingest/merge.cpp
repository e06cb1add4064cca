#include "ingest/merge.h"

#include <fmt/core.h>

#include <algorithm>

#include "account/assumptions.h"
#include "account/fields.h"
#include "ingest/claims/army.h"
#include "ingest/claims/roster.h"
#include "ingest/reports/bonuses.h"

namespace shardwise {
namespace {

using ocr::Screen;

// Takes out what shows somebody else's march, unless the corrections name that report, and claims the other leaders.
void sort_out_marches(std::vector<Shot>& shots, Reports& gathered, const ReportCorrections& typed, Ledger& ledger) {
  std::vector<Shot> foreign;
  std::erase_if(gathered.reports, [&](const Report& report) {
    const auto of_another = [&](const Shot& shot) { return is_another_players(shot, is_joint_army(report), ledger); };
    if (report.has_file(typed.file) || std::ranges::none_of(report.comparisons, of_another)) return false;
    std::ranges::copy(report.shots(), std::back_inserter(foreign));
    return true;
  });
  std::erase_if(gathered.unpaired, [&](const Shot& shot) {
    if (!is_another_players(shot, false, ledger)) return false;
    foreign.push_back(shot);
    return true;
  });
  for (const Shot& shot : foreign) {
    ledger.remark(shot, FileUse::NotUsed,
                  "Its leaders are not as your roster shows them, so it is taken for another player's march. If it is "
                  "yours, add a newer Heroes list");
  }
  std::erase_if(
      shots, [&](const Shot& shot) { return std::ranges::find(foreign, shot.panel, &Shot::panel) != foreign.end(); });
  for (const Shot& comparison : shots_showing(shots, Screen::ReportHeroes)) claim_leaders(comparison, ledger);
}

void record_corrections(const Corrections& corrections, Account& account, Ledger& ledger) {
  record_typed(account, corrections.values, {Origin::Typed, std::string(kCorrectionsFileName)});
  for (const std::optional<HeroId>& leader : corrections.report.leaders) {
    if (leader) account.heroes[*leader].locked = false;
  }
  assume_the_rest(account);
  for (const HeroId id : account.owned_heroes()) {
    const Hero& hero = hero_of(id);
    if (hero.generation <= account.generation) continue;
    ledger.warn(fmt::format("{} is of generation {}, but the corrections say generation={}. Has the server moved on?",
                            hero.name, hero.generation, account.generation));
  }
}

}  // namespace

Import merge(std::span<const Capture> captures, const Corrections& corrections, std::vector<FileVerdict> skipped) {
  Import result{.files = std::move(skipped)};
  Ledger ledger;
  std::vector<Shot> shots = shots_of(captures);
  for (const Shot& scout : shots_showing(shots, Screen::Scout)) {
    ledger.remark(scout, FileUse::Enemy, "A scout report shows the enemy; give it to `counter --against`");
  }
  Reports gathered = gather_reports(shots, corrections.report);
  claim_roster(shots, ledger);
  sort_out_marches(shots, gathered, corrections.report, ledger);
  drop_outdated_locks(ledger);
  ledger.settle(result.account);
  record_corrections(corrections, result.account, ledger);

  find_vector(shots, gathered, corrections.report, result, ledger);
  claim_army(shots, ledger);
  ledger.settle(result.account);
  ledger.note_corrections(result.account, std::string(kCorrectionsFileName));
  assume_the_rest(result.account);
  result.values = audit_of(result.account, result.values);
  ledger.close(result, captures);
  return result;
}

bool is_usable(const Import& imported) {
  return !imported.account.heroes.empty() || std::ranges::any_of(imported.values, [](const AuditValue& value) {
    return value.group != AuditGroup::Player && !value.provenance.file.empty();
  });
}

}  // namespace shardwise
