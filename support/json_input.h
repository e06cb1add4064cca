#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/enums.h"
#include "support/percent.h"

namespace shardwise {

inline constexpr int kMaxJsonDepth = 32;

// A value in a JSON file as people type them. Keys and names match in any letter case, numbers may be quoted,
// grouped or end in a percent sign, and null counts as absent. Every refusal is an InputError that reads
// "file: key.path: cause".
class JsonInput {
 public:
  struct Node;
  struct Document;

  static JsonInput parse(std::string_view text, std::string file_name);

  // Objects.
  JsonInput at(std::string_view key) const;
  std::optional<JsonInput> find(std::string_view key) const;
  std::vector<JsonInput> members() const;
  // Refuses any other key, so that a misspelt one is never ignored.
  void allow_only(std::span<const std::string_view> keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const { allow_only({keys.begin(), keys.size()}); }
  // The key of a member, as it was typed.
  const std::string& key() const;

  std::vector<JsonInput> items() const;

  bool is_object() const;
  bool is_array() const;
  bool is_string() const;
  bool is_null() const;

  // A string without the spaces around it, or a number or boolean as it was typed.
  std::string text() const;
  std::vector<std::string> texts() const;
  bool boolean() const;
  std::int64_t count(std::int64_t min, std::int64_t max) const;
  int integer(int min, int max) const { return static_cast<int>(count(min, max)); }
  double number(double min = -1e15, double max = 1e15) const;
  Percent percent(double min = -99.99, double max = 100'000) const;

  // A StarStep, Level or Count, from `min` to its maximum.
  template <class Unit>
  Unit as(int min = 0) const {
    return Unit{static_cast<decltype(Unit::value)>(count(min, Unit::kMax))};
  }
  template <NamedEnum E>
  E choice() const {
    return static_cast<E>(position_among(text(), kNamesOf<E>));
  }
  template <NamedEnum E>
  E key_choice() const {
    return static_cast<E>(position_among(key(), kNamesOf<E>));
  }

  [[noreturn]] void fail(std::string_view cause) const;
  // "file: key.path"
  std::string place() const;

 private:
  JsonInput(std::shared_ptr<const Document> document, const Node* node) : document_(std::move(document)), node_(node) {}
  std::size_t position_among(std::string_view name, std::span<const std::string_view> choices) const;
  std::vector<JsonInput> children() const;

  std::shared_ptr<const Document> document_;
  const Node* node_;
};

}  // namespace shardwise
