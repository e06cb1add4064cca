#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <vector>

#include "ocr/picture.h"
#include "ocr/reading.h"

namespace shardwise::ocr {

// A part of the picture, with the worst that has been found wrong with it.
struct View {
  Picture picture;
  std::optional<BlankReason> flaw;

  // BlankReason lists the worse flaws first.
  View with(const Picture& changed, std::optional<BlankReason> also) const {
    return {changed, flaw && also ? std::min(flaw, also) : flaw ? flaw : also};
  }
};

struct ReadPage {
  Picture picture;
  std::vector<SeenScreen> screens;
};

// What one way of undoing a picture let the readers see.
struct Attempt {
  std::vector<ReadPage> pages;  // each with a screen
  std::optional<BlankReason> doubt;
  int values = 0;
  int unclear = 0;

  bool is_settled() const { return !pages.empty() || doubt == BlankReason::Mirrored; }
  // So little is lost that no other way need be tried.
  bool is_good() const { return values > 0 && 10 * unclear <= values; }
  Screen kind() const { return pages.empty() ? Screen::Other : pages[0].screens[0].kind(); }
  bool is_of(std::initializer_list<Screen> kinds) const { return std::ranges::contains(kinds, kind()); }
  void add(Attempt other);
};

// A blank that the view's flaw explains better than the reader could gets that as its reason.
Attempt attempt_of(const View& view, Reading reading);

// The one with more values, or else the first.
Attempt better_of(Attempt first, Attempt second);

}  // namespace shardwise::ocr
