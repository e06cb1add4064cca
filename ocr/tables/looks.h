#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/vocabulary.h"
#include "ocr/picture.h"

namespace shardwise::ocr {

// Small pictures that are told apart by comparison with known ones.
enum class LookKind { Troop, Numeral };
constexpr auto enum_names(LookKind /*tag*/) { return names("troop", "numeral"); }

// How much edge runs in each of a few directions in each cell of a coarse grid, as a row of unit length. It holds no
// colour and no pixel, and no picture can be rebuilt from it.
cv::Mat1f look_of(const Picture& picture, const cv::Rect2f& area);

// A look as data/tables/looks.json holds it: a character for each number.
std::string text_of_look(const cv::Mat1f& look);

struct TroopLook {
  TroopClass troop_class = TroopClass::Infantry;
  bool is_computers = false;  // a weapon, where a player's troop shows a head
};

// The known look that the area clearly has, if any.
std::optional<TroopLook> recognise_troop(const Picture& picture, const cv::Rect2f& area);
std::optional<int> recognise_tier(const Picture& picture, const cv::Rect2f& numeral);

}  // namespace shardwise::ocr
