#include "ocr/tables/covers.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "ocr/art/colours.h"

namespace shardwise::ocr {
namespace {

// The line is looked at with its digits this tall, inside a margin of half their height.
constexpr int kDigitRows = 16;
constexpr int kMargin = kDigitRows / 2;
constexpr int kStrip = 3;  // the outer part of the margin, which commas and blur do not reach

// The mean colours along a strip, each over half a digit.
void add_strip(const Picture& strip, std::vector<cv::Vec3b>& colours) {
  Picture means;
  cv::resize(strip, means, {std::max(1, strip.cols / kMargin), std::max(1, strip.rows / kMargin)}, 0, 0,
             cv::INTER_AREA);
  colours.append_range(means);
}

std::vector<cv::Vec3b> margin_colours(const Picture& patch, Margins margins) {
  std::vector<cv::Vec3b> colours;
  const Picture band = patch.rowRange(kMargin, kMargin + kDigitRows);
  add_strip(patch(cv::Rect(kMargin, patch.rows - kStrip, patch.cols - 2 * kMargin, kStrip)), colours);
  if (margins != Margins::Below) add_strip(band.colRange(patch.cols - kStrip, patch.cols), colours);
  if (margins == Margins::AllRound) {
    add_strip(patch(cv::Rect(kMargin, 0, patch.cols - 2 * kMargin, kStrip)), colours);
    add_strip(band.colRange(0, kStrip), colours);
  }
  return colours;
}

// Ink that is faint and is not the soft edge of a bold stroke.
int count_faint_ink(const Picture& columns) {
  constexpr double kLeastInk = 0.2, kBoldInk = 0.5;  // of the boldest
  constexpr int kReach = 5;
  cv::Mat1b grey, ink, nearby;
  cv::cvtColor(columns, grey, cv::COLOR_BGR2GRAY);
  // Against the page right below, so that a panel's border beside the figure is no ink.
  cv::Mat1b ground;
  cv::erode(grey.row(grey.rows - kStrip).clone(), ground, cv::Mat1b::ones(1, kReach));
  cv::subtract(cv::repeat(ground, kDigitRows, 1), grey.rowRange(kMargin, kMargin + kDigitRows), ink);
  cv::dilate(ink, nearby, cv::Mat1b::ones(kReach, kReach));
  const double boldest = cv::norm(ink, cv::NORM_INF);
  return cv::countNonZero((ink > kLeastInk * boldest) & (nearby < kBoldInk * boldest));
}

}  // namespace

bool is_covered(const Picture& picture, const Area& line, Margins margins) {
  constexpr float kSmallestJudged = 8, kSmallestWithBoldStrokes = 12;  // pixels
  constexpr float kMostOffPage = 22;
  constexpr int kMostFaintInk = 4, kThinSign = 20;
  if (line.height < kSmallestJudged) return false;
  const int columns = std::max(1, cvRound(kDigitRows * line.width / line.height));
  const Picture patch = patch_of(picture, centred_at(centre_of(line), {line.width + line.height, 2 * line.height}),
                                 {columns + 2 * kMargin, kDigitRows + 2 * kMargin});
  const std::vector<cv::Vec3b> colours = margin_colours(patch, margins);
  const art::Colour ground = art::median_colour(colours);
  const auto is_off_page = [&](const cv::Vec3b& colour) { return art::difference(colour, ground) > kMostOffPage; };
  const Picture digits = patch.colRange(margins == Margins::BelowAndAfter ? kMargin : 0, patch.cols);
  if (std::ranges::any_of(colours, is_off_page)) return true;
  return line.height >= kSmallestWithBoldStrokes &&
         count_faint_ink(digits) > kMostFaintInk + (margins == Margins::AllRound ? kThinSign : 0);
}

bool is_bare(const Picture& picture, const Area& area, const cv::Vec3f& page) {
  constexpr float kMostOffPage = 14;
  if (!contains(picture, area)) return false;
  const Picture cells = patch_of(picture, area, {4, 4});
  return std::all_of(cells.begin(), cells.end(),
                     [&](const cv::Vec3b& cell) { return art::difference(cell, page) < kMostOffPage; });
}

}  // namespace shardwise::ocr
