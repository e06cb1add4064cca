#include "ingest/claims/army.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "account/fields.h"
#include "ingest/capture_time.h"

namespace shardwise {
namespace {

constexpr auto kOwn = ocr::Column::Left;

// A larger army is a rally or a whole town, with other players' troops or old tiers in it.
constexpr Troops kLargestMarch{350'000};
// A smaller one is a token march, which says nothing of capacity.
constexpr Troops kSmallestMarch{10'000};
// A tier that has just been unlocked does not fill a march yet.
constexpr double kShareThatFillsAMarch = 0.1;

// Troops of much lower tiers would be counted as far stronger than they are.
void claim_owned(const Captured<ocr::TroopsPreview>& preview, const ocr::OwnedTroops& fighting, Claims& claims) {
  if (!preview->unknown_troops.empty()) return;
  Troops sum;
  for (const ocr::OwnedTroops& row : preview->troops) {
    if (row.troop_class != fighting.troop_class || row.tier < fighting.tier - 1) continue;
    if (!row.count) return;
    sum += *row.count;
  }
  // The latest count holds. Any time outranks any count, so undated ones decide only among themselves.
  const auto time = time_taken(*preview.capture);
  const auto rank = static_cast<double>(time ? time->time_since_epoch().count() : sum.value);
  claims.add({{field::troops_owned(fighting.troop_class), sum}, rank, preview, crop_box(fighting)});
}

void assume_march(const Report& report, Account& account) {
  const auto sent = report.troops(kOwn);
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

Tier moved(Tier tier, int by) { return {std::clamp(std::round((tier.value + by) * 10) / 10, 1.0, 1.0 * Tier::kMax)}; }
Truegold moved(Truegold level, int by) { return {std::clamp(level.value + by, 0, Truegold::kMax)}; }

}  // namespace

const ocr::OwnedTroops* fighting_tier(const ocr::TroopsPreview& preview, TroopClass line) {
  Troops total;
  for (const ocr::OwnedTroops& row : preview.troops) {
    if (row.troop_class == line) total += row.count.value().value_or(Troops{});
  }
  const ocr::OwnedTroops* best = nullptr;
  for (const ocr::OwnedTroops& row : preview.troops) {
    if (row.troop_class != line || (best != nullptr && best->tier >= row.tier)) continue;
    const auto least = static_cast<double>(total.value) * kShareThatFillsAMarch;
    if (!row.count || static_cast<double>(row.count->value) >= least) best = &row;
  }
  // With its count unread a tier may or may not be the one.
  return best != nullptr && best->count ? best : nullptr;
}

void claim_army(std::span<const CapturedScreen> screens, Claims& claims) {
  for (const auto& overview : showing<ocr::BonusOverview>(screens)) {
    claims.add(field::kMarch, overview, overview->deployment_capacity, overview->deployment_capacity.box);
  }
  for (const auto& preview : showing<ocr::TroopsPreview>(screens)) {
    for (const TroopClass line : kEvery<TroopClass>) {
      const ocr::OwnedTroops* row = fighting_tier(*preview, line);
      if (row == nullptr) continue;
      const Tier tier{static_cast<double>(row->tier)};
      claims.add({{field::tier(line), tier}, tier.value, preview, crop_box(*row)});
      claims.add(field::truegold(line), preview, row->truegold, crop_box(*row));
      claim_owned(preview, *row, claims);
    }
  }
}

void claim_army(const Report& report, Claims& claims) {
  if (!own_troops(report) || is_joint_army(report)) return;
  for (const auto& table : report.tables) {
    for (const TroopClass line : kEvery<TroopClass>) {
      const ocr::TroopTile& tile = table->troops[kOwn][line];
      claims.add(field::tier(line), table, tile.tier, tile.tier.box);
      if (tile.count.value() != Troops{}) claims.add(field::truegold(line), table, tile.truegold, tile.truegold.box);
    }
  }
}

std::optional<Troops> own_troops(const Report& report) {
  if (const auto tiles = report.troops(kOwn)) return tiles;
  return first_value(report.overviews,
                     [](const auto& overview) { return overview.counts[kOwn][ocr::OverviewRow::Troops]; });
}

bool is_joint_army(const Report& report) { return own_troops(report) > kLargestMarch; }

void assume_army_from(const Report& report, Account& account) {
  assume_march(report, account);
  Assumption assumption{.id = {AssumptionKind::ReportTroops},
                        .reasons = {AssumptionReason::MixedArmy},
                        .screenshot = Screenshot::TroopsPreview,
                        .from_import = true};
  const auto assume_level = [&](FieldId id, const auto& read) {
    if (account.knows(id) || !read) return;
    record(account, {id, moved(read->value, 0)}, {Origin::Assumed, read->from.file()});
    assumption.fields.push_back(id);
    assumption.ends[End::Low].changes.push_back({id, moved(read->value, -1)});
    assumption.ends[End::High].changes.push_back({id, moved(read->value, 1)});
  };
  for (const TroopClass line : kEvery<TroopClass>) {
    assume_level(field::tier(line), report.tile(kOwn, line, &ocr::TroopTile::tier));
    assume_level(field::truegold(line), report.tile(kOwn, line, &ocr::TroopTile::truegold));
  }
  account.assumptions.push_back(std::move(assumption));
}

}  // namespace shardwise
