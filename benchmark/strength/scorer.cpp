#include "benchmark/strength/scorer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "benchmark/strength/contenders.h"
#include "benchmark/usual.h"
#include "peel/compose.h"
#include "support/input_error.h"

namespace shardwise {
namespace {

void check_pins(const Holdings& holdings, const PlanOptions& options) {
  ByClass<const Hero*> pinned;
  for (const HeroId id : options.pinned) {
    const Hero& hero = hero_of(id);
    if (holdings.owned(id) == nullptr) {
      throw InputError(fmt::format("{} cannot be pinned: the account does not own this hero", hero.name));
    }
    if (std::ranges::contains(options.excluded, id))
      throw InputError(fmt::format("{} is both pinned and excluded", hero.name));
    const Hero*& holder = pinned[hero.troop_class];
    if (holder != nullptr && holder != &hero) {
      throw InputError(fmt::format("{} and {} cannot both be pinned: a march has one {} leader", holder->name,
                                   hero.name, name_of(hero.troop_class)));
    }
    holder = &hero;
  }
}

// Of equals, the newer hero first.
std::vector<HeroId> most_developed_first(const Holdings& holdings, const PlanOptions& options) {
  std::vector<std::pair<Shards, HeroId>> invested;
  for (const Hero& hero : heroes()) {
    if (std::ranges::contains(options.excluded, hero.id)) continue;
    const AccountHero* owned = holdings.owned(hero.id);
    invested.emplace_back(owned == nullptr ? Shards{-1} : shard_cost({}, owned->star_step) + owned->shards, hero.id);
  }
  std::ranges::sort(invested, std::greater{});
  std::vector<HeroId> order(invested.size());
  std::ranges::transform(invested, order.begin(), &std::pair<Shards, HeroId>::second);
  return order;
}

std::shared_ptr<const Opposition> opposition_for(const Holdings& holdings, const Rules& rules,
                                                 const std::shared_ptr<const Opposition>& earlier) {
  if (earlier && earlier->serves(holdings.generation, holdings.troops.kinds)) return earlier;
  return std::make_shared<Opposition>(holdings.generation, holdings.troops.kinds, rules, earlier.get());
}

double size_score_of(Scenario scenario, const Holdings& holdings) {
  const int marches = setup_of(scenario).has_joiners ? usual_rally_marches() : 1;
  return std::log(static_cast<double>(holdings.troops.march.value * marches));
}

}  // namespace

Lineup Candidate::lineup() const {
  Lineup lineup;
  for (const auto& hero : leaders) {
    if (hero) lineup.add(*hero);
  }
  return lineup;
}

Scorer::Scorer(const Holdings& holdings, PlanOptions options, const std::shared_ptr<const Opposition>& earlier)
    : holdings_(holdings),
      options_(std::move(options)),
      weights_(weights_of(holdings_.play_style, options_)),
      opposition_(opposition_for(holdings_, options_.rules, earlier)),
      joining_(*opposition_, holdings_, options_.excluded),
      possible_leaders_(most_developed_first(holdings_, options_)),
      equipment_(heroes().size()) {
  check_pins(holdings_, options_);
  for (const Scenario scenario : kEvery<Scenario>) size_scores_[scenario] = size_score_of(scenario, holdings_);
  for (const Hero& hero : heroes()) {
    if (hero.passive) passive_heroes_.push_back(hero.id);
  }
}

std::vector<Candidate> Scorer::candidates(const Build& build) const {
  ByClass<std::vector<std::optional<HeroId>>> by_class;
  for (const HeroId hero : possible_leaders_) {
    if (build.has(hero)) by_class[hero_of(hero).troop_class].emplace_back(hero);
  }
  for (const HeroId hero : options_.pinned) by_class[hero_of(hero).troop_class] = {hero};
  for (auto& choices : by_class) {
    if (choices.empty() || holdings_.owned(*choices.front()) == nullptr) choices.emplace_back();
  }
  const auto& [infantries, cavalries, archers] = by_class.values;
  std::vector<Candidate> all;
  all.reserve(infantries.size() * cavalries.size() * archers.size());
  for (const auto& infantry : infantries) {
    for (const auto& cavalry : cavalries) {
      for (const auto& archer : archers) {
        all.push_back({{{infantry, cavalry, archer}}, static_cast<std::uint16_t>(all.size())});
      }
    }
  }
  return all;
}

std::vector<Lineup> Scorer::lineups(Scenario scenario, const Build& build) const {
  if (!is_led(scenario)) return {joining(build).lineup};
  const std::vector<Candidate> all = candidates(build);
  std::vector<Lineup> lineups(all.size());
  std::ranges::transform(all, lineups.begin(), &Candidate::lineup);
  return lineups;
}

const std::vector<Candidate>& Scorer::surveyed(Scenario scenario, const Build& top) {
  if (!survey_) survey_ = Survey{top};
  if (!top.nowhere_above(survey_->top)) {
    // A hero who rises once may rise again.
    for (const Hero& hero : heroes()) {
      if (top[hero.id] > survey_->top[hero.id]) survey_->top.set(hero.id, StarStep::kMax);
    }
    survey_->lists = {};
  }
  auto& list = survey_->lists[scenario];
  if (!list) {
    std::vector<Candidate> all = candidates(survey_->top);
    for (Candidate& candidate : all) lower(scenario, candidate, survey_->top, kNoScore);
    std::ranges::sort(all, comes_before);
    list = std::make_shared<const std::vector<Candidate>>(std::move(all));
  }
  return *list;
}

const Scorer::Equipment& Scorer::equipment_of(HeroId hero) {
  std::optional<Equipment>& known = equipment_[static_cast<std::size_t>(hero)];
  if (known) return *known;
  const auto seen = holdings_.heroes.find(hero);
  AccountHero own = seen == holdings_.heroes.end() ? AccountHero{} : seen->second;
  Layers layers{.leaders = {{hero, StarStep{}, own.widget}}, .gear = holdings_.gear};
  Equipment equipment{compose(holdings_.bonus, layers, options_.rules)[hero_of(hero).troop_class]};
  for (const Role role : kEvery<Role>) {
    layers.role = role;
    equipment.widget_skills[role] = widget_skills(layers, options_.rules);
  }
  for (std::size_t stars = 0; stars < equipment.skills_by_stars.size(); ++stars) {
    own.star_step = StarStep::of_stars(static_cast<int>(stars));
    equipment.skills_by_stars[stars] = SkillSet::Member::of(hero, own.skill_levels());
  }
  return known.emplace(equipment);
}

// The side that `side_in` gives, from parts that were composed once.
Opposition::Contest Scorer::contest(Scenario scenario, const ByClass<std::optional<HeroId>>& leaders,
                                    const Build& build) {
  Panel panel = holdings_.bonus;
  SkillSet skills{.joiners = opposition_->joiners(scenario)};
  StatBonuses widgets;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (!leaders[line]) continue;
    const Hero& hero = hero_of(*leaders[line]);
    const Equipment& equipment = equipment_of(hero.id);
    const StarStep step = build.star_step(hero.id);
    panel[line] = equipment.line;
    for (const Stat stat : {Stat::Attack, Stat::Defense})
      panel[line][stat] += hero.star_bonus(step) - hero.star_bonus({});
    for (const Stat stat : kEvery<Stat>) widgets[stat] += equipment.widget_skills[setup_of(scenario).role][stat];
    skills.leaders[line] = equipment.skills_by_stars[step.stars()];
  }
  if (options_.rules.set == RuleSet::Published) skills.widget_skills = std::exchange(widgets, {});
  StatBonuses passives;
  for (const HeroId hero : passive_heroes_) {
    if (!build.has(hero)) continue;
    const StatBonuses passive = passive_bonus(hero_of(hero), build.star_step(hero));
    for (const Stat stat : kEvery<Stat>) passives[stat] += passive[stat];
  }
  for (StatBonuses& line : panel) {
    for (const Stat stat : kEvery<Stat>) {
      line[stat] = to_percent(to_factor(line[stat] + passives[stat]) * to_factor(widgets[stat]));
    }
  }
  return opposition_->contest(scenario, panel, skills);
}

