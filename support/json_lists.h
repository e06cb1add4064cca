#pragma once

#include <array>
#include <string>
#include <vector>

#include "support/json_input.h"

namespace shardwise {

template <class Read>
auto read_list(const JsonInput& list, Read read) {
  std::vector<decltype(read(list))> values;
  for (const JsonInput& item : list.items()) values.push_back(read(item));
  return values;
}

template <std::size_t N, class Read>
auto read_array(const JsonInput& list, Read read) {
  const std::vector<JsonInput> items = list.items();
  if (items.size() != N) list.fail("expected " + std::to_string(N) + " values");
  std::array<decltype(read(list)), N> values{};
  for (std::size_t i = 0; i < N; ++i) values[i] = read(items[i]);
  return values;
}

// Percentages by level or step, which never fall.
template <std::size_t N>
std::array<Percent, N> read_ladder(const JsonInput& list) {
  Percent previous;
  return read_array<N>(list, [&](const JsonInput& item) { return previous = item.percent(previous.points); });
}

}  // namespace shardwise
