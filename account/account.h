#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "account/provenance.h"
#include "game/gear.h"
#include "game/progression.h"

namespace shardwise {

struct AccountHero {
  bool locked = false;  // not recruited yet
  StarStep star_step;
  WidgetLevel widget;
  Shards shards;  // the hero's own, in hand
  // How far each skill is below the cap of its stars. The lag is kept when stars are bought, so that shards are
  // credited with the cap that they raise and not with catching up.
  std::array<int, kSkillSlots> skill_lag{};
  std::optional<int> widgets_in_hand;
  std::optional<RecruitWait> recruit_in;  // of a locked hero, when the player has said

  SkillLevels skill_levels() const;
  bool operator==(const AccountHero&) const = default;
};

struct TroopKind {
  Tier tier;
  Truegold truegold;
  auto operator<=>(const TroopKind&) const = default;
};

struct AccountTroops {
  ByClass<TroopKind> kinds;
  Troops march;                // the size of one march
  std::optional<int> marches;  // how many can be out at once
  std::optional<Troops> rally_capacity;
  ByClass<std::optional<Troops>> owned;  // of every tier

  // The middle one of the three classes.
  TroopKind usual_kind() const;
  bool operator==(const AccountTroops&) const = default;
};

struct BearRecord {
  std::optional<TrapLevel> trap_level;
  std::optional<std::int64_t> points;  // what the player's own march scored in one rally that they led
  bool operator==(const BearRecord&) const = default;
};

// What a player has: the plain values alone, cheap to copy for a plan. An optional value that is absent is not known,
// and no assumption stands in for it.
struct Holdings {
  std::optional<std::string> name;
  int generation = 1;  // the newest one released on the player's server
  int server_day = 0;
  PlayStyle play_style = PlayStyle::AllRound;
  ByRarity<Shards> general_shards;
  ByRarity<Shards> monthly_income;  // general shards in kDaysPerMonth days
  AccountTroops troops;
  Panel bonus;                 // the peeled additive vector: no leader, widget or account-wide passive is in it
  ByClass<GearSet> gear;       // a piece that is not known is still inside `bonus`
  GovernorGear governor_gear;  // its bonuses, and its charms', are always inside `bonus`
  EnumArray<Material, std::optional<int>> materials;
  BearRecord bear;
  std::map<HeroId, AccountHero> heroes;  // a hero who is absent was not seen, which is not the same as locked

  // Null for a hero who is locked or not seen.
  const AccountHero* owned(HeroId hero) const;
  std::vector<HeroId> owned_heroes() const;
  // What the owned heroes add to every class, whether or not they march.
  StatBonuses passives() const;
  bool operator==(const Holdings&) const = default;
};

inline constexpr int kDaysPerMonth = 30;

// The holdings, and where each value came from.
struct Account : Holdings {
  std::map<FieldId, Provenance> provenance;
  std::vector<Assumption> assumptions;
  // Values that hold for one question only, and the account without them.
  std::vector<Assignment> what_ifs;
  std::shared_ptr<const Account> before_what_ifs;

  // Whether the value was read, typed or given as a what-if.
  bool knows(FieldId id) const;
  // The account as it really is. Only this is ever saved, or compared with an earlier one.
  const Account& actual() const { return before_what_ifs ? *before_what_ifs : *this; }
  bool operator==(const Account&) const = default;
};

// The account with one assumption at its low or high end. Skip an end whose `changes` are empty: it is the account.
Account at_end(const Account& account, const Assumption& assumption, End end);

}  // namespace shardwise
