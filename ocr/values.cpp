#include "ocr/values.h"

#include <fmt/core.h>

#include "ocr/members.h"
#include "support/text.h"

namespace shardwise::ocr {
namespace {

template <class T>
PlainValue plain(const T& value) {
  if constexpr (std::same_as<T, HeroId>) {
    return hero_of(value).key;
  } else if constexpr (NamedEnum<T>) {
    return std::string(name_of(value));
  } else if constexpr (std::same_as<T, Percent>) {
    return value.points;
  } else if constexpr (std::same_as<T, TroopRange>) {
    return value.least == value.most ? plain(value.least) : value;
  } else if constexpr (requires { value.value; }) {
    return plain(value.value);
  } else {
    return value;
  }
}

}  // namespace

std::vector<ListedValue> list_values(const SeenScreen& screen) {
  std::vector<ListedValue> values;
  for_each_keyed(screen, [&](const Key& key, const auto& seen) {
    if (seen) values.push_back({key.text, !key.is_labelled, {plain(*seen), seen.box, seen.is_implied}});
    if (seen.is_lost()) values.push_back({key.text, !key.is_labelled, {*seen.blank(), seen.box}});
  });
  return values;
}

std::string text_of(const PlainValue& value) {
  if (const auto* count = std::get_if<std::int64_t>(&value)) return grouped(*count);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "yes" : "no";
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
  if (const auto* range = std::get_if<TroopRange>(&value)) {
    return grouped(range->least.value) + "-" + grouped(range->most.value);
  }
  return std::get<std::string>(value);
}

void for_each_box(SeenScreen& screen, const std::function<void(Box&)>& visit) {
  for (Box& anchor : screen.anchors) visit(anchor);
  for_each_seen(screen, [&](auto& seen) {
    if (seen.box != Box{}) visit(seen.box);
  });
}

void withdraw_where(SeenScreen& screen, BlankReason reason, const std::function<bool(const Box&)>& is_doubted) {
  for_each_seen(screen, [&](auto& seen) {
    if (seen && seen.box != Box{} && is_doubted(seen.box)) seen.withdraw(reason);
  });
}

}  // namespace shardwise::ocr
