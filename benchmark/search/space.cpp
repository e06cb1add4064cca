#include "benchmark/search/space.h"

#include <algorithm>

namespace shardwise {
namespace {

std::vector<std::vector<HeroId>> trios_of(const Holdings& holdings) {
  std::vector<std::vector<HeroId>> trios(1);
  for (const TroopClass line : kEvery<TroopClass>) {
    std::vector<std::vector<HeroId>> longer;
    for (const std::vector<HeroId>& trio : trios) {
      for (const HeroId hero : holdings.owned_heroes()) {
        if (hero_of(hero).troop_class == line) longer.emplace_back(trio).push_back(hero);
      }
      longer.push_back(trio);
    }
    trios = std::move(longer);
  }
  return trios;
}

// Chance skills of different heroes roll apart while copies of one roll once, so only always-on skills are alike.
std::vector<JoinerKind> kinds_of(const SearchRequest& request) {
  std::vector<Joiner> joiners = request.joiners;
  std::ranges::stable_sort(joiners, {}, [](const Joiner& joiner) { return hero_of(joiner.hero).rarity; });
  std::vector<JoinerKind> kinds;
  std::vector<SideSkills> skills_by_kind;
  for (const Joiner& joiner : joiners) {
    if (counted_joiners({&joiner, 1}).empty()) continue;
    const SideSkills skills = compile_skills({.joiners{joiner}}, {}, request.rules);
    const auto twin = std::ranges::find_if(skills_by_kind, [&](const SideSkills& other) {
      return skills.active.empty() && other.active.empty() && skills.passive == other.passive;
    });
    if (twin != skills_by_kind.end()) {
      kinds[twin - skills_by_kind.begin()].push_back(joiner);
    } else {
      kinds.push_back({joiner});
      skills_by_kind.push_back(skills);
    }
  }
  return kinds;
}

std::vector<JoinerSet> sets_of(std::size_t kinds) {
  std::vector<JoinerSet> sets(1);
  for (std::size_t place = 0; place < kCountedJoiners && kinds > 0; ++place) {
    std::vector<JoinerSet> longer;
    for (const JoinerSet& set : sets) {
      for (std::size_t kind = set.empty() ? 0 : set[place - 1]; kind < kinds; ++kind) {
        longer.emplace_back(set).push_back(static_cast<std::uint8_t>(kind));
      }
    }
    sets = std::move(longer);
  }
  return sets;
}

}  // namespace

LineupSpace::LineupSpace(const SearchRequest& request)
    : trios(trios_of(request.holdings)), kinds(kinds_of(request)), joiner_sets(sets_of(kinds.size())) {}

std::vector<Joiner> LineupSpace::joiners_of(const JoinerSet& set) const {
  std::vector<Joiner> joiners;
  for (const std::uint8_t kind : set) joiners.push_back(kinds[kind].front());
  return joiners;
}

std::size_t LineupSpace::kind_of(const Joiner& joiner) const {
  return std::ranges::find(kinds, joiner, [](const JoinerKind& kind) { return kind.front(); }) - kinds.begin();
}

}  // namespace shardwise
