#include "ingest/claims/roster.h"

#include <cmath>
#include <numeric>

#include "account/fields.h"
#include "account/notation.h"
#include "ingest/reports/comparison.h"

namespace shardwise {
namespace {

using ocr::Screen;

// A popup shows the widget's stat to two decimals.
constexpr double kStatRounding = 0.011;

// `item` is "card.3." on a list and empty on the hero's own page.
void claim_hero(const Shot& shot, const std::string& item, Ledger& ledger) {
  const Hero* hero = find_hero(shot.text(item + "hero").value_or(""));
  if (hero == nullptr) return;
  if (shot.is_true(item + "locked")) {
    ledger.claim({{field::locked(hero->id), true}, 0, shot, item + "locked"});
    ledger.claim(field::own_shards(hero->id), shot, item + "shards");
  } else if (shot.number(item + "star_step")) {
    ledger.claim(field::stars(hero->id), shot, item + "star_step");
  } else if (shot.number(item + "level")) {
    // Only a recruited hero has a level.
    ledger.claim({{field::locked(hero->id), false}, 1, shot, item + "level"});
  }
}

// By the name where it was read, else by the stat: at a given level it belongs to one hero or to one generation.
const Hero* owner_of_widget(const Shot& shot) {
  for (const char* key : {"widget.hero", "hero"}) {
    if (const auto name = shot.text(key)) return find_hero(*name);
  }
  const auto level = shot.integer("widget.level");
  const auto stat = shot.number("widget.lethality") ? shot.number("widget.lethality") : shot.number("widget.health");
  if (!level || !stat) return nullptr;
  const Hero* owner = nullptr;
  for (const Hero& hero : heroes()) {
    if (!hero.widget || std::abs(hero.widget->stat_bonus({*level}).points - *stat) > kStatRounding) continue;
    if (owner != nullptr) return nullptr;
    owner = &hero;
  }
  return owner;
}

void claim_widget(const Shot& shot, Ledger& ledger) {
  const auto level = shot.integer("widget.level");
  if (!level) return;
  const Hero* owner = owner_of_widget(shot);
  if (owner != nullptr && owner->widget) {
    ledger.claim(field::widget(owner->id), shot, "widget.level");
  } else if (*level > 0) {
    ledger.remark(shot, FileUse::NotUsed,
                  "Whose widget this is cannot be told; record it with `set`: HERO.widget=" + std::to_string(*level));
  }
}

Ledger::Claim gear_claim(const Shot& shot, const std::string& item, TroopClass line, GearSlot slot, GearPiece piece) {
  GearSet alone;
  alone[slot] = piece;
  const StatBonuses bonus = gear_bonus(alone);
  const Percent size = std::accumulate(bonus.begin(), bonus.end(), Percent{});
  return {{field::gear(line, slot), piece}, size.points, shot, item + "quality"};
}

}  // namespace

void claim_roster(std::span<const Shot> shots, Ledger& ledger) {
  for (const Shot& shot : shots) {
    if (shot.screen() == Screen::HeroDetail) claim_hero(shot, "", ledger);
    if (shot.screen() == Screen::Widget || shot.screen() == Screen::Gear) claim_widget(shot, ledger);
    if (shot.screen() != Screen::HeroCards) continue;
    for (const std::string& card : shot.items("card")) claim_hero(shot, card, ledger);
  }
}

bool is_another_players(const Shot& comparison, bool joint_army, const Ledger& roster) {
  bool ahead = false;
  bool behind = false;
  for (const SeenLeader& leader : leaders_in(comparison, ocr::Side::Left)) {
    if (leader.hero == nullptr) continue;
    const Ledger::Claim* stars = roster.largest(field::stars(leader.hero->id));
    const Ledger::Claim* lock = roster.largest(field::locked(leader.hero->id));
    ahead |= stars == nullptr ? lock != nullptr && lock->setting.value == FieldValue(true)
                              : leader.step && leader.step->value > stars->size;
    behind |= stars != nullptr && leader.step && leader.step->value < stars->size;
  }
  return ahead && (behind || joint_army);
}

void claim_leaders(const Shot& comparison, Ledger& ledger) {
  for (const SeenLeader& leader : leaders_in(comparison, ocr::Side::Left)) {
    if (leader.hero == nullptr) continue;
    const HeroId id = leader.hero->id;
    if (!leader.step) ledger.claim({{field::locked(id), false}, 1, comparison, leader.item + "hero"});
    ledger.claim(field::stars(id), comparison, leader.item + "star_step");
    if (leader.hero->widget) ledger.claim(field::widget(id), comparison, leader.item + "widget");
  }
}

void drop_outdated_locks(Ledger& ledger) {
  for (const Hero& hero : heroes()) {
    const FieldId lock_key = field::locked(hero.id);
    const Ledger::Claim* owned = ledger.largest(field::stars(hero.id));
    if (owned == nullptr) owned = ledger.largest(field::widget(hero.id));
    const Ledger::Claim* lock = ledger.largest(lock_key);
    const bool seen_unlocked = lock != nullptr && lock->setting.value == FieldValue(false);
    // The shards on a locked card were spent on recruiting.
    if (owned != nullptr || seen_unlocked) ledger.drop(field::own_shards(hero.id));
    if (owned == nullptr) continue;
    if (lock != nullptr && !seen_unlocked) ledger.lose(*lock, *owned, "The hero has been recruited since.");
    ledger.drop(lock_key);
  }
}

std::vector<Ledger::Claim> worn_gear(std::span<const Shot> shots) {
  std::vector<Ledger::Claim> claims;
  for (const Shot& shot : shots_showing(shots, Screen::ReportHeroes)) {
    for (const SeenLeader& leader : leaders_in(shot, ocr::Side::Left)) {
      for (const GearSlot slot : kEvery<GearSlot>) {
        if (!leader.troop_class || !leader.gear[slot]) continue;
        claims.push_back(gear_claim(shot, leader.gear_items[slot], *leader.troop_class, slot, *leader.gear[slot]));
      }
    }
  }
  for (const Shot& shot : shots_showing(shots, Screen::Gear)) {
    for (const std::string& item : shot.items("gear")) {
      const auto line = enum_named<TroopClass>(shot.text(item + "class").value_or(shot.text("class").value_or("")));
      const auto slot = enum_named<GearSlot>(shot.text(item + "slot").value_or(""));
      const auto piece = gear_at(shot, item);
      if (shot.is_true(item + "worn") && line && slot && piece)
        claims.push_back(gear_claim(shot, item, *line, *slot, *piece));
    }
  }
  return claims;
}

}  // namespace shardwise
