#include "benchmark/advice/forecast.h"

#include <algorithm>
#include <set>

namespace shardwise {
namespace {

bool takes_mythic_shards(const Hero& hero) { return hero.rarity == Rarity::Mythic && hero.takes_general_shards; }

// A hero of a later generation comes with the player's usual widget. Given time, so does every other new one.
Holdings with_usual_widgets(Holdings holdings, bool given_time) {
  const WidgetLevel usual = usual_widget(holdings);
  for (const Hero& hero : heroes()) {
    const bool is_new = hero.generation == holdings.generation || holdings.owned(hero.id) == nullptr;
    if (!hero.widget || !takes_mythic_shards(hero)) continue;
    if (hero.generation <= holdings.generation && !(given_time && is_new)) continue;
    AccountHero& state = holdings.heroes.try_emplace(hero.id, AccountHero{.locked = true}).first->second;
    state.widget = std::max(state.widget, usual);
  }
  return holdings;
}

Recipient recipient_with(StarStep step, Shards own, int first_day) {
  Recipient recipient{.first_day = first_day, .step = step.value};
  for (int to = step.value + 1; to <= StarStep::kMax; ++to) {
    recipient.costs[to] = std::max(Shards{}, shard_cost(step, {to}) - own);
    if (recipient.costs[to].value == 0) recipient.step = to;
  }
  return recipient;
}

struct Entrant {
  HeroId hero{};
  Recipient recipient;
  std::optional<Recruitment> recruitment;
};

std::optional<Entrant> entrant_of(const Holdings& holdings, const Hero& hero) {
  if (!takes_mythic_shards(hero) || hero.generation > holdings.generation + Forecast::kGenerationsAhead) return {};
  const bool released = hero.generation <= holdings.generation;
  if (const AccountHero* owned = holdings.owned(hero.id)) {
    if (!released) return {};
    return Entrant{hero.id, recipient_with(owned->star_step, owned->shards, 0)};
  }
  const auto seen = holdings.heroes.find(hero.id);
  // A player may well own an older hero who was not seen. That is asked, and not planned on.
  if (seen == holdings.heroes.end() && hero.generation < holdings.generation) return {};
  const Shards spare = (seen == holdings.heroes.end() ? Shards{} : seen->second.shards) - hero.unlock_cost;
  if (released && spare.value >= 0) return Entrant{hero.id, recipient_with({}, spare, 0)};
  const Recruitment recruitment = recruitment_of(holdings, hero.id);
  if (!recruitment.in_days || *recruitment.in_days >= Forecast::kDays) return {};
  return Entrant{hero.id, recipient_with({}, spare + recruitment.shards, *recruitment.in_days), recruitment};
}

// How many builds of these heroes the shards can pay for. The count stops once it passes `most`.
int builds_within(const SpendingProblem& problem, std::span<const std::size_t> members, Shards shards, int most) {
  if (members.empty()) return 1;
  const Recipient& first = problem.recipients[members.front()];
  int count = 0;
  for (int step = first.step; step <= StarStep::kMax && first.costs[step] <= shards && count <= most; ++step) {
    count += builds_within(problem, members.subspan(1), shards - first.costs[step], most - count);
  }
  return count;
}

WidgetLevel widget_in(const Holdings& holdings, HeroId hero) {
  const auto found = holdings.heroes.find(hero);
  return found == holdings.heroes.end() ? WidgetLevel{} : found->second.widget;
}

}  // namespace

Forecast::Forecast(const Scorer& scorer, const Build& plan, const BestLineups& lineups)
    : today_(scorer.holdings()),
      widget_day_(days_for_a_widget(today_.play_style)),
      before_widgets_(scorer.for_account(with_usual_widgets(today_, false))),
      with_widgets_(scorer.for_account(with_usual_widgets(today_, true))),
      start_(plan),
      problem_{.in_hand = today_.general_shards[Rarity::Mythic],
               .monthly_income = today_.monthly_income[Rarity::Mythic],
               .days = kDays} {
  std::set<int> starts{0, widget_day_};
  for (const Hero& hero : heroes()) {
    const std::optional<Entrant> entrant = entrant_of(today_, hero);
    if (!entrant || std::ranges::contains(scorer.options().excluded, hero.id)) continue;
    prospects_.push_back({hero.id, entrant->recruitment});
    problem_.recipients.push_back(entrant->recipient);
    starts.insert(entrant->recipient.first_day);
    if (!entrant->recruitment) start_.set(hero.id, entrant->recipient.step);
  }
  problem_.period_starts.assign(starts.begin(), starts.end());
  for (const TroopClass line : kEvery<TroopClass>) add_group(line, {before_widgets_, line, lineups, plan, start_});
}

void Forecast::add_group(TroopClass line, LeaderTable table) {
  RecipientGroup group;
  std::vector<int> first_days;
  // The newest first, so that those whom a full group leaves out are the oldest.
  for (std::size_t i = prospects_.size(); i-- > 0 && group.members.size() < RecipientGroup::kMostMembers;) {
    const HeroId id = hero(i);
    const Recipient& recipient = problem_.recipients[i];
    if (hero_of(id).troop_class != line) continue;
    if (!table.add_rising(before_widgets_, id, recipient.step, widget_in(with_widgets_.holdings(), id))) continue;
    group.members.push_back(i);
    first_days.push_back(recipient.first_day);
  }
  group.change_days = first_days;
  group.change_days.push_back(widget_day_);
  group.score = [this, line, first_days](std::span<const int> steps, std::size_t period) {
    const int day = problem_.period_starts[period];
    std::array<int, RecipientGroup::kMostMembers> present{};
    for (std::size_t i = 0; i < steps.size(); ++i) present[i] = first_days[i] <= day ? steps[i] : Build::kNotRecruited;
    return tables_[index_of(line)].score(present, day >= widget_day_);
  };
  tables_.push_back(std::move(table));
  problem_.groups.push_back(std::move(group));
}

void Forecast::fight_all_if_few() {
  constexpr int kFew = 600;
  RecipientGroup all{.change_days = problem_.period_starts};
  for (const RecipientGroup& group : problem_.groups) {
    all.members.append_range(group.members);
  }
  if (all.members.size() > RecipientGroup::kMostMembers) return;
  if (builds_within(problem_, all.members, problem_.shards_by(kDays - 1), kFew) > kFew) return;
  all.score = [this, members = all.members](std::span<const int> steps, std::size_t period) {
    const int day = problem_.period_starts[period];
    Build build = start_;
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (problem_.recipients[members[i]].first_day <= day) build.set(hero(members[i]), steps[i]);
    }
    return score_on(day, build);
  };
  problem_.groups = {std::move(all)};
}

