#include "benchmark/advice/leader_table.h"

#include <algorithm>

namespace shardwise {
namespace {

// In score. Two heroes whose skills add instead of multiplying lose up to about this much.
constexpr double kMostThatPartnersMove = 0.04;

}  // namespace

LeaderTable::LeaderTable(Scorer& scorer, TroopClass line, const BestLineups& lineups, const Build& build,
                         const Build& start)
    : line_(line), weights_(scorer.weights()), build_(build), start_(start) {
  for (const Scenario scenario : kEvery<Scenario>) {
    if (scenario == Scenario::Joining || weights_[scenario] == 0) continue;
    led_.push_back(scenario);
    for (const HeroId hero : lineups[scenario].lineup.members()) {
      if (hero_of(hero).troop_class != line && build.has(hero)) partners_[scenario].add(hero);
    }
  }
  for (const Hero& hero : heroes()) {
    if (start.has(hero.id) && may_lead(scorer.options(), hero.id)) settled_.push_back({hero.id});
  }
  if (settled_.empty()) settled_.emplace_back();
  floor_.values.fill(kNoScore);
  for (auto& [hero, scores] : settled_) {
    for (const Scenario scenario : led_) {
      scores[scenario] = score_with(scorer, scenario, hero, hero ? build.with(*hero, start[*hero]) : build);
      floor_[scenario] = std::max(floor_[scenario], scores[scenario]);
    }
  }
}

bool LeaderTable::may_lead(const PlanOptions& options, HeroId hero) const {
  const auto class_of = [](HeroId id) { return hero_of(id).troop_class; };
  const auto pinned = std::ranges::find(options.pinned, line_, class_of);
  return class_of(hero) == line_ && !std::ranges::contains(options.excluded, hero) &&
         (pinned == options.pinned.end() || *pinned == hero);
}

double LeaderTable::score_with(Scorer& scorer, Scenario scenario, std::optional<HeroId> leader,
                               const Build& build) const {
  Lineup lineup = partners_[scenario];
  if (leader) lineup.add(*leader);
  return scorer.score(scenario, lineup, build).score;
}

// From five stars down, as far as the hero comes near those who are there already.
LeaderTable::ScoresByStep LeaderTable::scores_by_step(Scorer& scorer, HeroId hero, int first_step) const {
  ScoresByStep all;
  for (Scores& scores : all) scores.values.fill(kNoScore);
  if (!may_lead(scorer.options(), hero)) return all;
  for (const Scenario scenario : led_) {
    for (int step = StarStep::kMax; step >= first_step; --step) {
      all[step][scenario] = score_with(scorer, scenario, hero, build_.with(hero, step));
      if (all[step][scenario] < floor_[scenario] - kMostThatPartnersMove) break;
    }
  }
  return all;
}

bool LeaderTable::add_rising(Scorer& scorer, HeroId hero, int first_step, WidgetLevel widget) {
  Rising rising{.hero = hero, .now = scores_by_step(scorer, hero, first_step)};
  rising.with_widget = rising.now;
  const auto known = scorer.holdings().heroes.find(hero);
  if (widget > (known == scorer.holdings().heroes.end() ? WidgetLevel{} : known->second.widget)) {
    Holdings holdings = scorer.holdings();
    holdings.heroes.try_emplace(hero, AccountHero{.locked = true}).first->second.widget = widget;
    Scorer equipped = scorer.for_account(holdings);
    rising.with_widget = scores_by_step(equipped, hero, first_step);
  }
  if (scorer.joiners().is_asked(hero)) {
    const double without = scorer.joining(start_).score;
    for (int step = first_step; step <= StarStep::kMax; ++step) {
      rising.joining[step] = weights_[Scenario::Joining] * (scorer.joining(start_.with(hero, step)).score - without);
    }
  }
  const bool leads =
      std::ranges::any_of(led_, [&](Scenario each) { return rising.with_widget.back()[each] > floor_[each]; });
  if (!leads && rising.joining.back() <= 0) return false;
  rising_.push_back(rising);
  return true;
}

double LeaderTable::score(std::span<const int> steps, bool with_widgets) const {
  Scores best = floor_;
  double sum = 0;
  for (std::size_t i = 0; i < rising_.size(); ++i) {
    if (steps[i] < 0) continue;
    const Scores& scores = (with_widgets ? rising_[i].with_widget : rising_[i].now)[steps[i]];
    for (const Scenario scenario : kEvery<Scenario>) best[scenario] = std::max(best[scenario], scores[scenario]);
    sum += rising_[i].joining[steps[i]];
  }
  for (const Scenario scenario : led_) sum += weights_[scenario] * best[scenario];
  return sum;
}

std::vector<std::optional<HeroId>> LeaderTable::near_the_best(Scenario scenario, const Build& build,
                                                              bool with_widgets) const {
  std::vector<std::pair<double, std::optional<HeroId>>> all;
  for (const Rising& rising : rising_) {
    if (!build.has(rising.hero)) continue;
    all.emplace_back((with_widgets ? rising.with_widget : rising.now)[build[rising.hero]][scenario], rising.hero);
  }
  for (const auto& [hero, scores] : settled_) {
    if (!hero || !std::ranges::contains(rising_, *hero, &Rising::hero)) all.emplace_back(scores[scenario], hero);
  }
  const double best = all.empty() ? kNoScore : std::ranges::max(all).first;
  std::vector<std::optional<HeroId>> near;
  for (const auto& [score, hero] : all) {
    if (score >= best - kMostThatPartnersMove) near.push_back(hero);
  }
  if (near.empty()) near.emplace_back();
  return near;
}

}  // namespace shardwise
