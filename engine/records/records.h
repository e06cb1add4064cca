#pragma once

#include <map>
#include <string>

#include "engine/battle/battle_file.h"
#include "engine/battle/matchup.h"

// Battles that players recorded from the game's reports.
namespace shardwise {

inline constexpr std::size_t kMaxRecords = 10'000;
// The game's seeds are Unix times in seconds; this leaves room for milliseconds and more.
inline constexpr std::int64_t kMaxSeed = 999'999'999'999'999;

struct RecordedOutcome {
  BySide<double> survivors;
  BySide<std::optional<ByClass<double>>> by_class;
  BySide<std::map<std::string, double>> triggers;  // by skill key; a missing skill was not recorded
  std::optional<std::uint64_t> seed;

  double margin() const { return survivors[Side::Attacker] - survivors[Side::Defender]; }
};

struct Record {
  std::string id;
  Battle battle;
  std::optional<bool> deterministic;  // no chance skill can change the outcome
  bool against_monster = false;
  std::vector<RecordedOutcome> reports;
};

struct RecordFile {
  std::vector<Record> records;
  std::vector<std::string> refusals;  // one for each line that could not be used
};

// One record a line, or a single record over many. A bad line does not stop the rest.
RecordFile read_records(std::string_view text, const std::string& file_name);

}  // namespace shardwise
