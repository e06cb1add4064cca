#include "ocr/read_picture.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <iterator>
#include <opencv2/core.hpp>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "ocr/members.h"
#include "ocr/normal/cast.h"
#include "ocr/normal/facing.h"
#include "ocr/normal/insets.h"
#include "ocr/normal/palette.h"
#include "ocr/normal/slant.h"
#include "ocr/normal/stretch.h"
#include "ocr/normal/tables.h"
#include "ocr/screens.h"
#include "ocr/values.h"

namespace shardwise::ocr {
namespace {

constexpr int kDeepestInset = 3;
constexpr int kMostPages = 40;  // tried in one picture, so that no pattern takes for ever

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

struct Attempt {
  std::vector<ReadPage> pages;  // each with a screen
  std::optional<BlankReason> doubt;
  int values = 0;
  int unclear = 0;

  bool is_settled() const { return !pages.empty() || doubt == BlankReason::Mirrored; }
  bool is_good() const { return is_settled() && 10 * unclear <= values; }

  void add(Attempt other) {
    std::ranges::move(other.pages, std::back_inserter(pages));
    if (!doubt) doubt = other.doubt;
    values += other.values;
    unclear += other.unclear;
  }
};

Attempt better_of(Attempt first, Attempt second) {
  const auto worth = [](const Attempt& one) {
    return std::tuple(one.doubt == BlankReason::Mirrored, one.values, one.is_settled(), one.doubt.has_value());
  };
  return worth(second) > worth(first) ? std::move(second) : std::move(first);
}

bool is_colour_lost(std::optional<BlankReason> flaw) {
  return flaw == BlankReason::Grey || flaw == BlankReason::HdrClipped;
}

// A blank that the picture's flaw explains better than the reader could gets that as its reason.
Attempt attempt_of(const View& view, std::vector<SeenScreen> screens) {
  // Clipping makes gear of a widget's ground, and burns out troop counts and the marks whose absence means zero.
  const bool is_clipped = view.flaw == BlankReason::HdrClipped;
  if (is_clipped &&
      std::erase_if(screens, [](const SeenScreen& screen) { return screen.kind() == Screen::Gear; }) > 0) {
    return {.doubt = view.flaw};
  }
  Attempt attempt;
  for (SeenScreen& screen : screens) {
    if (auto* stats = std::get_if<ReportStats>(&screen.content); is_clipped && stats != nullptr) {
      for_each_seen(stats->troops, [](auto& seen) { seen.withdraw(BlankReason::HdrClipped); });
    }
    for_each_seen(screen, [&](auto& seen) {
      if (is_clipped && seen.is_implied) seen.withdraw(BlankReason::HdrClipped);
      const std::optional<BlankReason> blank = seen.blank();
      const bool is_unclear = blank == BlankReason::Unclear || blank == BlankReason::UnknownArt ||
                              blank == BlankReason::ColoursDisagree ||
                              (blank == BlankReason::UnknownHero && is_colour_lost(view.flaw));
      attempt.values += static_cast<int>(!blank && !seen.is_implied);
      attempt.unclear += static_cast<int>(is_unclear);
      if (is_unclear && view.flaw) seen.content = *view.flaw;
    });
  }
  if (!screens.empty()) attempt.pages.push_back({view.picture, std::move(screens)});
  return attempt;
}

Picture turned(const Picture& picture, cv::RotateFlags turn) {
  Picture result;
  cv::rotate(picture, result, turn);
  return result;
}

bool has_page_colours(const Sample& sample) {
  return cv::countNonZero(page_coloured(sample.pixels)) * std::size_t{10} > sample.pixels.total();
}

// Each step undoes one kind of change, where it measures one, and hands the result to the next.
class Restorer {
 public:
  explicit Restorer(const ReadOptions& options) : options_(options) {}

  // The readers' memory grows with a picture's length, so a very long one is read in bands that overlap by a screen.
  Attempt read_in_bands(const Picture& picture) {
    constexpr int kLongest = 18;  // in widths
    constexpr int kOverlap = 2;
    const auto [width, length] = std::minmax(picture.cols, picture.rows);
    Attempt all;
    for (int start = 0; start == 0 || start + kOverlap * width < length; start += (kLongest - kOverlap) * width) {
      const cv::Range band(start, std::min(length, start + kLongest * width));
      all.add(read_straightened({picture.rows == length ? picture.rowRange(band) : picture.colRange(band)}));
    }
    return all;
  }

