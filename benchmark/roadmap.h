#pragma once

#include <optional>
#include <string>
#include <vector>

#include "benchmark/ranking.h"

// The finished advice. Every figure and sentence that a report shows is here, so that renderers do no arithmetic.
// A gain reads as "fights like 4.1% more troops".

namespace shardwise {

// A re-plan under which a step would be different.
struct Flag {
  std::string cause;       // follows "if": "Zoe's widget turned out to be level 10"
  std::string change;      // "Rosa stops at 3 stars + 2"
  Percent regret;          // how much stronger the other plan would then be
  std::string screenshot;  // the one that would settle it; empty when none does
  std::string setting;     // what `set` takes to settle it, if anything
};

struct Step {
  HeroId hero{};
  StarStep from;  // 0 for a hero who is still locked
  StarStep to;
  Shards unlock_shards;  // above 0 when the step recruits the hero; part of the shards below
  Shards own_shards;
  Shards general_shards;  // of the hero's rarity
  Shards shards;          // own and general
  Percent gain;           // over the strength after the steps before
  Percent gain_per_100_shards;
  ByScenario<Percent> scenario_gains;
  std::string reason;  // one sentence

  // With every step so far, for the chart of strength against shards.
  Shards total_shards;
  Percent total_gain;
  double strength = 0;

