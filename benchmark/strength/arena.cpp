#include "benchmark/strength/arena.h"

#include "benchmark/strength/setup.h"

namespace shardwise {

Arena::Arena(int generation, const AccountTroops& troops, const Rules& rules, std::shared_ptr<SkillBook> book)
    : dummy_(generation, troops, rules, std::move(book)) {
  for (const Scenario scenario : kEvery<Scenario>) {
    if (scenario != Scenario::Joining && engagement_of(scenario, generation).has_joiners) {
      usual_[scenario] = usual_rally(generation, scenario, rules.set);
    }
  }
  for (const Scenario scenario : joined_scenarios()) {
    joined_.push_back(lead(scenario, usual_[scenario].captain_account, usual_[scenario].captain));
    joined_.back().player.joiners.pop_back();
  }
}

Trial Arena::lead(Scenario scenario, const Holdings& holdings, std::vector<HeroId> leaders) const {
  return dummy_.trial(scenario, holdings, std::move(leaders), usual_[scenario].joiners);
}

std::vector<Trial> Arena::join(const std::optional<Joiner>& joiner) const {
  std::vector<Trial> trials = joined_;
  if (joiner) {
    for (Trial& trial : trials) trial.player.joiners.push_back(*joiner);
  }
  return trials;
}

}  // namespace shardwise
