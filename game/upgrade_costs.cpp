#include "game/upgrade_costs.h"

#include <algorithm>
#include <array>

#include "game/sources.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

constexpr GearLevel kTopMythicLevel{100};

struct RedGate {
  GearLevel level;
  Mastery mastery;
  Materials cost;
};

// One step of governor gear or of a charm.
struct Rank {
  Price price;
  Percent bonus;
  GovernorGrade grade;
};

struct CostTable {
  std::array<Amount, GearLevel::kMax + 1> xp_to_reach{};
  std::array<Materials, Mastery::kMax + 1> mastery_to_reach{};
  Mastery ascension_mastery;
  Materials ascension;
  std::vector<RedGate> gates;
  std::vector<Rank> governor{1};  // by step
  GovernorStep last_known_step;
  std::vector<Rank> charms{1};  // by level
};

void read_hero_gear(const JsonInput& file, CostTable& table) {
  const auto amount = [](const JsonInput& value) { return value.as<Amount>(); };
  const auto xp = read_array<GearLevel::kMax>(file.at("gear_xp_by_level").at("values"), amount);
  for (std::size_t i = 0; i < xp.size(); ++i) table.xp_to_reach[i + 1] = table.xp_to_reach[i] + xp[i];
  const auto hammers = read_array<Mastery::kMax>(file.at("mastery").at("forgehammers"), amount);
  const auto pieces = read_array<Mastery::kMax>(file.at("mastery").at("mythic_gear"), amount);
  for (std::size_t i = 0; i < hammers.size(); ++i) {
    Materials& total = table.mastery_to_reach[i + 1] = table.mastery_to_reach[i];
    total[Material::Forgehammers] += hammers[i];
    total[Material::MythicGear] += pieces[i];
  }
  table.ascension_mastery = file.at("ascension").at("mastery").as<Mastery>();
  table.ascension[Material::MythicGear] = amount(file.at("ascension").at("mythic_gear"));
  for (const JsonInput& row : file.at("red_gates").at("rows").items()) {
    const std::vector<JsonInput> cells = row.items();
    RedGate& gate = table.gates.emplace_back(RedGate{cells.at(0).as<GearLevel>(), cells.at(1).as<Mastery>()});
    gate.cost[Material::Mithril] = amount(cells.at(2));
    gate.cost[Material::MythicGear] = amount(cells.at(3));
  }
}

void read_governor_gear(const JsonInput& rows, CostTable& table) {
  for (const JsonInput& row : rows.items()) {
    const std::vector<JsonInput> cells = row.items();
    Rank rank{.bonus = table.governor.back().bonus, .grade = {cells.at(0).text(), cells.at(1).integer(0, 3)}};
    rank.price.materials[Material::Satin] = cells.at(2).as<Amount>();
    rank.price.materials[Material::Thread] = cells.at(3).as<Amount>();
    rank.price.materials[Material::Vision] = cells.at(4).as<Amount>();
    if (!cells.at(5).is_null()) {
      rank.bonus = cells[5].percent(rank.bonus.points);
      table.last_known_step = {static_cast<int>(table.governor.size())};
    }
    if (cells.at(6).boolean()) rank.price.doubt = PriceDoubt::SourcesDiffer;
    table.governor.push_back(rank);
  }
  if (table.governor.size() != GovernorStep::kMax + 1) rows.fail("expected a row for each step");
}

void read_charms(const JsonInput& rows, CostTable& table) {
  for (const JsonInput& row : rows.items()) {
    const std::vector<JsonInput> cells = row.items();
    Rank rank{.bonus = cells.at(2).percent(table.charms.back().bonus.points)};
    rank.price.materials[Material::CharmGuides] = cells[0].as<Amount>();
    rank.price.materials[Material::CharmDesigns] = cells[1].as<Amount>();
    table.charms.push_back(rank);
  }
  if (table.charms.size() != CharmLevel::kMax + 1) rows.fail("expected a row for each level");
}

const CostTable& costs() {
  static const CostTable kTable = [] {
    const JsonInput file = game_file("upgrades.json");
    for (const JsonInput& part : file.members()) read_evidence(part);
    CostTable table;
    read_hero_gear(file, table);
    read_governor_gear(file.at("governor_gear").at("rows"), table);
    read_charms(file.at("charms").at("rows"), table);
    return table;
  }();
  return kTable;
}

