#include "support/json_input.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>

#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {

// A tree of our own, because the library's forgets a repeated key and whether 95 was typed as 95.000.
struct JsonInput::Node {
  enum class Kind { Null, Boolean, Number, String, Array, Object };
  Kind kind;
  std::string key;
  std::string folded_key;
  std::string text;
  const Node* parent;
  std::vector<const Node*> children;
};

struct JsonInput::Document {
  std::string file_name;
  std::deque<Node> nodes;
};

namespace {

using Node = JsonInput::Node;
using Kind = Node::Kind;

constexpr std::size_t kMaxJsonValues = 500'000;

std::string path_of(const Node& node) {
  if (node.parent == nullptr) return "";
  const std::string above = path_of(*node.parent);
  if (node.parent->kind == Kind::Array) {
    const auto& siblings = node.parent->children;
    return fmt::format("{}[{}]", above, std::ranges::find(siblings, &node) - siblings.begin());
  }
  return fmt::format("{}{}{}", above, above.empty() ? "" : ".", printable(node.key.substr(0, 80)));
}

std::string place_of(const JsonInput::Document& document, const Node& node) {
  return node.parent == nullptr ? document.file_name : document.file_name + ": " + path_of(node);
}

class TreeBuilder final : public nlohmann::json::json_sax_t {
 public:
  explicit TreeBuilder(JsonInput::Document& document) : document_(document) {}

  bool null() override { return add(Kind::Null, ""); }
  bool boolean(bool value) override { return add(Kind::Boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) override { return add(Kind::Number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) override { return add(Kind::Number, std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& typed) override { return add(Kind::Number, typed); }
  bool string(std::string& value) override { return add(Kind::String, std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::Array); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool end_object() override {
    std::vector<const Node*> members = open_.back()->children;
    std::ranges::stable_sort(members, {}, &Node::folded_key);
    if (const auto twice = std::ranges::adjacent_find(members, {}, &Node::folded_key); twice != members.end()) {
      throw InputError(place_of(document_, **twice) + ": this key is given twice; keep one");
    }
    return end_array();
  }
  bool key(std::string& name) override {
    key_ = std::move(name);
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    refuse("not valid JSON in UTF-8: " + printable(cause.substr(0, 300)));
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(document_.file_name + ": " + cause); }

  bool add(Kind kind, std::string text) {
    if (document_.nodes.size() == kMaxJsonValues) {
      refuse(fmt::format("holds more than the limit of {} values", grouped(kMaxJsonValues)));
    }
    Node* parent = open_.empty() ? nullptr : open_.back();
    document_.nodes.push_back({kind, key_, folded(key_), std::move(text), parent, {}});
    key_.clear();
    if (parent != nullptr) parent->children.push_back(&document_.nodes.back());
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() == kMaxJsonDepth) refuse(fmt::format("nested deeper than the limit of {} levels", kMaxJsonDepth));
    add(kind, "");
    open_.push_back(&document_.nodes.back());
    return true;
  }

  JsonInput::Document& document_;
  std::vector<Node*> open_;
  std::string key_;
};

// The parser's refusal, with the value's place.
template <class Parse, class... Limits>
auto parsed(const JsonInput& value, Parse parse, std::string_view typed, Limits... limits) {
  try {
    return parse(typed, limits...);
  } catch (const InputError& error) {
    value.fail(error.what());
  }
}

}  // namespace

JsonInput JsonInput::parse(std::string_view text, std::string file_name) {
  auto document = std::make_shared<Document>();
  document->file_name = std::move(file_name);
  TreeBuilder builder(*document);
  nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  const Node* root = &document->nodes.front();
  return {std::move(document), root};
}

std::string JsonInput::place() const { return place_of(*document_, *node_); }
void JsonInput::fail(std::string_view cause) const { throw InputError(fmt::format("{}: {}", place(), cause)); }

bool JsonInput::is_object() const { return node_->kind == Kind::Object; }
bool JsonInput::is_array() const { return node_->kind == Kind::Array; }
bool JsonInput::is_string() const { return node_->kind == Kind::String; }
bool JsonInput::is_null() const { return node_->kind == Kind::Null; }
const std::string& JsonInput::key() const { return node_->key; }

std::vector<JsonInput> JsonInput::children() const {
  std::vector<JsonInput> result;
  result.reserve(node_->children.size());
  for (const Node* child : node_->children) result.push_back({document_, child});
  return result;
}

std::vector<JsonInput> JsonInput::members() const {
  if (!is_object()) fail("expected keys and values in { }");
  return children();
}

std::vector<JsonInput> JsonInput::items() const {
  if (!is_array()) fail("expected a list in [ ]");
  return children();
}

std::optional<JsonInput> JsonInput::find(std::string_view key) const {
  if (!is_object()) fail("expected keys and values in { }");
  const auto member = std::ranges::find(node_->children, folded(key), &Node::folded_key);
  if (member == node_->children.end() || (*member)->kind == Kind::Null) return std::nullopt;
  return JsonInput{document_, *member};
}

JsonInput JsonInput::at(std::string_view key) const {
  if (auto member = find(key)) return *std::move(member);
  fail(fmt::format("the key \"{}\" is missing", key));
}

void JsonInput::allow_only(std::span<const std::string_view> keys) const {
  for (const JsonInput& member : members()) {
    if (std::ranges::contains(keys, member.key())) continue;
    if (std::ranges::contains(keys, member.node_->folded_key, folded)) continue;
    member.fail("unknown key; " + alternatives(member.key(), keys));
  }
}

std::string JsonInput::text() const {
  if (is_object() || is_array() || is_null()) fail("expected a single value");
  const std::string& typed = node_->text;
  const std::size_t first = typed.find_first_not_of(' ');
  return first == std::string::npos ? "" : typed.substr(first, typed.find_last_not_of(' ') + 1 - first);
}

std::vector<std::string> JsonInput::texts() const {
  std::vector<std::string> result;
  for (const JsonInput& item : items()) result.push_back(item.text());
  return result;
}

bool JsonInput::boolean() const { return position_among(text(), names("false", "true", "no", "yes")) % 2 == 1; }
std::int64_t JsonInput::count(std::int64_t min, std::int64_t max) const {
  return parsed(*this, parse_count, text(), min, max);
}
double JsonInput::number(double min, double max) const { return parsed(*this, parse_decimal, text(), min, max); }
Percent JsonInput::percent(double min, double max) const { return {parsed(*this, parse_percent, text(), min, max)}; }

std::size_t JsonInput::position_among(std::string_view name, std::span<const std::string_view> choices) const {
  return parsed(*this, parse_position, name, choices);
}

}  // namespace shardwise
