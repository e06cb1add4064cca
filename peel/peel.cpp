#include "peel/peel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace shardwise {
namespace {

// A report shows one decimal and the star tables two, so a true zero can come back this far below it.
constexpr Percent kDisplayDoubt{0.15};

// The game's additive bonuses have at most four decimals. Snapping to them removes the last-bit error of the
// divisions, so that peeling a composed panel gives the very vector back.
Percent snapped(Percent value) {
  constexpr double kStepsPerPoint = 10'000;
  return {std::round(value.points * kStepsPerPoint) / kStepsPerPoint};
}

Waterfall peel_figure(Percent displayed, const FigureLayers& layers) {
  Waterfall waterfall{.displayed = displayed};
  Percent figure = displayed;
  for (const Layer layer : std::views::reverse(kEvery<Layer>)) {
    const Percent after = layers.take_off(layer, figure);
    if (after != figure) waterfall.steps.push_back({layer, figure, after});
    figure = after;
  }
  waterfall.remainder = snapped(figure);
  return waterfall;
}

bool is_negative(Percent figure) { return figure + kDisplayDoubt < Percent{}; }

// The step after which the figure stays below zero. One that starts there lacks a penalty that explains it.
PeelStep step_to_blame(const Waterfall& waterfall) {
  const auto last_sound = std::find_if(waterfall.steps.rbegin(), waterfall.steps.rend(),
                                       [](const PeelStep& step) { return !is_negative(step.before); });
  if (last_sound != waterfall.steps.rend()) return *last_sound;
  return {Layer::EnemyPenalties, waterfall.displayed, waterfall.remainder};
}

}  // namespace

std::string NegativeRemainder::message() const {
  return fmt::format("{} {} falls from {:.1f}% to {:.1f}% on taking off {}, so that input or the figure is wrong",
                     name_of(line), name_of(stat), step.before.points, step.after.points, title_of(step.layer));
}

Peeled peel(const Panel& displayed, const Layers& layers, const Rules& rules) {
  const auto figures = resolve(layers, rules);
  Peeled peeled;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      const Waterfall& waterfall = peeled.waterfalls[line][stat] =
          peel_figure(displayed[line][stat], figures[line][stat]);
      if (is_negative(waterfall.remainder)) peeled.faults.push_back({line, stat, step_to_blame(waterfall)});
      peeled.vector[line][stat] = std::max(Percent{}, waterfall.remainder);
    }
  }
  return peeled;
}

}  // namespace shardwise
