#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "support/enums.h"
#include "support/percent.h"

namespace shardwise {

// A JSON value to be written, with keys in the order given. It knows counts and levels, and keeps the library's
// heavy header out of every other file.
class Json {
 public:
  using Member = std::pair<std::string_view, Json>;

  static Json object(std::initializer_list<Member> members = {});
  static Json array();
  template <class Range>
  static Json array(const Range& values) {
    return array(values, [](const auto& value) { return value; });
  }
  template <class Range, class Convert>
  static Json array(const Range& values, Convert convert) {
    Json result = array();
    for (const auto& value : values) result.push(convert(value));
    return result;
  }

  Json();  // null
  Json(bool value);
  Json(std::int64_t value);
  Json(std::uint64_t value);
  // Every other whole number, whatever its width on the platform.
  template <std::signed_integral Number>
  Json(Number value) : Json(static_cast<std::int64_t>(value)) {}
  template <std::unsigned_integral Number>
  Json(Number value) : Json(static_cast<std::uint64_t>(value)) {}
  Json(double value);
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(Percent percent) : Json(percent.points) {}
  template <class Unit>
    requires requires(Unit unit) { Unit::kMax + unit.value; }
  Json(Unit unit) : Json(unit.value) {}
  template <NamedEnum E>
  Json(E value) : Json(name_of(value)) {}
  template <class T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}
  template <NamedEnum E, class T>
  Json(const EnumArray<E, T>& values) : Json(object()) {
    for (const E key : kEvery<E>) set(name_of(key), values[key]);
  }

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  Json& set(std::string_view key, Json value);
  Json& push(Json value);
  // Sets every member of another object.
  Json& merge(const Json& other);

  // Bytes that are not UTF-8 become the replacement character.
  std::string line() const;
  std::string pretty() const;  // ends with a line break
  const nlohmann::ordered_json& value() const { return *value_; }

 private:
  std::unique_ptr<nlohmann::ordered_json> value_;
};

}  // namespace shardwise
