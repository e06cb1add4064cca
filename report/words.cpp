#include "report/words.h"

#include <algorithm>
#include <span>

namespace shardwise {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

template <class Item>
Json list_of(const std::vector<Item>& items) {
  return Json::array(items, [](const Item& item) { return to_json(item); });
}

// Each cell carries its column's name, which a narrow screen shows beside it.
Json table_view(const WordTable& table) {
  if (table.rows.empty()) return {};
  const auto row_view = [&](const std::vector<std::string>& row) {
    Json cells = Json::array();
    for (std::size_t column = 1; column < row.size(); ++column) {
      cells.push(Json::object({{"label", table.head.at(column)}, {"text", row[column]}}));
    }
    return Json::object({{"first", row.at(0)}, {"cells", cells}});
  };
  return Json::object({{"head", Json::array(table.head)}, {"rows", Json::array(table.rows, row_view)}});
}

}  // namespace

Json to_json(const Section& section) {
  Json json = Json::object({{"title", section.title}, {"lines", Json::array(section.lines)}});
  if (section.table.rows.empty()) return json;
  const auto row_json = [](const std::vector<std::string>& row) { return Json::array(row); };
  return json.set("table", Json::object({{"head", Json::array(section.table.head)},
                                         {"rows", Json::array(section.table.rows, row_json)}}));
}

Json to_json(const Question& question) {
  return Json::object({{"text", question.text},
                       {"why", question.why},
                       {"key", text_or_null(question.key)},
                       {"example", text_or_null(question.example)},
                       {"screenshot", text_or_null(question.screenshot)}});
}

Json to_json(const Words& words) {
  return Json::object({{"headline", words.headline},
                       {"lines", Json::array(words.lines)},
                       {"chat", text_or_null(words.chat)},
                       {"warnings", Json::array(words.warnings)},
                       {"assumed", Json::array(words.assumed)},
                       {"questions", list_of(words.questions)},
                       {"sections", list_of(words.sections)}});
}

Json section_view(const Section& section) {
  const std::span lines(section.lines);
  return Json::object({{"title", section.title},
                       {"gist", lines.empty() ? "" : lines.front()},
                       {"lines", Json::array(lines.subspan(std::min<std::size_t>(1, lines.size())))},
                       {"table", table_view(section.table)}});
}

}  // namespace shardwise
