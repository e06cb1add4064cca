#include "benchmark/advice/recruiting.h"

#include <algorithm>
#include <tuple>

#include "support/embedded.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

enum class Purse { Free, Paying };
constexpr auto enum_names(Purse /*tag*/) { return names("free", "paying"); }

struct RouteTerms {
  bool costs_money = false;
  bool own_generation_only = false;
  int wait_days = 1;
  int gems = 0;
  EnumArray<Purse, Shards> shards;
};

struct Terms {
  EnumArray<Route, RouteTerms> routes;
  Route a_generation_later{};
  std::vector<PlayStyle> paying_styles;
  EnumArray<Purse, int> widget_days;
};

RouteTerms read_route(const JsonInput& record) {
  record.allow_only({"players", "own_generation_only", "wait_days", "gems", "shards", "grade"});
  RouteTerms route{.costs_money = record.at("players").text() == name_of(Purse::Paying),
                   .wait_days = record.at("wait_days").integer(1, 365)};
  if (const auto only = record.find("own_generation_only")) route.own_generation_only = only->boolean();
  if (const auto gems = record.find("gems")) route.gems = gems->integer(0, 1'000'000);
  if (const auto shards = record.find("shards")) {
    for (const Purse purse : kEvery<Purse>) route.shards[purse] = shards->at(name_of(purse)).as<Shards>();
  }
  return route;
}

const Terms& terms() {
  static const Terms kTerms = [] {
    const JsonInput file = JsonInput::parse(benchmark_data()["recruiting.json"], "benchmark/data/recruiting.json");
    Terms read{.a_generation_later = file.at("a_generation_later").choice<Route>(),
               .paying_styles =
                   read_list(file.at("paying_styles"), [](const JsonInput& name) { return name.choice<PlayStyle>(); })};
    for (const Route route : kEvery<Route>) read.routes[route] = read_route(file.at("routes").at(name_of(route)));
    for (const Purse purse : kEvery<Purse>) {
      read.widget_days[purse] = file.at("widget_days").at(name_of(purse)).integer(1, 365);
    }
    return read;
  }();
  return kTerms;
}

Purse purse_of(PlayStyle style) {
  return std::ranges::contains(terms().paying_styles, style) ? Purse::Paying : Purse::Free;
}

// Each route that offers the hero now or will, with the generation in which it does.
std::vector<std::pair<Route, int>> routes_to(const Hero& hero, int generation) {
  const int earliest = std::max(generation, hero.generation);
  std::vector<std::pair<Route, int>> routes;
  for (const ShardChannel& channel : hero.channels) {
    const std::optional<Route> route = enum_named<Route>(channel.name);
    if (!route) continue;
    const int first = std::max(earliest, channel.first_generation);
    const int last = terms().routes[*route].own_generation_only ? hero.generation : first;
    if (first <= channel.last_generation.value_or(last)) routes.emplace_back(*route, first);
  }
  // A hero whom a user has added lists no routes.
  if (earliest == hero.generation && generations()[hero.generation - 1].roulette_hero == hero.id) {
    routes.emplace_back(Route::HeroRoulette, earliest);
  }
  if (hero.rarity == Rarity::Mythic && hero.takes_general_shards) {
    routes.emplace_back(terms().a_generation_later, std::max(earliest, hero.generation + 1));
  }
  std::erase_if(routes, [](const auto& route) { return route.second > std::ssize(generations()); });
  return routes;
}

}  // namespace

Recruitment recruitment_of(const Holdings& holdings, HeroId hero) {
  const Hero& who = hero_of(hero);
  const auto seen = holdings.heroes.find(hero);
  const AccountHero state = seen == holdings.heroes.end() ? AccountHero{} : seen->second;
  const Purse purse = purse_of(holdings.play_style);
  const auto is_closed = [&](Route route) { return terms().routes[route].costs_money && purse == Purse::Free; };

  Recruitment recruitment{.hero = hero,
                          .generation = std::max(holdings.generation, who.generation),
                          .missing = std::max(Shards{}, who.unlock_cost - state.shards)};
  recruitment.shards = recruitment.missing;
  if (const auto routes = routes_to(who, holdings.generation); !routes.empty()) {
    // A player who says that they will get the hero may mean any route.
    const auto [route, generation] = std::ranges::min(routes, {}, [&](const auto& each) {
      return std::tuple{is_closed(each.first) && !state.recruit_in, each.second, each.first};
    });
    const RouteTerms& offer = terms().routes[route];
    recruitment.route = route;
    recruitment.generation = generation;
    recruitment.costs_money = offer.costs_money;
    recruitment.gems = offer.gems;
    recruitment.shards = std::max(recruitment.missing, offer.shards[purse]);
    if (!is_closed(route)) recruitment.in_days = days_until(holdings, generation) + offer.wait_days;
  }
  if (state.recruit_in) {
    recruitment.typed = true;
    recruitment.in_days = state.recruit_in->days;
    // Whatever is typed, shards cannot go to the hero today, nor before the generation is out.
    if (recruitment.in_days) {
      recruitment.in_days = std::max({*recruitment.in_days, 1, days_until(holdings, who.generation)});
    }
  }
  return recruitment;
}

int days_until(const Holdings& holdings, int generation) {
  if (generation <= holdings.generation) return 0;
  // A generation that is overdue is taken to come tomorrow, and the later ones at their usual distance from it.
  const int next = generations()[holdings.generation].first_day;
  return std::max(1, next - holdings.server_day) + generations()[generation - 1].first_day - next;
}

int generation_after(const Holdings& holdings, int days) {
  int generation = holdings.generation;
  while (generation < std::ssize(generations()) && days_until(holdings, generation + 1) <= days) ++generation;
  return generation;
}

WidgetLevel usual_widget(const Holdings& holdings) {
  ByClass<WidgetLevel> highest;
  for (const HeroId id : holdings.owned_heroes()) {
    WidgetLevel& level = highest[hero_of(id).troop_class];
    level = std::max(level, holdings.owned(id)->widget);
  }
  std::ranges::sort(highest.values);
  return highest.values[1];
}

int days_for_a_widget(PlayStyle style) { return terms().widget_days[purse_of(style)]; }

}  // namespace shardwise
