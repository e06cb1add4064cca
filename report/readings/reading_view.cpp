#include "report/readings/reading_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "ocr/values.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

Json json_of(const ocr::TroopRange& range) { return Json::object({{"least", range.least}, {"most", range.most}}); }
Json json_of(const auto& value) { return value; }

Json json_of(const ocr::SeenScreen& screen) {
  Json json = Json::object({{"screen", screen.kind()}});
  const std::vector<ocr::ListedValue> listed = list_values(screen);
  const auto add = [&](bool extras, std::string_view values_key, std::string_view blanks_key) {
    Json values = Json::object();
    Json blanks = Json::object();
    for (const auto& [key, is_extra, seen] : listed) {
      if (is_extra != extras) continue;
      if (seen) {
        values.set(key, std::visit([](const auto& held) { return json_of(held); }, *seen));
      } else {
        blanks.set(key, say(*seen.blank()));
      }
    }
    json.set(values_key, values).set(blanks_key, blanks);
  };
  add(false, "fields", "blanks");
  add(true, "extras", "extra_blanks");
  return json;
}

using Groups = std::vector<std::pair<std::string, std::string>>;

void append(Groups& groups, const std::string& group, const std::string& item) {
  const auto found = std::ranges::find(groups, group, &Groups::value_type::first);
  if (found == groups.end()) {
    groups.emplace_back(group, item);
  } else {
    found->second += ", " + item;
  }
}

// Values that differ only in the last part of their key share a line: "left.infantry  attack 559.8, defense 546.8".
std::string lines_of(const ocr::SeenScreen& screen) {
  Groups lines;
  Groups blanks;
  for (const auto& [key, is_extra, seen] : list_values(screen)) {
    const std::size_t dot = key.rfind('.');
    if (!seen) {
      append(blanks, say(*seen.blank()), key);
    } else if (dot == std::string::npos) {
      append(lines, key, ocr::text_of(*seen));
    } else {
      append(lines, key.substr(0, dot), key.substr(dot + 1) + " " + ocr::text_of(*seen));
    }
  }
  std::size_t width = 0;
  for (const auto& line : lines) width = std::max(width, line.first.size());
  std::string text;
  for (const auto& [group, items] : lines) text += fmt::format("  {:<{}}  {}\n", group, width, items);
  for (const auto& [reason, keys] : blanks) {
    text += fmt::format("  {}\n    {}\n", say("reading.left_blank", Json::object({{"reason", reason}})), keys);
  }
  return text;
}

}  // namespace

std::string say(ocr::BlankReason reason) { return say("reading.blank", reason); }

Json json_of(std::string_view file, const ocr::Reading& reading) {
  Json json = Json::object({{"file", file}});
  if (reading.screens.empty()) {
    Json blanks = Json::object();
    if (reading.doubt) blanks.set("screen", say(*reading.doubt));
    json.set("screen", ocr::Screen::Other).set("fields", Json::object()).set("blanks", blanks);
  } else {
    json.merge(json_of(reading.screens.front()));
  }
  if (reading.screens.size() > 1) {
    json.set("further", Json::array(std::span(reading.screens).subspan(1),
                                    [](const ocr::SeenScreen& screen) { return json_of(screen); }));
  }
  if (reading.taken_at) json.set("taken_at", *reading.taken_at);
  if (reading.error) json.set("error", *reading.error);
  return json;
}

std::string text_of(std::string_view file, const ocr::Reading& reading) {
  Json figures = Json::object({{"file", printable(file)}});
  if (reading.error) return say("reading.unreadable", figures.set("cause", printable(*reading.error))) + "\n";
  if (reading.screens.empty()) {
    if (!reading.doubt) return say("reading.other", figures) + "\n";
    return say("reading.doubted", figures.set("reason", say(*reading.doubt))) + "\n";
  }
  std::string text;
  for (const ocr::SeenScreen& screen : reading.screens) {
    text += say(text.empty() ? "reading.first_screen" : "reading.further_screen", figures.set("screen", screen.kind()));
    text += "\n" + lines_of(screen);
  }
  return text;
}

}  // namespace shardwise
