#include "ocr/tables/figures.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "game/units.h"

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

std::int64_t number_of(std::string_view digits) {
  std::int64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

std::optional<double> decimal_of(std::string_view text, std::size_t most_places) {
  const std::size_t point = text.rfind('.');
  if (point == std::string::npos) return std::nullopt;
  const std::optional<std::string> whole = ungrouped(text.substr(0, point));
  const std::string_view places = text.substr(point + 1);
  if (!whole || whole->size() > kMostPercentDigits || !is_digits(places) || places.size() > most_places)
    return std::nullopt;
  return static_cast<double>(number_of(*whole + std::string(places))) / std::pow(10.0, places.size());
}

std::size_t digits_in(std::string_view text) {
  return std::ranges::count_if(text, [](char symbol) { return kDigits.contains(symbol); });
}

struct Percentage {
  std::string_view digits;
  std::optional<char> sign;
};

// Takes one of the marks off either end of a text.
std::optional<char> take_mark(std::string_view& text, std::string_view marks) {
  for (const char mark : marks) {
    if (!text.starts_with(mark) && !text.ends_with(mark)) continue;
    text = text.substr(text.starts_with(mark) ? 1 : 0, text.size() - 1);
    return mark;
  }
  return std::nullopt;
}

std::optional<Percentage> percentage_in(std::string_view text) {
  std::optional<char> sign = take_mark(text, "+-");
  if (!take_mark(text, "%")) return std::nullopt;
  if (!sign) sign = take_mark(text, "+-");
  return Percentage{text, sign};
}

// A badge is alike on both sides of its digit, unless a touch dot lies on one, which can make an 8 of a 3.
bool is_symmetrical_around(const Page& page, const Area& digit) {
  constexpr double kMostUnlike = 80;
  const auto beside = [&](float left) { return page.colour_of(part_of(digit, {left, 0, 0.4F, 1})); };
  return cv::norm(beside(-0.4F) - beside(1), cv::NORM_INF) < kMostUnlike;
}

}  // namespace

std::optional<Troops> as_count(std::string_view text) {
  const std::optional<std::string> digits = ungrouped(text);
  return digits ? std::optional(Troops{number_of(*digits)}) : std::nullopt;
}

std::optional<Percent> as_percent(std::string_view text) {
  const std::optional<Percentage> parts = percentage_in(text);
  if (!parts || parts->sign) return std::nullopt;
  if (parts->digits == "0" || parts->digits == "100") return Percent{static_cast<double>(number_of(parts->digits))};
  const std::optional<double> points = decimal_of(parts->digits, 2);
  return points ? std::optional(Percent{*points}) : std::nullopt;
}

std::optional<Percent> as_signed_percent(std::string_view text) {
  const std::optional<Percentage> parts = percentage_in(text);
  const std::optional<double> size = parts && parts->sign ? decimal_of(parts->digits, 2) : std::nullopt;
  if (!size) return std::nullopt;
  return Percent{parts->sign == '-' ? 0 - *size : *size};  // a subtraction, so that -0.0% is plain zero
}

std::optional<TroopRange> as_range(std::string_view text, std::int64_t multiple) {
  // One decimal is shown, and a 0 there may be left out.
  const std::optional<Troops> whole = as_count(text);
  const std::optional<double> shown = whole ? static_cast<double>(whole->value) : decimal_of(text, 1);
  if (!shown || *shown < 1 || *shown * static_cast<double>(multiple) > Troops::kMax) return std::nullopt;
  const std::int64_t step = multiple / 10;
  const Troops least{std::llround(*shown * 10) * step};
  return TroopRange{least, least + Troops{step - 1}};
}

std::optional<Tier> as_tier(std::string_view text) {
  // Some languages put the word for "level" after the figure.
  if (!text.starts_with(kWord) && !text.ends_with(kWord)) return std::nullopt;
  const std::optional<double> tier = decimal_of(text.substr(text.starts_with(kWord) ? 1 : 0, text.size() - 1), 1);
  return tier && *tier >= 1 && *tier <= Tier::kMax ? std::optional(Tier{*tier}) : std::nullopt;
}

bool resembles_percent(std::string_view text) { return percentage_in(text) && digits_in(text) > 0; }

bool resembles_signed_percent(std::string_view text) { return resembles_percent(text) && percentage_in(text)->sign; }

bool resembles_count(std::string_view text) {
  return digits_in(text) > 0 && digits_in(text) + std::ranges::count(text, '.') == text.size();
}

Figure read_figure(const Picture& picture, const Area& line, Lettering lettering) {
  const Box box = box_of(centred_at(centre_of(line), line.size() + cv::Size2f(0.6F, 0.6F) * line.height));
  if (!contains(picture, line)) return {{BlankReason::CutOff, box}};
  const GlyphLine read = read_glyphs(picture, line, lettering);
  return {seen_or(read.certain ? std::optional(read.text) : std::nullopt, BlankReason::Unclear, box)};
}

