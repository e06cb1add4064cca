#include "ocr/art/boxes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <span>

#include "ocr/art/colours.h"
#include "ocr/median.h"

namespace shardwise::ocr::art {
namespace {

constexpr int kWorkingWidth = 540;  // the smallest tile, in a report, is then 40 pixels wide
constexpr float kLargestScale = 1.7F;
constexpr int kMargin = 3;         // added all round, so that a tile cropped to its rim still has edges
constexpr int kEdgeContrast = 12;  // a dimmed blue card differs from a blue page by about 25
constexpr float kNearPeak = 0.82F;
constexpr int kShortestLine = 10;
constexpr int kLongestGap = 2;
constexpr int kSmallestSide = 27;
constexpr float kCorner = 0.2F;  // the share of the shorter side that a round corner may take
constexpr float kFlattest = 0.7F, kTallest = 2.3F;
constexpr float kWeakestSide = 0.3F, kWeakestOutline = 0.68F;
constexpr float kLeastPlainness = 0.6F;
constexpr float kPalestGround = 0.25F;  // saturation
constexpr int kPlainTolerance = 24;
// What lies beside an edge is sampled near it, for narrow gaps, and further off, for blurred pictures.
constexpr int kPerSide = 9, kNear = 2, kFar = 4;
constexpr std::size_t kMostLines = 4000, kMostSidesTried = 4;  // noise and patterns must not take for ever

struct Line {
  int at = 0;  // its row
  int from = 0;
  int to = 0;

  int length() const { return to - from; }
};

// The edges that run along the rows of a picture. Those along the columns are the same, of the transposed picture.
class Edges {
 public:
  Edges(const cv::Mat& across, const cv::Mat& along) : contrast_(across) {
    cv::Mat ridge;
    cv::dilate(across, ridge, cv::Mat::ones(3, 1, CV_8U));
    const cv::Mat strong = (across >= kEdgeContrast) & (across > along * 2);
    for (int row = 0; row < strong.rows; ++row) trace(row, strong, ridge);
    cv::Mat near;
    cv::dilate(strong & (across >= ridge), near, cv::Mat::ones(3, 1, CV_8U));
    cv::integral(near / 255, counts_, CV_32S);
    keep_longest();
    std::ranges::stable_sort(lines_, {}, &Line::at);
  }

  std::span<const Line> lines() const { return lines_; }
  std::span<const Line> lines_in(int first_row, int last_row) const {
    return {std::ranges::lower_bound(lines_, first_row, {}, &Line::at),
            std::ranges::upper_bound(lines_, last_row, {}, &Line::at)};
  }

  // The share of a stretch of a row that is an edge.
  float support(int row, int from, int to) const {
    const int* above = counts_.ptr<int>(row);
    const int* below = counts_.ptr<int>(row + 1);
    return static_cast<float>(below[to] - below[from] - above[to] + above[from]) / std::max(1, to - from);
  }

  int contrast(int row, int from, int to) const {
    return std::accumulate(contrast_.ptr(row) + from, contrast_.ptr(row) + to, 0);
  }

  // Where the edge lies, to a fraction of a pixel.
  float exact(int row, int from, int to) const {
    float sum = 0, moment = 0;
    for (int near = std::max(0, row - 1); near <= std::min(contrast_.rows - 1, row + 1); ++near) {
      const auto weight = static_cast<float>(std::pow(contrast(near, from, to), 2));
      sum += weight;
      moment += weight * (near + 0.5F);
    }
    return sum > 0 ? moment / sum : row + 0.5F;
  }

 private:
  // An edge between two rows wavers between them, so a run is followed while it is strong and kept where it peaks.
  void trace(int row, const cv::Mat& strong, const cv::Mat& ridge) {
    const uchar* is_strong = strong.ptr(row);
    const uchar* here = contrast_.ptr(row);
    const uchar* peak = ridge.ptr(row);
    for (int x = 0; x < strong.cols; ++x) {
      if (!is_strong[x]) continue;
      const int from = x;
      int last = x, peaks = 0;
      for (; x < strong.cols && x - last <= kLongestGap + 1; ++x) {
        if (!is_strong[x]) continue;
        last = x;
        peaks += here[x] >= kNearPeak * peak[x];
      }
      if (peaks >= std::max(kShortestLine, (last - from) / 4)) lines_.push_back({row, from, last + 1});
      --x;
    }
  }

  void keep_longest() {
    if (lines_.size() <= kMostLines) return;
    std::ranges::stable_sort(lines_, std::greater{}, &Line::length);
    lines_.resize(kMostLines);
  }

