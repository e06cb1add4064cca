#include <fmt/core.h>

#include <algorithm>

#include "account/notation.h"
#include "game/wording.h"
#include "report/roadmap/chart.h"
#include "report/roadmap/views.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::array kBestFirst{Rarity::Mythic, Rarity::Epic, Rarity::Rare};

std::string cost_text(const Step& step) {
  std::vector<std::string> parts;
  if (step.own_shards.value > 0) parts.push_back(grouped(step.own_shards.value) + " own");
  if (step.general_shards.value > 0) {
    parts.push_back(
        fmt::format("{} general {}", grouped(step.general_shards.value), name_of(hero_of(step.hero).rarity)));
  }
  return listed(parts) + (step.shards.value == 1 ? " shard" : " shards");
}

Json flag_view(const Flag& flag) {
  return Json::object({{"cause", flag.cause},
                       {"change", flag.change},
                       {"regret", percent_text(flag.regret)},
                       {"screenshot", flag.screenshot},
                       {"setting", flag.setting}});
}

Json steps_view(std::span<const Step> steps) {
  int number = 0;
  return Json::array(steps, [&](const Step& step) {
    const Hero& hero = hero_of(step.hero);
    return Json::object({{"number", ++number},
                         {"hero", hero.name},
                         {"rarity", hero.rarity},
                         {"class", hero.troop_class},
                         {"from", step.unlock_shards.value > 0 ? "locked" : stars_text(step.from)},
                         {"to", stars_text(step.to)},
                         {"from_step", step.from},
                         {"to_step", step.to},
                         {"cost", cost_text(step)},
                         {"gain", gain_text(step.gain)},
                         {"gain_per_100", gain_text(step.gain_per_100_shards)},
                         {"total_gain", gain_text(step.total_gain)},
                         {"reason", step.reason},
                         {"flags", Json::array(step.flags, flag_view)},
                         {"ties", Json::array(step.ties)}});
  });
}

Json shards_view(const Plan& plan) {
  Json rows = Json::array();
  for (const Rarity rarity : kBestFirst) {
    if (plan.budget[rarity].value == 0) continue;
    rows.push(Json::object({{"rarity", rarity},
                            {"budget", grouped(plan.budget[rarity].value)},
                            {"spent", grouped(plan.spent[rarity].value)},
                            {"unspent", grouped(plan.unspent[rarity].value)}}));
  }
  return rows;
}

// "540 of 600 general mythic shards"
std::string spent_text(const Plan& plan) {
  std::vector<std::string> parts;
  for (const Rarity rarity : kBestFirst) {
    if (plan.spent[rarity].value == 0) continue;
    parts.push_back(fmt::format("{} of {} general {}", grouped(plan.spent[rarity].value),
                                grouped(plan.budget[rarity].value), name_of(rarity)));
  }
  return parts.empty() ? "the heroes' own shards" : listed(parts) + " shards";
}

Json progress_chart(const Plan& plan) {
  std::vector<ChartPoint> points{{.tip = "Today"}};
  for (const Step& step : plan.steps) {
    points.push_back(
        {step.total_shards, step.total_gain, std::to_string(points.size()),
         fmt::format("{} to {}: {} in all", hero_of(step.hero).name, stars_text(step.to), gain_text(step.total_gain))});
  }
  return chart_view(points, "Shards spent, own and general");
}

Json stage_view(const Stage& stage) {
  return Json::object(
      {{"text", stage.text}, {"gain", gain_text(stage.gain)}, {"saved", grouped(stage.mythic_saved.value)}});
}

Json period_view(const Period& period) {
  const auto newcomer_view = [](const Newcomer& newcomer) {
    return Json::object({{"hero", hero_of(newcomer.hero).name}, {"obtained_by", newcomer.obtained_by}});
  };
  return Json::object(
      {{"generation", period.generation},
       {"starts", period.starts_in_days == 0 ? "now" : fmt::format("in about {} days", period.starts_in_days)},
       {"income", period.mythic_income.value > 0 ? grouped(period.mythic_income.value) : ""},
       {"newcomers", Json::array(period.newcomers, newcomer_view)},
       {"spending", stage_view(period.spending)},
       {"saving", stage_view(period.saving)},
       {"saving_lead", gain_text(period.saving_lead)}});
}

}  // namespace

Json plan_view(const Plan& plan) {
  return Json::object({{"before", troops_text(plan.strength_before)},
                       {"after", troops_text(plan.strength_after)},
                       {"gain", gain_text(plan.gain)},
                       {"more_troops", percent_text(plan.gain)},
                       {"steps", steps_view(plan.steps)},
                       {"shards", shards_view(plan)},
                       {"paid_with", spent_text(plan)},
                       {"stop_reason", plan.stop_reason},
                       {"proof", plan.proof.text},
                       {"chart", progress_chart(plan)}});
}

Json advice_view(const Roadmap& roadmap, std::size_t most_moves) {
  const bool save = roadmap.outlook && roadmap.outlook->recommendation == Recommendation::Save;
  // When saving buys nothing now, the moves shown are those of a player who spends all the same.
  const bool instead = save && roadmap.outlook->saving_plan.steps.empty();
  const Plan& plan = save && !instead ? roadmap.outlook->saving_plan : roadmap.plan;
  const std::span<const Step> moves = std::span(plan.steps).first(std::min(most_moves, plan.steps.size()));
  return plan_view(plan)
      .set("save", save)
      .set("instead", instead)
      .set("moves", steps_view(moves))
      .set("more", moves.size() < plan.steps.size());
}

Json budgets_view(const Roadmap& roadmap) {
  if (roadmap.ladder.size() < 2 || roadmap.ladder.back().plan.steps.empty()) return {};
  std::vector<ChartPoint> points;
  Json rungs = Json::array();
  for (const Rung& rung : roadmap.ladder) {
    const std::string budget = grouped(rung.mythic_shards.value);
    points.push_back(
        {rung.mythic_shards, rung.plan.gain, "", fmt::format("{} shards: {}", budget, gain_text(rung.plan.gain))});
    rungs.push(plan_view(rung.plan).set("budget", budget).set("in_hand", rung.in_hand));
  }
  const auto in_hand = std::ranges::find_if(roadmap.ladder, &Rung::in_hand) - roadmap.ladder.begin();
  return Json::object({{"rungs", rungs},
                       {"last", roadmap.ladder.size() - 1},
                       {"start", in_hand},
                       {"chart", chart_view(points, "General mythic shards in hand")}});
}

Json outlook_view(const Roadmap& roadmap) {
  if (!roadmap.outlook) return {};
  const Outlook& outlook = *roadmap.outlook;
  return Json::object({{"headline", outlook.headline},
                       {"explanation", outlook.explanation},
                       {"can_save", outlook.can_save},
                       {"timeline", Json::array(outlook.timeline, period_view)},
                       {"assumptions", Json::array(outlook.assumptions)}});
}

}  // namespace shardwise
