#pragma once

#include <optional>
#include <utility>
#include <variant>

#include "support/enums.h"

namespace shardwise::ocr {

// In the pixels of the picture that was read.
struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  auto operator<=>(const Box&) const = default;
};

// Why there is no value. Each has a sentence in report/data/sentences, under "reading.blank".
enum class BlankReason {
  NotShown,  // this screen has no such place, so nothing was lost
  Unclear,
  CutOff,
  Covered,
  UnknownHero,
  UnknownName,
  UnknownArt,
  UnknownClass,
  UnknownWording,
  TesseractMissing,
  TesseractDataMissing,
  // The value was read, but another part of the screen contradicts it.
  SharesDoNotAddUp,
  RowsDoNotAddUp,
  ColoursDisagree,
  LabelRepeated,
  ImpossibleGear,
  WidgetBonusesDisagree,
  // What happened to the whole picture, the worse first.
  Mirrored,
  Grey,
  HdrClipped,
  HdrWashed,
  ColourFilter,
  Slanted,
  Framed,
  Tinted,
  Stretched,
};
constexpr auto enum_names(BlankReason /*tag*/) {
  return names("not_shown", "unclear", "cut_off", "covered", "unknown_hero", "unknown_name", "unknown_art",
               "unknown_class", "unknown_wording", "tesseract_missing", "tesseract_data_missing",
               "shares_do_not_add_up", "rows_do_not_add_up", "colours_disagree", "label_repeated", "impossible_gear",
               "widget_bonuses_disagree", "mirrored", "grey", "hdr_clipped", "hdr_washed", "colour_filter", "slanted",
               "framed", "tinted", "stretched");
}

// A value or a reasoned blank, with the pixels that it came from. A forgotten one is "not shown", never zero.
template <class T>
struct Seen {
  std::variant<BlankReason, T> content = BlankReason::NotShown;
  Box box;                  // never holds a player's name or coordinates; may be empty for a blank
  bool is_implied = false;  // the game prints nothing for this zero, and the bare place was seen

  explicit operator bool() const { return std::holds_alternative<T>(content); }
  const T& operator*() const { return std::get<T>(content); }
  const T* operator->() const { return &**this; }
  std::optional<T> value() const { return *this ? std::optional(**this) : std::nullopt; }
  std::optional<BlankReason> blank() const {
    return *this ? std::nullopt : std::optional(std::get<BlankReason>(content));
  }

  bool is_shown() const { return blank() != BlankReason::NotShown; }
  // The screen has it, but it could not be read.
  bool is_lost() const { return !*this && is_shown(); }
  // Takes back a value. A blank keeps its first reason.
  void withdraw(BlankReason reason) {
    if (*this) *this = {reason, box};
  }
  bool operator==(const Seen&) const = default;
};

template <class T>
Seen<T> seen_or(std::optional<T> value, BlankReason otherwise, const Box& box) {
  if (value) return {std::move(*value), box};
  return {otherwise, box};
}

}  // namespace shardwise::ocr
