#pragma once

#include <optional>
#include <vector>

#include "account/account.h"

// What this player can recruit, from when and at what cost: benchmark/data/recruiting.json.

namespace shardwise {

// The places that give a hero's first shards, in the order in which a player would try them.
enum class Route {
  LoginReward,
  HeroRoulette,
  HallOfHeroes,
  GrowthPath,
  HeroRecruitment,
  DesertTrial,
  DailyDeals,
  HeroRally,
  FirstPurchase,
  VipPack,
};
constexpr auto enum_names(Route /*tag*/) {
  return names("login_reward", "hero_roulette", "hall_of_heroes", "growth_path", "hero_recruitment", "desert_trial",
               "daily_deals", "hero_rally", "first_purchase", "vip_pack");
}

struct Recruitment {
  HeroId hero{};
  std::optional<Route> route;  // none when no place is known
  std::optional<int> in_days;  // none when it is not open to this player
  int generation = 1;          // of the server, when the route opens
  bool costs_money = false;
  bool typed = false;  // the player gave the wait
  int gems = 0;
  Shards missing;  // of the hero's own, to recruit
  Shards shards;   // of the hero's own that the player is taken to get, those among them
};

// Of a hero who is not owned.
Recruitment recruitment_of(const Holdings& holdings, HeroId hero);

// Until a generation arrives on the player's server: 0 when it has, and at least 1 when it has not.
int days_until(const Holdings& holdings, int generation);
int generation_after(const Holdings& holdings, int days);

// The widget level that this player gives a hero who leads, and how long that takes for a new one.
WidgetLevel usual_widget(const Holdings& holdings);
int days_for_a_widget(PlayStyle style);

}  // namespace shardwise
