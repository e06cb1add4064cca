#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "account/account.h"
#include "ingest/remark.h"
#include "ingest/reports/reports.h"

// What pictures tell of whose account they show, and whether two sets of them can be one player's.
namespace shardwise {

struct HeroClue {
  bool locked = false;
  std::optional<StarStep> step;
  std::optional<int> level;
  std::optional<WidgetLevel> widget;
};

// Of screens that stand or fall together, such as one picture's or one report's, or of several such sets.
struct Clues {
  std::vector<CapturedScreen> screens;
  std::map<HeroId, HeroClue> heroes;
  int top_level = 0;  // also of heroes who were not recognised
  std::optional<Tier> top_tier;
  ByClass<std::optional<Truegold>> truegold;
  std::optional<Percent> report_bonus;  // the mean of the figures
  std::optional<Percent> overview_bonus;
  std::optional<std::chrono::sys_days> day;
  bool has_cards = false;
  bool is_own_screen = false;  // a report can be shared, but these screens show only the account that is logged in
  bool is_joint_army = false;

  // Traces of one phone and one sitting.
  std::set<std::string> folders;
  std::set<std::string> name_patterns;
  std::set<int> widths;
  std::set<std::chrono::sys_seconds> times;

  void add(const Clues& other);
  int owned_heroes() const;
};

Clues clues_in(std::span<const CapturedScreen> screens);
Clues clues_in(const Report& report);
// Of the heroes that are known.
Clues clues_in(const Account& account);

// Why each of two single sets cannot be the same account at some time, if they cannot.
std::optional<Mismatch> mismatch_between(const Clues& a, const Clues& b);
// The part of that which also holds between sums of sets, since it does not ask which is the older.
std::optional<Mismatch> gap_between(const Clues& a, const Clues& b);

// Whether some hero is not the same on both.
bool heroes_differ(const Clues& a, const Clues& b);
// Heroes on both with the same stars, which is how a set is known to be the player's.
int heroes_alike(const Clues& a, const Clues& b);
// Above zero when more speaks for one player and one sitting than against.
int closeness(const Clues& a, const Clues& b);

}  // namespace shardwise
