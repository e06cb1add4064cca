#include "report/odds_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/template.h"
#include "support/text.h"

namespace shardwise {

Json odds_json(const Odds& odds, Percent safe_share) {
  Json json = Json::object({{"attempts", odds.distribution.size() - 1},
                            {"chance", odds.chance},
                            {"mean", odds.mean},
                            {"safe", odds.safe(safe_share)},
                            {"safe_percent", safe_share}});
  json.set("distribution", Json::array(odds.distribution));  // apart, so that a million values are not copied
  return json;
}

Words odds_words(const Odds& odds, Percent safe_share) {
  constexpr double kLeastShown = 0.00005;  // what rounds to 0.01%
  constexpr int kLongestBar = 30;
  Section table{say("odds.table"), {}, {{say("odds.successes"), say("odds.exactly"), say("odds.at_least"), ""}}};
  const double likeliest = std::ranges::max(odds.distribution);
  for (std::size_t count = 0; count < odds.distribution.size(); ++count) {
    const double exactly = odds.distribution[count];
    if (exactly < kLeastShown) continue;
    table.table.rows.push_back({grouped(static_cast<std::int64_t>(count)), fmt::format("{:.2f}%", 100 * exactly),
                                fmt::format("{:.2f}%", 100 * odds.at_least[count]),
                                std::string(std::lround(kLongestBar * exactly / likeliest), '#')});
  }
  const int safe = odds.safe(safe_share);
  const Json figures = Json::object({{"count", odds.distribution.size() - 1},
                                     {"attempts", grouped(std::ssize(odds.distribution) - 1)},
                                     {"mean", fmt::format("{:.2f}", odds.mean)},
                                     {"chance", fmt::format("{:.4g}%", 100 * odds.chance)},
                                     {"safe", grouped(safe)},
                                     {"share", fmt::format("{:g}%", safe_share.points)},
                                     {"none", fmt::format("{:.4g}%", 100 * odds.distribution.front())}});
  return {.headline = say("odds.headline", figures),
          .lines = {say(safe > 0 ? "odds.safe" : "odds.none_safe", figures), say("odds.chance", figures)},
          .sections = {table}};
}

}  // namespace shardwise
