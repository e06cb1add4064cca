#include "benchmark/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "account/notation.h"
#include "support/text.h"

namespace shardwise {

namespace {

// "hall_of_heroes" as "Hall of Heroes".
std::string place_name(const std::string& key) {
  std::string name;
  for (const std::string& word : split_at(key, "_")) {
    name += (name.empty() ? "" : " ") + (word == "of" ? word : word == "vip" ? "VIP" : title_text(word));
  }
  return name;
}

}  // namespace

std::string shards_text(Shards shards, std::string_view kind) {
  return fmt::format("{} {}{}shard{}", grouped(shards.value), kind, kind.empty() ? "" : " ",
                     shards.value == 1 ? "" : "s");
}

std::string days_text(int days) { return fmt::format("{} day{}", grouped(days), days == 1 ? "" : "s"); }

std::string scenarios_text(const std::vector<Scenario>& scenarios) {
  const bool joins = std::ranges::count(scenarios, Scenario::Joining) > 0;
  if (scenarios.size() - (joins ? 1 : 0) == kCountOf<Scenario> - 1)
    return joins ? "every fight" : "every fight that you lead";
  std::vector<std::string> phrases;
  phrases.reserve(scenarios.size());
  for (const Scenario scenario : scenarios) phrases.emplace_back(phrase_of(scenario));
  return listed(phrases);
}

std::string listed_names(const std::vector<HeroId>& heroes) {
  std::vector<std::string> each;
  each.reserve(heroes.size());
  for (const HeroId hero : heroes) each.push_back(hero_of(hero).name);
  return each.empty() ? "nobody" : listed(each);
}

std::string channels_text(const Hero& hero, int generation) {
  std::vector<std::string> open;
  for (const ShardChannel& channel : hero.channels) {
    if (channel.first_generation <= generation && generation <= channel.last_generation.value_or(generation)) {
      open.push_back(place_name(channel.name));
    }
  }
  return listed(open);
}

}  // namespace shardwise
