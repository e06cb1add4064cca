#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace shardwise {

// An enum gets names by declaring, beside it, `constexpr auto enum_names(E) { return names("first", "second"); }`.
// The names are the ones used in files and in JSON output.
template <class... Texts>
constexpr auto names(Texts... texts) {
  return std::array<std::string_view, sizeof...(Texts)>{texts...};
}

template <class E>
concept NamedEnum = requires { enum_names(E{}); };

template <NamedEnum E>
inline constexpr auto kNamesOf = enum_names(E{});

template <NamedEnum E>
inline constexpr std::size_t kCountOf = kNamesOf<E>.size();

template <NamedEnum E>
constexpr std::size_t index_of(E value) {
  return static_cast<std::size_t>(value);
}

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
  return kNamesOf<E>[index_of(value)];
}

// Every value, in order: `for (const Stat stat : kEvery<Stat>)`.
template <NamedEnum E>
inline constexpr auto kEvery = [] {
  std::array<E, kCountOf<E>> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
  return values;
}();

template <NamedEnum E>
constexpr std::optional<E> enum_named(std::string_view name) {
  for (const E value : kEvery<E>) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

// One value for each member of an enum.
template <NamedEnum E, class T>
struct EnumArray {
  std::array<T, kCountOf<E>> values{};

  constexpr auto& operator[](this auto&& self, E key) { return self.values[index_of(key)]; }
  constexpr auto begin(this auto&& self) { return self.values.begin(); }
  constexpr auto end(this auto&& self) { return self.values.end(); }
  constexpr bool operator==(const EnumArray& other) const { return values == other.values; }
};

}  // namespace shardwise
