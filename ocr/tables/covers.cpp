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
constexpr int kReach = 5;  // of a stroke's soft edge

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

// Against the page right below, so that a panel's border beside the figure is no ink.
cv::Mat1b ink_in(const Picture& columns) {
  cv::Mat1b grey, ground, ink;
  cv::cvtColor(columns, grey, cv::COLOR_BGR2GRAY);
  cv::erode(grey.row(grey.rows - kStrip).clone(), ground, cv::Mat1b::ones(1, kReach));
  cv::subtract(cv::repeat(ground, kDigitRows, 1), grey.rowRange(kMargin, kMargin + kDigitRows), ink);
  return ink;
}

// Ink that is faint and is not the soft edge of a bold stroke.
int count_faint(const cv::Mat1b& ink) {
  constexpr double kLeastInk = 0.2, kBoldInk = 0.5;  // of the boldest
  cv::Mat1b nearby;
  cv::dilate(ink, nearby, cv::Mat1b::ones(kReach, kReach));
  const double boldest = cv::norm(ink, cv::NORM_INF);
  return cv::countNonZero((ink > kLeastInk * boldest) & (nearby < kBoldInk * boldest));
}

// A dark touch dot fits inside one digit, and is far wider than any stroke.
bool holds_blot(const cv::Mat1b& ink) {
  constexpr int kBlot = 9;
  constexpr double kLeastBlot = 0.45;  // of the boldest ink
  cv::Mat1b solid;
  cv::erode(ink, solid, cv::Mat1b::ones(kBlot, kBlot), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
  return cv::norm(solid, cv::NORM_INF) > kLeastBlot * cv::norm(ink, cv::NORM_INF);
}

// A pointer fits inside one digit, and turns a 9 into a 0. It is lighter than the page, and wider than the halo that
// compression gives a stroke.
bool holds_white(const Picture& line, const art::Colour& ground) {
  constexpr float kLeastLead = 14, kAmpleLead = 22, kNearWhite = 0.8F;
  const auto weakest = static_cast<int>(std::ranges::min_element(ground.val) - ground.val);
  cv::Mat1b channel;
  cv::extractChannel(line, channel, weakest);
  cv::erode(channel, channel, cv::Mat1b::ones(3, 3));
  const float lead = std::clamp(kNearWhite * (255 - ground[weakest]), kLeastLead, kAmpleLead);
  return cv::norm(channel, cv::NORM_INF) > ground[weakest] + lead;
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
  if (holds_white(patch(cv::Rect(kMargin, kMargin, columns, kDigitRows)), ground)) return true;
  if (line.height < kSmallestWithBoldStrokes) return false;
  const cv::Mat1b ink = ink_in(digits);
  return holds_blot(ink) || count_faint(ink) > kMostFaintInk + (margins == Margins::AllRound ? kThinSign : 0);
}

bool is_bare(const Picture& picture, const Area& area, const cv::Vec3f& page) {
  constexpr float kMostOffPage = 14;
  if (!contains(picture, area)) return false;
  const Picture cells = patch_of(picture, area, {4, 4});
  // JPEG leaves ripples of colour beside a tile, which cancel out and hardly change the brightness.
  const auto is_page = [&](const cv::Vec3f& cell) {
    return std::abs(brightness_of(cell) - brightness_of(page)) < kMostOffPage &&
           art::difference(cell, page) < 2 * kMostOffPage;
  };
  return art::difference(cv::Vec3d(cv::mean(cells).val), page) < kMostOffPage &&
         std::all_of(cells.begin(), cells.end(), is_page);
}

}  // namespace shardwise::ocr
