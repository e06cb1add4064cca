#include "benchmark/strength/lineup.h"

#include <algorithm>
#include <bit>

namespace shardwise {

static_assert(kMaxHeroes <= std::numeric_limits<std::uint64_t>::digits);

Lineup Lineup::of(const std::vector<HeroId>& members) {
  Lineup lineup;
  for (const HeroId hero : members) lineup.add(hero);
  return lineup;
}

std::vector<HeroId> Lineup::members() const {
  std::vector<HeroId> members;
  members.reserve(std::popcount(bits_));
  for (std::uint64_t rest = bits_; rest != 0; rest &= rest - 1) {
    members.push_back(static_cast<HeroId>(std::countr_zero(rest)));
  }
  std::ranges::sort(members, {}, [](HeroId hero) { return std::pair{hero_of(hero).troop_class, hero}; });
  return members;
}

std::optional<HeroId> Lineup::leader_of(TroopClass line) const {
  for (std::uint64_t rest = bits_; rest != 0; rest &= rest - 1) {
    const auto hero = static_cast<HeroId>(std::countr_zero(rest));
    if (hero_of(hero).troop_class == line) return hero;
  }
  return std::nullopt;
}

double weighted_score(const BestLineups& best, const Weights& weights) {
  double sum = 0;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (weights[scenario] > 0) sum += weights[scenario] * best[scenario].score;
  }
  return sum;
}

}  // namespace shardwise
