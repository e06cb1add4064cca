#include "ingest/claims/bonus_overview.h"

#include <fmt/core.h>

#include <algorithm>

namespace shardwise {
namespace {

std::optional<OverviewFigure> largest_row(std::span<const Shot> shots, std::string_view group, Stat stat,
                                          Ledger& ledger) {
  const std::string key = fmt::format("stats.{}.{}", group, name_of(stat));
  const auto largest = std::ranges::max_element(shots, {}, [&](const Shot& shot) { return shot.number(key); });
  if (largest == shots.end() || !largest->number(key)) return std::nullopt;
  const auto claim = [&](const Shot& shot) {
    return Conflict::Claim{fmt::format("{}%", *shot.number(key)), shot.file()};
  };
  for (const Shot& shot : shots) {
    if (!shot.number(key) || shot.number(key) == largest->number(key)) continue;
    ledger.remark(shot, FileUse::NotUsed, "Older than another Bonus Overview");
    ledger.add({fmt::format("Bonus Overview: {} {}", group, name_of(stat)), claim(*largest), claim(shot),
                "Bonuses grow, so the higher screenshot is taken to be the newer."});
  }
  return OverviewFigure{{*largest->number(key)}, *largest, key};
}

}  // namespace

Overview overview_in(std::span<const Shot> shots, Ledger& ledger) {
  const std::vector<Shot> captures = shots_showing(shots, ocr::Screen::BonusOverview);
  Overview overview;
  for (const Stat stat : kEvery<Stat>) {
    const auto squads = largest_row(captures, "all", stat, ledger);
    for (const TroopClass line : kEvery<TroopClass>) {
      auto figure = largest_row(captures, name_of(line), stat, ledger);
      if (figure && !squads) {
        ledger.remark(figure->shot, FileUse::NotUsed, "Its class rows need the Squads' rows above them too");
      }
      if (!figure || !squads) continue;
      figure->value += squads->value;
      overview[line][stat] = figure;
      for (const Shot& part : {figure->shot, squads->shot}) ledger.gave(part, "rows of Bonus Overview");
    }
  }
  return overview;
}

}  // namespace shardwise
