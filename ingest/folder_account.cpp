#include "ingest/folder_account.h"

#include <algorithm>

#include "account/fields.h"

namespace shardwise {
namespace {

bool has_a_source(const Account& account, FieldId id) {
  const auto found = account.provenance.find(id);
  return found != account.provenance.end() && (account.knows(id) || !found->second.file.empty());
}

bool is_of_the_vector(FieldId id) { return id.kind == FieldKind::Bonus || id.kind == FieldKind::HeroGear; }

bool is_of_the_army(FieldId id) {
  return is_of_the_vector(id) || id.kind == FieldKind::TroopTier || id.kind == FieldKind::TroopTruegold ||
         id.kind == FieldKind::TroopsOwned || id.kind == FieldKind::MarchSize;
}

void carry_over(const Account& earlier, FieldId id, Account& account) {
  if (const auto value = value_of(earlier, id)) record(account, {id, *value}, earlier.provenance.at(id));
}

// A calendar that the pictures' heroes have left behind would hold the account back.
bool is_outgrown(const Account& earlier, FieldId id, const Account& account) {
  const auto is_newer = [&](const auto& entry) {
    return hero_of(entry.first).generation > earlier.generation && !earlier.heroes.contains(entry.first);
  };
  const bool has_calendar = account.knows(field::kGeneration) || account.knows(field::kServerDay);
  return (id == field::kGeneration || id == field::kServerDay) &&
         (has_calendar || std::ranges::any_of(account.heroes, is_newer));
}

bool still_holds(const Account& earlier, FieldId id, const Account& account) {
  if (!id.is_of_a_hero() || !account.heroes.contains(id.hero)) return true;
  const AccountHero& now = account.heroes.at(id.hero);
  if (id.kind == FieldKind::Locked) return now.locked;
  if (id.kind == FieldKind::Stars || id.kind == FieldKind::OwnWidget || id.kind == FieldKind::Skills) {
    return !account.knows(field::locked(id.hero)) || !now.locked;
  }
  // Shards that were in hand went into the stars that the hero has gained.
  const AccountHero& then = earlier.heroes.at(id.hero);
  return id.kind != FieldKind::OwnShards || (now.locked == then.locked && now.star_step == then.star_step);
}

}  // namespace

bool is_earlier_state(const AccountInFolder& file, std::span<const Capture> captures) {
  return file.is_saved && std::ranges::none_of(file.account.provenance, [&](const auto& entry) {
           return std::ranges::contains(captures, entry.second.file, &Capture::file);
         });
}

std::vector<TypedValue> typed_into(const AccountInFolder& file) {
  const Account& account = file.account;
  std::vector<TypedValue> values;
  const auto add = [&](const Assignment& assignment) {
    values.push_back({assignment, file.file + ": " + key_of(assignment.field)});
  };
  for (const auto& [id, provenance] : account.provenance) {
    const auto value = value_of(account, id);
    if (value && provenance == Provenance{Origin::Typed, file.file}) add({id, *value});
  }
  for (const HeroId id : account.owned_heroes()) {
    if (!file.is_saved && !account.knows(field::stars(id))) add({field::locked(id), false});
  }
  return values;
}

void carry_over_heroes(const Account& earlier, Account& account) {
  const Account pictured = account;
  for (const auto& [id, provenance] : earlier.provenance) {
    if (is_of_the_army(id) || !earlier.knows(id) || account.knows(id)) continue;
    if (is_outgrown(earlier, id, pictured) || !still_holds(earlier, id, account)) continue;
    if (id.kind != FieldKind::Skills) {
      carry_over(earlier, id, account);
    } else if (account.knows(field::stars(id.hero))) {
      account.heroes.at(id.hero).skill_lag = earlier.heroes.at(id.hero).skill_lag;
      account.provenance[id] = provenance;
    }
  }
  for (const HeroId id : earlier.owned_heroes()) account.heroes.try_emplace(id);
}

void carry_over_army(const Account& earlier, Account& account) {
  const bool has_new_vector = std::ranges::any_of(account.provenance, [&](const auto& entry) {
    return entry.first.kind == FieldKind::Bonus && entry.second.origin != Origin::Typed &&
           has_a_source(account, entry.first);
  });
  std::vector<FieldId> carried;
  for (const auto& [id, provenance] : earlier.provenance) {
    // An assumed widget of the old report's leader moves the old bonuses.
    const bool of_the_vector = is_of_the_vector(id) || (id.kind == FieldKind::OwnWidget && !earlier.knows(id));
    if (!(of_the_vector ? !has_new_vector : is_of_the_army(id)) || !has_a_source(earlier, id)) continue;
    if (account.knows(id) || (!earlier.knows(id) && has_a_source(account, id))) continue;
    carry_over(earlier, id, account);
    carried.push_back(id);
  }
  for (const Assumption& assumption : earlier.assumptions) {
    const auto was_carried = [&](FieldId id) { return std::ranges::contains(carried, id); };
    const bool is_new = !std::ranges::contains(account.assumptions, true, [&](const Assumption& each) {
      return each.from_import && each.id == assumption.id && !each.fields.empty();
    });
    if (assumption.from_import && is_new && std::ranges::any_of(assumption.fields, was_carried))
      account.assumptions.push_back(assumption);
  }
}

}  // namespace shardwise
