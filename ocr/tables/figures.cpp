#include "ocr/tables/figures.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "game/units.h"
#include "support/decimal.h"

namespace shardwise::ocr {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kMostDigits = 10;
constexpr std::size_t kMostPercentDigits = 5;
constexpr int kHighestBadge = 10;  // in the sister game

bool is_digits(std::string_view text) { return !text.empty() && text.find_first_not_of(kDigits) == std::string::npos; }

// The digits of a whole number, which is either not grouped or grouped in threes throughout.
std::optional<std::string> ungrouped(std::string_view text) {
  std::string digits(text);
  const bool has_marks = std::erase(digits, '.') > 0;
  if (!is_digits(digits) || digits.size() > kMostDigits || text[0] == '.') return std::nullopt;
  if (digits.size() > 1 && digits[0] == '0') return std::nullopt;
  for (std::size_t from_end = 1; has_marks && from_end <= text.size(); ++from_end) {
    if ((text[text.size() - from_end] == '.') != (from_end % 4 == 0)) return std::nullopt;
  }
  return digits;
}

template <class Number>
Number parsed(std::string_view text) {
  Number number{};
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::optional<double> decimal_of(std::string_view text, std::size_t most_places) {
  const std::size_t point = text.rfind('.');
  if (point == std::string::npos) return std::nullopt;
  const std::optional<std::string> whole = ungrouped(text.substr(0, point));
  const std::string_view places = text.substr(point + 1);
  if (!whole || whole->size() > kMostPercentDigits || !is_digits(places) || places.size() > most_places)
    return std::nullopt;
  return plain_decimal(fmt::format("{}.{}", *whole, places));
}

std::size_t digits_in(std::string_view text) {
  return std::ranges::count_if(text, [](char symbol) { return kDigits.find(symbol) != std::string::npos; });
}

}  // namespace

std::optional<Value> as_count(std::string_view text) {
  const std::optional<std::string> digits = ungrouped(text);
  return digits ? std::optional<Value>(parsed<std::int64_t>(*digits)) : std::nullopt;
}

std::optional<Value> as_percent(std::string_view text) {
  if (text == "0%" || text == "100%") return text == "0%" ? 0.0 : 100.0;
  if (!text.ends_with('%')) return std::nullopt;
  return decimal_of(text.substr(0, text.size() - 1), 2);
}

std::optional<Value> as_signed_percent(std::string_view text) {
  if (!(text.starts_with('+') || text.starts_with('-')) || !text.ends_with('%')) return std::nullopt;
  const std::optional<double> size = decimal_of(text.substr(1, text.size() - 2), 2);
  if (!size) return std::nullopt;
  return text[0] == '-' ? 0 - *size : *size;  // a subtraction, so that -0.0% is plain zero
}

std::optional<Value> as_tier(std::string_view text) {
  // Some languages put the word for "level" after the figure.
  if (!text.starts_with(kWord) && !text.ends_with(kWord)) return std::nullopt;
  const std::optional<double> tier = decimal_of(text.substr(text.starts_with(kWord) ? 1 : 0, text.size() - 1), 1);
  return tier && *tier >= 1 && *tier <= Tier::kMax ? tier : std::nullopt;
}

bool resembles_percent(std::string_view text) { return text.ends_with('%') && digits_in(text) > 0; }

bool resembles_signed_percent(std::string_view text) {
  return resembles_percent(text) && (text[0] == '+' || text[0] == '-');
}

bool resembles_count(std::string_view text) {
  return digits_in(text) > 0 && digits_in(text) + std::ranges::count(text, '.') == text.size();
}

Field read_figure(std::string key, const Picture& picture, const cv::Rect2f& line, Lettering lettering,
                  Grammar grammar) {
  const Box box = box_of(centred_at(centre_of(line), line.size() + cv::Size2f(0.6F, 0.6F) * line.height));
  if (!contains(picture, line)) return {std::move(key), Blank{BlankReason::CutOff}, box};
  const GlyphLine read = read_glyphs(picture, line, lettering);
  const std::optional<Value> value = read.certain ? grammar(read.text) : std::nullopt;
  return {std::move(key), value ? Outcome(*value) : Blank{BlankReason::Unclear}, box};
}

bool stands_clear(const Page& page, const Phrase& phrase) {
  const float margin = 0.8F * phrase.height();  // more than a comma and a space
  return phrase.left() > margin && phrase.right() + margin < static_cast<float>(page.picture().cols);
}

bool has_full_height(const Phrase& phrase, float digit_height) {
  constexpr float kLeastShare = 0.8F;
  return phrase.height() >= kLeastShare * digit_height;
}

Field read_figure(std::string key, const Page& page, const Phrase& phrase, float digit_height, Grammar grammar) {
  if (!has_full_height(phrase, digit_height)) return {std::move(key), Blank{BlankReason::CutOff}, box_of(phrase.ink)};
  const cv::Rect2f line = centred_at(phrase.centre(), {phrase.line.width, digit_height});
  return read_figure(std::move(key), page.picture(), line, Lettering::Plain, grammar);
}

Field read_whole_count(std::string key, const Page& page, const Phrase& phrase, float digit_height) {
  if (!stands_clear(page, phrase)) {
    return {std::move(key), Blank{BlankReason::CutOff}, box_of(phrase.ink)};
  }
  return read_figure(std::move(key), page, phrase, digit_height, as_count);
}

Field read_figure_in(std::string key, const Page& page, const cv::Rect2f& window, float digit_height, Grammar grammar) {
  if (const std::optional<Phrase> phrase = page.phrase_in(window)) {
    return read_figure(std::move(key), page, *phrase, digit_height, grammar);
  }
  // No box: what lies there instead could be anything, a player's name included.
  return {std::move(key), Blank{contains(page.picture(), window) ? BlankReason::Unclear : BlankReason::CutOff}};
}

bool is_like(const cv::Vec3f& colour, const cv::Vec3f& ground) {
  constexpr double kLeastDifference = 32;
  return cv::norm(colour - ground, cv::NORM_INF) < kLeastDifference;
}

Field read_truegold(std::string key, const Page& page, const Placed& troop, const cv::Vec3f& ground) {
  const cv::Rect2f line = troop["truegold"];
  Field field{std::move(key), Blank{BlankReason::CutOff}, box_of(centred_at(centre_of(line), line.size() * 2.6F))};
  if (!contains(page.picture(), line)) return field;

  const bool overhang_seen = contains(page.picture(), troop["overhang"]);
  const bool bare = overhang_seen && is_like(page.colour_of(troop["overhang"]), ground);
  const GlyphLine read = read_glyphs(page.picture(), line, Lettering::Outlined);
  const std::int64_t level = is_digits(read.text) ? parsed<std::int64_t>(read.text) : 0;
  field.outcome = Blank{BlankReason::Unclear};
  if (level >= 1 && level <= kHighestBadge) {
    if (read.certain && !bare) field.outcome = level;
  } else if (bare || (!overhang_seen && read.certain && read.text.empty())) {
    field.outcome = std::int64_t{0};
  }
  return field;
}

void withdraw(Field& field, std::string detail) {
  if (field.value() != nullptr) field.outcome = Blank{BlankReason::RowsDoNotAddUp, std::move(detail)};
}

void check_shares(const std::vector<Field*>& shares) {
  constexpr double kMostLost = 0.035;
  double sum = 0;
  for (const Field* share : shares) sum += share->number().value_or(0);
  const bool complete = std::ranges::all_of(shares, [](const Field* share) { return share->value() != nullptr; });
  if (sum <= 100 + kMostLost && (!complete || sum >= 100 - kMostLost)) return;
  for (Field* share : shares) withdraw(*share, fmt::format("the shares sum to {:.2f}%", sum));
}

void add_labelled(std::vector<Field>& fields, Field field) {
  const auto earlier = std::ranges::find(fields, field.key, &Field::key);
  if (earlier == fields.end()) return fields.push_back(std::move(field));
  if (earlier->number() != field.number()) withdraw(*earlier, "two rows have this label");
}

}  // namespace shardwise::ocr
