#include "ocr/read_picture.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "ocr/area.h"
#include "ocr/art/colours.h"
#include "ocr/normal/attempt.h"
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

Picture turned(const Picture& picture, cv::RotateFlags turn) {
  Picture result;
  cv::rotate(picture, result, turn);
  return result;
}

// Whether a page that gave nothing may still be one of ours. Without colour, only its shape can tell.
bool looks_like_game(const Page& page, BlankReason flaw) {
  const Picture& picture = page.picture();
  if (flaw == BlankReason::Grey && 2 * picture.rows >= 3 * picture.cols) return true;
  return cv::mean(page_coloured(Sample(picture).pixels))[0] > 255 / 10.0 || has_hero_shapes(page) ||
         upright_figures(page) > 1;
}

// Whether insets may be the tiles or the stripes of one page, which must then be read as well.
bool may_be_parts_of_page(const std::vector<Inset>& insets, cv::Size size, std::size_t pages_read) {
  constexpr double kMostCovered = 0.8;
  double covered = 0;
  for (const Inset& inset : insets) covered += inset.area.area();
  const bool is_tile =
      std::ranges::all_of(insets, [&](const Inset& inset) { return 5 * inset.area.height < 2 * size.height; });
  return is_tile || (insets.size() > 1 && (covered > kMostCovered * size.area() || pages_read > 1));
}

// What a tilt had added at the corners lies along the sides afterwards. A sliver of it would pass for the page's black.
Sample without_sides(Sample sample) {
  const int sliver = sample.pixels.cols / 60;
  sample.pixels = sample.pixels.colRange(sliver, sample.pixels.cols - sliver);
  return sample;
}

