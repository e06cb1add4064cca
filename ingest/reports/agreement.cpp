#include "ingest/reports/agreement.h"

#include "ingest/reports/comparison.h"

namespace shardwise {
namespace {

using ocr::Column;

class Tally {
 public:
  // Many reports have the same tiers and shares, so those can only contradict.
  template <class T>
  void check(const std::optional<T>& a, const std::optional<T>& b) {
    differs_ |= a && b && *a != *b;
  }
  template <class T>
  void count(const ocr::Seen<T>& a, const ocr::Seen<T>& b) {
    check(a.value(), b.value());
    if (a && b && !a.is_implied) ++shared_;
  }
  template <class E, class T>
  void count(const EnumArray<E, T>& a, const EnumArray<E, T>& b) {
    for (const E key : kEvery<E>) count(a[key], b[key]);
  }
  void count(const ocr::TroopTile& a, const ocr::TroopTile& b) {
    count(a.count, b.count);
    check(a.share.value(), b.share.value());
    check(a.tier.value(), b.tier.value());
    check(a.truegold.value(), b.truegold.value());
  }
  void count(const ocr::SpecialBonuses& a, const ocr::SpecialBonuses& b) { count(a.rows, b.rows); }

  std::optional<int> result() const { return differs_ ? std::nullopt : std::optional(shared_); }

 private:
  int shared_ = 0;
  bool differs_ = false;
};

void compare_leaders(const CapturedScreen& a, const CapturedScreen& b, Tally& tally) {
  for (const Column column : kEvery<Column>) {
    for (const SeenLeader& one : leaders_in({a}, column)) {
      for (const SeenLeader& other : leaders_in({b}, column)) {
        if (!one.troop_class || one.troop_class != other.troop_class) continue;
        tally.count(one.row->hero, other.row->hero);
        tally.count(one.row->star_step, other.row->star_step);
        tally.count(one.row->widget, other.row->widget);
      }
    }
  }
}

}  // namespace

std::optional<int> agreement(const CapturedScreen& a, const CapturedScreen& b) {
  Tally tally;
  if (const auto* table = a.screen->as<ocr::ReportStats>()) {
    tally.count(table->bonuses, b.screen->as<ocr::ReportStats>()->bonuses);
    tally.count(table->troops, b.screen->as<ocr::ReportStats>()->troops);
  } else if (const auto* overview = a.screen->as<ocr::ReportOverview>()) {
    tally.count(overview->counts, b.screen->as<ocr::ReportOverview>()->counts);
    tally.count(overview->time, b.screen->as<ocr::ReportOverview>()->time);
  } else if (const auto* popup = a.screen->as<ocr::ReportSpecial>()) {
    const auto* other = b.screen->as<ocr::ReportSpecial>();
    tally.count(popup->columns, other->columns);
    // "No Special Stats Bonuses" has no row to contradict another popup's with.
    tally.check<bool>(popup->has_none.value() == true, other->has_none.value() == true);
  } else {
    compare_leaders(a, b, tally);
  }
  return tally.result();
}

}  // namespace shardwise
