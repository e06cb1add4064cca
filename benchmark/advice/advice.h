#pragma once

#include <optional>
#include <vector>

#include "benchmark/advice/recruiting.h"
#include "benchmark/plan/plan.h"

// What to do today, spending and keeping together, and what follows from it. Days count from today.

namespace shardwise {

// The widget levels that a new hero is taken to get along with the stars.
struct WidgetRaise {
  WidgetLevel from;
  WidgetLevel to;
  int widgets = 0;
  bool essential = false;  // without them the stars give less than half of their gain
};

// One hero's stars, bought as the shards arrive.
struct Purchase {
  HeroId hero{};
  StarStep from;
  StarStep to;
  int first_day = 0;
  int last_day = 0;
  Shards own_shards;
  Shards general_shards;
  std::optional<Recruitment> recruitment;  // when the hero must be recruited first
  std::optional<WidgetRaise> widget;
  Percent total_gain;  // of the account on the last day, over today's
};

// Another use of the shards that would do about as well.
struct CloseCall {
  enum class Kind { SpendNow, OtherHero, KeepForOther };
  Kind kind = Kind::SpendNow;
  std::vector<HeroId> heroes;  // who would get the shards
  Percent difference;          // in mean strength over the months ahead; never below 0
};
constexpr auto enum_names(CloseCall::Kind /*tag*/) { return names("spend_now", "other_hero", "keep_for_other"); }

struct Advice {
  Plan plan;             // what to buy today
  ByRarity<Stop> stops;  // what the shards that it leaves could buy
  Shards kept;           // general mythic shards that stay in hand
  // What those, and the ones to come, buy first: as far as it goes on its first day.
  std::optional<Purchase> next;
  Percent next_gain;
  std::vector<Purchase> purchases;  // all that general mythic shards buy, today and later
  std::optional<CloseCall> close_call;
};

// One generation under one way of spending.
struct Stage {
  std::vector<Purchase> purchases;
  Shards mythic_saved;  // at its end
  Percent gain;         // at its end, over today's strength
};

struct Period {
  int generation = 1;
  int starts_in_days = 0;
  int days = 0;
  std::vector<Recruitment> newcomers;
  Shards mythic_income;  // that arrives during it
  Stage spending;        // today's shards go to the strongest account today
  Stage saving;          // the best other way
  Percent saving_lead;   // as a mean over its days; below 0 while saving costs strength
};

enum class Recommendation { Spend, Save };
constexpr auto enum_names(Recommendation /*tag*/) { return names("spend", "save"); }

// Spending for today's strength, beside the best other way. With Save, that other way is the advice.
struct Outlook {
  Recommendation recommendation = Recommendation::Spend;
  bool can_save = false;  // false when no other way was found: the stages are then equal
  Shards mythic_kept;     // by the other way, beyond what spending leaves over
  Percent cost_now;       // the strength that it gives up today, 0 or more
  Percent average_lead;   // of the other way, over all the days
  std::optional<int> pays_back_in_days;
  std::vector<Period> timeline;

  int days = 0;
  int server_day = 0;
  Shards monthly_income;
  WidgetLevel usual_widget;
  int widget_days = 0;
};

}  // namespace shardwise
