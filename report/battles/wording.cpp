#include "report/battles/wording.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "report/battles/army_words.h"
#include "report/template.h"
#include "report/terminal_words.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr int kRangeStepPercent = 5;

}  // namespace

Json BattleAnswer::json() const { return Json(figures).set("words", to_json(words)); }

std::string BattleAnswer::text() const { return terminal_text(words, terminal_hint); }

std::string signed_text(std::int64_t count) { return (count > 0 ? "+" : "") + grouped(count); }

std::string margin_text(std::int64_t margin) {
  if (margin == 0) return say("battle.margin.draw");
  return say(margin > 0 ? "battle.margin.win" : "battle.margin.loss",
             Json::object({{"troops", grouped(std::abs(margin))}}));
}

std::string range_text(const Interval& troops) {
  return say("battle.range", Json::object({{"low", troops_text(troops.low)}, {"high", troops_text(troops.high)}}));
}

std::string army_text(const ByClass<Troops>& troops) {
  ByClass<std::string> counts;
  std::ranges::transform(troops, counts.begin(), [](Troops count) { return grouped(count.value); });
  return say("battle.army", counts);
}

std::string shares_text(const Split& split) { return say("battle.shares", split); }

std::string chance_text(double share) {
  const long percent = std::lround(100 * share);
  if (percent == 0) return say("battle.chance.nearly_never");
  return percent == 100 ? say("battle.chance.nearly_always")
                        : say("battle.chance.percent", Json::object({{"percent", percent}}));
}

std::string chance_range_text(const Interval& range) {
  constexpr double kSteps = 100.0 / kRangeStepPercent;
  return say("battle.chance.range",
             Json::object({{"low", kRangeStepPercent * static_cast<int>(std::floor(range.low * kSteps))},
                           {"high", kRangeStepPercent * static_cast<int>(std::ceil(range.high * kSteps))}}));
}

bool has_wide_range(const FightOdds& odds) {
  if (odds.win_rate_range.high - odds.win_rate_range.low < kRangeStepPercent / 100.0) return false;
  return odds.win_rate_range.low < odds.win_rate_interval.low || odds.win_rate_range.high > odds.win_rate_interval.high;
}

std::string chance_text(const FightOdds& odds) {
  if (!has_wide_range(odds)) return chance_text(odds.win_rate);
  return say("battle.chance.with_range",
             Json::object({{"chance", chance_text(odds.win_rate)}, {"range", chance_range_text(odds.win_rate_range)}}));
}

Json to_json(const Interval& interval) { return Json::array(std::array{interval.low, interval.high}); }

Json to_json(const FightOdds& odds) {
  return Json::object({{"win_rate", odds.win_rate},
                       {"win_rate_range", to_json(odds.win_rate_range)},
                       {"win_rate_interval", to_json(odds.win_rate_interval)},
                       {"trials", odds.trials},
                       {"losses", odds.mean_losses.own},
                       {"enemy_losses", odds.mean_losses.enemy},
                       {"safe", Json::object({{"win", odds.safe_win},
                                              {"losses", odds.safe_losses.own},
                                              {"enemy_losses", odds.safe_losses.enemy}})}});
}

Json keys_of(const std::vector<HeroId>& heroes) {
  return Json::array(heroes, [](HeroId hero) { return hero_of(hero).key; });
}

}  // namespace shardwise
