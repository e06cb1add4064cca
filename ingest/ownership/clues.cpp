#include "ingest/ownership/clues.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "ingest/capture_time.h"
#include "ingest/claims/army.h"
#include "ingest/claims/roster.h"

namespace shardwise {
namespace {

using namespace std::chrono_literals;

constexpr auto kOwn = ocr::Column::Left;

// How far one account may have moved between two pictures that nothing dates: about what a free player earns in three
// months, over all rarities. Each day between dated pictures allows what the largest spenders earn.
constexpr Shards kUndatedGrowth{1500};
constexpr Shards kGrowthADay{60};
constexpr int kLevelsApart = 15;
// Pictures dated this far apart, the stronger one last, explain any rise in levels, troops and bonuses.
constexpr std::chrono::days kLongEnoughToGrow{14};
// As factors on 100 + the mean bonus. Every buff together gives about 1.35, and heroes and gear at most treble what
// Bonus Overview shows.
constexpr double kMoreThanBuffs = 1.35;
constexpr double kReportsApart = 1.8;
constexpr double kAboveOverview = 3;
constexpr int kTruegoldApart = 4;
constexpr Tier kTierWithTruegold{10};

template <class T>
void keep_higher(std::optional<T>& kept, const std::optional<T>& other) {
  kept = std::max(kept, other);
}

void add_hero(Clues& clues, HeroId id, const HeroClue& seen) {
  HeroClue& hero = clues.heroes.try_emplace(id, seen).first->second;
  hero.locked &= seen.locked;
  keep_higher(hero.step, seen.step);
  keep_higher(hero.level, seen.level);
  keep_higher(hero.widget, seen.widget);
}

void add_face(Clues& clues, const ocr::HeroFace& face, bool locked, std::optional<WidgetLevel> widget = std::nullopt) {
  clues.top_level = std::max(clues.top_level, face.level.value().value_or(0));
  if (face.hero && (locked || face.star_step || face.level)) {
    add_hero(clues, *face.hero, {locked, face.star_step.value(), face.level.value(), widget});
  }
}

void add_troops(Clues& clues, TroopClass line, Tier tier, std::optional<Truegold> truegold) {
  keep_higher(clues.top_tier, std::optional(tier));
  if (tier >= kTierWithTruegold) keep_higher(clues.truegold[line], truegold);
}

// Nothing unless most of the twelve figures are there.
template <class Figure>
std::optional<Percent> mean_of(Figure figure) {
  Percent sum;
  std::size_t count = 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      const std::optional<Percent> value = figure(line, stat);
      sum += value.value_or(Percent{});
      count += value ? 1 : 0;
    }
  }
  return count >= 2 * kCountOf<Stat> ? std::optional(sum * (1.0 / static_cast<double>(count))) : std::nullopt;
}

void add_traces(Clues& clues, const Capture& capture) {
  clues.folders.insert(folder_of(capture.file));
  std::string pattern = capture.file.substr(capture.file.rfind('/') + 1);
  std::erase_if(pattern, [](char c) { return c >= '0' && c <= '9'; });
  clues.name_patterns.insert(std::move(pattern));
  if (capture.picture->width > 0) clues.widths.insert(capture.picture->width);
  if (const auto time = time_taken(capture)) clues.times.insert(*time);
  keep_higher(clues.day, day_taken(capture));
}

void add_heroes(Clues& clues, std::span<const CapturedScreen> screens) {
  for (const auto& list : showing<ocr::HeroCards>(screens)) {
    for (const ocr::HeroCard& card : list->cards) add_face(clues, card, card.locked.value() == true);
  }
  for (const auto& page : showing<ocr::HeroDetail>(screens)) add_face(clues, page->face, false);
  clues.has_cards = !clues.heroes.empty() || clues.top_level > 0;
  for (const auto& comparison : showing<ocr::ReportHeroes>(screens)) {
    for (const auto& row : comparison->heroes[kOwn]) {
      if (row) add_face(clues, *row, false, row->widget.value());
    }
  }
  for (const auto& popup : showing<ocr::WidgetScreen>(screens)) {
    const Hero* owner = owner_of(*popup);
    if (owner != nullptr && popup->level.value() > WidgetLevel{0})
      add_hero(clues, owner->id, {.widget = *popup->level});
  }
}