  std::vector<Flag> flags;
  std::vector<std::string> ties;  // each a sentence on another use of these shards that dice cannot tell from this one
};

struct Proof {
  bool proven = false;     // no plan within the shards is stronger
  Percent bound;           // no plan is stronger by more than this; 0 when proven
  std::int64_t nodes = 0;  // sets of plans examined
  std::string text;        // a sentence
};

struct Plan {
  ByRarity<Shards> budget;  // general shards in hand
  ByRarity<Shards> spent;
  ByRarity<Shards> unspent;
  double strength_before = 0;
  double strength_after = 0;
  Percent gain;
  std::vector<Step> steps;
  std::string stop_reason;  // a sentence or two: why the plan ends here, and what the shards left over wait for
  Proof proof;
};

// One stop of the slider: the best plan for another number of general mythic shards.
struct Rung {
  Shards mythic_shards;
  bool in_hand = false;  // the player's own number
  Plan plan;             // without flags and ties
};

enum class Verdict { Develop, Hold, SetAside };
constexpr auto enum_names(Verdict /*tag*/) { return names("develop", "hold", "set_aside"); }

enum class Standing { Leads, Overtakes, Never };
constexpr auto enum_names(Standing /*tag*/) { return names("leads", "overtakes", "never"); }

// Where a hero enters the best lineup of one scenario, all other heroes staying as they are.
struct Crossover {
  Standing standing = Standing::Never;
  std::optional<HeroId> rival;  // who holds the slot, if anybody else does
  StarStep step;                // Overtakes only: the first that takes the slot
  Shards shards;                // Overtakes only: what that step costs from here, own and general
  Percent gain_at_max;          // in this scenario at five stars; below 0 when the hero is still behind
  std::string text;             // "overtakes Zoe at 3 stars + 2 (205 shards)"
};

struct HeroAdvice {
  HeroId hero{};
  bool locked = false;
  StarStep now;
  StarStep target;  // after the plan
  Verdict verdict = Verdict::SetAside;
  std::string reason;                      // one sentence
  ByScenario<Crossover> crossovers;        // in today's account
  ByScenario<Crossover> crossovers_after;  // once the plan is done
  std::string crossover_summary;           // today's five in one line
};

// A released hero who was not seen, and whose recruiting would beat the plan.
struct Prospect {
  HeroId hero{};
  StarStep target;          // from locked, with no shards of their own
  Percent gain;             // over the plan, for the same general shards
  std::string obtained_by;  // "Hero Roulette, Swordland Shop"
  std::string text;
};

struct Purchase {
  HeroId hero{};
  StarStep from;
  StarStep to;
  bool recruits = false;
  Shards own_shards;
  Shards general_shards;
};

// One generation under one way of spending.
struct Stage {
  std::vector<Purchase> purchases;  // made as the generation begins
  Shards mythic_saved;              // general mythic shards carried into the next
  Percent gain;                     // over today's heroes in this generation's fights
  std::string text;                 // "Rosa to 4 stars, Zoe to 5 stars"
};

struct Newcomer {
  HeroId hero{};
  std::string obtained_by;
};

struct Period {
  int generation = 1;
  int starts_in_days = 0;  // 0 for the present one
  int days = 0;
  std::vector<Newcomer> newcomers;
  Shards mythic_income;  // general shards that arrived during the period before
  Stage spending;        // the shards in hand go now, as in the plan
  Stage saving;          // some are kept back now
  Percent saving_lead;   // of saving over spending; below 0 while saving costs strength
};

enum class Recommendation { Spend, Save };
constexpr auto enum_names(Recommendation /*tag*/) { return names("spend", "save"); }

struct Outlook {
  Recommendation recommendation = Recommendation::Spend;
  std::string headline;     // "Spend now" or "Keep 450 mythic shards for Long Fei"
  std::string explanation;  // a few sentences: what saving costs now, and when it pays back
  bool can_save = false;  // false when there is nothing to keep back or nothing to wait for: the stages are then equal
  Shards mythic_kept;     // by the best way of saving, beyond what the plan leaves over
  Plan saving_plan;       // what that way spends now; a report leads with it when the recommendation is Save
  Percent cost_now;       // the strength that saving gives up in this generation, 0 or more
  Percent average_lead;   // of saving over spending, over all the days of the timeline
  std::optional<int> pays_back_in_days;
  std::vector<Period> timeline;          // this generation and up to three more
  std::vector<std::string> assumptions;  // sentences
};

// The next levels of one widget, on the account as the plan leaves it.
struct WidgetAdvice {
  HeroId hero{};
  WidgetLevel from;
  WidgetLevel to;
  int widgets = 0;
  Percent gain;
  Percent gain_per_10_widgets;
};

// The plan or a runner-up, fought again with dice.
struct Finalist {
  std::string text;       // "Rosa to 4 stars, Zoe to 5 stars"
  Percent expected_lead;  // over the plan, so 0 or less
  Percent rolled_lead;    // the same under Monte Carlo
  Percent margin;         // half the 95% confidence interval of that
  bool tie = false;
};

enum class DoubtKind { Assumption, Mechanic, RuleSet };
constexpr auto enum_names(DoubtKind /*tag*/) { return names("assumption", "mechanic", "rule_set"); }

// Something that is not known, and what re-planning under its other values showed.
struct Doubt {
  DoubtKind kind = DoubtKind::Assumption;
  std::string id;       // an Assumption's id, a switch's key, or "published"
  std::string subject;  // "Zoe's widget"
  bool changes_plan = false;
  Percent regret;          // the most by which another plan would beat this one
  Percent strength_swing;  // the most by which the account's strength would move
  std::string effect;      // a sentence
  std::string screenshot;
  std::string setting;
};

// A rule or table that the advice rests on.
struct Foundation {
  std::string title;
  Grade grade = Grade::Speculative;
  bool changes_plan = false;  // under its rival reading
};

struct Roadmap {
  int generation = 1;
  PlayStyle play_style = PlayStyle::AllRound;
  PlanOptions options;  // the rules, the seed, pins and exclusions; `weights` is set when they replace the style's

  Plan plan;  // the best use of the shards in hand now
  Ranking before;
  Ranking after;
  std::vector<HeroAdvice> heroes;  // every hero seen: develop, then hold, then set aside
  std::vector<std::string> notes;  // sentences, such as on a class that has no hero

  // The rest is empty at Depth::Brief.
  std::vector<Rung> ladder;  // by rising budget
  std::optional<Outlook> outlook;
  std::vector<Prospect> prospects;    // best first
  std::vector<WidgetAdvice> widgets;  // by falling gain per widget
  std::vector<Finalist> finalists;    // the runners-up, best first
  int trials = 0;                     // of each fight of each finalist
  std::vector<Doubt> doubts;          // by how much each could change the advice, most first
  std::vector<Foundation> foundations;
  std::vector<std::string> not_modelled;
};

// Brief gives the same plan, lineups and verdicts many times sooner, for an alliance's table.
enum class Depth { Brief, Full };

// Throws InputError when the options contradict each other or the account.
Roadmap make_roadmap(const Account& account, const PlanOptions& options = {}, Depth depth = Depth::Full);

// The account once the steps are taken and their shards are gone.
Holdings after_steps(const Holdings& holdings, const std::vector<Step>& steps);

}  // namespace shardwise