std::uint64_t Scorer::key_of(Scenario scenario, const Candidate& candidate, const Build& build) const {
  constexpr std::uint64_t kSteps = StarStep::kMax + 1;
  constexpr std::uint64_t kStarsOrLocked = StarStep{StarStep::kMax}.stars() + 2;
  std::uint64_t key = 0;
  for (const HeroId hero : passive_heroes_) {
    key = key * kStarsOrLocked + (build.has(hero) ? build.star_step(hero).stars() + 1 : 0);
  }
  for (const auto& hero : candidate.leaders) {
    key = key * (kMaxHeroes * kSteps + 1) + (hero ? static_cast<std::uint64_t>(*hero) * kSteps + build[*hero] + 1 : 0);
  }
  return key * (kCountOf<Scenario> + 1) + index_of(scenario) + 1;
}

void Scorer::lower(Scenario scenario, Candidate& candidate, const Build& build, double to_beat) {
  FormationScores& ceilings = candidate.ceilings;
  if (std::ranges::any_of(candidate.leaders, [&](const auto& hero) { return hero && !build.has(*hero); })) {
    ceilings.fill(candidate.ceiling = kNoScore);
    return;
  }
  const std::vector<Split>& formations = setup_of(scenario).formations;
  std::fill(ceilings.begin() + std::ssize(formations), ceilings.end(), kNoScore);
  FormationScores& known = scores_.at(key_of(scenario, candidate, build));
  std::optional<Opposition::Contest> prepared;
  const auto fight = [&](std::size_t formation) {
    if (known[formation] == kNotFought && ceilings[formation] >= to_beat) {
      if (!prepared) prepared = contest(scenario, candidate.leaders, build);
      known[formation] = prepared->score(formations[formation]) + size_scores_[scenario];
      ++fought_;
    }
    if (known[formation] == kNotFought) return;
    ceilings[formation] = known[formation];
    to_beat = std::max(to_beat, known[formation]);
  };
  // The likeliest first, so that it may spare the others.
  fight(std::ranges::max_element(ceilings) - ceilings.begin());
  for (std::size_t formation = 0; formation < formations.size(); ++formation) fight(formation);
  candidate.ceiling = std::ranges::max(ceilings);
}

