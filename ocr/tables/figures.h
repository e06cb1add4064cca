#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ocr/tables/layout.h"
#include "ocr/tables/page.h"

namespace shardwise::ocr {

// The shapes of the game's figures, in the spelling of glyphs.h. Each refuses any text that the game would not print,
// which is what catches a lost digit or point.
using Grammar = std::optional<Value> (*)(std::string_view);
std::optional<Value> as_count(std::string_view text);           // 367.829 or 367829
std::optional<Value> as_signed_percent(std::string_view text);  // +559.8% or -3.50%
std::optional<Value> as_percent(std::string_view text);         // 45.89%, 38.1% or 0%
std::optional<Value> as_tier(std::string_view text);            // w10.4

// Loose tests of a glimpse, which even a ruined capture passes.
bool resembles_percent(std::string_view text);
bool resembles_signed_percent(std::string_view text);
bool resembles_count(std::string_view text);

Field read_figure(std::string key, const Picture& picture, const cv::Rect2f& line, Lettering lettering,
                  Grammar grammar);

// Plain text that should have digits of the given height. A row that is partly scrolled away has not.
Field read_figure(std::string key, const Page& page, const Phrase& phrase, float digit_height, Grammar grammar);
Field read_figure_in(std::string key, const Page& page, const cv::Rect2f& window, float digit_height, Grammar grammar);
// A count has no sign or unit to show that it is whole, so it must stand clear of the picture's sides.
Field read_whole_count(std::string key, const Page& page, const Phrase& phrase, float digit_height);
bool stands_clear(const Page& page, const Phrase& phrase);
bool has_full_height(const Phrase& phrase, float digit_height);

// The digit on a troop's Truegold badge, or 0 where the page shows that there is no badge. The layout has the regions
// "truegold" and "overhang", where a badge sticks out over the page.
Field read_truegold(std::string key, const Page& page, const Placed& troop, const cv::Vec3f& ground);

bool is_like(const cv::Vec3f& colour, const cv::Vec3f& ground);

// Takes back a value that another part of the screen contradicts.
void withdraw(Field& field, std::string detail);

// Shares are cut, not rounded, so together they fall a little short of 100%. Withdraws all if they do not.
void check_shares(const std::vector<Field*>& shares);

// Adds a field whose key came from a label. Two rows with one label and different values cancel each other.
void add_labelled(std::vector<Field>& fields, Field field);

}  // namespace shardwise::ocr
