#include "ocr/reading_output.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.h"

namespace shardwise::ocr {
namespace {

Json values_of(const std::vector<Field>& fields) {
  Json values = Json::object();
  for (const Field& field : fields) {
    if (const Value* value = field.value())
      values.set(field.key, std::visit([](const auto& held) { return Json(held); }, *value));
  }
  return values;
}

Json with_panel(Json json, const ScreenReading& panel) {
  Json blanks = Json::object();
  for (const Field& field : panel.fields) {
    if (const Blank* blank = field.blank()) blanks.set(field.key, explain(*blank));
  }
  json.set("screen", panel.screen).set("fields", values_of(panel.fields)).set("blanks", blanks);
  if (!panel.extras.empty()) json.set("extras", values_of(panel.extras));
  return json;
}

// Fields that differ only in the last part of their key share a line: "left.infantry  attack 559.8, defense 546.8".
std::string lines_of(const ScreenReading& panel) {
  std::vector<std::pair<std::string, std::string>> lines;
  std::vector<std::pair<std::string, std::string>> blanks;
  const auto append = [](auto& groups, const std::string& group, const std::string& item) {
    const auto found = std::ranges::find(groups, group, &std::pair<std::string, std::string>::first);
    if (found == groups.end()) {
      groups.emplace_back(group, item);
    } else {
      found->second += ", " + item;
    }
  };
  for (const std::vector<Field>* list : {&panel.fields, &panel.extras}) {
    for (const Field& field : *list) {
      const std::size_t dot = field.key.rfind('.');
      if (field.blank() != nullptr) {
        append(blanks, explain(*field.blank()), field.key);
      } else if (dot == std::string::npos) {
        append(lines, field.key, text_of(*field.value()));
      } else {
        append(lines, field.key.substr(0, dot), field.key.substr(dot + 1) + " " + text_of(*field.value()));
      }
    }
  }
  std::size_t width = 0;
  for (const auto& line : lines) width = std::max(width, line.first.size());
  std::string text;
  for (const auto& [group, items] : lines) text += fmt::format("  {:<{}}  {}\n", group, width, items);
  for (const auto& [reason, keys] : blanks) text += fmt::format("  Left blank, {}\n    {}\n", reason, keys);
  return text;
}

}  // namespace

std::string text_of(const Value& value) {
  if (const auto* count = std::get_if<std::int64_t>(&value)) return grouped(*count);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "yes" : "no";
  return std::visit([](const auto& other) { return fmt::format("{}", other); }, value);
}

Json json_of(std::string_view file, const Reading& reading) {
  Json json = with_panel(Json::object({{"file", file}}), reading);
  if (!reading.further.empty()) {
    json.set("further",
             Json::array(reading.further, [](const auto& panel) { return with_panel(Json::object(), panel); }));
  }
  if (reading.taken_at) json.set("taken_at", *reading.taken_at);
  if (reading.error) json.set("error", *reading.error);
  return json;
}

std::string text_of(std::string_view file, const Reading& reading) {
  const std::string name = printable(file);
  if (reading.error) return fmt::format("{}: unreadable: {}\n", name, printable(*reading.error));
  if (reading.screen == Screen::Other) {
    return fmt::format("{}: other (not a screen that Shardwise reads)\n{}", name, lines_of(reading));
  }
  std::string text = fmt::format("{}: {}\n{}", name, name_of(reading.screen), lines_of(reading));
  for (const ScreenReading& panel : reading.further) {
    text += fmt::format("and, in the same capture: {}\n{}", name_of(panel.screen), lines_of(panel));
  }
  return text;
}

}  // namespace shardwise::ocr
