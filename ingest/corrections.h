#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "account/settings.h"
#include "game/buffs.h"

namespace shardwise {

struct TypedBuff {
  const Buff* buff = nullptr;
  Percent size;
};

// What a player says about the report that the bonuses are peeled from: the keys under "report".
struct ReportCorrections {
  std::string file;               // the screenshot of its Stat Bonuses
  std::vector<std::string> with;  // screenshots of its other panels
  std::optional<Role> role;
  ByClass<std::optional<HeroId>> leaders;
  bool other_leaders_vacant = false;
  ByClass<ByStat<std::optional<Percent>>> figures;  // as displayed
  std::optional<std::vector<TypedBuff>> buffs;      // the player's own, and the enemy's penalties
  bool any = false;
};

struct Corrections {
  std::vector<TypedValue> values;
  ReportCorrections report;
  std::string mine;                // pictures that are surely the player's own, separated by commas
  std::vector<TypedValue> bought;  // since the screenshots, so applied after the peel and only where they are higher
};

inline constexpr std::string_view kMineKey = "mine";

// "report.infantry.attack"
std::string displayed_key(TroopClass line, Stat stat);
bool is_report_key(std::string_view key);
bool is_mine_key(std::string_view key);

// Any part of an account file, and a "report" section. Throws InputError.
Corrections parse_corrections(std::string_view text, const std::string& file_name);
// A corrections file as a list that `set` can change and write back.
class CorrectionList {
 public:
  CorrectionList() = default;
  CorrectionList(std::string_view text, const std::string& file_name);

  // These throw InputError, naming the key and the cause.
  void set(std::vector<Setting> typed);  // given together, so they may not contradict each other
  void add_purchase(const Assignment& bought);
  void unset(const std::string& typed_key);

  const std::vector<Setting>& settings() const { return settings_; }
  // Whether it describes a report without saying which.
  bool lacks_report_file() const;
  std::string text() const;

 private:
  void put(const Setting& resolved);

  std::vector<Setting> settings_;
};

}  // namespace shardwise