Price price_between(const std::vector<Rank>& ranks, int from, int to) {
  Price price;
  for (int rank = from + 1; rank <= to; ++rank) {
    price.materials = price.materials + ranks.at(rank).price.materials;
    price.doubt = std::max(price.doubt, ranks[rank].price.doubt);
  }
  return price;
}

StatBonuses to_both(Stat first, Stat second, Percent bonus) {
  StatBonuses bonuses;
  bonuses[first] = bonuses[second] = bonus;
  return bonuses;
}

}  // namespace

Materials operator+(Materials a, const Materials& b) {
  for (const Material material : kEvery<Material>) a[material] += b[material];
  return a;
}

Materials operator-(Materials a, const Materials& b) {
  for (const Material material : kEvery<Material>) a[material] -= b[material];
  return a;
}

bool can_pay(const Materials& stock, const Materials& cost) {
  return std::ranges::equal(stock, cost, std::ranges::greater_equal());
}

StatBonuses gear_bonus(GearSlot slot, const GearPiece& piece) {
  GearSet alone;
  alone[slot] = piece;
  return gear_bonus(alone);
}

std::optional<Price> gear_price(const GearPiece& from, const GearPiece& to) {
  const CostTable& table = costs();
  const bool ascends = from.quality == GearQuality::Mythic && to.quality == GearQuality::Red;
  if (to.level < from.level || to.mastery < from.mastery || (to.quality != from.quality && !ascends) ||
      gear_fault(to)) {
    return std::nullopt;
  }
  Price price{table.mastery_to_reach.at(to.mastery.value) - table.mastery_to_reach.at(from.mastery.value)};
  price.materials[Material::GearXp] = table.xp_to_reach.at(to.level.value) - table.xp_to_reach.at(from.level.value);
  // Ascension is what buys the first red level.
  if (from.level <= kTopMythicLevel && to.level > kTopMythicLevel) {
    if (to.mastery < table.ascension_mastery) return std::nullopt;
    price.materials = price.materials + table.ascension;
  } else if (ascends) {
    return std::nullopt;
  }
  for (const RedGate& gate : table.gates) {
    if (from.level >= gate.level || to.level < gate.level) continue;
    if (to.mastery < gate.mastery) return std::nullopt;
    price = {price.materials + gate.cost, PriceDoubt::OneSource};
  }
  return price;
}

std::vector<GearPiece> gear_within_reach(const GearPiece& from, const Materials& stock) {
  std::vector<GearPiece> pieces;
  for (Mastery mastery = from.mastery; mastery.value <= Mastery::kMax; ++mastery.value) {
    for (GearLevel level = from.level; level.value <= GearLevel::kMax; ++level.value) {
      const bool is_red = from.quality != GearQuality::Epic && level > kTopMythicLevel;
      const GearPiece to{is_red ? GearQuality::Red : from.quality, level, mastery};
      const std::optional<Price> price = gear_price(from, to);
      if (!price || !can_pay(stock, price->materials)) break;
      pieces.push_back(to);
    }
  }
  return pieces;
}

GovernorGrade governor_grade(GovernorStep step) { return costs().governor.at(step.value).grade; }

GovernorStep last_known_governor_step() { return costs().last_known_step; }

StatBonuses governor_bonus(GovernorStep step) {
  return to_both(Stat::Attack, Stat::Defense, costs().governor.at(step.value).bonus);
}

Price governor_price(GovernorStep from, GovernorStep to) {
  return price_between(costs().governor, from.value, to.value);
}

StatBonuses charm_bonus(CharmLevel level) {
  return to_both(Stat::Lethality, Stat::Health, costs().charms.at(level.value).bonus);
}

Price charm_price(CharmLevel from, CharmLevel to) { return price_between(costs().charms, from.value, to.value); }

StatBonuses piece_bonus(GearSlot slot, const PieceLevel& level) {
  if (const auto* piece = std::get_if<GearPiece>(&level)) return gear_bonus(slot, *piece);
  if (const auto* step = std::get_if<GovernorStep>(&level)) return governor_bonus(*step);
  return charm_bonus(std::get<CharmLevel>(level));
}

std::optional<Price> piece_price(const PieceLevel& from, const PieceLevel& to) {
  if (const auto* piece = std::get_if<GearPiece>(&to)) return gear_price(std::get<GearPiece>(from), *piece);
  if (const auto* step = std::get_if<GovernorStep>(&to)) return governor_price(std::get<GovernorStep>(from), *step);
  return charm_price(std::get<CharmLevel>(from), std::get<CharmLevel>(to));
}

}  // namespace shardwise
