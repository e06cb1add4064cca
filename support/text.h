#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "support/enums.h"

namespace shardwise {

// A name without its letter case, spaces and punctuation: "Long Fei", "long_fei" and "LongFei" fold alike.
std::string folded(std::string_view name);

// The candidate that `typed` is most likely a misspelling of, if any is close.
std::optional<std::string_view> nearest(std::string_view typed, std::span<const std::string_view> candidates);

// For a refusal: the nearest of the choices, or else all of them.
std::string alternatives(std::string_view typed, std::span<const std::string_view> choices);

// Which of the choices was typed, once folded. These throw InputError with the cause; the caller adds the place.
std::size_t parse_position(std::string_view text, std::span<const std::string_view> choices);
template <NamedEnum E>
E parse_choice(std::string_view text) {
  return static_cast<E>(parse_position(text, kNamesOf<E>));
}

// Numbers as people type them, in any locale. These throw InputError with the cause; the caller adds the place.
// A count: "95000", "95,000", "95 000", "1.234.567", "95000.0". "95.000" is ambiguous.
std::int64_t parse_count(std::string_view text, std::int64_t min, std::int64_t max);
// A decimal: "12.5", "12,5", "1,234.5". "1,234" is ambiguous.
double parse_decimal(std::string_view text, double min, double max);
// A decimal that may end in a percent sign.
double parse_percent(std::string_view text, double min, double max);

// 1234567 as "1,234,567".
std::string grouped(std::int64_t count);

std::string base64_of(std::string_view bytes);
// The same on every platform and in every release, so it may be stored. Not for secrets.
std::uint64_t hash_of(std::string_view bytes);

// Whether a JSON text may hold comments, which writing it again would lose.
bool has_comments(std::string_view text);

// Text from a user, without the control characters that a terminal would act on.
std::string printable(std::string_view text);
// The start of it, between quotation marks.
std::string in_quotes(std::string_view text);

}  // namespace shardwise
