#include "peel/compose.h"

namespace shardwise {

Panel compose(const Panel& vector, const Layers& layers, const Rules& rules) {
  const auto figures = resolve(layers, rules);
  Panel panel = vector;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      Percent& figure = panel[line][stat];
      for (const Layer layer : kEvery<Layer>) figure = figures[line][stat].put_on(layer, figure);
    }
  }
  return panel;
}

Fighter compose_fighter(const Panel& vector, const Layers& layers, const Rules& rules) {
  Fighter fighter{.bonus = compose(vector, layers, rules)};
  for (const LeaderBuild& leader : layers.leaders) fighter.leaders.push_back({leader.hero, skill_caps(leader.step)});
  if (rules.set == RuleSet::Published) fighter.widget_skills = widget_skills(layers, rules);
  return fighter;
}

}  // namespace shardwise
