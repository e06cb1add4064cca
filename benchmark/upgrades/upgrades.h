#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "benchmark/plan_options.h"
#include "benchmark/upgrades/piece.h"
#include "support/progress.h"

// The best use of the materials in hand, by the same strength as shards.
namespace shardwise {

struct WidgetUpgrade {
  HeroId hero{};
  WidgetLevel from;
  WidgetLevel to;
  int widgets = 0;  // the hero's own
};

struct UpgradeStep {
  std::variant<PieceUpgrade, WidgetUpgrade> upgrade;
  Percent gain;  // in a plan, over the strength after the steps before
};

// The next steps that are mainly paid with one thing, by falling gain for it.
struct NextSteps {
  std::optional<Material> paid_with;  // none for widgets
  std::vector<UpgradeStep> steps;
};

inline constexpr Percent kPointsTried{10};

// For choices that are not modelled, such as research and pets.
struct StatWorth {
  Panel of_more_points;  // the gain from kPointsTried more of each figure
  ByClass<std::optional<Percent>> of_next_tier;
  ByClass<std::optional<Percent>> of_next_truegold;
};

struct Upgrades {
  double strength_before = 0;
  double strength_after = 0;
  Percent gain;
  bool has_stock = false;
  std::vector<UpgradeStep> steps;  // the largest gain first
  Materials left_over;
  std::vector<NextSteps> next;  // after those steps, whatever is in hand
  StatWorth worth;              // today

  // What is left out because it is not known: a level, or a stock that the levels could use.
  std::vector<FieldId> unknown_levels;
  std::vector<Material> unknown_stock;
};

// Throws InputError when the options contradict each other or the account, and Cancelled.
Upgrades plan_upgrades(const Account& account, const PlanOptions& options, Progress& progress);

}  // namespace shardwise
