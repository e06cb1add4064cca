#pragma once

#include <optional>
#include <string_view>

namespace shardwise {

// The value of a text that is one finite number as programs write it, and nothing else: "-12.5", "3e4".
std::optional<double> plain_decimal(std::string_view text);

}  // namespace shardwise