bool Forecast::is_unseen(std::size_t recipient) const {
  return hero_of(hero(recipient)).generation <= today_.generation && !today_.heroes.contains(hero(recipient));
}

std::vector<ScheduledStep> Forecast::steps_to(const Build& build) const {
  std::vector<ScheduledStep> steps;
  for (const RecipientGroup& group : problem_.groups) {
    for (const std::size_t i : group.members) {
      if (!recruitment(i) && build[hero(i)] > problem_.recipients[i].step) steps.push_back({i, build[hero(i)], 0});
    }
  }
  return steps;
}

Build Forecast::build_on(int day, const Schedule& schedule) const {
  Build build = start_;
  for (const RecipientGroup& group : problem_.groups) {
    for (const std::size_t i : group.members) {
      if (problem_.recipients[i].first_day <= day) build.set(hero(i), problem_.recipients[i].step);
    }
  }
  for (const ScheduledStep& bought : schedule.steps) {
    const HeroId id = hero(bought.recipient);
    if (bought.day <= day) build.set(id, std::max(build[id], bought.step));
  }
  return build;
}

double Forecast::score_on(int day, const Build& build) {
  return fought_score(day < widget_day_ ? before_widgets_ : with_widgets_, build, day >= widget_day_);
}

double Forecast::fought_score(Scorer& scorer, const Build& build, bool with_widgets) const {
  BestLineups best;
  best[Scenario::Joining] = scorer.joining(build);
  for (const Scenario scenario : kEvery<Scenario>) {
    if (scenario == Scenario::Joining || scorer.weights()[scenario] == 0) continue;
    std::vector<Lineup> lineups(1);
    for (const LeaderTable& table : tables_) {
      std::vector<Lineup> longer;
      for (const std::optional<HeroId>& leader : table.near_the_best(scenario, build, with_widgets)) {
        for (Lineup lineup : lineups) {
          if (leader) lineup.add(*leader);
          longer.push_back(lineup);
        }
      }
      lineups = std::move(longer);
    }
    for (const Lineup& lineup : lineups) {
      best[scenario].score = std::max(best[scenario].score, scorer.score(scenario, lineup, build).score);
    }
  }
  return scorer.weighted(best);
}

std::vector<double> Forecast::daily_scores(const Schedule& schedule) {
  std::set<int> changes(problem_.period_starts.begin(), problem_.period_starts.end());
  for (const ScheduledStep& bought : schedule.steps) changes.insert(bought.day);
  std::vector<double> scores;
  scores.reserve(kDays);
  for (int day = 0; day < kDays; ++day) {
    scores.push_back(changes.contains(day) ? score_on(day, build_on(day, schedule)) : scores.back());
  }
  return scores;
}

double Forecast::mean_of(const std::vector<double>& daily_scores) const {
  double mean = 0;
  for (int day = 0; day < kDays; ++day) {
    mean += daily_scores[day] * (problem_.weight_from(day) - problem_.weight_from(day + 1));
  }
  return mean;
}

std::optional<WidgetRaise> Forecast::widget_for(HeroId hero, const Build& before, const Build& after) {
  WidgetRaise raise{widget_in(today_, hero), widget_in(with_widgets_.holdings(), hero)};
  if (raise.to <= raise.from) return {};
  for (int level = raise.from.value + 1; level <= raise.to.value; ++level) raise.widgets += widget_cost({level});
  Holdings bare = with_widgets_.holdings();
  bare.heroes.at(hero).widget = raise.from;
  Scorer without = with_widgets_.for_account(bare);
  const auto gain_in = [&](Scorer& scorer) {
    return std::max(0.0, fought_score(scorer, after, true) - fought_score(scorer, before, true));
  };
  if (fought_score(with_widgets_, after, true) <= fought_score(without, after, true) + kSameScore) return {};
  raise.essential = 2 * gain_in(without) < gain_in(with_widgets_);
  return raise;
}

}  // namespace shardwise
