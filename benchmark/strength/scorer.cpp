#include "benchmark/strength/scorer.h"

#include <fmt/core.h>

#include <cassert>
#include <climits>
#include <numeric>
#include <utility>

#include "benchmark/strength/setup.h"
#include "support/input_error.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

bool among(const std::vector<HeroId>& list, HeroId hero) { return std::ranges::find(list, hero) != list.end(); }

void check_pins(const Holdings& holdings, const PlanOptions& options) {
  ByClass<const Hero*> pinned;
  for (const HeroId id : options.pinned) {
    const Hero& hero = hero_of(id);
    if (holdings.owned(id) == nullptr) {
      throw InputError(fmt::format("{} cannot be pinned: the account does not own this hero", hero.name));
    }
    if (among(options.excluded, id)) throw InputError(fmt::format("{} is both pinned and excluded", hero.name));
    const Hero*& holder = pinned[hero.troop_class];
    if (holder != nullptr && holder != &hero) {
      throw InputError(fmt::format("{} and {} cannot both be pinned: a march has one {} leader", holder->name,
                                   hero.name, name_of(hero.troop_class)));
    }
    holder = &hero;
  }
}

Shards invested_in(const Holdings& holdings, HeroId id) {
  const AccountHero* hero = holdings.owned(id);
  return hero == nullptr ? Shards{} : hero_of(id).unlock_cost + shard_cost({}, hero->star_step) + hero->shards;
}

std::uint64_t key_of(Scenario scenario, const Lineup& lineup) {
  constexpr int kBitsPerSlot = 16;
  std::uint64_t key = index_of(scenario);
  for (const auto& hero : lineup.slots) key = key << kBitsPerSlot | (hero ? static_cast<std::uint64_t>(*hero) + 1 : 0);
  return key;
}

// Compares eight bytes below 128 at once: a byte's top bit survives the subtraction unless that byte had to borrow it.
bool no_byte_lower(std::uint64_t bytes, std::uint64_t than) {
  constexpr std::uint64_t kTopBits = 0x8080808080808080;
  return (((bytes | kTopBits) - than) & kTopBits) == kTopBits;
}

std::vector<double> break_even_on_all_threads(std::span<const Duel> duels) {
  constexpr std::size_t kWorthAThread = 256;
  const std::size_t parts = std::max<std::size_t>(1, duels.size() / kWorthAThread);
  std::vector<double> strengths(duels.size());
  parallel_for(parts, [&](std::size_t part) {
    const std::size_t first = duels.size() * part / parts;
    std::ranges::copy(break_even(duels.subspan(first, duels.size() * (part + 1) / parts - first)),
                      strengths.begin() + first);
  });
  return strengths;
}

}  // namespace

Scorer::Scorer(const Holdings& holdings, PlanOptions options, std::shared_ptr<SkillBook> book)
    : holdings_(holdings),
      options_(std::move(options)),
      weights_(weights_of(holdings_.play_style, options_)),
      arena_(holdings_.generation, holdings_.troops, options_.rules, std::move(book)),
      workbench_(holdings_) {
  check_pins(holdings_, options_);
  for (const Hero& hero : heroes()) {
    if (hero.passive) passive_heroes_.push_back(hero.id);
    if (!among(options_.excluded, hero.id)) most_developed_first_.push_back(hero.id);
  }
  std::ranges::stable_sort(most_developed_first_, std::greater{},
                           [&](HeroId id) { return invested_in(holdings_, id); });
}

std::vector<Lineup> Scorer::lineups(Scenario scenario, const Build& build) const {
  const auto with_nobody_if_none_owned = [&](std::vector<std::optional<HeroId>>& choices) {
    if (choices.empty() || holdings_.owned(*choices.front()) == nullptr) choices.emplace_back();
  };
  std::vector<std::optional<HeroId>> anyone;
  ByClass<std::vector<std::optional<HeroId>>> by_class;
  for (const HeroId hero : most_developed_first_) {
    if (!build.has(hero)) continue;
    anyone.emplace_back(hero);
    by_class[hero_of(hero).troop_class].emplace_back(hero);
  }

  std::vector<Lineup> all;
  if (scenario == Scenario::Joining) {
    with_nobody_if_none_owned(anyone);
    for (const auto& hero : anyone) all.push_back(hero ? Lineup::of({*hero}) : Lineup{});
    return all;
  }
  for (const HeroId hero : options_.pinned) by_class[hero_of(hero).troop_class] = {hero};
  for (auto& choices : by_class) with_nobody_if_none_owned(choices);
  for (const auto& infantry : by_class[TroopClass::Infantry]) {
    for (const auto& cavalry : by_class[TroopClass::Cavalry]) {
      for (const auto& archer : by_class[TroopClass::Archer]) all.push_back({{{infantry, cavalry, archer}}});
    }
  }
  return all;
}

