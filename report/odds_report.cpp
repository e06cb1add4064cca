#include "report/odds_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace shardwise {

Json odds_json(const Odds& odds, Percent safe_share) {
  return Json::object({{"attempts", odds.distribution.size() - 1},
                       {"chance", odds.chance},
                       {"mean", odds.mean},
                       {"safe", odds.safe(safe_share)},
                       {"safe_percent", safe_share},
                       {"distribution", Json::array(odds.distribution)}});
}

std::string odds_text(const Odds& odds, Percent safe_share) {
  constexpr double kLeastShown = 0.00005;  // what rounds to 0.01%
  constexpr int kLongestBar = 30;
  std::string text = fmt::format(
      "Each attempt succeeds {:.4g}% of the time.\nMean: {:.2f}. Safe: {} or more, at least {:g}% of the time.\n\n"
      "Successes  Exactly  At least\n",
      100 * odds.chance, odds.mean, odds.safe(safe_share), safe_share.points);
  const double likeliest = std::ranges::max(odds.distribution);
  for (std::size_t count = 0; count < odds.distribution.size(); ++count) {
    const double exactly = odds.distribution[count];
    if (exactly < kLeastShown) continue;
    text += fmt::format("{:>9} {:>7.2f}% {:>8.2f}%  {}\n", count, 100 * exactly, 100 * odds.at_least[count],
                        std::string(std::lround(kLongestBar * exactly / likeliest), '#'));
  }
  return text;
}

}  // namespace shardwise
