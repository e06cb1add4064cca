#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "ocr/screen_readings.h"

// A screen's values whatever their types, for showing, scoring and moving them. To use one, take its typed member.
namespace shardwise::ocr {

// Counts, levels and steps are integers; percentages and average tiers are doubles; heroes and choices are names.
using PlainValue = std::variant<bool, std::int64_t, double, std::string, TroopRange>;

struct ListedValue {
  std::string key;  // as `read --json` gives it
  bool is_extra = false;
  Seen<PlainValue> seen;
};

// Every value and every loss, without what the screen does not show.
std::vector<ListedValue> list_values(const SeenScreen& screen);

std::string text_of(const PlainValue& value);

// Visits the anchors, and the box of every value or blank that has one.
void for_each_box(SeenScreen& screen, const std::function<void(Box&)>& visit);

// Takes back every value whose box is doubted.
void withdraw_where(SeenScreen& screen, BlankReason reason, const std::function<bool(const Box&)>& is_doubted);

}  // namespace shardwise::ocr
