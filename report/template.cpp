#include "report/template.h"

#include <fmt/core.h>
#include <functional>

#include <deque>
#include <kainjow/mustache.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "support/embedded.h"
#include "support/text.h"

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
    if (std::string_view("\\`*_[]<>|~#&").contains(c)) escaped += '\\';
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

using Sentences = std::map<std::string, std::string, std::less<>>;

void collect_sentences(const nlohmann::json& node, const std::string& key, Sentences& sentences) {
  if (node.is_string()) {
    sentences.emplace(key, node.get<std::string>());
    return;
  }
  for (const auto& [name, member] : node.items()) collect_sentences(member, fmt::format("{}.{}", key, name), sentences);
}

const Sentences& catalogue() {
  static const Sentences sentences = [] {
    constexpr std::string_view kFolder = "sentences/en/";
    Sentences all;
    for (const EmbeddedFile& file : report_data().files) {
      if (!file.name.starts_with(kFolder)) continue;
      const std::string_view name = file.name.substr(kFolder.size());
      collect_sentences(nlohmann::json::parse(file.bytes), std::string(name.substr(0, name.rfind('.'))), all);
    }
    return all;
  }();
  return sentences;
}

// Looks partials up as they are met, among the sentences and then the files.
class PageContext final : public mustache::context<std::string> {
 public:
  using context::context;

  const mustache::data* get_partial(const std::string& name) const override {
    std::string text = [&] {
      if (const auto found = catalogue().find(name); found != catalogue().end()) return found->second;
      const mustache::data* count = get("count");
      const bool is_one = count != nullptr && count->is_string() && count->string_value() == "1";
      const auto form = catalogue().find(name + (is_one ? ".one" : ".other"));
      return form != catalogue().end() ? form->second : std::string(report_data()[name]);
    }();
    return &partials_.emplace_back(mustache::partial([held = std::move(text)] { return held; }));
  }

 private:
  mutable std::deque<mustache::data> partials_;
};

std::string filled(std::string_view name, const Json& view, std::string (*escape)(const std::string&)) {
  // The round trip replaces bytes that are not UTF-8, which a file's name may hold.
  const mustache::data data = template_data(nlohmann::ordered_json::parse(view.line()));
  PageContext context(&data);
  mustache::mustache page{context.get_partial(std::string(name))->partial_value()()};
  page.set_custom_escape(escape);
  std::string text = page.render(context);
  if (!page.is_valid()) throw std::logic_error(std::string(name) + ": " + page.error_message());
  return text;
}

}  // namespace

std::string render(std::string_view template_name, const Json& view) {
  const auto escape = template_name.ends_with(".html") ? as_html
                      : template_name.ends_with(".md") ? as_markdown
                                                       : as_terminal_text;
  return without_runs_of_blank_lines(filled(template_name, view, escape));
}

std::string say(std::string_view key, const Json& figures) { return filled(key, figures, as_terminal_text); }

std::string stage_text(std::string_view stage) {
  const std::string key = fmt::format("progress.{}", stage);
  return say(has_sentence(key) ? key : "progress.working");
}

bool has_sentence(std::string_view key) {
  return catalogue().contains(key) || catalogue().contains(std::string(key) + ".other");
}

}  // namespace shardwise