ScoredLineup Scorer::result_of(Scenario scenario, const Candidate& candidate) const {
  const auto& ceilings = candidate.ceilings;
  return {candidate.lineup(), candidate.ceiling,
          setup_of(scenario).formations[std::ranges::max_element(ceilings) - ceilings.begin()]};
}

ScoredLineup Scorer::score(Scenario scenario, const Lineup& lineup, const Build& build) {
  if (!is_led(scenario)) {
    Build theirs;
    for (const HeroId hero : lineup.members()) theirs.set(hero, build[hero]);
    return joining_.best(theirs);
  }
  Candidate candidate;
  for (const TroopClass line : kEvery<TroopClass>) candidate.leaders[line] = lineup.leader_of(line);
  lower(scenario, candidate, build, kNoScore);
  return result_of(scenario, candidate);
}

ScoredLineup Scorer::joining(const Build& build, const Choice& choice) const {
  const Build allowed = choice.without ? build.with(*choice.without, Build::kNotRecruited) : build;
  if (!choice.with) return joining_.best(allowed);
  return std::ranges::contains(options_.excluded, *choice.with) ? ScoredLineup{}
                                                                : joining_.best_with(allowed, *choice.with);
}

BestLineups Scorer::best_lineups(const Build& build, const Choice& choice) {
  return Contenders(*this, build, choice).best_at(build);
}

double Scorer::rescore(Scenario scenario, const ScoredLineup& fixed, const Holdings& holdings) const {
  const auto opposition = opposition_for(holdings, options_.rules, opposition_);
  if (!is_led(scenario)) return Joining(*opposition, holdings, options_.excluded).best(Build(holdings)).score;
  const Fighter side = side_in(scenario, holdings, fixed.lineup.members(), options_.rules);
  return opposition->contest(scenario, side).score(fixed.split) + size_score_of(scenario, holdings);
}

double Scorer::rescore(const BestLineups& fixed, const Holdings& holdings) const {
  if (!opposition_->serves(holdings.generation, holdings.troops.kinds)) {
    return for_account(holdings).rescore(fixed, holdings);
  }
  BestLineups rescored;
  for (const Scenario scenario : kEvery<Scenario>) {
    if (weights_[scenario] > 0) rescored[scenario].score = rescore(scenario, fixed[scenario], holdings);
  }
  return weighted(rescored);
}

}  // namespace shardwise
