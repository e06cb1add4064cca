#pragma once

#include <optional>
#include <vector>

#include "benchmark/advice/advice.h"
#include "benchmark/ranking.h"
#include "support/progress.h"

// The finished advice, with every figure that a report shows. A gain reads as "fights like 4.1% more troops".

namespace shardwise {

enum class Verdict { Develop, Hold, SetAside };
constexpr auto enum_names(Verdict /*tag*/) { return names("develop", "hold", "set_aside"); }

enum class VerdictReason {
  BoughtToday,
  KeptFor,       // the shards in hand wait for this hero
  BoughtLater,   // with shards that are still to come
  CloseRival,    // would do about as well as the advice
  Fielded,       // once today's advice is followed
  FieldedUntil,  // only until it is
  Passive,       // strengthens all troops from the bench, and can do so more
  WithinReach,   // would add strength for shards that have no other use
  BetterUses,    // would add strength, but the shards do more elsewhere
  OutOfReach,    // would add strength, but for more shards than will come
  Outclassed,    // would add none at five stars
  Locked,
  Unreleased,
  Excluded,
};
constexpr auto enum_names(VerdictReason /*tag*/) {
  return names("bought_today", "kept_for", "bought_later", "close_rival", "fielded", "fielded_until", "passive",
               "within_reach", "better_uses", "out_of_reach", "outclassed", "locked", "unreleased", "excluded");
}

enum class Standing { Leads, Overtakes, Never };
constexpr auto enum_names(Standing /*tag*/) { return names("leads", "overtakes", "never"); }

// Where a hero enters the best lineup of one scenario, all other heroes staying as they are.
struct Crossover {
  Standing standing = Standing::Never;
  std::optional<HeroId> rival;  // who holds the place, or would without the hero; none for joining
  StarStep step;                // Overtakes only: the first that takes the place
  Shards shards;                // Overtakes only: what that step costs from here, own and general
  Percent gain_at_max;          // in this scenario at five stars; below 0 when the hero is still behind
};

// The first step at which more stars would make the account stronger.
struct FirstGain {
  StarStep step;
  Shards shards;  // beyond the hero's own in hand
  Percent gain;
};

struct HeroAdvice {
  HeroId hero{};
  bool seen = true;
  bool locked = false;
  StarStep now;
  StarStep target;  // after today's advice
  Verdict verdict = Verdict::SetAside;
  VerdictReason reason = VerdictReason::Outclassed;
  std::vector<Scenario> fielded_in;        // after today's advice or, for FieldedUntil, before it
  std::optional<FirstGain> first_gain;     // after today's advice
  std::optional<Purchase> later;           // the hero's first purchase after today
  std::optional<Recruitment> recruitment;  // of a hero who is not owned
};

// One stop of the slider: the strongest account today with another number of general mythic shards.
struct Rung {
  Shards mythic_shards;
  bool in_hand = false;  // the player's own number
  Plan plan;
};

// A released hero who is not owned, and what the shards in hand could do once the hero was recruited.
struct Recruit {
  Recruitment recruitment;
  bool seen = true;
  StarStep target;
  Shards general_shards;
  Percent gain;  // over the best use of the same shards without the hero
};

// Something that is not known, and what the advice would be if it were otherwise. It has one of the first three.
struct Doubt {
  std::optional<Assumption> assumption;
  std::optional<Switch> mechanic;
  std::optional<RuleSet> rule_set;
  End end = End::High;  // of the assumption: the one that matters more

  bool changes_advice = false;
  Percent regret;               // the mean strength that following the advice would then give up
  std::vector<HeroId> instead;  // who would then get more of the shards in hand
  std::vector<HeroId> cut;      // and who less
  bool keeps = false;           // the heroes who get more are waited for
};

struct Roadmap {
  int generation = 1;
  PlayStyle play_style = PlayStyle::AllRound;
  PlanOptions options;  // the rules, pins and exclusions; `weights` is set when they replace the style's

  Advice advice;
  Outlook outlook;
  Plan plan;  // the strongest that the shards in hand can make the account today
  ByRarity<Stop> stops;
  Ranking before;
  Ranking after;                   // once the advice is followed
  std::vector<HeroAdvice> heroes;  // those seen and those that the advice names: develop, hold, then set aside

  // The rest is empty at Depth::Advice.
  std::vector<Rung> ladder;       // by rising budget
  std::vector<Recruit> recruits;  // best first
  std::vector<Doubt> doubts;      // those that change the advice come first, by falling regret
  bool doubts_checked = false;
};

// The advice is the same at both. Full adds what it was checked against, and takes about three times as long.
enum class Depth { Advice, Full };

class Scorer;

// The roadmap of the scorer's account at Depth::Advice.
Roadmap advise(Scorer& scorer, Progress& progress);

// Throws InputError when the options contradict each other or the account, and Cancelled when asked to stop.
Roadmap make_roadmap(const Account& account, const PlanOptions& options, Depth depth, Progress& progress);
Roadmap make_roadmap(const Account& account, const PlanOptions& options = {}, Depth depth = Depth::Full);

}  // namespace shardwise
