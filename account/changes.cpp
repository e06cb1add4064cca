#include "account/changes.h"

#include <algorithm>

#include "account/fields.h"
#include "support/text.h"

namespace shardwise {
namespace {

bool has_a_file(const Account& account, FieldId id) {
  const auto found = account.provenance.find(id);
  return found != account.provenance.end() && !found->second.file.empty();
}

// How what both accounts know of things that only grow has moved.
struct Movement {
  int heroes_in_both = 0;
  int heroes_unchanged = 0;
  int falls = 0;
};

Movement movement_between(const Account& before, const Account& after) {
  Movement moved;
  const auto count_fall = [&](FieldId id, FieldId now, bool fell) {
    if (!fell || !before.knows(id) || !after.knows(now)) return;
    const bool is_corrected =
        before.provenance.at(id).origin == Origin::Read && after.provenance.at(now).origin == Origin::Typed;
    if (!is_corrected) ++moved.falls;
  };
  for (const HeroId id : before.owned_heroes()) {
    const AccountHero& was = before.heroes.at(id);
    const AccountHero* is = after.owned(id);
    count_fall(field::stars(id), field::locked(id), is == nullptr);
    if (is == nullptr) continue;
    count_fall(field::stars(id), field::stars(id), is->star_step < was.star_step);
    count_fall(field::widget(id), field::widget(id), is->widget < was.widget);
    if (!before.knows(field::stars(id)) || !after.knows(field::stars(id))) continue;
    ++moved.heroes_in_both;
    if (is->star_step == was.star_step) ++moved.heroes_unchanged;
  }
  count_fall(field::kGeneration, field::kGeneration, after.generation < before.generation);
  count_fall(field::kServerDay, field::kServerDay, after.server_day < before.server_day);
  const FieldId tier = field::tier(TroopClass::Infantry);
  count_fall(tier, tier, after.troops.usual_kind() < before.troops.usual_kind());
  return moved;
}

}  // namespace

FieldState state_of(const Account& account, FieldId id) {
  const bool is_locked = id.is_of_a_hero() && account.knows(field::locked(id.hero));
  if (!account.provenance.contains(id)) return {.is_locked = is_locked};
  return {value_of(account, id), !account.knows(id)};
}

std::vector<Change> changes_between(const Account& before, const Account& after) {
  std::vector<Change> changes;
  for (const FieldId id : account_fields()) {
    if (!has_a_file(before, id) && !has_a_file(after, id)) continue;
    const Change change{id, state_of(before, id), state_of(after, id)};
    // A hero who was recruited shows as new stars.
    if (id.kind == FieldKind::Locked && !change.after.value) continue;
    const bool appears_or_goes = !change.before.value || !change.after.value;
    if (appears_or_goes && !before.knows(id) && !after.knows(id)) continue;
    if (change.before != change.after) changes.push_back(change);
  }
  return changes;
}

bool could_be_one_player(const Account& before, const Account& after) {
  const Account& earlier = before.actual();
  const Account& later = after.actual();
  if (earlier.name && later.name && folded(*earlier.name) != folded(*later.name)) return false;
  const std::vector<HeroId> owned = earlier.owned_heroes();
  const auto is_listed = [&](HeroId id) { return later.heroes.contains(id); };
  if (!owned.empty() && !later.heroes.empty() && std::ranges::none_of(owned, is_listed)) return false;
  return can_have_become(earlier, later);
}

bool can_have_become(const Account& before, const Account& after) {
  const Movement moved = movement_between(before, after);
  if (moved.falls > 0) return moved.falls == 1 && moved.heroes_unchanged * 4 >= std::max(4, moved.heroes_in_both * 3);
  return moved.heroes_in_both < 4 || moved.heroes_unchanged * 4 >= moved.heroes_in_both;
}

}  // namespace shardwise