// Visits the heroes on both.
template <class Visit>
void for_each_shared(const Clues& a, const Clues& b, Visit visit) {
  for (const auto& [id, one] : a.heroes) {
    if (const auto other = b.heroes.find(id); other != b.heroes.end()) visit(hero_of(id), one, other->second);
  }
}

// A lock comes before no stars.
std::optional<int> progress_of(const HeroClue& hero) {
  if (hero.locked) return -1;
  return hero.step ? std::optional(hero.step->value) : std::nullopt;
}

template <class T>
bool is_above(const std::optional<T>& a, const std::optional<T>& b) {
  return a && b && *a > *b;
}

bool has_a_hero_ahead(const Clues& a, const Clues& b) {
  bool ahead = false;
  for_each_shared(a, b, [&](const Hero& /*who*/, const HeroClue& one, const HeroClue& other) {
    ahead |= is_above(progress_of(one), progress_of(other)) || is_above(one.widget, other.widget);
  });
  return ahead;
}

int days_after(const Clues& later, const Clues& earlier) {
  return later.day && earlier.day ? static_cast<int>((*later.day - *earlier.day).count()) : 0;
}

bool had_time_to_grow(const Clues& stronger, const Clues& weaker) {
  return days_after(stronger, weaker) >= kLongEnoughToGrow.count();
}

// Heroes whom everyone recruits in the first weeks.
bool is_common(const Hero& hero) { return hero.generation == 1 && hero.rarity != Rarity::Mythic; }

// One hero may be recruited and raised in a day. It takes more to show another stage of the game.
bool levels_are_apart(const Clues& high, const Clues& low) {
  constexpr int kEnough = 3;
  if (high.top_level - low.top_level <= kLevelsApart || had_time_to_grow(high, low)) return false;
  int signs = 0;
  for_each_shared(high, low, [&](const Hero& who, const HeroClue& grown, const HeroClue& young) {
    const auto to = progress_of(grown);
    const auto from = progress_of(young);
    if (!to || !from) return;
    if (*to == *from && *to > 0) signs -= kEnough;
    if (*to - *from < StarStep::kPetalsPerStar || grown.level.value_or(0) - young.level.value_or(0) <= kLevelsApart)
      return;
    signs += young.level > 1 ? kEnough : (is_common(who) ? 2 : 1);
  });
  return signs >= kEnough;
}

bool grew_too_much(const Clues& grown, const Clues& young) {
  Shards spent;
  int changed = 0;
  int could_change = 0;
  for_each_shared(grown, young, [&](const Hero& /*who*/, const HeroClue& now, const HeroClue& then) {
    if (!now.step || !progress_of(then) || progress_of(then) == StarStep::kMax) return;
    ++could_change;
    if (progress_of(now) <= progress_of(then)) return;
    ++changed;
    spent += shard_cost(then.step.value_or(StarStep{}), *now.step);
  });
  const Shards allowed = kUndatedGrowth + Shards{kGrowthADay.value * std::max(0, days_after(grown, young))};
  return changed >= 2 && 2 * changed > could_change && spent > allowed;
}

// The first days of an account, when the common heroes are still locked.
bool is_new_account(const Clues& clues) {
  constexpr int kEarlyLevel = 20;
  const auto locked = std::ranges::count_if(
      clues.heroes, [](const auto& entry) { return entry.second.locked && is_common(hero_of(entry.first)); });
  return locked >= 3 && clues.top_level > 0 && clues.top_level <= kEarlyLevel;
}

int truegold_lead(const Clues& a, const Clues& b) {
  int lead = 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (a.truegold[line] && b.truegold[line]) lead = std::max(lead, a.truegold[line]->value - b.truegold[line]->value);
  }
  return lead;
}

bool exceeds(std::optional<Percent> a, std::optional<Percent> b, double factor) {
  return a && b && to_factor(*a).value > to_factor(*b).value * factor;
}

