#include "benchmark/strength/usual.h"

#include <algorithm>
#include <mutex>

#include "account/assumptions.h"
#include "account/fields.h"
#include "benchmark/ranking.h"
#include "benchmark/strength/setup.h"

namespace shardwise {
namespace {

// Improves one slot at a time until no change of a single leader or joiner helps.
class UsualSearch {
 public:
  UsualSearch(int generation, Scenario scenario, RuleSet rule_set)
      : account_(typical_account(generation, {StarStep::kMax})),
        dummy_(generation, account_.troops, {rule_set}, std::make_shared<SkillBook>()),
        scenario_(scenario) {}

  UsualRally run() {
    for (const TroopClass line : kEvery<TroopClass>) take_best(with_each_leader(line));
    for (int slot = 0; slot < joiner_slots(); ++slot) take_best(with_each_joiner(slot));
    for (bool improved = true; improved;) {
      improved = false;
      for (const TroopClass line : kEvery<TroopClass>) improved |= take_best(with_each_leader(line));
      for (int slot = 0; slot < joiner_slots(); ++slot) improved |= take_best(with_each_joiner(slot));
    }
    put_least_missed_last();
    best_.captain_account = static_cast<const Holdings&>(account_);
    return best_;
  }

 private:
  std::vector<UsualRally> with_each_leader(TroopClass line) const {
    std::vector<UsualRally> choices;
    for (const HeroId hero : account_.owned_heroes()) {
      if (hero_of(hero).troop_class != line) continue;
      std::vector<HeroId>& captain = choices.emplace_back(best_).captain;
      captain.resize(std::max(captain.size(), index_of(line) + 1));
      captain[index_of(line)] = hero;
    }
    return choices;
  }

  std::vector<UsualRally> with_each_joiner(std::size_t slot) const {
    std::vector<UsualRally> choices;
    for (const HeroId hero : account_.owned_heroes()) {
      std::vector<Joiner>& joiners = choices.emplace_back(best_).joiners;
      joiners.resize(std::max(joiners.size(), slot + 1));
      joiners[slot] = joiner_of(account_, hero);
    }
    return choices;
  }

  // Of equals, the first: the hero who is commonest.
  std::pair<std::size_t, double> strongest(const std::vector<UsualRally>& choices) const {
    std::vector<Duel> duels;
    duels.reserve(choices.size());
    for (const UsualRally& choice : choices) {
      duels.push_back(dummy_.duel(dummy_.trial(scenario_, account_, choice.captain, choice.joiners)));
    }
    const std::vector<double> strengths = break_even(duels);
    const double top = std::ranges::max(strengths);
    const auto first = std::ranges::find_if(strengths, [&](double each) { return each * kClearlyMore >= top; });
    return {first - strengths.begin(), *first};
  }

  bool take_best(const std::vector<UsualRally>& choices) {
    const auto [index, strength] = strongest(choices);
    const bool improved = strength > strength_ * kClearlyMore;
    best_ = choices[index];
    strength_ = std::max(strength_, strength);
    return improved;
  }

  void put_least_missed_last() {
    std::vector<UsualRally> choices(best_.joiners.size(), best_);
    for (std::size_t slot = 0; slot < choices.size(); ++slot) {
      choices[slot].joiners.erase(choices[slot].joiners.begin() + slot);
    }
    const auto least = best_.joiners.begin() + strongest(choices).first;
    std::rotate(least, least + 1, best_.joiners.end());
  }

  static constexpr double kClearlyMore = 1 + 1e-6;

  Account account_;
  Dummy dummy_;
  Scenario scenario_;
  UsualRally best_;
  double strength_ = 0;
};

}  // namespace

Account typical_account(int generation, StarStep stars) {
  Account account;
  const auto state = [&](FieldId id, const FieldValue& value) { record(account, {id, value}, {Origin::Typed, ""}); };
  state(field::kGeneration, generation);
  for (const Hero& hero : heroes()) {
    if (hero.generation > generation) continue;
    state(field::stars(hero.id), stars);
    if (hero.widget) state(field::widget(hero.id), typical_widget_level());
  }
  assume_the_rest(account);
  return account;
}

// Every account of a generation asks for the same answer, so it is kept. Two threads may both work it out.
UsualRally usual_rally(int generation, Scenario scenario, RuleSet rule_set) {
  using Question = std::tuple<int, Scenario, RuleSet>;
  static std::mutex mutex;
  static std::vector<std::pair<Question, UsualRally>> answers;
  const Question question{generation, scenario, rule_set};
  {
    const std::scoped_lock lock(mutex);
    const auto known = std::ranges::find(answers, question, &decltype(answers)::value_type::first);
    if (known != answers.end()) return known->second;
  }
  UsualRally answer = UsualSearch(generation, scenario, rule_set).run();
  const std::scoped_lock lock(mutex);
  answers.emplace_back(question, answer);
  return answer;
}

}  // namespace shardwise
