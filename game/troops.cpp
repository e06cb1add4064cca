#include "game/troops.h"

#include <cmath>

#include "game/sources.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

struct StatTable {
  ByClass<std::array<BaseStats, Tier::kMax>> by_tier;
  std::array<Factor, Truegold::kMax + 1> by_truegold;
};

struct TroopCatalogue {
  StatTable usual;
  StatTable weaker;  // under Switch::WeakerTopTroops
  std::vector<TroopSkill> skills;
};

BaseStats read_base(const JsonInput& pair) {
  const auto [attack, health] = read_array<2>(pair, [](const JsonInput& stat) { return stat.number(1); });
  return {attack, health};
}

TroopSkill read_troop_skill(const JsonInput& record) {
  record.allow_only({"key", "class", "tier", "truegold", "skill"});
  return {.troop_class = record.at("class").choice<TroopClass>(),
          .tier = {record.at("tier").number(1, Tier::kMax)},
          .truegold = record.at("truegold").as<Truegold>(),
          .skill = read_skill(record.at("skill"), record.at("key").text())};
}

TroopCatalogue read_catalogue(const JsonInput& file) {
  file.allow_only({"attack_and_health_by_tier", "truegold_steps", "weaker_top_troops", "skills"});
  const JsonInput tiers = file.at("attack_and_health_by_tier");
  const JsonInput steps = file.at("truegold_steps");
  const JsonInput rival = file.at("weaker_top_troops");
  for (const JsonInput& figures : {tiers, steps, rival}) read_evidence(figures);

  TroopCatalogue catalogue{.skills = read_list(file.at("skills"), read_troop_skill)};
  StatTable& usual = catalogue.usual;
  const auto gains =
      read_array<Truegold::kMax>(steps.at("gain"), [](const JsonInput& gain) { return gain.percent(0); });
  for (std::size_t i = 0; i < gains.size(); ++i)
    usual.by_truegold.at(i + 1) = usual.by_truegold.at(i) * to_factor(gains.at(i));
  for (const TroopClass line : kEvery<TroopClass>) {
    usual.by_tier[line] = read_array<Tier::kMax>(tiers.at(name_of(line)), read_base);
  }

  StatTable& weaker = catalogue.weaker = usual;
  for (int level = rival.at("from_truegold").as<Truegold>(1).value; level <= Truegold::kMax; ++level) {
    weaker.by_truegold.at(level) = weaker.by_truegold.at(level - 1) * to_factor(rival.at("gain").percent(0));
  }
  const double scale = rival.at("last_tier_scale").number(0, 1);
  for (auto& by_tier : weaker.by_tier) by_tier.back() = {by_tier.back().attack * scale, by_tier.back().health * scale};
  return catalogue;
}

const TroopCatalogue& catalogue() {
  static const TroopCatalogue kCatalogue = read_catalogue(game_file("troops.json"));
  return kCatalogue;
}

}  // namespace

BaseStats base_stats(TroopClass troop_class, Tier tier, Truegold truegold, const Switches& switches) {
  const StatTable& table = switches[Switch::WeakerTopTroops] ? catalogue().weaker : catalogue().usual;
  const auto at_tier = [&](double whole_tier, double BaseStats::* stat) {
    // Keeps a product that is whole on paper, such as 400 x 1.04, from being rounded down past itself.
    constexpr double kSlack = 1e-9;
    const BaseStats& plain = table.by_tier[troop_class].at(static_cast<std::size_t>(whole_tier) - 1);
    return std::floor(plain.*stat * table.by_truegold.at(truegold.value).value + kSlack);
  };
  const auto between = [&](double BaseStats::* stat) {
    const double below = std::floor(tier.value);
    return std::lerp(at_tier(below, stat), at_tier(std::ceil(tier.value), stat), tier.value - below);
  };
  return {between(&BaseStats::attack), between(&BaseStats::health)};
}

std::span<const TroopSkill> troop_skills() { return catalogue().skills; }

}  // namespace shardwise
