#include "engine/odds.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr int kDieFaces = 6;
constexpr double kMostWays = 1e9;

// Built outwards from the likeliest count and then scaled, so that no term overflows however many attempts there are.
std::vector<double> binomial(int attempts, double passing, double failing) {
  std::vector<double> terms(attempts + 1);
  const int likeliest = std::min(attempts, static_cast<int>((attempts + 1) * passing / (passing + failing)));
  terms[likeliest] = 1;
  for (int k = likeliest; k < attempts; ++k) terms[k + 1] = terms[k] * (attempts - k) * passing / ((k + 1) * failing);
  for (int k = likeliest; k > 0; --k) terms[k - 1] = terms[k] * k * failing / ((attempts - k + 1) * passing);
  const double total = std::accumulate(terms.begin(), terms.end(), 0.0);
  for (double& term : terms) term /= total;
  return terms;
}

}  // namespace

Chance parse_chance(std::string_view text) {
  if (folded(text) == "always") return {1, 1};
  if (folded(text) == "never") return {0, 1};
  if (text.contains('%')) return {parse_percent(text, 0, 100), 100};
  if (text.ends_with('+')) {
    // 1+ always passes and 7+ never does.
    const auto least = parse_count(text.substr(0, text.size() - 1), 1, kDieFaces + 1);
    return {static_cast<double>(kDieFaces + 1 - least), kDieFaces};
  }
  if (const std::size_t bar = text.find('/'); bar != std::string_view::npos) {
    const double ways = parse_decimal(text.substr(bar + 1), 1, kMostWays);
    return {parse_decimal(text.substr(0, bar), 0, ways), ways};
  }
  throw InputError(fmt::format("\"{}\" is not a chance; write 25%, 2/3, a die's 4+, always or never", printable(text)));
}

int Odds::safe(Percent share) const {
  // Certainty cannot be told from a sum of rounded terms, but it needs none.
  if (share.points >= 100) return chance == 1 ? static_cast<int>(at_least.size()) - 1 : 0;
  // So that a share which is met exactly, such as 4/5 for 80%, counts as met.
  constexpr double kRoundingError = 1e-12;
  const auto is_reached = [&](double probability) { return probability >= share.points / 100 * (1 - kRoundingError); };
  return static_cast<int>(std::ranges::partition_point(at_least, is_reached) - at_least.begin()) - 1;
}

Odds odds_of(int attempts, std::span<const Chance> chain) {
  Odds odds{.chance = 1};
  for (const Chance& roll : chain) odds.chance *= roll.passing / roll.ways;
  odds.mean = attempts * odds.chance;
  odds.distribution = binomial(attempts, odds.chance, 1 - odds.chance);
  odds.at_least.resize(odds.distribution.size());
  std::partial_sum(odds.distribution.rbegin(), odds.distribution.rend(), odds.at_least.rbegin(),
                   [](double sum, double term) { return std::min(1.0, sum + term); });
  odds.at_least[0] = 1;
  return odds;
}

}  // namespace shardwise