std::optional<Mismatch> army_mismatch(const Clues& high, const Clues& low) {
  constexpr Tier kLateTier{9};
  // A joint army's troops are not those of whoever's bonuses it has.
  const bool troops_tell = !high.is_joint_army && !low.is_joint_army;
  if (troops_tell && truegold_lead(low, high) > 0) {
    if (truegold_lead(high, low) > 0) return Mismatch::EachAhead;
    if (exceeds(high.report_bonus, low.report_bonus, kMoreThanBuffs)) return Mismatch::TroopsAgainstBonuses;
  }
  if (had_time_to_grow(high, low)) return std::nullopt;
  const bool tiers_apart =
      low.is_own_screen && low.top_tier && high.top_tier && high.top_tier->value - low.top_tier->value >= 3;
  if (troops_tell && (truegold_lead(high, low) >= kTruegoldApart || tiers_apart)) return Mismatch::TroopsApart;
  if (is_new_account(low) && high.top_tier >= kLateTier) return Mismatch::TroopsApart;
  if (exceeds(high.report_bonus, low.report_bonus, kReportsApart) ||
      exceeds(high.overview_bonus, low.overview_bonus, kReportsApart) ||
      exceeds(high.report_bonus, low.overview_bonus, kAboveOverview)) {
    return Mismatch::BonusesApart;
  }
  return std::nullopt;
}

std::optional<Mismatch> order_mismatch(const Clues& a, const Clues& b) {
  if (!has_a_hero_ahead(a, b)) return std::nullopt;
  if (has_a_hero_ahead(b, a)) return Mismatch::EachAhead;
  if (a.is_joint_army) return Mismatch::AheadInARally;
  // A report may be captured long after its battle, and a day may be one of time zones.
  return b.is_own_screen && days_after(b, a) > 1 ? std::optional(Mismatch::FellWithTime) : std::nullopt;
}

template <class T>
bool overlap(const std::set<T>& a, const std::set<T>& b) {
  return std::ranges::any_of(a, [&](const T& item) { return b.contains(item); });
}

int closeness_of_traces(const Clues& a, const Clues& b) {
  const bool one_sitting = std::ranges::any_of(
      a.times, [&](auto time) { return b.times.lower_bound(time - 30min) != b.times.upper_bound(time + 30min); });
  const bool one_subfolder = std::ranges::any_of(
      a.folders, [&](const std::string& each) { return !each.empty() && b.folders.contains(each); });
  return (one_subfolder ? 6 : 0) - (overlap(a.folders, b.folders) ? 0 : 6) + (one_sitting ? 5 : 0) +
         (overlap(a.widths, b.widths) ? 3 : 0) + (overlap(a.name_patterns, b.name_patterns) ? 2 : 0);
}

int closeness_of_armies(const Clues& a, const Clues& b) {
  constexpr int kLevelWithTopTroops = 60;
  constexpr double kAnotherReport = 1.1;
  int score = 0;
  for (const TroopClass line : kEvery<TroopClass>) {
    if (a.truegold[line] && b.truegold[line]) score += a.truegold[line] == b.truegold[line] ? 1 : -1;
  }
  for (const auto& [one, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    if (one->top_tier >= kTierWithTruegold && other->top_level > 0 && other->top_level <= kLevelWithTopTroops)
      score -= 5;
    if (exceeds(one->report_bonus, other->report_bonus, kAnotherReport)) score -= 2;
  }
  return score;
}

}  // namespace

void Clues::add(const Clues& other) {
  screens.append_range(other.screens);
  for (const auto& [id, hero] : other.heroes) add_hero(*this, id, hero);
  top_level = std::max(top_level, other.top_level);
  keep_higher(top_tier, other.top_tier);
  for (const TroopClass line : kEvery<TroopClass>) keep_higher(truegold[line], other.truegold[line]);
  keep_higher(report_bonus, other.report_bonus);
  keep_higher(overview_bonus, other.overview_bonus);
  keep_higher(day, other.day);
  has_cards |= other.has_cards;
  is_own_screen |= other.is_own_screen;
  folders.insert(other.folders.begin(), other.folders.end());
  name_patterns.insert(other.name_patterns.begin(), other.name_patterns.end());
  widths.insert(other.widths.begin(), other.widths.end());
  times.insert(other.times.begin(), other.times.end());
}

int Clues::owned_heroes() const {
  return static_cast<int>(std::ranges::count_if(heroes, [](const auto& entry) { return !entry.second.locked; }));
}