 private:
  Attempt read_straightened(const View& view) {
    const Sample sample(view.picture);
    const std::optional<Picture> straight = straightened(view.picture, sample);
    if (!straight) return read_by_insets(view, sample, 0);
    const View level = view.with((*straight)(without_bars(*straight)), BlankReason::Slanted);
    Attempt attempt = read_by_insets(level, Sample(level.picture), 0);
    // A small crop may have no longer edges than those of its art.
    return attempt.is_settled() ? std::move(attempt) : better_of(std::move(attempt), read_by_insets(view, sample, 0));
  }

  Attempt read_by_insets(const View& view, const Sample& sample, int depth) {
    const std::optional<ColourCast> cast = cast_of(sample);
    Sample own = sample;
    if (cast) own.pixels = cast->undone(sample.pixels);
    const std::vector<Inset> insets = depth < kDeepestInset ? insets_in(view.picture, own) : std::vector<Inset>{};
    const auto read_insets = [&](bool square) {
      Attempt all;
      for (const Inset& inset : insets) {
        if (inset.has_square_corners != square) continue;
        const Picture inside = view.picture(inset.area);
        const bool is_shrunk = 5 * inside.cols < 4 * view.picture.cols;
        all.add(read_by_insets(view.with(inside, is_shrunk ? std::optional(BlankReason::Framed) : std::nullopt),
                               Sample(inside), depth + 1));
      }
      return all;
    };
    Attempt sure = read_insets(true);
    // Several may be the tiles of one screen, unless they lie side by side in a wide picture.
    if (sure.pages.size() == 1 || (sure.is_settled() && 3 * view.picture.cols > 4 * view.picture.rows)) return sure;
    Attempt best = better_of(read_recoloured(view, own, cast), std::move(sure));
    return best.is_good() ? std::move(best) : better_of(std::move(best), read_insets(false));
  }

  Attempt read_recoloured(const View& view, const Sample& own, const std::optional<ColourCast>& cast) {
    return read_turned(cast ? view.with(cast->undone(view.picture), cast->flaw) : view, own);
  }

  Attempt read_turned(const View& view, const Sample& sample) {
    const bool is_wide = 20 * view.picture.cols > 19 * view.picture.rows;
    const bool is_sideways = is_wide && seems_sideways(sample);
    Attempt attempt = is_sideways ? read_sideways(view) : read_either_way_up(view);
    if (attempt.is_settled()) return attempt;
    if (is_sideways) return better_of(std::move(attempt), read_either_way_up(view));
    return is_wide || seems_sideways(sample) ? better_of(std::move(attempt), read_sideways(view)) : std::move(attempt);
  }

  Attempt read_sideways(const View& view) {
    const Page page(turned(view.picture, cv::ROTATE_90_CLOCKWISE));
    const int figures = upright_figures(page);
    const auto read = [&](bool as_it_lies) {
      return as_it_lies ? read_upright(view, page) : read_upright(view, Page(turned(page.picture(), cv::ROTATE_180)));
    };
    const bool is_upright = figures == 0 ? !seems_lit_from_below(Sample(page.picture())) : figures > 0;
    Attempt attempt = read(is_upright);
    return attempt.is_settled() ? std::move(attempt) : better_of(std::move(attempt), read(!is_upright));
  }

  Attempt read_either_way_up(const View& view) {
    const Page page(view.picture);
    Attempt attempt = read_upright(view, page);
    if (attempt.is_settled()) return attempt;
    const bool has_cards = has_card_shapes(page);
    if (has_cards || upright_figures(page) < 0) {
      attempt = better_of(std::move(attempt), read_upright(view, Page(turned(view.picture, cv::ROTATE_180))));
    }
    if (attempt.is_settled() || !has_cards) return attempt;
    Picture flipped;
    cv::flip(view.picture, flipped, 1);
    return read_as_it_is(view, Page(flipped)).is_settled() ? Attempt{.doubt = BlankReason::Mirrored}
                                                           : std::move(attempt);
  }

