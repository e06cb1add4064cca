#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ocr/layouts.h"
#include "ocr/tables/covers.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

// The shapes of the game's figures, in the spelling of glyphs.h. Each refuses any text that the game would not print,
// which is what catches a lost digit or point. The signs of a percentage may stand on either side, as in %45,89.
std::optional<Troops> as_count(std::string_view text);            // 367.829 or 367829
std::optional<Percent> as_signed_percent(std::string_view text);  // +559.8% or -3.50%
std::optional<Percent> as_percent(std::string_view text);         // 45.89%, 38.1% or 0%
std::optional<Tier> as_tier(std::string_view text);               // w10.4

// A count that may be cut short: "1.1" and a multiple of a million.
std::optional<TroopRange> as_range(std::string_view text, std::int64_t multiple);

// Loose tests of a glimpse, which even a ruined capture passes.
bool resembles_percent(std::string_view text);
bool resembles_signed_percent(std::string_view text);
bool resembles_count(std::string_view text);

// Glyphs that were read with certainty.
struct Figure : Seen<std::string> {
  template <class T>
  Seen<T> as(std::optional<T> (*shape)(std::string_view)) const {
    return seen_or(*this ? shape(**this) : std::nullopt, blank().value_or(BlankReason::Unclear), box);
  }
};

Figure read_figure(const Picture& picture, const Area& line, Lettering lettering);

// Plain text that should have digits of the given height. A row that is partly scrolled away has not.
Figure read_figure(const Page& page, const Phrase& phrase, float digit_height, Margins margins = Margins::AllRound);
Figure read_figure_in(const Page& page, const Area& window, float digit_height, Margins margins = Margins::AllRound);
// A count has no sign or unit to show that it is whole, so it must stand clear of the picture's sides.
Seen<Troops> read_whole_count(const Page& page, const Phrase& phrase, float digit_height,
                              Margins margins = Margins::AllRound);
bool stands_clear(const Page& page, const Phrase& phrase);
bool has_full_height(const Phrase& phrase, float digit_height);

// The digit on a troop's Truegold badge, or 0 where the page shows that there is no badge.
Seen<Truegold> read_truegold(const Page& page, const Frame& troop, const TruegoldLayout& layout,
                             const cv::Vec3f& ground);

bool is_like(const cv::Vec3f& colour, const cv::Vec3f& ground);

// A plus that has lost its upright reads as a minus. No bonus is cut by more than all the penalties together.
Seen<Percent> checked_bonus(Seen<Percent> bonus);
// Only a penalty is negative, and a prisoner's appointment.
Seen<Percent> checked_special(Seen<Percent> bonus, SpecialKind kind);

// Shares are cut, not rounded, so together they fall a little short of 100%. Withdraws all if they do not.
void check_shares(std::span<Seen<Percent>* const> shares);

// Fills the place that a label named. Two rows with one label and different values cancel each other.
template <class T>
void set_labelled(Seen<T>& place, const Seen<T>& row) {
  if (!place.is_shown()) place = row;
  if (place.value() != row.value()) place.withdraw(BlankReason::LabelRepeated);
}

}  // namespace shardwise::ocr
