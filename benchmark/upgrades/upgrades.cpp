#include "benchmark/upgrades/upgrades.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "benchmark/upgrades/gauge.h"
#include "benchmark/upgrades/piece_search.h"

namespace shardwise {
namespace {

constexpr Percent kLeastGainNamed{0.005};

void take(const WidgetUpgrade& upgrade, Holdings& holdings) { holdings.heroes.at(upgrade.hero).widget = upgrade.to; }

Holdings after(const UpgradeStep& step, Holdings holdings) {
  std::visit([&](const auto& upgrade) { take(upgrade, holdings); }, step.upgrade);
  return holdings;
}

std::vector<HeroId> heroes_with_widgets(const Holdings& holdings) {
  std::vector<HeroId> ids = holdings.owned_heroes();
  std::erase_if(ids, [](HeroId id) { return !hero_of(id).widget; });
  return ids;
}

WidgetUpgrade one_level_on(WidgetUpgrade upgrade) {
  ++upgrade.to.value;
  upgrade.widgets += widget_cost(upgrade.to);
  return upgrade;
}

// A hero's widgets buy nothing else, so they all go in.
std::vector<UpgradeStep> widget_steps(const Account& account) {
  std::vector<UpgradeStep> steps;
  for (const HeroId id : heroes_with_widgets(account)) {
    const AccountHero& hero = *account.owned(id);
    WidgetUpgrade upgrade{id, hero.widget, hero.widget};
    while (upgrade.to.value < WidgetLevel::kMax && one_level_on(upgrade).widgets <= hero.widgets_in_hand.value_or(0)) {
      upgrade = one_level_on(upgrade);
    }
    if (upgrade.to > upgrade.from && account.knows(field::widget(id))) steps.push_back({upgrade});
  }
  return steps;
}

// Gives each step the gain that it brings by itself.
void weigh(std::vector<UpgradeStep>& steps, const Holdings& holdings, const Gauge& gauge) {
  const std::vector<double> scores = gauge.scores(
      steps.size() + 1, [&](std::size_t i) { return i < steps.size() ? after(steps[i], holdings) : holdings; });
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i].gain = gain_between(scores.back(), scores[i]);
}

// Fills in the plan, and gives the account as it leaves it. The gauge is left with that account's lineups.
Holdings plan_into(Upgrades& plan, const Account& account, Gauge& gauge, double score_before, Progress& progress) {
  const Holdings& today = account;
  std::vector<UpgradeStep> steps = widget_steps(account);
  Holdings holdings = today;
  for (const UpgradeStep& step : steps) holdings = after(step, holdings);
  if (!steps.empty()) gauge.rebase(holdings);
  for (const PieceUpgrade& upgrade : best_piece_upgrades(holdings, gauge, progress)) {
    take(upgrade, holdings);
    steps.push_back({upgrade});
  }
  const double score_after = steps.empty() ? score_before : gauge.choose_lineups(holdings);
  // Widgets stay in the bag while their hero is in no lineup.
  std::erase_if(steps, [&](const UpgradeStep& step) {
    const auto* widget = std::get_if<WidgetUpgrade>(&step.upgrade);
    return widget != nullptr && !gauge.leads(widget->hero);
  });
  weigh(steps, today, gauge);
  std::ranges::stable_sort(steps, std::ranges::greater(), &UpgradeStep::gain);

  std::vector<Holdings> stages{today};
  for (const UpgradeStep& step : steps) stages.push_back(after(step, stages.back()));
  std::vector<double> scores = gauge.scores(stages.size(), [&](std::size_t i) { return stages[i]; });
  scores.front() = score_before;
  scores.back() = score_after;
  plan.left_over = stock_of(today);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    scores[i + 1] = std::max(scores[i + 1], scores[i]);
    steps[i].gain = gain_between(scores[i], scores[i + 1]);
    if (const auto* piece = std::get_if<PieceUpgrade>(&steps[i].upgrade))
      plan.left_over = plan.left_over - piece->price.materials;
  }
  plan.steps = std::move(steps);
  plan.strength_before = std::exp(score_before);
  plan.strength_after = std::exp(scores.back());
  plan.gain = gain_between(score_before, scores.back());
  return stages.back();
}

