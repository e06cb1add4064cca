#include "ingest/claims/bonus_overview.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace shardwise {
namespace {

template <class Pick>
std::optional<ReadValue<Percent>> largest_row(std::vector<Captured<ocr::BonusOverview>> captures, Pick pick,
                                              MergeLog& log) {
  std::ranges::stable_sort(captures, std::greater{}, [&](const auto& each) { return pick(*each).value(); });
  const auto largest = first_read(captures, pick);
  for (const auto& each : captures) {
    if (pick(*each) && *pick(*each) != largest->value) {
      log.note(each.file(), FileUse::NotUsed, {RemarkKind::OlderOverview, largest->from.file()});
    }
  }
  return largest;
}

}  // namespace

OverviewBonuses overview_in(std::span<const CapturedScreen> screens, MergeLog& log) {
  const auto captures = showing<ocr::BonusOverview>(screens);
  OverviewBonuses overview;
  for (const Stat stat : kEvery<Stat>) {
    const auto squads = largest_row(captures, [=](const auto& each) { return each.all_squads[stat]; }, log);
    for (const TroopClass line : kEvery<TroopClass>) {
      auto figure = largest_row(captures, [=](const auto& each) { return each.by_class[line][stat]; }, log);
      if (figure && !squads) log.note(figure->from.file(), FileUse::NotUsed, {RemarkKind::OverviewLacksSquads});
      if (!figure || !squads) continue;
      figure->value += squads->value;
      overview[line][stat] = figure;
      for (const auto& part : {figure, squads})
        log.note(part->from.file(), FileUse::Used, {RemarkKind::GaveOverviewRows});
    }
  }
  return overview;
}

}  // namespace shardwise