void Scorer::inherit_from(const Scorer& other) {
  const auto field = [](const Scorer& scorer) {
    const Holdings& account = scorer.holdings_;
    return std::tie(account.generation, account.troops, account.bonus, account.gear, scorer.options_.rules);
  };
  if (field(*this) != field(other)) return;
  const auto kit = [](const Holdings& account, HeroId id) {
    const auto found = account.heroes.find(id);
    const AccountHero hero = found == account.heroes.end() ? AccountHero{} : found->second;
    return std::pair{hero.widget, hero.skill_lag};
  };
  records_ = other.records_;
  for (const Hero& hero : heroes()) {
    if (kit(holdings_, hero.id) == kit(other.holdings_, hero.id)) continue;
    std::erase_if(records_, [&](const auto& entry) { return entry.second.lineup.contains(hero.id); });
  }
}

// A joiner's petals and the account's passives do nothing for a captain, so joining leaves them out.
std::uint64_t Scorer::stars_of(Scenario scenario, const Lineup& lineup, const Build& build) const {
  assert(lineup.slots.values.size() + passive_heroes_.size() <= sizeof(std::uint64_t));
  std::uint64_t bytes = 0;
  const auto whole_stars = [&](HeroId hero) { return build.has(hero) ? build.star_step(hero).stars() + 1 : 0; };
  const bool joins = scenario == Scenario::Joining;
  for (const auto& hero : lineup.slots)
    bytes = bytes << CHAR_BIT | (!hero ? 0 : joins ? whole_stars(*hero) : build[*hero]);
  for (const HeroId hero : passive_heroes_) bytes = bytes << CHAR_BIT | (joins ? 0 : whole_stars(hero));
  return bytes;
}

Scorer::Ceiling Scorer::ceiling(Scenario scenario, const Lineup& lineup, const Build& build) const {
  if (std::ranges::any_of(lineup.slots, [&](const auto& hero) { return hero && !build.has(*hero); }))
    return {kNoScore, true};
  const auto record = records_.find(key_of(scenario, lineup));
  if (record == records_.end()) return {};
  const std::uint64_t stars = stars_of(scenario, lineup, build);
  Ceiling lowest;
  for (const Sample& sample : record->second.samples) {
    if (sample.stars == stars) return {sample.score, true};
    lowest.score = std::min(lowest.score, no_byte_lower(sample.stars, stars) ? sample.score : lowest.score);
  }
  return lowest;
}

std::vector<Trial> Scorer::trials(Scenario scenario, const Lineup& lineup, const Build& build) {
  const std::vector<HeroId> members = lineup.members();
  for (const auto* group : {&members, &std::as_const(passive_heroes_)}) {
    for (const HeroId id : *group) {
      AccountHero& hero = workbench_.heroes[id];
      hero.locked = !build.has(id);
      hero.star_step = build.star_step(id);
    }
  }
  if (scenario != Scenario::Joining) return {arena_.lead(scenario, workbench_, members)};
  return arena_.join(members.empty() ? std::nullopt : std::optional(joiner_of(workbench_, members.front())));
}

void Scorer::score(std::span<const Request> requests, const Build& build) {
  std::vector<std::pair<Request, std::size_t>> open;  // with the number of its duels
  std::vector<Duel> duels;
  for (const Request& request : requests) {
    if (const Ceiling known = ceiling(request.scenario, request.target->lineup, build); known.exact) {
      request.target->score = known.score;
      continue;
    }
    const std::vector<Trial> fights = trials(request.scenario, request.target->lineup, build);
    for (const Trial& trial : fights) duels.push_back(arena_.dummy().duel(trial));
    open.emplace_back(request, fights.size());
  }
  const std::vector<double> strengths = break_even_on_all_threads(duels);
  auto next = strengths.begin();
  for (const auto& [request, count] : open) {
    auto& [lineup, score] = *request.target;
    score = std::log(std::accumulate(next, next + count, 0.0) / static_cast<double>(count));
    Record& record = records_.try_emplace(key_of(request.scenario, lineup), Record{lineup}).first->second;
    record.samples.push_back({stars_of(request.scenario, lineup, build), score});
    next += count;
  }
  fought_ += std::ssize(open);
}

std::vector<ScoredLineup> Scorer::score(Scenario scenario, std::span<const Lineup> lineups, const Build& build) {
  std::vector<ScoredLineup> scored;
  std::vector<Request> requests;
  scored.reserve(lineups.size());
  requests.reserve(lineups.size());
  for (const Lineup& lineup : lineups) requests.push_back({scenario, &scored.emplace_back(lineup)});
  score(requests, build);
  return scored;
}

double Scorer::weighted(const ByScenario<ScoredLineup>& best) const {
  double sum = 0;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (weights_[scenario] > 0) sum += weights_[scenario] * best[scenario].score;
  }
  return sum;
}

}  // namespace shardwise