  cv::Mat contrast_;
  cv::Mat counts_;
  std::vector<Line> lines_;
};

// For each pixel, the largest difference in any channel between its two neighbours along `step`.
cv::Mat contrast_along(const std::vector<cv::Mat>& channels, cv::Point step) {
  cv::Mat result = cv::Mat::zeros(channels[0].size(), CV_8U), change;
  const cv::Rect inside(1, 1, result.cols - 2, result.rows - 2);
  cv::Mat target = result(inside);
  for (const cv::Mat& channel : channels) {
    cv::absdiff(channel(inside + step), channel(inside - step), change);
    cv::max(target, change, target);
  }
  return result;
}

struct Outline {
  cv::Rect rect;  // through the middle of its edge pixels
  float score = 0;
};

class OutlineFinder {
 public:
  OutlineFinder(Picture picture, const cv::Mat& down, const cv::Mat& right)
      : picture_(std::move(picture)), rows_(down, right), columns_(right.t(), down.t()) {}

  // Grows outlines from their bottom edge, which no badge or label overhangs.
  std::vector<Outline> outlines() const {
    std::vector<Outline> found;
    for (const Line& bottom : rows_.lines()) {
      if (!is_foot_of_tile(bottom, kNear) && !is_foot_of_tile(bottom, kFar)) continue;
      const int reach = bottom.length() * 3 / 5;
      const std::vector<int> lefts = sides_near(bottom, bottom.from - reach, bottom.from + 1);
      if (lefts.empty()) continue;
      for (const int right : sides_near(bottom, bottom.to - 2, bottom.to + reach)) {
        for (const int left : lefts) close_with_tops(left, right, bottom.at, found);
      }
    }
    std::ranges::stable_sort(found, std::greater{}, &Outline::score);
    return found;
  }

  Area exact(const cv::Rect& rect) const {
    const cv::Rect straight = without_corners(rect);
    const auto row = [&](int at) { return rows_.exact(at, straight.x, straight.br().x); };
    const auto column = [&](int at) { return columns_.exact(at, straight.y, straight.br().y); };
    return {cv::Point2f(column(rect.x), row(rect.y)), cv::Point2f(column(rect.br().x), row(rect.br().y))};
  }

 private:
  static cv::Rect without_corners(const cv::Rect& rect) {
    const int corner = cvRound(kCorner * std::min(rect.width, rect.height));
    return {rect.x + corner, rect.y + corner, rect.width - 2 * corner, rect.height - 2 * corner};
  }

  cv::Vec3b at(int x, int y) const { return pixel_at(picture_, cv::Point(x, y)); }

  static auto count_alike(std::span<const cv::Vec3b> colours) {
    const Colour usual = median_colour(colours);
    return std::ranges::count_if(colours,
                                 [&](const Colour& colour) { return difference(colour, usual) < kPlainTolerance; });
  }

  // Coloured above and plain below.
  bool is_foot_of_tile(const Line& line, int distance) const {
    std::array<cv::Vec3b, kPerSide> above, below;
    for (int i = 0; i < kPerSide; ++i) {
      const int x = line.from + line.length() * (i + 1) / (kPerSide + 1);
      above[i] = at(x, line.at - distance);
      below[i] = at(x, line.at + distance);
    }
    return shade_of(median_colour(above)).saturation >= kPalestGround && count_alike(below) > kPerSide / 2;
  }

  // The share of round corners, or 0 if a side has none: a card that a list cuts off has square ones there, and so has
  // a rectangle that borrows a side from something else.
  float roundness(const cv::Rect& rect) const {
    const auto is_round = [&](int x, int y) {
      return rows_.support(y, x - 1, x + 2) + columns_.support(x, y - 1, y + 2) < 0.5F;
    };
    const int left = rect.x, right = rect.br().x, top = rect.y, bottom = rect.br().y;
    const std::array round{is_round(left, top), is_round(right, top), is_round(right, bottom), is_round(left, bottom)};
    for (std::size_t i = 0; i < round.size(); ++i) {
      if (!round[i] && !round[(i + 1) % round.size()]) return 0;
    }
    return static_cast<float>(std::ranges::count(round, true)) / round.size();
  }

  std::vector<int> sides_near(const Line& bottom, int from, int to) const {
    std::vector<Line> near;
    for (const Line& side : columns_.lines_in(from, to)) {
      const bool reaches_down = side.to >= bottom.at - bottom.length() * 3 / 5;
      if (reaches_down && side.from <= bottom.at - bottom.length() / 6) near.push_back(side);
    }
    std::ranges::stable_sort(near, std::greater{}, &Line::length);
    std::vector<int> sides;
    for (const Line& side : near) {
      const bool is_new = std::ranges::none_of(sides, [&](int other) { return std::abs(other - side.at) <= 1; });
      if (is_new && sides.size() < kMostSidesTried) sides.push_back(side.at);
    }
    return sides;
  }

  // A tile lies on a plain page or in a plain rim, which a chance rectangle in a drawing does not. Half of the score is
  // for each side being plain, and half for all being the same.
  float plainness(const cv::Rect& rect, int distance) const {
    const cv::Rect straight = without_corners(rect);
    std::array<cv::Vec3b, std::size_t{4} * kPerSide> around;
    for (int i = 0; i < kPerSide; ++i) {
      const int x = straight.x + straight.width * i / (kPerSide - 1);
      const int y = straight.y + straight.height * i / (kPerSide - 1);
      around[i] = at(x, rect.y - distance);
      around[i + kPerSide] = at(x, rect.br().y + distance);
      around[i + 2 * kPerSide] = at(rect.x - distance, y);
      around[i + 3 * kPerSide] = at(rect.br().x + distance, y);
    }
    auto count = count_alike(around);
    for (int side = 0; side < 4; ++side) count += count_alike(std::span(around).subspan(side * kPerSide, kPerSide));
    return static_cast<float>(count) / (2 * around.size());
  }