// The scarce thing that a step is judged by.
std::optional<Material> paid_with(const UpgradeStep& step) {
  using enum Material;
  const auto* piece = std::get_if<PieceUpgrade>(&step.upgrade);
  if (piece == nullptr) return std::nullopt;
  for (const Material material : {Mithril, Forgehammers, GearXp, Satin, CharmGuides}) {
    if (piece->price.materials[material].value > 0) return material;
  }
  return MythicGear;
}

double gain_for_its_cost(const UpgradeStep& step) {
  const std::optional<Material> material = paid_with(step);
  return step.gain.points / (material ? std::get<PieceUpgrade>(step.upgrade).price.materials[*material].value
                                      : std::get<WidgetUpgrade>(step.upgrade).widgets);
}

std::vector<NextSteps> next_steps(const Account& account, const Holdings& holdings, const Gauge& gauge) {
  std::vector<UpgradeStep> steps;
  for (const FieldId piece : every_piece()) {
    const std::optional<PieceLevel> level = level_of(holdings, piece);
    if (!level) continue;
    for (const PieceUpgrade& upgrade : next_upgrades(piece, *level)) steps.push_back({upgrade});
  }
  for (const HeroId hero : heroes_with_widgets(holdings)) {
    const WidgetLevel level = holdings.owned(hero)->widget;
    if (level.value == WidgetLevel::kMax || !account.knows(field::widget(hero)) || !gauge.leads(hero)) continue;
    steps.push_back({one_level_on({hero, level, level})});
  }
  weigh(steps, holdings, gauge);
  std::erase_if(steps, [](const UpgradeStep& step) { return step.gain < kLeastGainNamed; });
  std::ranges::stable_sort(steps, std::ranges::greater(), gain_for_its_cost);
  std::ranges::stable_sort(steps, {}, paid_with);

  std::vector<NextSteps> groups;
  for (const UpgradeStep& step : steps) {
    if (groups.empty() || groups.back().paid_with != paid_with(step)) groups.push_back({paid_with(step)});
    groups.back().steps.push_back(step);
  }
  return groups;
}

StatWorth worth_of_stats(const Holdings& holdings, double score, Gauge& gauge) {
  StatWorth worth;
  for (const TroopClass line : kEvery<TroopClass>) {
    const TroopKind kind = holdings.troops.kinds[line];
    const auto gain_of = [&](TroopKind next) {
      Holdings better = holdings;
      better.troops.kinds[line] = next;
      return gain_between(score, gauge.choose_lineups(better));
    };
    if (kind.tier.value < Tier::kMax)
      worth.of_next_tier[line] = gain_of({{std::floor(kind.tier.value) + 1}, kind.truegold});
    if (kind.truegold.value < Truegold::kMax)
      worth.of_next_truegold[line] = gain_of({kind.tier, {kind.truegold.value + 1}});
  }
  gauge.choose_lineups(holdings);
  worth.of_more_points = gauge.gains_of_points(holdings, kPointsTried);
  return worth;
}

void note_unknowns(const Account& account, const Gauge& gauge, Upgrades& plan) {
  std::set<Material> usable;
  for (const FieldId piece : every_piece()) {
    if (level_of(account, piece)) {
      std::ranges::copy(materials_of(piece.kind), std::inserter(usable, usable.end()));
    } else {
      plan.unknown_levels.push_back(piece);
    }
  }
  plan.has_stock = std::ranges::any_of(account.materials, [](const auto& stock) { return stock.has_value(); });
  for (const HeroId hero : heroes_with_widgets(account)) {
    const bool has_widgets = account.owned(hero)->widgets_in_hand.has_value();
    plan.has_stock = plan.has_stock || has_widgets;
    if (!account.knows(field::widget(hero)) && (has_widgets || gauge.leads(hero)))
      plan.unknown_levels.push_back(field::widget(hero));
  }
  std::ranges::copy_if(usable, std::back_inserter(plan.unknown_stock),
                       [&](Material each) { return !account.materials[each]; });
}

}  // namespace

Upgrades plan_upgrades(const Account& account, const PlanOptions& options, Progress& progress) {
  Gauge gauge(account, options);
  const double score_before = gauge.choose_lineups(account);
  Upgrades plan{.worth = worth_of_stats(account, score_before, gauge)};
  const Holdings holdings = plan_into(plan, account, gauge, score_before, progress);
  plan.next = next_steps(account, holdings, gauge);
  note_unknowns(account, gauge, plan);
  return plan;
}

}  // namespace shardwise