bool stands_clear(const Page& page, const Phrase& phrase) {
  const float margin = 0.8F * phrase.height();  // more than a comma and a space
  return phrase.left() > margin && phrase.right() + margin < static_cast<float>(page.picture().cols);
}

bool has_full_height(const Phrase& phrase, float digit_height) {
  constexpr float kLeastShare = 0.8F;
  return phrase.height() >= kLeastShare * digit_height;
}

Figure read_figure(const Page& page, const Phrase& phrase, float digit_height, Margins margins) {
  if (!has_full_height(phrase, digit_height)) return {{BlankReason::CutOff, box_of(phrase.ink)}};
  const Area line = centred_at(phrase.centre(), {phrase.line.width, digit_height});
  Figure figure = read_figure(page.picture(), line, Lettering::Plain);
  if (figure.blank() != BlankReason::CutOff && is_covered(page.picture(), line, margins)) {
    figure.content = BlankReason::Covered;
  }
  return figure;
}

Seen<Troops> read_whole_count(const Page& page, const Phrase& phrase, float digit_height, Margins margins) {
  if (!stands_clear(page, phrase)) return {BlankReason::CutOff, box_of(phrase.ink)};
  return read_figure(page, phrase, digit_height, margins).as(as_count);
}

Figure read_figure_in(const Page& page, const Area& window, float digit_height, Margins margins) {
  constexpr float kSmallestSurelyFound = 12;  // pixels
  if (const std::optional<Phrase> phrase = page.phrase_in(window)) {
    if (!stands_clear(page, *phrase)) return {{BlankReason::CutOff, box_of(phrase->ink)}};
    return read_figure(page, *phrase, digit_height, margins);
  }
  // No box: what lies there instead could be anything, a player's name included.
  if (!contains(page.picture(), window)) return {{BlankReason::CutOff}};
  return {{digit_height < kSmallestSurelyFound ? BlankReason::Unclear : BlankReason::Covered}};
}

bool is_like(const cv::Vec3f& colour, const cv::Vec3f& ground) {
  constexpr double kLeastDifference = 32;
  return cv::norm(colour - ground, cv::NORM_INF) < kLeastDifference;
}

Seen<Truegold> read_truegold(const Page& page, const Frame& troop, const TruegoldLayout& layout,
                             const cv::Vec3f& ground) {
  const Area line = troop[layout.digit];
  const Box box = box_of(centred_at(centre_of(line), line.size() * 2.6F));
  if (!contains(page.picture(), line)) return {BlankReason::CutOff, box};

  const bool is_page_above = is_like(page.colour_of(troop[layout.overhang]), ground);
  const GlyphLine read = read_glyphs(page.picture(), line, Lettering::Outlined);
  const std::int64_t level = is_digits(read.text) ? number_of(read.text) : 0;
  if (level >= 1 && level <= kHighestBadge) {
    if (!is_symmetrical_around(page, line)) return {BlankReason::Covered, box};
    if (read.certain && !is_page_above) return {Truegold{static_cast<int>(level)}, box};
  } else if (is_page_above) {
    // Something pale over a badge looks like bare page too, but not for far around, or the troop's picture is gone.
    const auto is_other_than_page = [&](const Area& part) {
      const Area in_view = troop[part] & Area({}, cv::Size2f(page.picture().size()));
      return !in_view.empty() && !is_bare(page.picture(), in_view, ground);
    };
    const auto is_hidden = [&](const Area& part) { return is_like(page.colour_of(troop[part]), ground); };
    if (std::ranges::any_of(layout.page, is_other_than_page) || std::ranges::any_of(layout.troop, is_hidden))
      return {BlankReason::Covered, box};
    return {Truegold{0}, box};
  }
  return {BlankReason::Unclear, box};
}

Seen<Percent> checked_bonus(Seen<Percent> bonus) {
  constexpr Percent kLowest{-50};
  if (bonus && *bonus < kLowest) bonus.withdraw(BlankReason::Covered);
  return bonus;
}

Seen<Percent> checked_special(Seen<Percent> bonus, SpecialKind kind) {
  const bool may_be_negative =
      kind == SpecialKind::EnemySquads || kind == SpecialKind::EnemyPet || kind == SpecialKind::Appointment;
  if (bonus && *bonus < Percent{} && !may_be_negative) bonus.withdraw(BlankReason::Covered);
  return bonus;
}

void check_shares(std::span<Seen<Percent>* const> shares) {
  constexpr double kMostLost = 0.035;
  double sum = 0;
  for (const Seen<Percent>* share : shares) sum += *share ? (*share)->points : 0;
  const bool complete = std::ranges::none_of(shares, &Seen<Percent>::is_lost);
  if (sum <= 100 + kMostLost && (!complete || sum >= 100 - kMostLost)) return;
  for (Seen<Percent>* share : shares) share->withdraw(BlankReason::SharesDoNotAddUp);
}

}  // namespace shardwise::ocr
