#include "ingest/claims/roster.h"

#include <cmath>
#include <numeric>

#include "ingest/reports/comparison.h"

namespace shardwise {
namespace {

// A popup shows the widget's stat to two decimals.
constexpr double kStatRounding = 0.011;

void claim_owned(HeroId hero, const CapturedScreen& from, const ocr::Box& box, Claims& claims) {
  claims.add({{field::locked(hero), false}, 1, from, box});
}

void claim_face(const ocr::HeroFace& face, const CapturedScreen& from, bool is_surely_owned, Claims& claims) {
  if (!face.hero) return;
  claims.add(field::stars(*face.hero), from, face.star_step, crop_box(face));
  // Only a recruited hero has a level.
  if (!face.star_step && (face.level || is_surely_owned)) claim_owned(*face.hero, from, crop_box(face), claims);
}

void claim_card(const ocr::HeroCard& card, const CapturedScreen& from, Claims& claims) {
  if (!card.hero || card.locked.value() != true) return claim_face(card, from, false, claims);
  claims.add({{field::locked(*card.hero), true}, 0, from, crop_box(card)});
  claims.add(field::own_shards(*card.hero), from, card.shards, crop_box(card));
}

void claim_widget(const Hero* owner, const ocr::Seen<WidgetLevel>& level, const CapturedScreen& from, Claims& claims) {
  if (owner != nullptr && owner->widget) return claims.add(field::widget(owner->id), from, level, level.box);
  if (owner != nullptr || level.value() <= WidgetLevel{0}) return;
  claims.log().note(from.file(), FileUse::NotUsed, {.kind = RemarkKind::WidgetOwnerUnknown, .figure = level->value});
}

// A hero who is seen owned anywhere has been recruited since the cards that show a lock.
void drop_outdated_locks(Claims& claims) {
  for (const Hero& hero : heroes()) {
    const Claim* owned = claims.best(field::stars(hero.id));
    const Claim* widget = claims.best(field::widget(hero.id));
    if (owned == nullptr && widget != nullptr && widget->rank > 0) owned = widget;
    const Claim* lock = claims.best(field::locked(hero.id));
    const bool seen_unlocked = lock != nullptr && lock->assignment.value == FieldValue(false);
    // The shards on a locked card were spent on recruiting.
    if (owned != nullptr || seen_unlocked) claims.drop(field::own_shards(hero.id));
    if (owned == nullptr) continue;
    if (lock != nullptr && !seen_unlocked) claims.note_loss(*lock, *owned, ConflictReason::RecruitedSince);
    claims.drop(field::locked(hero.id));
  }
}

void add_gear(std::vector<Claim>& claims, const ocr::GearTile& tile, TroopClass line, const CapturedScreen& from) {
  const auto piece = gear_on(tile);
  if (!piece || !tile.slot) return;
  GearSet alone;
  alone[*tile.slot] = piece;
  const StatBonuses bonus = gear_bonus(alone);
  const Percent size = std::accumulate(bonus.begin(), bonus.end(), Percent{});
  claims.push_back({{field::gear(line, *tile.slot), *piece}, size.points, from, crop_box(tile)});
}

}  // namespace

const Hero* owner_of(const ocr::WidgetScreen& widget) {
  if (widget.hero) return &hero_of(*widget.hero);
  const auto stat = widget.lethality ? widget.lethality.value() : widget.health.value();
  if (!widget.level || !stat) return nullptr;
  const Hero* owner = nullptr;
  for (const Hero& hero : heroes()) {
    if (!hero.widget || std::abs((hero.widget->stat_bonus(*widget.level) - *stat).points) > kStatRounding) continue;
    if (owner != nullptr) return nullptr;
    owner = &hero;
  }
  return owner;
}

void claim_roster(std::span<const CapturedScreen> screens, Claims& claims) {
  for (const auto& list : showing<ocr::HeroCards>(screens)) {
    for (const ocr::HeroCard& card : list->cards) claim_card(card, list, claims);
  }
  for (const auto& page : showing<ocr::HeroDetail>(screens)) claim_face(page->face, page, false, claims);
  for (const auto& popup : showing<ocr::WidgetScreen>(screens))
    claim_widget(owner_of(*popup), popup->level, popup, claims);
  for (const auto& tab : showing<ocr::GearScreen>(screens)) {
    claim_widget(tab->wearer ? &hero_of(*tab->wearer) : nullptr, tab->widget, tab, claims);
  }
  for (const auto& comparison : showing<ocr::ReportHeroes>(screens)) {
    for (const SeenLeader& leader : leaders_in(comparison, ocr::Column::Left)) {
      if (leader.hero == nullptr) continue;
      claim_face(*leader.row, comparison, true, claims);
      claim_widget(leader.hero, leader.row->widget, comparison, claims);
    }
  }
  drop_outdated_locks(claims);
}

void keep_cards(std::span<const CapturedScreen> screens, Import& result) {
  for (const auto& list : showing<ocr::HeroCards>(screens)) {
    int place = 0;
    for (const ocr::HeroCard& card : list->cards) {
      const Thumbnail picture = list.crop(crop_box(card));
      if (card.hero.blank() == ocr::BlankReason::UnknownHero)
        result.unknown_cards.push_back({list.file(), place, picture});
      // A locked card is greyed out.
      if (card.hero && !picture.jpeg.empty() && (!card.locked || !result.faces.contains(*card.hero))) {
        result.faces[*card.hero] = picture;
      }
      ++place;
    }
  }
}

std::vector<Claim> worn_gear(std::span<const CapturedScreen> screens) {
  std::vector<Claim> claims;
  for (const auto& comparison : showing<ocr::ReportHeroes>(screens)) {
    for (const SeenLeader& leader : leaders_in(comparison, ocr::Column::Left)) {
      if (!leader.troop_class) continue;
      for (const ocr::GearTile& tile : leader.row->gear) add_gear(claims, tile, *leader.troop_class, comparison);
    }
  }
  for (const auto& tab : showing<ocr::GearScreen>(screens)) {
    for (const ocr::GearTile& tile : tab->gear) {
      std::optional<TroopClass> line = tile.troop_class.value();
      if (!line && tab->wearer) line = hero_of(*tab->wearer).troop_class;
      if (line && tile.worn.value() == true) add_gear(claims, tile, *line, tab);
    }
  }
  return claims;
}

}  // namespace shardwise
