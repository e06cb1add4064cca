#include "ingest/claims/claims.h"

#include <algorithm>
#include <utility>

#include "account/fields.h"

namespace shardwise {

void Claims::add(Claim claim) {
  const FieldId id = claim.assignment.field;
  if (is_possible(claim.assignment)) return claims_[id].push_back(std::move(claim));
  log_.note(claim.from.file(), FileUse::NotUsed, {.kind = RemarkKind::ImpossibleValue, .fields = {id}});
}

const Claim* Claims::best(FieldId id) const {
  const auto found = claims_.find(id);
  return found == claims_.end() ? nullptr : &*std::ranges::max_element(found->second, {}, &Claim::rank);
}

void Claims::note_loss(const Claim& loser, const Claim& winner, ConflictReason reason) {
  log_.note(loser.from.file(), FileUse::NotUsed, {.kind = RemarkKind::Outdated, .fields = {loser.assignment.field}});
  // Troops come and go, so two counts do not disagree.
  if (loser.assignment.field.kind == FieldKind::TroopsOwned) return;
  log_.add({{winner.assignment, winner.from.file()}, {loser.assignment, loser.from.file()}, reason});
}

void Claims::settle(Account& account) {
  for (const auto& [id, claims] : claims_) {
    if (std::ranges::contains(settled_, id)) continue;
    settled_.push_back(id);
    if (account.knows(id)) continue;
    const Claim& winner = *best(id);
    record(account, winner.assignment, {Origin::Read, winner.from.file()});
    log_.gave(id, winner.from, winner.box);
    for (const Claim& other : claims) {
      if (other.assignment == winner.assignment) {
        log_.note(other.from.file(), FileUse::Repeat, {RemarkKind::Agrees});
      } else {
        note_loss(other, winner, ConflictReason::HigherIsNewer);
      }
    }
  }
}

void Claims::note_corrections(const Account& account) {
  for (const auto& [id, claims] : claims_) {
    const Claim& read = *best(id);
    // A lock and stars rule each other out, so either may be what was typed over the reading.
    FieldId typed = id;
    if (id.is_of_a_hero() && id.kind != FieldKind::OwnShards && !value_of(account, id)) {
      typed = id.kind == FieldKind::Locked ? field::stars(id.hero) : field::locked(id.hero);
    }
    const auto value = value_of(account, typed);
    const auto provenance = account.provenance.find(typed);
    if (!value || provenance == account.provenance.end() || provenance->second.origin != Origin::Typed) continue;
    const bool agrees = typed == id ? *value == read.assignment.value : read.assignment.value == FieldValue(false);
    if (agrees) continue;
    log_.add(
        {{{typed, *value}, provenance->second.file}, {read.assignment, read.from.file()}, ConflictReason::TypedWins});
  }
}

}  // namespace shardwise
