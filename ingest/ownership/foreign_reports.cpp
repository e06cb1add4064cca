#include "ingest/ownership/foreign_reports.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "account/assumptions.h"
#include "ingest/claims/army.h"
#include "ingest/reports/comparison.h"

namespace shardwise {
namespace {

constexpr auto kOwn = ocr::Column::Left;
// Fewer are one Deploy screen, which says little of whom else the player owns.
constexpr int kHeroesOfARoster = 4;

bool classes_are_alike(const Report& report) {
  return std::ranges::all_of(kEvery<Stat>, [&](Stat stat) {
    const auto first = report.bonus(kOwn, TroopClass::Infantry, stat);
    return first && std::ranges::all_of(kEvery<TroopClass>, [&](TroopClass line) {
             const auto figure = report.bonus(kOwn, line, stat);
             return !figure || figure->value == first->value;
           });
  });
}

bool troops_could_be_lent(const Report& report) {
  constexpr Tier kLentTier{10};
  return std::ranges::all_of(kEvery<TroopClass>, [&](TroopClass line) {
    const auto tier = report.tile(kOwn, line, &ocr::TroopTile::tier);
    const auto truegold = report.tile(kOwn, line, &ocr::TroopTile::truegold);
    return (!tier || tier->value >= kLentTier) && (!truegold || truegold->value == Truegold{});
  });
}

// Whether no class's Attack has room for the stars of any hero that the player is known to own.
bool is_too_low_for(const Report& report, const Clues& own) {
  bool any_judged = false;
  for (const auto& [id, hero] : own.heroes) {
    const auto attack = report.bonus(kOwn, hero_of(id).troop_class, Stat::Attack);
    if (!hero.step || !attack) continue;
    if (attack->value >= hero_of(id).star_bonus(*hero.step)) return false;
    any_judged = true;
  }
  return any_judged;
}

// Heroes and buffs raise a march above its capacity, but not by more than this.
bool exceeds_own_march(const Report& report, const Account& known) {
  constexpr Troops kFromHeroes{60'000};
  const auto sent = own_troops(report);
  return sent && known.knows(field::kMarch) && sent->value > (known.troops.march + kFromHeroes).value * 3 / 2;
}

int generation_needed(const Clues& clues) {
  const Truegold truegold = std::ranges::max(clues.truegold).value_or(Truegold{});
  const Tier tier{std::ceil(clues.top_tier.value_or(Tier{}).value)};
  int generation = 1;
  for (; generation < newest_generation(); ++generation) {
    const TroopKind best = best_troops_in(generation);
    if (tier <= best.tier && truegold <= best.truegold) break;
  }
  return generation;
}

// Without a calendar, from the heroes: early ones lead marches for a long time, and a server may be one generation on.
std::optional<int> latest_generation_by_heroes(const Clues& own) {
  constexpr int kWithEarlyHeroes = 3;
  if (own.owned_heroes() < std::ssize(kEvery<TroopClass>)) return std::nullopt;
  int newest = 1;
  for (const auto& [id, hero] : own.heroes) newest = std::max(newest, hero_of(id).generation);
  return std::max(newest <= kWithEarlyHeroes ? kWithEarlyHeroes : newest + 1, generation_needed(own));
}

}  // namespace

std::optional<Remark> trial_sign(const Report& report) {
  const bool is_like_one = !report.opponent() && classes_are_alike(report) && troops_could_be_lent(report);
  return is_like_one ? std::optional(Remark{RemarkKind::LikeATrial}) : std::nullopt;
}

std::optional<Remark> foreign_march_sign(const Report& report, const Clues& clues, const Clues& own,
                                         const Account& known) {
  const bool leaders_are_own = heroes_alike(clues, own) > 0 && !heroes_differ(clues, own);
  const bool has_a_player = !own.heroes.empty() || own.is_own_screen;
  if (has_a_player && !leaders_are_own && (clues.is_joint_army || exceeds_own_march(report, known))) {
    return Remark{.kind = RemarkKind::JointArmy, .figure = own_troops(report)->value};
  }
  const bool is_seen_without_heroes = march_in(report.comparisons, kOwn).others_look_vacant;
  if (!is_seen_without_heroes && is_too_low_for(report, own)) return Remark{RemarkKind::TooLowForHeroes};
  return std::nullopt;
}

std::optional<Remark> generation_sign(const Clues& clues, const Clues& own, const Account& known) {
  std::optional<int> latest = latest_generation_of(known);
  if (!latest && !clues.is_own_screen && heroes_alike(clues, own) == 0) latest = latest_generation_by_heroes(own);
  const int needed = generation_needed(clues);
  return latest && needed > *latest ? std::optional(Remark{.kind = RemarkKind::BeyondGeneration, .figure = needed})
                                    : std::nullopt;
}

std::optional<Remark> foreign_leaders_sign(const Captured<ocr::ReportHeroes>& comparison, const Clues& own) {
  const std::vector<SeenLeader> leaders = leaders_in(comparison, kOwn);
  if (leaders.empty() || own.owned_heroes() == 0) return std::nullopt;
  const auto is_recognised = [](const SeenLeader& leader) { return leader.hero != nullptr; };
  const auto fits_an_owned_hero = [&](const SeenLeader& leader) {
    if (leader.hero != nullptr) return own.heroes.contains(leader.hero->id) || own.owned_heroes() < kHeroesOfARoster;
    // One portrait may be in a skin, but hardly all of a march's.
    if (leaders.size() > 1 && std::ranges::none_of(leaders, is_recognised)) return false;
    return std::ranges::any_of(own.heroes, [&](const auto& entry) {
      return hero_of(entry.first).troop_class == leader.troop_class && leader.step && entry.second.step == leader.step;
    });
  };
  return std::ranges::any_of(leaders, fits_an_owned_hero) ? std::nullopt
                                                          : std::optional(Remark{RemarkKind::FitsNoHero});
}

}  // namespace shardwise
