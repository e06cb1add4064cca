#include "report/search/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.h"

namespace shardwise {

std::string signed_text(std::int64_t count) { return (count > 0 ? "+" : "") + grouped(count); }

std::string margin_text(std::int64_t margin) {
  if (margin == 0) return "draws";
  return fmt::format("{} by {}", margin > 0 ? "wins" : "loses", grouped(std::abs(margin)));
}

std::string army_text(const ByClass<Troops>& troops) {
  const auto& [infantry, cavalry, archers] = troops.values;
  return fmt::format("{} infantry, {} cavalry, {} archers", grouped(infantry.value), grouped(cavalry.value),
                     grouped(archers.value));
}

std::string outcome_text(const SplitOutcome& outcome) {
  return fmt::format("{}: {}", army_text(outcome.troops), margin_text(outcome.margin));
}

std::string share_text(double share) {
  // Rounding never turns "nearly always" into "always".
  const double percent = share == 0 || share == 1 ? 100 * share : std::clamp(100 * share, 0.1, 99.9);
  return fmt::format("{:.1f}%", percent);
}

std::string win_rate_text(const Showing& showing) {
  return fmt::format("{} ({} to {})", share_text(showing.win_rate), share_text(showing.win_rate_low),
                     share_text(showing.win_rate_high));
}

std::string turning_point_text(const Sweep& sweep) {
  const bool wins_at_first = sweep.points.front().margin > 0;
  if (sweep.turns.empty()) {
    return fmt::format("In expected mode the {} wins {} in this range.", name_of(sweep.side),
                       wins_at_first ? "everywhere" : "nowhere");
  }
  const std::size_t turn = sweep.turns.front();
  return fmt::format("In expected mode the {} {} winning between {} and {}{}.", name_of(sweep.side),
                     wins_at_first ? "stops" : "starts", sweep.points[turn - 1].label, sweep.points[turn].label,
                     sweep.turns.size() > 1 ? ", and it turns again later" : "");
}

}  // namespace shardwise