  Attempt read_upright(const View& view, const Page& page) {
    constexpr float kUnnoticeable = 0.008F;
    constexpr float kMostStretch = 2;
    if (++pages_tried_ > kMostPages) return {};
    const std::vector<TablePlace> tables = tables_in(page);
    if (const std::vector<cv::Rect> parts = parts_around(tables, page.picture().size()); !parts.empty()) {
      Attempt all;
      for (const cv::Rect& part : parts) all.add(read_upright(view, Page(page.picture()(part))));
      return all;
    }
    const auto read_unstretched = [&](float stretch) {
      return read_as_it_is(view.with({}, BlankReason::Stretched), Page(unstretched(page.picture(), stretch)));
    };
    Attempt attempt;
    if (tables.empty()) {
      attempt = read_as_it_is(view, page);
      const bool may_be_troop_list = !attempt.is_settled() || is_any_of(attempt, {Screen::TroopsPreview});
      for (const float stretch :
           attempt.is_good() && !uses_art(attempt) ? std::vector<float>{} : likely_stretches(page, may_be_troop_list)) {
        attempt = better_of(read_unstretched(stretch), std::move(attempt));
        if (attempt.is_good()) break;
      }
    } else {
      const float stretch = std::clamp(tables.front().stretch(), 1 / kMostStretch, kMostStretch);
      const bool is_stretched = std::abs(stretch - 1) > kUnnoticeable;
      attempt = is_stretched ? read_unstretched(stretch) : read_as_it_is(view, page);
      if (is_stretched && !attempt.is_good()) attempt = better_of(std::move(attempt), read_as_it_is(view, page));
    }
    if ((has_sides(attempt) || (!attempt.is_settled() && !tables.empty())) &&
        is_mirrored_report(page.picture(), tables)) {
      return {.doubt = BlankReason::Mirrored};
    }
    if (!attempt.is_settled() && view.flaw &&
        (!tables.empty() || has_card_shapes(page) || has_page_colours(Sample(page.picture())) ||
         upright_figures(page) > 1)) {
      attempt.doubt = view.flaw;
    }
    return attempt;
  }

  Attempt read_as_it_is(const View& view, const Page& page) const {
    Reading reading = read_page(page, options_);
    Attempt attempt = attempt_of({page.picture(), view.flaw}, std::move(reading.screens));
    attempt.doubt = reading.doubt;
    return attempt;
  }

  static bool is_any_of(const Attempt& attempt, std::initializer_list<Screen> kinds) {
    return !attempt.pages.empty() && std::ranges::count(kinds, attempt.pages[0].screens[0].kind()) > 0;
  }
  static bool has_sides(const Attempt& attempt) {
    return is_any_of(attempt, {Screen::ReportHeroes, Screen::ReportStats, Screen::ReportSpecial});
  }
  // Where a stretch can hide a whole card or troop, so that a reading seems complete and is not.
  static bool uses_art(const Attempt& attempt) {
    return is_any_of(attempt, {Screen::ReportHeroes, Screen::HeroCards, Screen::Gear, Screen::TroopsPreview});
  }

  const ReadOptions& options_;
  int pages_tried_ = 0;
};

// Where each page lies in the picture that shows them all.
std::pair<Picture, std::vector<cv::Rect>> laid_out(const Picture& picture, const std::vector<ReadPage>& pages) {
  const auto corner_of = [](const Picture& part) {
    cv::Size whole;
    cv::Point corner;
    part.locateROI(whole, corner);
    return corner;
  };
  const bool are_untouched =
      std::ranges::all_of(pages, [&](const ReadPage& page) { return page.picture.datastart == picture.datastart; });
  std::vector<cv::Rect> places;
  cv::Rect all;
  for (const ReadPage& page : pages) {
    all |= places.emplace_back(are_untouched ? corner_of(page.picture) - corner_of(picture) : cv::Point(0, all.height),
                               page.picture.size());
  }
  if (are_untouched) return {picture, places};
  if (pages.size() == 1) return {pages[0].picture, places};
  const Picture stacked = Picture::zeros(all.size());
  for (std::size_t i = 0; i < pages.size(); ++i) pages[i].picture.copyTo(stacked(places[i]));
  return {stacked, places};
}

}  // namespace

RestoredPicture restore_and_read(const Picture& picture, const ReadOptions& options) {
  const Picture content = picture(without_bars(picture));
  Attempt attempt = Restorer(options).read_in_bands(content);
  if (attempt.pages.empty()) return {{.doubt = attempt.doubt}, picture, content};

  const auto laid = laid_out(picture, attempt.pages);
  RestoredPicture restored{{}, laid.first, attempt.pages[0].picture};
  for (std::size_t i = 0; i < attempt.pages.size(); ++i) {
    const cv::Rect& place = laid.second[i];
    for (SeenScreen& screen : attempt.pages[i].screens) {
      for_each_box(screen, [&](Box& box) { box = box_of((rect_of(box) + place.tl()) & place); });
      restored.reading.screens.push_back(std::move(screen));
    }
  }
  return restored;
}

}  // namespace shardwise::ocr
