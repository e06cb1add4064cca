#include "support/decimal.h"

#include <cmath>
#include <cstdlib>
#include <string>

namespace shardwise {

// The browser's standard library has no from_chars for double. The program never leaves the "C" locale.
std::optional<double> plain_decimal(std::string_view text) {
  if (text.empty() || text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string terminated(text);
  char* end = nullptr;
  const double value = std::strtod(terminated.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace shardwise
