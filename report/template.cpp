#include "report/template.h"

#include <functional>
#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "game/io/embedded.h"
#include "game/io/text.h"

namespace shardwise {
namespace {

namespace mustache = kainjow::mustache;

mustache::data template_data(const nlohmann::ordered_json& value) {
  if (value.is_object()) {
    mustache::data object;
    for (const auto& [key, member] : value.items()) {
      object.set(key, template_data(member));
      if (member.is_array()) object.set("has_" + key, !member.empty());
    }
    return object;
  }
  if (value.is_array()) {
    mustache::data list{mustache::data::type::list};
    for (const auto& item : value) list.push_back(template_data(item));
    return list;
  }
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_null() || value == "") return false;
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string as_html(const std::string& text) { return mustache::html_escape(printable(text)); }

std::string as_markdown(const std::string& text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (std::string_view("\\`*_[]<>|~#&").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
    if (c == '@') escaped += "\u200b";  // or "@everyone" in a name would call a whole Discord server
  }
  return escaped;
}

std::string as_terminal_text(const std::string& text) { return printable(text); }

// The library leaves a line behind for each section that it skips.
std::string without_runs_of_blank_lines(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (c != '\n' || !(result.empty() || result.ends_with("\n\n"))) result += c;
  }
  return result;
}

}  // namespace

std::string render(std::string_view template_name, const Json& view) {
  // The round trip replaces bytes that are not UTF-8, which a file's name may hold.
  mustache::data data = template_data(nlohmann::ordered_json::parse(view.line()));
  for (const EmbeddedFile& file : report_data().files) {
    data.set(std::string(file.name), mustache::partial([&file] { return std::string(file.bytes); }));
  }
  mustache::mustache page{std::string(report_data()[template_name])};
  page.set_custom_escape(template_name.ends_with(".html") ? as_html
                         : template_name.ends_with(".md") ? as_markdown
                                                          : as_terminal_text);
  std::string text = page.render(data);
  if (!page.is_valid()) throw std::logic_error(std::string(template_name) + ": " + page.error_message());
  return without_runs_of_blank_lines(text);
}

}  // namespace shardwise
