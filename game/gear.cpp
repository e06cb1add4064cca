#include "game/gear.h"

#include <fmt/core.h>

#include "game/sources.h"
#include "support/json_lists.h"

namespace shardwise {
namespace {

struct Curve {
  GearLevel min_level;
  GearLevel max_level;
  Percent at_min_level;
  Percent per_level;
  bool takes_mastery = false;
};

struct Milestone {
  GearLevel level;
  Stat stat;
  Percent bonus;
};

struct Slot {
  Stat stat = Stat::Lethality;
  std::vector<Milestone> milestones;
};

struct GearTable {
  Percent mastery_gain;
  EnumArray<GearQuality, Curve> curves;
  EnumArray<GearSlot, Slot> slots;
};

Milestone read_milestone(const JsonInput& row) {
  const std::vector<JsonInput> cells = row.items();
  if (cells.size() != 3) row.fail("expected a level, a stat and a bonus");
  return {cells[0].as<GearLevel>(), cells[1].choice<Stat>(), cells[2].percent(0)};
}

GearTable read_gear(const JsonInput& file) {
  read_evidence(file.at("mastery"));
  GearTable table{file.at("mastery").at("gain_per_level").percent(0)};
  for (const GearQuality quality : kEvery<GearQuality>) {
    const JsonInput record = file.at("qualities").at(name_of(quality));
    read_evidence(record);
    table.curves[quality] = {record.at("min_level").as<GearLevel>(), record.at("max_level").as<GearLevel>(),
                             record.at("at_min_level").percent(0), record.at("per_level").percent(0),
                             record.at("takes_mastery").boolean()};
  }
  for (const GearSlot slot : kEvery<GearSlot>) {
    const JsonInput record = file.at("slots").at(name_of(slot));
    read_evidence(record);
    table.slots[slot] = {record.at("stat").choice<Stat>(), read_list(record.at("milestones"), read_milestone)};
  }
  return table;
}

const GearTable& gear_table() {
  static const GearTable kTable = read_gear(game_file("gear.json"));
  return kTable;
}

}  // namespace

GearPiece gear_as_shown(GearQuality quality, int shown_level, Mastery mastery) {
  return {quality, GearLevel{gear_table().curves[quality].min_level.value + shown_level}, mastery};
}

std::optional<std::string> gear_fault(const GearPiece& piece) {
  const Curve& curve = gear_table().curves[piece.quality];
  if (piece.level < curve.min_level || piece.level > curve.max_level) {
    return fmt::format("{} gear has levels {} to {}, not {}", name_of(piece.quality), curve.min_level.value,
                       curve.max_level.value, piece.level.value);
  }
  const int most = curve.takes_mastery ? Mastery::kMax : 0;
  if (piece.mastery.value < 0 || piece.mastery.value > most) {
    return fmt::format("{} gear has mastery up to {}, not {}", name_of(piece.quality), most, piece.mastery.value);
  }
  return std::nullopt;
}

StatBonuses gear_bonus(const GearSet& set) {
  const GearTable& table = gear_table();
  StatBonuses total;
  for (const GearSlot slot : kEvery<GearSlot>) {
    if (!set[slot]) continue;
    const GearPiece& piece = *set[slot];
    const Curve& curve = table.curves[piece.quality];
    const Percent base = curve.at_min_level + curve.per_level * (piece.level.value - curve.min_level.value);
    total[table.slots[slot].stat] += base * to_factor(table.mastery_gain * piece.mastery.value).value;
    for (const Milestone& milestone : table.slots[slot].milestones) {
      if (piece.level >= milestone.level) total[milestone.stat] += milestone.bonus;
    }
  }
  return total;
}

}  // namespace shardwise
