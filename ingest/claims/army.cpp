#include "ingest/claims/army.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "account/assumptions.h"
#include "account/fields.h"
#include "support/text.h"

namespace shardwise {
namespace {

using ocr::Side;

// A larger army is a rally or a whole town, with other players' troops or old tiers in it.
constexpr Troops kLargestMarch{350'000};
// A smaller one is a token march, which says nothing of capacity.
constexpr Troops kSmallestMarch{10'000};
// A tier that has just been unlocked does not fill a march yet.
constexpr double kShareThatFillsAMarch = 0.1;

void claim_preview(const Shot& shot, TroopClass line, Ledger& ledger) {
  const auto row = [&](int tier) { return fmt::format("troops.{}.t{}.", name_of(line), tier); };
  double total = 0;
  for (int tier = 1; tier <= Tier::kMax; ++tier) total += shot.number(row(tier) + "count").value_or(0);
  for (int tier = Tier::kMax; tier >= 1; --tier) {
    if (shot.panel->find(row(tier) + "count") == nullptr) continue;
    const auto count = shot.number(row(tier) + "count");
    if (count && *count < total * kShareThatFillsAMarch) continue;
    // With its count unread this tier may or may not be the one.
    if (!count) return;
    ledger.claim({{field::tier(line), Tier{1.0 * tier}}, static_cast<double>(tier), shot, row(tier) + "count"});
    return ledger.claim(field::truegold(line), shot, row(tier) + "truegold");
  }
}

std::optional<double> own_troops(const Report& report) {
  const auto tiles = report.troops(Side::Left);
  return tiles ? static_cast<double>(tiles->value) : first_number(report.overviews, "left.troops");
}

void assume_march(const Report& report, Account& account) {
  const auto sent = report.troops(Side::Left);
  if (account.knows(field::kMarch) || !sent || *sent < kSmallestMarch || *sent > kLargestMarch) return;
  const Troops most = std::min(*sent + *sent, kLargestMarch);
  record(account, {field::kMarch, *sent}, {Origin::Assumed, report.file()});
  account.assumptions.push_back({.id = {.field = field::kMarch},
                                 .reasons = {AssumptionReason::ReportMarch},
                                 .screenshot = Screenshot::BonusOverview,
                                 .fields = {field::kMarch},
                                 .assumed = {*sent},
                                 .ends = {{Alternative{*sent}, {.value = most, .changes = {{field::kMarch, most}}}}},
                                 .from_import = true});
}

}  // namespace

void claim_army(std::span<const Shot> shots, Ledger& ledger) {
  for (const Shot& shot : shots_showing(shots, ocr::Screen::BonusOverview)) {
    ledger.claim(field::kMarch, shot, "deployment_capacity");
  }
  for (const Shot& shot : shots_showing(shots, ocr::Screen::TroopsPreview)) {
    for (const TroopClass line : kEvery<TroopClass>) claim_preview(shot, line, ledger);
  }
}

void claim_army(const Report& report, Ledger& ledger) {
  if (!own_troops(report) || is_joint_army(report)) return;
  for (const Shot& table : report.tables) {
    for (const TroopClass line : kEvery<TroopClass>) {
      ledger.claim(field::tier(line), table, table_key(Side::Left, line, "tier"));
      ledger.claim(field::truegold(line), table, table_key(Side::Left, line, "truegold"));
    }
  }
}

bool is_joint_army(const Report& report) { return own_troops(report) > static_cast<double>(kLargestMarch.value); }

void assume_army_from(const Report& report, Account& account) {
  assume_march(report, account);
  Assumption assumption{.id = {AssumptionKind::ReportTroops},
                        .reasons = {AssumptionReason::MixedArmy},
                        .screenshot = Screenshot::TroopsPreview,
                        .from_import = true};
  const auto assume_level = [&](FieldId key, const std::string& field, double least, double most) {
    const Shot* table = first_with(report.tables, field);
    if (account.knows(key) || table == nullptr) return;
    const auto moved = [&](double by) {
      return Assignment{
          key, parse_value(key, fmt::format("{}", std::clamp(std::round((*table->number(field) + by) * 10) / 10, least,
                                                             most)))};
    };
    record(account, moved(0), {Origin::Assumed, table->file()});
    assumption.fields.push_back(key);
    assumption.ends[End::Low].changes.push_back(moved(-1));
    assumption.ends[End::High].changes.push_back(moved(1));
  };
  for (const TroopClass line : kEvery<TroopClass>) {
    assume_level(field::tier(line), table_key(Side::Left, line, "tier"), 1, Tier::kMax);
    assume_level(field::truegold(line), table_key(Side::Left, line, "truegold"), 0, Truegold::kMax);
  }
  account.assumptions.push_back(std::move(assumption));
}

}  // namespace shardwise
