#include "report/search/wording.h"

#include <fmt/core.h>

#include "game/io/text.h"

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

}  // namespace shardwise
