#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ocr/area.h"
#include "ocr/screen_readings.h"

namespace shardwise::ocr::art {

// How a number is printed over art. In a form, '#' is the number, '*' any other number and 'w' a word.
struct LabelKind {
  std::array<std::string_view, 2> forms;
  int least = 0;
  int most = 0;
};

inline constexpr LabelKind kHeroLevel{{"w#", "#w"}, 1, 80};
inline constexpr LabelKind kBareHeroLevel{{"#"}, 1, 80};
inline constexpr LabelKind kShardsHeld{{"#/*"}, 0, 9999};
inline constexpr LabelKind kGearLevel{{"+#"}, 1, 100};
inline constexpr LabelKind kWidgetLevel{{"+#"}, 1, 10};
inline constexpr LabelKind kMasteryLevel{{"w#", "#w"}, 1, 20};

struct Label {
  std::optional<int> number;
  bool is_absent = false;  // surely nothing is printed there, which differs from an unreadable label
  bool is_likely = false;  // it has the right form, though it may be too unclear to take
  Area area;

  template <class Unit>
  Seen<Unit> as() const {
    return seen_or(number ? std::optional(Unit{*number}) : std::nullopt, BlankReason::Unclear,
                   box_of(grown(area, 0.1F)));
  }
  // The game prints nothing for a zero.
  template <class Unit>
  Seen<Unit> as_or_zero() const {
    return is_absent ? Seen<Unit>{Unit{0}, as<Unit>().box, true} : as<Unit>();
  }
};

inline bool may_lack_a_digit(const Label& label, const LabelKind& kind) {
  return label.number && *label.number * 10 <= kind.most;
}
inline bool is_lone_digit(const Label& label) { return label.number && *label.number < 10; }

// Reads the label in each of the frame's `places`. Whatever is read with certainty must agree.
Label read_label(const Picture& picture, const Frame& frame, std::span<const Area> places, const LabelKind& kind);
Label read_label(const Picture& picture, const Frame& frame, const Area& place, const LabelKind& kind);

// For a label that the game sets flush right. One that stops short of the end has lost its last digit to a cover.
Label checked_at_end(const Picture& picture, const Frame& frame, Label label, const LabelKind& kind);

// For a label that the game sets flush left. A lone digit that lies beyond `own_place` is the second of two.
Label checked_at_start(const Picture& picture, const Frame& frame, Label label, const Area& own_place,
                       const LabelKind& kind);

// For a centred label on a dark strip. A cover at its side can leave one digit of two, or a 3 of an 8.
Label checked_at_middle(const Picture& picture, const Frame& frame, Label label, const LabelKind& kind);

// The number in a line of glyphs, if the line is of this kind.
std::optional<int> number_in(std::string_view text, const LabelKind& kind);

}  // namespace shardwise::ocr::art
