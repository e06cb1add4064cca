#include "tests/ocr/wrong_values.h"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <regex>

namespace shardwise::ocr {
namespace {

using Values = std::map<std::string, Seen<PlainValue>>;

WrongValue wrong_value(const std::string& key, const Seen<PlainValue>& seen) {
  return {key + "=" + text_of(*seen), seen.box};
}

bool is_right(const Capture& capture, const std::string& key, const Seen<PlainValue>& seen) {
  if (capture.labels.contains(key)) return number_of(seen) == capture.labels.at(key);
  return capture.unjudged.contains(key) || (capture.names.contains(key) && text_of(*seen) == capture.names.at(key));
}

// The wrong values under the best numbering of a list's items that keeps their order.
std::vector<WrongValue> fewest_wrong(const Capture& capture, const std::string& list,
                                     const std::map<int, Values>& items) {
  constexpr int kLongestList = 24;
  using Wrong = std::optional<std::vector<WrongValue>>;
  std::vector<Wrong> using_first(kLongestList + 1, std::vector<WrongValue>{});  // by how many labelled items
  for (const auto& [read_number, values] : items) {
    std::vector<Wrong> next(using_first.size());
    for (int number = 0; number < kLongestList; ++number) {
      Wrong wrong = using_first[number];
      for (const auto& [part, seen] : values) {
        const std::string key = fmt::format("{}.{}{}", list, number, part);
        if (wrong && !is_right(capture, key, seen)) wrong->push_back(wrong_value(key, seen));
      }
      next[number + 1] = !wrong || (next[number] && next[number]->size() <= wrong->size()) ? next[number] : wrong;
    }
    using_first = std::move(next);
  }
  return using_first.back().value_or(std::vector{WrongValue{list + " is too long"}});
}

}  // namespace

std::vector<WrongValue> wrong_values(const Capture& capture, const Reading& reading, bool is_cropped) {
  static const std::regex kNumbered(R"(^(card|gear|left\.hero|right\.hero)\.(\d+)(\..*))");
  std::map<std::string, std::map<int, Values>> lists;
  std::vector<WrongValue> wrong;
  for (const auto& [key, is_extra, seen] : values_in(reading)) {
    if (is_extra || !seen) continue;
    if (std::smatch parts; std::regex_match(key, parts, kNumbered) && (is_cropped || parts[1] == "card")) {
      lists[parts[1]][std::stoi(parts[2])][parts[3]] = seen;
    } else if (!is_right(capture, key, seen)) {
      wrong.push_back(wrong_value(key, seen));
    }
  }
  for (const auto& [list, items] : lists) wrong.append_range(fewest_wrong(capture, list, items));
  return wrong;
}

}  // namespace shardwise::ocr
