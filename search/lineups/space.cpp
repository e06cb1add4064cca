#include "search/lineups/space.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/input_error.h"

namespace shardwise {
namespace {

void check_pins(const SearchRequest& request) {
  for (const HeroId id : request.pinned) {
    const Hero& hero = hero_of(id);
    if (request.holdings.owned(id) == nullptr) {
      throw InputError(
          fmt::format("the account does not have {}; try the hero with the what-if {}.stars=4", hero.name, hero.key));
    }
    if (std::ranges::contains(request.benched, id)) throw InputError(hero.name + " must lead, but is also left out");
    for (const HeroId other : request.pinned) {
      if (other == id || hero_of(other).troop_class != hero.troop_class) continue;
      throw InputError(
          fmt::format("{} and {} cannot both lead the {}", hero.name, hero_of(other).name, name_of(hero.troop_class)));
    }
  }
}

// Nobody is one of the choices, unless a hero is pinned.
std::vector<std::optional<HeroId>> choices_for(TroopClass line, const SearchRequest& request) {
  const auto leads_line = [line](HeroId hero) { return hero_of(hero).troop_class == line; };
  if (const auto pinned = std::ranges::find_if(request.pinned, leads_line); pinned != request.pinned.end())
    return {*pinned};
  std::vector<std::optional<HeroId>> choices;
  for (const HeroId hero : request.holdings.owned_heroes()) {
    if (leads_line(hero) && !std::ranges::contains(request.benched, hero)) choices.emplace_back(hero);
  }
  // Of lineups that fight alike the first is kept, so the better hero comes first.
  std::ranges::stable_sort(choices, std::greater(), [&](std::optional<HeroId> hero) {
    return hero_of(*hero).star_bonus(request.holdings.heroes.at(*hero).star_step);
  });
  choices.emplace_back();
  return choices;
}

std::vector<std::vector<HeroId>> trios_of(const SearchRequest& request) {
  check_pins(request);
  std::vector<std::vector<HeroId>> trios(1);
  for (const TroopClass line : kEvery<TroopClass>) {
    const std::vector<std::optional<HeroId>> choices = choices_for(line, request);
    std::vector<std::vector<HeroId>> longer;
    for (const std::vector<HeroId>& trio : trios) {
      for (const std::optional<HeroId> hero : choices) {
        longer.push_back(trio);
        if (hero) longer.back().push_back(*hero);
      }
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
    : trios(trios_of(request)), kinds(kinds_of(request)), joiner_sets(sets_of(kinds.size())) {}

std::vector<Joiner> LineupSpace::joiners_of(const JoinerSet& set) const {
  std::vector<Joiner> joiners;
  for (const std::uint8_t kind : set) joiners.push_back(kinds[kind].front());
  return joiners;
}

std::size_t LineupSpace::kind_of(const Joiner& joiner) const {
  return std::ranges::find(kinds, joiner, [](const JoinerKind& kind) { return kind.front(); }) - kinds.begin();
}

void LineupSpace::put_in_order(std::vector<Joiner>& joiners) const {
  std::ranges::sort(joiners, {}, [&](const Joiner& joiner) { return kind_of(joiner); });
}

}  // namespace shardwise
