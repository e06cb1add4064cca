#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "account/account.h"
#include "engine/battle/fighter.h"
#include "peel/buffs.h"

// One side of a fight, as far as screenshots, a file and typed values tell it.
namespace shardwise {

enum class ArmyFact { Size, Bonuses, Formation, TroopLevel, Leaders, Joiners };
constexpr auto enum_names(ArmyFact /*tag*/) {
  return names("size", "bonuses", "formation", "troop_level", "leaders", "joiners");
}

struct SizeRange {
  Troops least;
  Troops most;
  bool operator==(const SizeRange&) const = default;
};

// Who is known to lead a class.
struct KnownLeader {
  std::optional<HeroId> hero;  // nothing for a place that is known to be empty
  std::optional<SkillLevels> skill_levels;
  std::optional<StarStep> stars;
};

// Whatever is absent is unknown, and never zero or nobody.
struct KnownArmy {
  std::optional<SizeRange> size;
  ByClass<ByStat<std::optional<Percent>>> bonus;  // as a report shows it
  ByClass<std::optional<double>> shares;          // in per cent
  ByClass<std::optional<Tier>> tiers;
  ByClass<std::optional<Truegold>> truegold;
  ByClass<std::optional<KnownLeader>> leaders;
  std::optional<std::vector<Joiner>> joiners;
  std::optional<int> generation;

  Layers in_bonus;      // the special bonuses that are known to be inside `bonus`
  BuffSizes penalties;  // what it is seen to inflict

  std::optional<Fighter> written;   // a battle file's side: its squads and effects stand unless typed over
  std::optional<Holdings> account;  // an account: its troops, and a panel for whichever of its heroes lead

  bool knows(ArmyFact fact) const;
  std::vector<ArmyFact> unknowns() const;
  // Whether a class may have troops.
  bool may_field(TroopClass line) const { return shares[line] != 0.0; }
  void set_troops(const ByClass<Troops>& troops);
};

enum class FightSource { BattleFile, Report, Scout, MysticTrial, Account, Typed };
constexpr auto enum_names(FightSource /*tag*/) {
  return names("battle_file", "report", "scout", "mystic_trial", "account", "typed");
}

// Both sides of a fight. A scout report and an account tell only of the enemy.
struct KnownFight {
  FightSource source = FightSource::Typed;
  KnownArmy own;
  KnownArmy enemy;
  std::optional<Side> own_side;
  bool against_computer = false;
  bool sizes_taken_as_equal = false;  // a trial's panel gives shares alone

  struct Survivors {
    Troops own;
    Troops enemy;
  };
  std::optional<Survivors> survivors;  // as the game reported them
};

KnownArmy known_army_of(const Fighter& fighter);
KnownArmy known_army_of(const Holdings& account);

// Types one value over what is known: "troops=1.1M", "leaders=zoe,hilde:4", "archer.attack=546.8". Throws InputError
// with the key and the cause.
void type_into(KnownArmy& army, std::string_view key_and_value);

// "saul" is at skill level 5, "saul:4" at 4. Throws InputError.
Joiner parse_joiner(std::string_view typed);

// The key that types a fact.
std::string_view key_for(ArmyFact fact);

}  // namespace shardwise
