#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ocr/screen_readings.h"

namespace shardwise::ocr {

using Side = Column;

struct Blank {
  BlankReason reason = BlankReason::Unclear;
  std::string detail;  // optional, for a person: "the shares sum to 93%"
};

// The reason and what to do about it, in a player's words.
std::string explain(const Blank& blank);

// Counts, levels and steps are integers; percentages, shares and average tiers are doubles; names are strings.
using Value = std::variant<bool, std::int64_t, double, std::string>;
using Outcome = std::variant<Blank, Value>;

struct Field {
  std::string key;  // "left.infantry.attack", "card.0.hero"
  Outcome outcome;
  Box box;  // the pixels it came from; never a player's name or coordinates

  const Value* value() const { return std::get_if<Value>(&outcome); }
  const Blank* blank() const { return std::get_if<Blank>(&outcome); }
  // Nothing for a blank or a value of another type. `number` takes integers too.
  std::optional<double> number() const;
  std::optional<std::int64_t> integer() const;
  std::optional<std::string> text() const;
};

// What one screen, or one panel of a report, says.
struct ScreenReading {
  Screen screen = Screen::Other;
  std::vector<Field> fields;
  std::vector<Field> extras;  // findings that have no labelled screenshots to be scored against
  std::vector<Box> anchors;   // what the layout was found by

  // Looks among the fields, then the extras.
  const Field* find(std::string_view key) const;
};

// What one file says.
struct Reading : ScreenReading {
  std::vector<ScreenReading> further;   // other panels in the same capture, such as a long scroll holds
  std::optional<std::string> error;     // why the file could not be opened as a picture, without its name
  std::optional<std::string> taken_at;  // from EXIF, as "2026-03-06 15:14:10"
  std::vector<SeenScreen> screens;      // the main one first; none when the picture is not one that we read
  std::optional<BlankReason> doubt;     // why a picture with no screens may still be one of ours
};

// Derives the string-keyed fields from `screens`.
void add_string_fields(Reading& reading);

}  // namespace shardwise::ocr
