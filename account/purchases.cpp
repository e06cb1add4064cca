#include "account/purchases.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "account/assumptions.h"
#include "account/fields.h"
#include "account/notation.h"
#include "account/worn_pieces.h"
#include "game/upgrade_costs.h"
#include "support/input_error.h"

namespace shardwise {
namespace {

using Costs = std::map<FieldId, int>;

int amount_in(const Holdings& holdings, FieldId stock) {
  const FieldValue held = value_of(holdings, stock).value_or(0);
  const auto* shards = std::get_if<Shards>(&held);
  return shards != nullptr ? shards->value : std::get<int>(held);
}

bool is_higher(const FieldValue& to, const FieldValue& from) {
  if (std::holds_alternative<bool>(from)) return true;
  if (const auto* piece = std::get_if<GearPiece>(&to)) {
    const auto& worn = std::get<GearPiece>(from);
    return *piece != worn && piece->quality >= worn.quality && piece->level >= worn.level &&
           piece->mastery >= worn.mastery;
  }
  if (const auto* step = std::get_if<StarStep>(&to)) return *step > std::get<StarStep>(from);
  if (const auto* level = std::get_if<WidgetLevel>(&to)) return *level > std::get<WidgetLevel>(from);
  if (const auto* step = std::get_if<GovernorStep>(&to)) return *step > std::get<GovernorStep>(from);
  return std::get<CharmLevel>(to) > std::get<CharmLevel>(from);
}

void check_for_sale(const TypedValue& value) {
  using enum FieldKind;
  if (!std::ranges::contains(std::array{Stars, OwnWidget, HeroGear, Governor, Charm}, value.assignment.field.kind)) {
    throw InputError(value.place + ": only stars, widgets, gear and charms can be bought");
  }
}

std::optional<FieldValue> known_value(const Account& account, FieldId id) {
  const auto hero = account.heroes.find(id.hero);
  if (id.kind == FieldKind::Stars && hero != account.heroes.end() && hero->second.locked) return true;
  return account.knows(id) ? value_of(account, id) : std::nullopt;
}

void add_star_costs(const Account& account, const Bought& bought, Costs& costs) {
  const Hero& hero = hero_of(bought.field.hero);
  const auto* from = std::get_if<StarStep>(&bought.from);
  const Shards unlock = from == nullptr ? hero.unlock_cost : Shards{};
  const Shards total = unlock + shard_cost(from == nullptr ? StarStep{} : *from, std::get<StarStep>(bought.to));
  // General shards recruit nobody.
  const Shards own = hero.takes_general_shards ? std::clamp(account.heroes.at(hero.id).shards, unlock, total) : total;
  costs[field::own_shards(hero.id)] += own.value;
  costs[field::general_shards(hero.rarity)] += (total - own).value;
}

Price price_of(const Bought& bought) {
  const std::optional<Price> price = piece_price(piece_level_in(bought.from), piece_level_in(bought.to));
  if (!price)
    throw InputError(fmt::format("{} cannot be upgraded to {}", value_text(bought.from), value_text(bought.to)));
  return *price;
}

void add_costs(const Account& account, const Bought& bought, Costs& costs) {
  if (bought.field.kind == FieldKind::Stars) return add_star_costs(account, bought, costs);
  if (const auto* to = std::get_if<WidgetLevel>(&bought.to)) {
    for (WidgetLevel level = *to; level > std::get<WidgetLevel>(bought.from); --level.value) {
      costs[field::widgets_in_hand(bought.field.hero)] += widget_cost(level);
    }
    return;
  }
  const Materials materials = price_of(bought).materials;
  for (const Material material : kEvery<Material>) costs[field::stock(material)] += materials[material].value;
}

void raise(Account& account, const TypedValue& value, const std::string& file) {
  make_way_for_pieces(account, std::span(&value, 1));
  if (value.assignment.field.kind == FieldKind::Stars && account.owned(value.assignment.field.hero) == nullptr) {
    account.provenance.erase(field::locked(value.assignment.field.hero));
  }
  record_typed(account, {value}, {Origin::Typed, file});
}

}  // namespace

Receipt buy(Account& account, std::span<const TypedValue> values, const std::string& file) {
  Receipt receipt;
  Costs costs;
  for (const TypedValue& value : values) {
    check_for_sale(value);
    const FieldId piece = value.assignment.field;
    const FieldValue& level = value.assignment.value;
    at_place(value.place, [&] {
      const std::optional<FieldValue> from = known_value(account, piece);
      if (!from) throw InputError("what it was before is not known, so neither is the cost. Record that first");
      if (!is_higher(level, *from)) {
        throw InputError(
            "your account has that already. If a new screenshot shows it, only correct what you have left");
      }
      if (std::ranges::contains(receipt.bought, piece, &Bought::field)) throw InputError("it is given twice; keep one");
      add_costs(account, receipt.bought.emplace_back(Bought{piece, *from, level}), costs);
    });
    raise(account, value, file);
  }
  for (const auto& [stock, cost] : costs) {
    if (cost == 0 || !account.knows(stock)) continue;
    const int before = amount_in(account, stock);
    receipt.payments.push_back({stock, before, cost});
    const Assignment left{stock, parse_value(stock, std::to_string(std::max(0, before - cost)))};
    record(account, receipt.left.emplace_back(left), {Origin::Typed, file});
  }
  assume_the_rest(account);
  return receipt;
}

void keep_up_with(Account& account, std::span<const TypedValue> bought, const std::string& file) {
  for (const TypedValue& value : bought) {
    check_for_sale(value);
    const std::optional<FieldValue> now = known_value(account, value.assignment.field);
    // A piece that is no longer known lies inside the bonuses.
    if (now ? is_higher(value.assignment.value, *now) : value.assignment.field.is_of_a_hero())
      raise(account, value, file);
  }
}

}  // namespace shardwise
