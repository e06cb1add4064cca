#include "search/plausible_armies.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "benchmark/usual.h"
#include "engine/battle/side_skills.h"
#include "peel/compose.h"
#include "search/troop_splits.h"

namespace shardwise {
namespace {

// These weights are our own guesses at what players field. docs/search.md gives them in words.
// A player's means show in all three leaders at once, so they are drawn once for an army.
struct Means {
  double pull_of_bonus = 0;            // a hero leads as often as the bonus to this power
  std::array<double, 3> stars_from_2;  // how often a leader has two, three, and four or more stars
};
constexpr Means kSpender{7, {0, 1, 9}};
constexpr Means kOrdinary{4, {1, 3, 6}};
constexpr Means kFreePlayer{1, {3, 4, 3}};
// An owner knows which of their heroes is best.
constexpr double kPullOfOwnBonus = 8;
constexpr double kPullOfFittingWidget = 1.5;
constexpr double kPullOfUsualLeader = 0.5;  // more, for each usual army that the hero leads in
// Beside any other hero with a first skill that fights.
constexpr double kPullOfAskedJoiner = 20;
// Research, gear and charms make up the rest of a displayed Attack or Defense, and differ little between classes.
constexpr double kMostFromStars = 0.8;
constexpr double kUsualFromStars = 0.5;
constexpr double kGapBetweenClasses = 0.08;
constexpr Troops kLargestMarch{300'000};

template <class T>
using Weighted = std::vector<std::pair<T, double>>;

// One army's place along each open question. Steps by the roots of primes fill every question evenly, and keep them
// unrelated, in any run of armies.
class Draw {
 public:
  Draw(std::size_t army, Side side, std::optional<ArmyFact> only) : army_(army), side_(side), only_(only) {}

  // From 0 to 1, or nothing for the likeliest. Each call is the next question.
  std::optional<double> next(ArmyFact fact) {
    // Primes whose roots are far from whole numbers.
    constexpr std::array kPrimes{2, 3, 5, 7, 13, 11, 19, 29, 31, 41, 43, 53, 59, 71, 73, 23, 89, 107, 109, 131};
    const std::size_t question = (question_++ + (side_ == Side::Attacker ? kPrimes.size() / 2 : 0)) % kPrimes.size();
    if (army_ == 0 || fact != only_.value_or(fact)) return std::nullopt;
    const double place = 0.5 + static_cast<double>(army_) * std::sqrt(kPrimes[question]);
    return place - std::floor(place);
  }

  template <class T>
  T pick(ArmyFact fact, const Weighted<T>& choices) {
    const std::optional<double> place = next(fact);
    if (!place) return std::ranges::max(choices, {}, &std::pair<T, double>::second).first;
    double left = 0;
    for (const auto& [choice, weight] : choices) left += weight * *place;
    for (const auto& [choice, weight] : choices) {
      left -= weight;
      if (left < 0) return choice;
    }
    return choices.back().first;
  }

  double between(ArmyFact fact, double low, double high) { return std::lerp(low, high, next(fact).value_or(0.5)); }

 private:
  std::size_t army_;
  Side side_;
  std::optional<ArmyFact> only_;
  std::size_t question_ = 0;
};

// The figures of one stat that were read, in any class.
std::vector<double> figures_of(const KnownArmy& army, Stat stat) {
  std::vector<double> figures;
  for (const auto& line : army.bonus) {
    if (line[stat]) figures.push_back(line[stat]->points);
  }
  return figures;
}

Percent top_bonus(const Hero& hero) { return hero.star_bonus({StarStep::kMax}); }

Percent shown_for_stars(const StatBonuses& line) { return std::min(line[Stat::Attack], line[Stat::Defense]); }

// The most that a leader's stars can have added to the class's figures. A class that shows less than another has a
// leader who is weaker by about as much.
Percent room_for_stars(const Panel& panel, TroopClass line, Percent best_hero) {
  const Percent shown = shown_for_stars(panel[line]);
  const Percent highest = shown_for_stars(std::ranges::max(panel, {}, shown_for_stars));
  const Percent beside_others = best_hero - (highest - shown) + highest * kGapBetweenClasses;
  return std::min(shown * kMostFromStars, std::max(beside_others, best_hero * kGapBetweenClasses));
}

// Nothing if even no stars are too many.
std::optional<StarStep> most_stars(const Hero& hero, Percent room) {
  const auto beyond = std::ranges::upper_bound(hero.star_bonus_by_step, room) - hero.star_bonus_by_step.begin();
  return beyond == 0 ? std::nullopt : std::optional(StarStep{static_cast<int>(beyond) - 1});
}

class ArmyMaker {
 public:
  ArmyMaker(const KnownArmy& army, const ArmySetting& setting)
      : army_(army),
        setting_(setting),
        generation_(generation_of(army, setting)),
        usual_armies_(usual_armies(setting.side, generation_)),
        usual_troops_(usual_holdings(generation_, usual_stars()).troops.usual_kind()) {}

  Fighter make(Draw draw) const {
    const ByClass<Troops> troops = troops_by(draw);
    std::vector<Joiner> joiners = joiners_by(draw);
    Fighter fighter = army_.account ? from_account(draw, troops, !joiners.empty()) : from_panel(draw, troops);
    fighter.joiners = std::move(joiners);
    for (Squad& squad : fighter.squads) {
      const TroopClass line = squad.troop_class;
      if (army_.tiers[line] || army_.truegold[line]) squad.base.reset();
      squad.tier = army_.tiers[line].value_or(squad.tier);
      squad.truegold = army_.truegold[line].value_or(squad.truegold);
    }
    return fighter;
  }

 private:
  ByClass<Troops> troops_by(Draw& draw) const {
    const double size = draw.between(ArmyFact::Size, army_.size->least.value, army_.size->most.value);
    Weighted<Split> formations;
    for (const Split& split : usual_formations(setting_.side)) {
      formations.emplace_back(split, formations.empty() ? 2 : 1);
    }
    const Split usual = draw.pick(ArmyFact::Formation, formations);
    // The classes that were not read share what is left as that formation would.
    double left = 100;
    double open = 0;
    for (const TroopClass line : kEvery<TroopClass>) {
      left -= army_.shares[line].value_or(0);
      if (!army_.shares[line]) open += usual[line];
    }
    TroopShares shares;
    for (const TroopClass line : kEvery<TroopClass>) {
      shares[line] = army_.shares[line].value_or(std::max(left, 0.0) * (open > 0 ? usual[line] / open : 1));
    }
    return divide_troops({std::llround(size)}, shares);
  }

  double chance_of_joiners() const {
    if (army_.size->least > kLargestMarch) return setting_.side == Side::Attacker ? 1 : 0.85;
    return setting_.faces_group ? 0.6 : 0.03;
  }

  std::vector<Joiner> joiners_by(Draw& draw) const {
    const double chance = chance_of_joiners();
    const bool joined = draw.pick<bool>(ArmyFact::Joiners, {{true, chance}, {false, 1 - chance}});
    // Some alliances follow their captain's orders, and in some the members send what they have.
    const bool follows_orders = draw.pick<bool>(ArmyFact::Joiners, {{true, 2}, {false, 1}});
    const std::vector<HeroId> asked = asked_joiners(setting_.side, generation_);
    std::vector<Joiner> joiners;
    for (const Joiner& usual : usual_joiners(setting_.side, generation_)) {
      Weighted<Joiner> choices{{usual, kPullOfAskedJoiner + 1}};
      for (const Hero& hero : heroes()) {
        if (hero.generation > generation_ || !hero.skills.front().fights()) continue;
        const double pull = std::ranges::contains(asked, hero.id) && follows_orders ? kPullOfAskedJoiner : 1;
        choices.push_back({{hero.id, {SkillLevel::kMax - (follows_orders ? 0 : 1)}}, pull});
      }
      joiners.push_back(draw.pick(ArmyFact::Joiners, choices));
    }
    return army_.joiners.value_or(joined ? joiners : std::vector<Joiner>{});
  }

  // How often a hero at these stars leads, beside the others of the class.
  double pull_of(const Hero& hero, StarStep step, double pull_of_bonus) const {
    const Role role = setting_.side == Side::Attacker ? Role::Rally : Role::Defender;
    double usual = 1;
    for (const UsualArmy& army : usual_armies_) usual += kPullOfUsualLeader * std::ranges::count(army.leaders, hero.id);
    return std::pow(hero.star_bonus(step).points, pull_of_bonus) * usual *
           (hero.widget && hero.widget->role == role ? kPullOfFittingWidget : 1);
  }

  std::optional<HeroId> leader_by(Draw& draw, TroopClass line, Weighted<std::optional<HeroId>> choices) const {
    if (choices.empty()) choices.emplace_back(std::nullopt, 1);
    const std::optional<HeroId> drawn = draw.pick(ArmyFact::Leaders, choices);
    return army_.leaders[line] ? army_.leaders[line]->hero : drawn;
  }

  Fighter from_account(Draw& draw, const ByClass<Troops>& troops, bool joined) const {
    const Holdings& account = *army_.account;
    const Role attack = joined ? Role::Rally : Role::Solo;
    March march{.troops = troops, .role = setting_.side == Side::Defender ? Role::Defender : attack};
    for (const TroopClass line : kEvery<TroopClass>) {
      Weighted<std::optional<HeroId>> choices;
      for (const HeroId id : account.owned_heroes()) {
        const Hero& hero = hero_of(id);
        if (hero.troop_class == line)
          choices.emplace_back(id, pull_of(hero, account.heroes.at(id).star_step, kPullOfOwnBonus));
      }
      if (const auto hero = leader_by(draw, line, choices)) march.leaders.push_back(*hero);
    }
    Fighter fighter = make_fighter(account, march, setting_.buffs, setting_.penalties_suffered, setting_.rules);
    for (const TroopClass line : kEvery<TroopClass>) {
      for (const Stat stat : kEvery<Stat>) {
        fighter.bonus[line][stat] = army_.bonus[line][stat].value_or(fighter.bonus[line][stat]);
      }
    }
    return fighter;
  }

  Fighter from_panel(Draw& draw, const ByClass<Troops>& troops) const {
    Fighter fighter = army_.written ? written_with(troops) : Fighter{.squads = squads_by(draw, troops)};
    const Panel shown = panel_by(draw);
    fighter.leaders = leaders_by(draw, shown);
    Layers now = army_.in_bonus;
    now.own_buffs = setting_.buffs;
    now.enemy_penalties = setting_.penalties_suffered;
    fighter.bonus = with_other_buffs(shown, army_.in_bonus, now, setting_.rules);
    return fighter;
  }

  Fighter written_with(const ByClass<Troops>& troops) const {
    return troops == troops_of(*army_.written) ? *army_.written : with_troops(*army_.written, troops);
  }

  std::vector<Squad> squads_by(Draw& draw, const ByClass<Troops>& troops) const {
    const TroopKind& usual = usual_troops_;
    TroopKind centre = setting_.neighbour.value_or(usual);
    for (const TroopClass line : kEvery<TroopClass>) {
      centre = {army_.tiers[line].value_or(centre.tier), army_.truegold[line].value_or(centre.truegold)};
    }
    // Truegold comes after tier 10, so one or the other varies.
    const int above = usual > centre ? 2 : 1;
    const int step = draw.pick<int>(ArmyFact::TroopLevel, {{-1, 1}, {0, 2.5}, {1, 1}, {above, 0.5}});
    TroopKind kind = centre;
    if (centre.truegold.value > 0 || (centre.tier.value >= Tier::kMax - 1 && step > 0 && usual.truegold.value > 0)) {
      kind.truegold.value = std::clamp(centre.truegold.value + step, 0, Truegold::kMax);
    } else {
      kind.tier.value = std::clamp(centre.tier.value + step, 1.0, std::max(centre.tier, usual.tier).value);
    }
    std::vector<Squad> squads;
    for (const TroopClass line : kEvery<TroopClass>) {
      if (troops[line].value > 0) squads.push_back({line, kind.tier, kind.truegold, troops[line]});
    }
    return squads;
  }

  // A figure that was not read lies about those of the other classes.
  Panel panel_by(Draw& draw) const {
    constexpr double kBeyondTheOthers = 0.1;
    const double place = draw.between(ArmyFact::Bonuses, 0, 1);
    Panel panel;
    for (const Stat stat : kEvery<Stat>) {
      const auto [least, most] = std::ranges::minmax(figures_of(army_, stat));
      const Percent guess{std::lerp(least * (1 - kBeyondTheOthers), most * (1 + kBeyondTheOthers), place)};
      for (const TroopClass line : kEvery<TroopClass>) panel[line][stat] = army_.bonus[line][stat].value_or(guess);
    }
    return panel;
  }

  Weighted<std::optional<HeroId>> leaders_within(Percent room, TroopClass line, const Means& means) const {
    Weighted<std::optional<HeroId>> choices;
    for (const Hero& hero : heroes()) {
      if (hero.troop_class != line || hero.generation > generation_) continue;
      const std::optional<StarStep> most = most_stars(hero, room);
      // Few lead with a hero whose skills are not yet all there.
      if (most)
        choices.emplace_back(hero.id, pull_of(hero, *most, means.pull_of_bonus) * std::min(1 + most->stars(), 4));
    }
    return choices;
  }

  std::vector<Leader> leaders_by(Draw& draw, const Panel& panel) const {
    const auto means = draw.pick<Means>(ArmyFact::Leaders, {{kSpender, 3}, {kOrdinary, 4}, {kFreePlayer, 3}});
    const auto& [two, three, four] = means.stars_from_2;
    Percent best_hero;
    for (const Hero& hero : heroes()) {
      if (hero.generation <= generation_) best_hero = std::max(best_hero, top_bonus(hero));
    }
    std::vector<Leader> leaders;
    for (const TroopClass line : kEvery<TroopClass>) {
      const Percent room = room_for_stars(panel, line, best_hero);
      const std::optional<HeroId> hero = leader_by(draw, line, leaders_within(room, line, means));
      const StarStep drawn = StarStep::of_stars(draw.pick<int>(ArmyFact::Leaders, {{4, four}, {3, three}, {2, two}}));
      if (!hero) continue;
      if (const std::optional<KnownLeader>& known = army_.leaders[line]) {
        const StarStep most = most_stars(hero_of(*hero), shown_for_stars(panel[line])).value_or(StarStep{});
        leaders.push_back({*hero, known->skill_levels.value_or(skill_caps(known->stars.value_or(most)))});
      } else {
        leaders.push_back({*hero, skill_caps(std::min(drawn, *most_stars(hero_of(*hero), room)))});
      }
    }
    // A battle file's order decides the order of a replay's rolls.
    return army_.written && std::ranges::is_permutation(leaders, army_.written->leaders) ? army_.written->leaders
                                                                                         : leaders;
  }

  const KnownArmy& army_;
  const ArmySetting& setting_;
  int generation_;
  std::vector<UsualArmy> usual_armies_;
  TroopKind usual_troops_;
};

}  // namespace

std::optional<ArmyFact> fact_to_ask_for(const KnownArmy& army) {
  if (!army.size) return ArmyFact::Size;
  const auto is_unread = [&](Stat stat) { return figures_of(army, stat).empty(); };
  if (!army.account && std::ranges::any_of(kEvery<Stat>, is_unread)) return ArmyFact::Bonuses;
  return std::nullopt;
}

std::vector<Fighter> plausible_armies(const KnownArmy& army, const ArmySetting& setting, std::optional<ArmyFact> only,
                                      std::size_t count) {
  if (fact_to_ask_for(army)) throw std::logic_error("an army without a size or bonuses has no plausible set");
  const ArmyMaker maker(army, setting);
  std::vector<Fighter> armies(army.unknowns().empty() ? 1 : count);
  for (std::size_t i = 0; i < armies.size(); ++i) armies[i] = maker.make(Draw(i, setting.side, only));
  return armies;
}

int generation_of(const KnownArmy& army, const ArmySetting& setting) {
  if (army.generation) return *army.generation;
  int generation = setting.generation.value_or(1);
  if (const std::vector<double> attacks = figures_of(army, Stat::Attack); !setting.generation && !attacks.empty()) {
    const Percent room{std::ranges::max(attacks) * kUsualFromStars};
    for (const Hero& hero : heroes()) {
      if (top_bonus(hero) <= room) generation = std::max(generation, hero.generation);
    }
  }
  for (const std::optional<KnownLeader>& leader : army.leaders) {
    if (leader && leader->hero) generation = std::max(generation, hero_of(*leader->hero).generation);
  }
  return generation;
}

Fighter make_fighter(const Holdings& holdings, const March& march, const BuffSizes& buffs,
                     const BuffSizes& penalties_suffered, const Rules& rules) {
  Fighter fighter = make_fighter(holdings, march, rules);
  if (buffs == BuffSizes{} && penalties_suffered == BuffSizes{}) return fighter;
  Layers layers = layers_of(holdings, march.leaders, march.role);
  layers.own_buffs = buffs;
  layers.enemy_penalties = penalties_suffered;
  fighter.bonus = compose(holdings.bonus, layers, rules);
  return fighter;
}

}  // namespace shardwise
