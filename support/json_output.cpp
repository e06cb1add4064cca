#include "support/json_output.h"

#include <nlohmann/json.hpp>

namespace shardwise {

using Value = nlohmann::ordered_json;

Json::Json() : value_(std::make_unique<Value>()) {}
Json::Json(bool value) : value_(std::make_unique<Value>(value)) {}
Json::Json(std::int64_t value) : value_(std::make_unique<Value>(value)) {}
Json::Json(std::uint64_t value) : value_(std::make_unique<Value>(value)) {}
Json::Json(double value) : value_(std::make_unique<Value>(value)) {}
Json::Json(std::string_view text) : value_(std::make_unique<Value>(text)) {}
Json::Json(const Json& other) : value_(std::make_unique<Value>(*other.value_)) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
  value_.swap(other.value_);
  return *this;
}

Json Json::object(std::initializer_list<Member> members) {
  Json result;
  *result.value_ = Value::object();
  for (const auto& [key, value] : members) result.set(key, value);
  return result;
}

Json Json::array() {
  Json result;
  *result.value_ = Value::array();
  return result;
}

Json& Json::set(std::string_view key, Json value) {
  (*value_)[std::string(key)] = std::move(*value.value_);
  return *this;
}

Json& Json::push(Json value) {
  value_->push_back(std::move(*value.value_));
  return *this;
}

Json& Json::merge(const Json& other) {
  value_->update(*other.value_);
  return *this;
}

std::string Json::line() const { return value_->dump(-1, ' ', false, Value::error_handler_t::replace); }
std::string Json::pretty() const { return value_->dump(1, ' ', false, Value::error_handler_t::replace) + "\n"; }

}  // namespace shardwise
