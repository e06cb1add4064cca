#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ocr/screen_readings.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

// The lists of data/tables/wordings.json.
enum class Wordings {
  Stats,
  Overview,
  Special,
  NoSpecial,
  BonusOverview,
  Troops,
  Classes,
  PlayersHeading,
  ComputersHeading,
  ScoutTotal
};
constexpr auto enum_names(Wordings /*tag*/) {
  return names("stats", "overview", "special", "no_special", "bonus_overview", "troops", "classes", "players_heading",
               "computers_heading", "scout_total");
}

// What a label names. One that is known but holds nothing that is needed names nothing.
struct Meaning {
  std::optional<TroopClass> troop_class;
  std::optional<Stat> stat;
  std::optional<int> tier;
  std::optional<SpecialKind> special;
  std::optional<OverviewRow> overview_row;
  bool is_capacity = false;

  // Among the twelve of a stat table.
  std::optional<int> stat_row() const;
  bool operator==(const Meaning&) const = default;
};

// The text of a label that may run over several lines.
Seen<std::string> words_of(const Page& page, std::span<const Phrase> lines);

// A slip or two of the reader is forgiven, unless the label could then be another one.
Seen<Meaning> meaning_of(const Seen<std::string>& words, Wordings list);

// Sets the game if the words are only one game's.
void note_game(const Seen<std::string>& words, Seen<Game>& game);

// What the ending of a shortened figure stands for: 1,000 for "K".
std::optional<std::int64_t> multiple_of(std::string_view ending);

inline Seen<Meaning> meaning_in(const Page& page, const cv::Rect2f& window, Wordings list) {
  return meaning_of(words_of(page, page.phrases_in(window)), list);
}

}  // namespace shardwise::ocr
