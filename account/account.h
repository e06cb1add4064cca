#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "account/provenance.h"
#include "game/gear.h"
#include "game/progression.h"

namespace shardwise {

enum class PlayStyle { AllRound, FreeToPlay, Spender, RallyLeader, Garrison, Joiner };
constexpr auto enum_names(PlayStyle /*tag*/) {
  return names("all_round", "free_to_play", "spender", "rally_leader", "garrison", "joiner");
}

struct AccountHero {
  bool locked = false;  // seen, but not recruited yet
  StarStep star_step;
  WidgetLevel widget;
  Shards shards;  // the hero's own, in hand
  // How far each skill is below the cap of its stars. The lag is kept when stars are bought, so that shards are
  // credited with the cap that they raise and not with catching up.
  std::array<int, kSkillSlots> skill_lag{};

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
  Troops march;  // the size of one march

  // The middle one of the three classes.
  TroopKind usual_kind() const;
  bool operator==(const AccountTroops&) const = default;
};

// What a player has: the plain values alone, cheap to copy for a plan.
struct Holdings {
  int generation = 1;  // the newest one released on the player's server
  int server_day = 0;
  PlayStyle play_style = PlayStyle::AllRound;
  ByRarity<Shards> general_shards;
  ByRarity<Shards> monthly_income;  // general shards in kDaysPerMonth days
  AccountTroops troops;
  Panel bonus;            // the peeled additive vector: no leader, widget or account-wide passive is in it
  ByClass<GearSet> gear;  // a piece that is not known is still inside `bonus`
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
  std::map<std::string, Provenance, std::less<>> provenance;  // by key, such as "heroes.zoe.widget"
  std::vector<Assumption> assumptions;

  // Whether the value was read or typed.
  bool knows(std::string_view key) const;
  bool operator==(const Account&) const = default;
};

// The account with one assumption at its low or high end. Skip an end whose `changes` are empty: it is the account.
Account at_end(const Account& account, const Assumption& assumption, End end);

}  // namespace shardwise
