#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#define XXH_INLINE_ALL
#include <xxhash.h>
extern "C" {
#include <b64/cencode.h>
}

#include "support/decimal.h"
#include "support/input_error.h"

namespace shardwise {
namespace {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char from : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + (from == b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
    }
  }
  return row.back();
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// One to three digits, then groups of three behind one and the same mark.
bool is_grouped(std::string_view whole) {
  const std::size_t lead = whole.find_first_not_of("0123456789");
  if (lead == 0 || lead > 3 || whole[0] == '0' || (whole.size() - lead) % 4 != 0) return false;
  if (!std::string_view(",. '").contains(whole[lead])) return false;
  for (std::size_t i = lead; i < whole.size(); ++i) {
    if ((i - lead) % 4 == 0 ? whole[i] != whole[lead] : !is_digit(whole[i])) return false;
  }
  return true;
}

enum class Kind { Count, Decimal, Percentage };

// Rewrites "1.234,5" as "1234.5". One mark before three digits is settled by what is being counted.
std::string without_grouping(std::string digits, Kind kind, std::string_view typed) {
  const auto drop_marks = [](std::string whole) {
    std::erase_if(whole, [](char c) { return !is_digit(c); });
    return whole;
  };
  if (is_grouped(digits)) {
    const char lone_mark = digits.size() <= 7 ? digits[digits.size() - 4] : '\0';
    if (lone_mark == (kind == Kind::Count ? '.' : ',')) {
      std::string as_decimal = digits;
      replace_all(as_decimal, ",", ".");
      throw InputError(fmt::format("\"{}\" could mean {} or the decimal {}; write it without a thousands separator",
                                   typed, drop_marks(digits), as_decimal));
    }
    return lone_mark == '.' ? digits : drop_marks(digits);
  }
  const std::size_t point = digits.find_last_of(".,");
  if (point == std::string::npos) return digits;
  const std::string whole = digits.substr(0, point);
  const bool has_groups = is_grouped(whole) && !whole.contains(digits[point]);
  return (has_groups ? drop_marks(whole) : whole) + "." + digits.substr(point + 1);
}

double parse_number(std::string_view text, Kind kind, double min, double max) {
  constexpr std::size_t kLongest = 64;
  const std::string typed = printable(text.substr(0, kLongest));
  std::string plain(text.substr(0, kLongest));
  for (const char* space : {"\u00a0", "\u202f", "\u2009"}) replace_all(plain, space, " ");
  replace_all(plain, "\u2212", "-");
  replace_all(plain, "\u2019", "'");

  std::string_view rest = trimmed(plain);
  if (kind == Kind::Percentage && rest.ends_with('%')) rest = trimmed(rest.substr(0, rest.size() - 1));
  const bool negative = rest.starts_with('-');
  if (negative || rest.starts_with('+')) rest.remove_prefix(1);

  const std::string digits = without_grouping(std::string(rest), kind, typed);
  const std::optional<double> size = plain_decimal(digits);
  if (!size || digits.starts_with('-') || text.size() > kLongest) {
    throw InputError(fmt::format("\"{}\" is not a number", typed));
  }
  const double value = negative && *size != 0 ? -*size : *size;
  if (kind == Kind::Count && value != std::floor(value)) {
    throw InputError(fmt::format("{} is not a whole number", typed));
  }
  if (value < min || value > max) throw InputError(fmt::format("{} is out of range ({} to {})", typed, min, max));
  return value;
}

}  // namespace

std::string folded(std::string_view name) {
  std::string spaced(name);
  replace_all(spaced, "\u00a0", " ");
  std::string result;
  for (const char c : spaced) {
    if (c >= 'A' && c <= 'Z') {
      result += static_cast<char>(c - 'A' + 'a');
    } else if (!std::string_view(" \t_-&'").contains(c)) {
      result += c;
    }
  }
  return result;
}

std::optional<std::string_view> nearest(std::string_view typed, std::span<const std::string_view> candidates) {
  constexpr std::size_t kLongestName = 64;
  const std::string wanted = folded(typed.substr(0, kLongestName));
  std::optional<std::string_view> best;
  std::size_t best_distance = std::max<std::size_t>(2, wanted.size() / 2) + 1;
  for (const std::string_view candidate : candidates) {
    const std::size_t distance = edit_distance(wanted, folded(candidate));
    if (distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::string alternatives(std::string_view typed, std::span<const std::string_view> choices) {
  if (const auto guess = nearest(typed, choices)) return fmt::format("did you mean \"{}\"?", *guess);
  return fmt::format("expected one of: {}", fmt::join(choices, ", "));
}

std::size_t parse_position(std::string_view text, std::span<const std::string_view> choices) {
  const auto match = std::ranges::find(choices, folded(text), folded);
  if (match == choices.end()) throw InputError(in_quotes(text) + " is not known; " + alternatives(text, choices));
  return match - choices.begin();
}

std::int64_t parse_count(std::string_view text, std::int64_t min, std::int64_t max) {
  // Beyond this a double no longer holds every whole number.
  constexpr std::int64_t kExact = (std::int64_t{1} << 53) - 1;
  return std::llround(parse_number(text, Kind::Count, static_cast<double>(std::max(min, -kExact)),
                                   static_cast<double>(std::min(max, kExact))));
}

double parse_decimal(std::string_view text, double min, double max) {
  return parse_number(text, Kind::Decimal, min, max);
}

double parse_percent(std::string_view text, double min, double max) {
  return parse_number(text, Kind::Percentage, min, max);
}

std::string grouped(std::int64_t count) {
  std::string text = std::to_string(count);
  const std::size_t sign = count < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string base64_of(std::string_view bytes) {
  std::string text(2 * bytes.size() + 8, ' ');
  base64_encodestate state;
  base64_init_encodestate(&state);
  const int body = base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
  text.resize(body + base64_encode_blockend(&text[body], &state));
  std::erase(text, '\n');
  return text;
}

std::uint64_t hash_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

bool has_comments(std::string_view text) { return text.contains("//") || text.contains("/*"); }

std::string printable(std::string_view text) {
  std::string result(text);
  std::ranges::replace_if(result, [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  return fmt::format("\"{}\"", printable(text.substr(0, kLongest)));
}

}  // namespace shardwise