  void close_with_tops(int left, int right, int bottom, std::vector<Outline>& found) const {
    const int width = right - left;
    if (width < kSmallestSide) return;
    const int highest = std::max(1, bottom - cvRound(kTallest * width));
    const int from = left + cvRound(kCorner * width), to = right - cvRound(kCorner * width);
    for (int top = bottom - cvRound(kFlattest * width); top >= highest; --top) {
      const float across = rows_.support(top, from, to);
      if (across < kWeakestSide) continue;
      const cv::Rect rect(left, top, width, bottom - top), straight = without_corners(rect);
      const std::array sides{across, rows_.support(bottom, from, to),
                             columns_.support(left, straight.y, straight.br().y),
                             columns_.support(right, straight.y, straight.br().y)};
      const float support = (sides[0] + sides[1] + sides[2] + sides[3]) / 4;
      if (std::ranges::min(sides) < kWeakestSide || support < kWeakestOutline) continue;
      // An edge supports the rows on either side of its own as well.
      if (rows_.contrast(top, from, to) <
          std::max(rows_.contrast(top - 1, from, to), rows_.contrast(top + 1, from, to)))
        continue;
      const float round = roundness(rect);
      if (round == 0) continue;
      const float plain = std::max(plainness(rect, kNear), plainness(rect, kFar));
      if (plain >= kLeastPlainness) found.push_back({rect, support * plain * (1 + round)});
    }
  }

  Picture picture_;
  Edges rows_;
  Edges columns_;
};

bool is_same_outline(const cv::Rect& a, const cv::Rect& b) {
  const cv::Point first = a.tl() - b.tl(), last = a.br() - b.br();
  return std::max({std::abs(first.x), std::abs(first.y), std::abs(last.x), std::abs(last.y)}) <= 1;
}

}  // namespace

// Halving by area is many times faster than any other ratio, and what is left is too little to alias.
Picture shrunk(Picture picture, cv::Size size) {
  while (picture.cols >= 2 * size.width && picture.rows >= 2 * size.height) {
    const cv::Size half = picture.size() / 2;
    cv::resize(picture(cv::Rect({}, half * 2)), picture, half, 0, 0, cv::INTER_AREA);
  }
  Picture result;
  cv::resize(picture, result, size, 0, 0, cv::INTER_LINEAR);
  return result;
}

std::vector<Area> find_boxes(const Picture& picture) {
  constexpr std::size_t kMostBoxes = 700;
  if (std::min(picture.cols, picture.rows) < kSmallestSide) return {};
  const float scale = std::min(kLargestScale, static_cast<float>(kWorkingWidth) / std::min(picture.cols, picture.rows));
  const cv::Size size(cvRound(picture.cols * scale), cvRound(picture.rows * scale));
  Picture small;
  cv::copyMakeBorder(shrunk(picture, size), small, kMargin, kMargin, kMargin, kMargin, cv::BORDER_CONSTANT);
  std::vector<cv::Mat> channels;
  cv::split(small, channels);
  const OutlineFinder finder(small, contrast_along(channels, {0, 1}), contrast_along(channels, {1, 0}));

  const float wide = static_cast<float>(picture.cols) / size.width;
  const float tall = static_cast<float>(picture.rows) / size.height;
  std::vector<cv::Rect> kept;
  std::vector<Area> boxes;
  for (const Outline& outline : finder.outlines()) {
    if (std::ranges::any_of(kept, [&](const cv::Rect& rect) { return is_same_outline(rect, outline.rect); })) continue;
    kept.push_back(outline.rect);
    const Area box = finder.exact(outline.rect);
    boxes.emplace_back((box.x - kMargin) * wide, (box.y - kMargin) * tall, box.width * wide, box.height * tall);
    if (boxes.size() == kMostBoxes) break;
  }
  return boxes;
}

Area snapped(const Area& expected, std::span<const Area> boxes, float most_misfit) {
  constexpr float kMostResize = 0.02F;
  std::vector<float> across, down;
  for (const Area& box : boxes) {
    if (misfit(expected, {expected.tl(), box.size()}) > kMostResize) continue;
    const cv::Point2f shift = centre_of(box) - centre_of(expected);
    const cv::Point2f sizes(std::abs(shift.x) / expected.width, std::abs(shift.y) / expected.height);
    if (sizes.x < most_misfit) across.push_back(shift.x);
    if (sizes.y < most_misfit) down.push_back(shift.y);
  }
  return expected + cv::Point2f(across.empty() ? 0 : median_of(across), down.empty() ? 0 : median_of(down));
}

}  // namespace shardwise::ocr::art