// Every repair makes a copy, and no page needs as many pixels as a camera or a large monitor gives.
Picture within_size(const Picture& picture) {
  constexpr double kMostPixels = 8.5e6;
  constexpr int kWidestScroll = 1600;
  const double scale = std::sqrt(kMostPixels / static_cast<double>(picture.total()));
  if (scale >= 1 || std::min(picture.cols, picture.rows) <= kWidestScroll) return picture;
  Picture smaller;
  cv::resize(picture, smaller, {}, scale, scale, cv::INTER_AREA);
  return smaller;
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
      all.add(read_straightened({picture.rows == length ? picture.rowRange(band) : picture.colRange(band)}, 0));
    }
    return all;
  }

 private:
  Attempt read_straightened(const View& view, int depth) {
    const Sample sample(view.picture);
    const std::optional<Picture> straight =
        view.flaw == BlankReason::Slanted ? std::nullopt : straightened(view.picture, sample);
    if (!straight) return read_by_insets(view, sample, depth);
    const View level = view.with((*straight)(without_bars(*straight)), BlankReason::Slanted);
    Attempt attempt = read_by_insets(level, Sample(level.picture), depth);
    // A small crop may have no longer edges than those of its art.
    return attempt.is_settled() ? std::move(attempt)
                                : better_of(std::move(attempt), read_by_insets(view, sample, depth));
  }

  Attempt read_by_insets(const View& view, const Sample& sample, int depth) {
    const std::optional<ColourCast> cast = cast_of(view.flaw == BlankReason::Slanted ? without_sides(sample) : sample);
    Sample own = sample;
    if (cast) own.pixels = cast->undone(sample.pixels);
    const cv::Size size = view.picture.size();
    const bool is_wide = 3 * size.width > 4 * size.height;
    const std::vector<Inset> insets = depth < kDeepestInset ? insets_in(view.picture, own) : std::vector<Inset>{};
    Attempt inside;
    for (const bool square : {true, false}) {
      for (const Inset& inset : insets) {
        if (inset.has_square_corners == square) inside.add(read_part(view, inset.area, depth));
      }
      if (inside.is_settled()) break;
    }
    // A phone tints its whole screen, so inside a clean one this is only a piece of art without white.
    if (!cast && inside.doubt == BlankReason::Tinted) inside.doubt.reset();
    if (inside.is_settled() && !may_be_parts_of_page(insets, size, inside.pages.size())) return inside;

    Attempt best = read_turned(cast ? view.with(cast->undone(view.picture), cast->flaw) : view, own);
    // Each part of one page repeats a few of its values, such as which game it is of.
    if (best.values == 0 || 10 * inside.values > 11 * best.values) best = better_of(std::move(best), std::move(inside));
    if (best.is_settled() || !is_wide || depth > 0) return best;
    // On a tablet or a monitor the page is in the middle, and what fills the sides may leave no edge.
    const int width = cvRound(page_width(view.picture));
    Attempt middle = read_part(view, {(size.width - width) / 2, 0, width, size.height}, depth);
    // In a strip of a report, a few of the comparison's tiles look like loose gear.
    if (art::shows_report_page(own.pixels) && middle.is_of({Screen::Gear})) return best;
    return better_of(std::move(best), std::move(middle));
  }

  Attempt read_part(const View& view, const cv::Rect& area, int depth) {
    const bool is_shrunk = 5 * area.width < 4 * view.picture.cols;
    return read_straightened(
        view.with(view.picture(area), is_shrunk ? std::optional(BlankReason::Framed) : std::nullopt), depth + 1);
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
    return attempt.values > 0 ? std::move(attempt) : better_of(std::move(attempt), read(!is_upright));
  }

  Attempt read_either_way_up(const View& view) {
    const Page page(view.picture);
    Attempt attempt = read_upright(view, page);
    if (attempt.is_good()) return attempt;
    const bool has_heroes = !attempt.is_settled() && has_hero_shapes(page);
    if (has_heroes || upright_figures(page) < 0) {
      // Upside down, a report also looks mirrored.
      Attempt other = read_upright(view, Page(turned(view.picture, cv::ROTATE_180)));
      if (other.values > attempt.values) return other;
    }
    if (!has_heroes) return attempt;
    Picture flipped;
    cv::flip(view.picture, flipped, 1);
    return read_as_it_is(Page(flipped), view.flaw).is_settled() ? Attempt{.doubt = BlankReason::Mirrored}
                                                                : std::move(attempt);
  }

  Attempt read_upright(const View& view, const Page& page) {
    if (++pages_tried_ > kMostPages) return {};
    const std::vector<TablePlace> tables = tables_in(page);
    if (const std::vector<cv::Rect> parts = parts_around(tables, page.picture().size()); !parts.empty()) {
      Attempt all;
      for (const cv::Rect& part : parts) all.add(read_upright(view, Page(page.picture()(part))));
      return all;
    }
    Attempt attempt = tables.empty() ? read_in_likely_shapes(view, page) : read_in_shape_of(tables.front(), view, page);
    const bool has_sides = attempt.is_settled()
                               ? attempt.is_of({Screen::ReportHeroes, Screen::ReportStats, Screen::ReportSpecial})
                               : !tables.empty();
    if (has_sides && is_mirrored_report(page.picture(), tables)) return {.doubt = BlankReason::Mirrored};
    if (!attempt.is_settled() && view.flaw && (!tables.empty() || looks_like_game(page, *view.flaw)))
      attempt.doubt = view.flaw;
    return attempt;
  }

  Attempt read_in_shape_of(const TablePlace& table, const View& view, const Page& page) const {
    constexpr float kUnnoticeable = 0.008F;
    constexpr float kMostStretch = 2;
    const float stretch = std::clamp(table.stretch(), 1 / kMostStretch, kMostStretch);
    if (std::abs(stretch - 1) < kUnnoticeable) return read_as_it_is(page, view.flaw);
    Attempt attempt = read_unstretched(view, page, stretch);
    // A few rows measure less well than many.
    return attempt.is_settled() && table.last_y - table.first_y > 4 * table.pitch
               ? std::move(attempt)
               : better_of(std::move(attempt), read_as_it_is(page, view.flaw));
  }

  Attempt read_in_likely_shapes(const View& view, const Page& page) const {
    Attempt attempt = read_as_it_is(page, view.flaw);
    // On these a stretch can hide a whole card or troop, so that a reading seems complete and is not.
    if (attempt.is_good() &&
        !attempt.is_of({Screen::ReportHeroes, Screen::HeroCards, Screen::Gear, Screen::TroopsPreview})) {
      return attempt;
    }
    for (const float stretch : likely_stretches(page, attempt.kind())) {
      attempt = better_of(read_unstretched(view, page, stretch), std::move(attempt));
      if (attempt.is_good()) break;
    }
    return attempt;
  }

  Attempt read_unstretched(const View& view, const Page& page, float stretch) const {
    const View own = view.with(unstretched(page.picture(), stretch), BlankReason::Stretched);
    return read_as_it_is(Page(own.picture), own.flaw);
  }

  Attempt read_as_it_is(const Page& page, std::optional<BlankReason> flaw) const {
    return attempt_of({page.picture(), flaw}, read_page(page, options_));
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
  const Picture content = within_size(picture(without_bars(picture)));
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