Clues clues_in(std::span<const CapturedScreen> screens) {
  Clues clues{.screens = {screens.begin(), screens.end()}};
  for (const CapturedScreen& each : screens) add_traces(clues, *each.capture);
  add_heroes(clues, screens);
  const auto previews = showing<ocr::TroopsPreview>(screens);
  for (const auto& preview : previews) {
    for (const TroopClass line : kEvery<TroopClass>) {
      if (const auto* row = fighting_tier(*preview, line))
        add_troops(clues, line, {1.0 * row->tier}, row->truegold.value());
    }
  }
  const auto overviews = showing<ocr::BonusOverview>(screens);
  clues.overview_bonus = mean_of([&](TroopClass line, Stat stat) {
    const auto squads = first_value(overviews, [=](const auto& each) { return each.all_squads[stat]; });
    const auto own = first_value(overviews, [=](const auto& each) { return each.by_class[line][stat]; });
    return squads && own ? std::optional(*squads + *own) : std::nullopt;
  });
  clues.is_own_screen = clues.has_cards || !previews.empty() || !overviews.empty();
  return clues;
}

Clues clues_in(const Report& report) {
  Clues clues = clues_in(report.screens());
  clues.is_joint_army = is_joint_army(report);
  clues.report_bonus = mean_of([&](TroopClass line, Stat stat) {
    const auto read = report.bonus(kOwn, line, stat);
    return read ? std::optional(read->value) : std::nullopt;
  });
  for (const TroopClass line : kEvery<TroopClass>) {
    const auto tier = report.tile(kOwn, line, &ocr::TroopTile::tier);
    const auto truegold = report.tile(kOwn, line, &ocr::TroopTile::truegold);
    if (tier) add_troops(clues, line, tier->value, truegold ? std::optional(truegold->value) : std::nullopt);
  }
  return clues;
}

Clues clues_in(const Account& account) {
  Clues clues;
  for (const auto& [id, hero] : account.heroes) {
    if (hero.locked && account.knows(field::locked(id))) clues.heroes[id] = {.locked = true};
    if (hero.locked) continue;
    clues.heroes[id] = {.step = account.knows(field::stars(id)) ? std::optional(hero.star_step) : std::nullopt};
  }
  return clues;
}

std::optional<Mismatch> mismatch_between(const Clues& a, const Clues& b) {
  for (const auto found :
       {order_mismatch(a, b), order_mismatch(b, a), gap_between(a, b), army_mismatch(a, b), army_mismatch(b, a)}) {
    if (found) return found;
  }
  return std::nullopt;
}

std::optional<Mismatch> gap_between(const Clues& a, const Clues& b) {
  if (levels_are_apart(a, b) || levels_are_apart(b, a)) return Mismatch::LevelsApart;
  return grew_too_much(a, b) || grew_too_much(b, a) ? std::optional(Mismatch::TooMuchGrowth) : std::nullopt;
}

bool heroes_differ(const Clues& a, const Clues& b) { return has_a_hero_ahead(a, b) || has_a_hero_ahead(b, a); }

int heroes_alike(const Clues& a, const Clues& b) {
  int count = 0;
  for_each_shared(a, b, [&](const Hero& /*who*/, const HeroClue& one, const HeroClue& other) {
    count += one.step && one.step == other.step ? 1 : 0;
  });
  return count;
}

int closeness(const Clues& a, const Clues& b) {
  int score = closeness_of_traces(a, b) + closeness_of_armies(a, b);
  for_each_shared(a, b, [&](const Hero& /*who*/, const HeroClue& one, const HeroClue& other) {
    if (one.widget > WidgetLevel{0} && other.widget) score += one.widget == other.widget ? 4 : -4;
    if (one.locked != other.locked && !one.step && !other.step) score -= 4;
    const auto progress = progress_of(one);
    if (!progress || !progress_of(other)) return;
    // Many accounts have a hero locked, at no stars or at five.
    const bool is_telling = *progress > 0 && *progress < StarStep::kMax;
    score += progress != progress_of(other) ? -4 : (is_telling ? 10 : 1);
  });
  if (a.top_level == 0 || b.top_level == 0) return score;
  const int levels_apart = std::abs(a.top_level - b.top_level);
  return score + (levels_apart <= 3 ? 1 : 0) - (levels_apart > kLevelsApart ? 2 : 0);
}

}  // namespace shardwise
