#include "ocr/normal/slant.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace shardwise::ocr {
namespace {

// Edges that run across a picture are found as it lies, and those that run down it with x and y exchanged.
enum class Direction { Across, Down };

struct Trace {
  std::vector<int> ys;  // in the sample, between this row and the next
  int first_x = 0;
  int sign = 1;
};

// Follows an edge to the right, wiping it so that it is followed once.
Trace trace_from(cv::Mat1s& change, cv::Point start) {
  constexpr int kLongestGap = 2;
  Trace trace{.first_x = start.x, .sign = change(start) > 0 ? 1 : -1};
  const int least = std::abs(change(start)) * 2 / 5;
  int gap = 0;
  for (int x = start.x, y = start.y; x < change.cols && gap <= kLongestGap; ++x) {
    int best = y;
    for (const int near : {y - 1, y + 1}) {
      if (near >= 0 && near < change.rows && trace.sign * change(near, x) > trace.sign * change(best, x)) best = near;
    }
    gap = trace.sign * change(best, x) >= least ? 0 : gap + 1;
    if (gap == 0) change(y = best, x) = 0;
    trace.ys.push_back(y);
  }
  return trace;
}

std::vector<Trace> longest_traces(const cv::Mat1b& green) {
  constexpr int kFaintestEdge = 9;
  constexpr std::size_t kMostTraces = 32;
  const int shortest = std::max(16, std::min(green.cols, green.rows) / 8);
  cv::Mat1s change;
  cv::subtract(green.rowRange(1, green.rows), green.rowRange(0, green.rows - 1), change, cv::noArray(), CV_16S);
  std::vector<Trace> traces;
  // Any long edge crosses one of these columns.
  for (int x = 0; x + shortest < change.cols; x += shortest / 2) {
    for (int y = 0; y < change.rows; ++y) {
      if (std::abs(change(y, x)) < kFaintestEdge) continue;
      Trace trace = trace_from(change, {x, y});
      if (std::ssize(trace.ys) >= shortest) traces.push_back(std::move(trace));
    }
  }
  std::ranges::stable_sort(traces, std::greater{}, [](const Trace& trace) { return trace.ys.size(); });
  traces.resize(std::min(traces.size(), kMostTraces));
  return traces;
}

// y = offset + slope * x, from the picture's middle.
struct Line {
  double offset = 0;
  double slope = 0;
  double length = 0;
};

// Weighted least squares through points (x, y, weight).
Line line_through(const std::vector<cv::Point3d>& points) {
  cv::Point3d sum;
  for (const cv::Point3d& point : points) sum += cv::Point3d(point.x * point.z, point.y * point.z, point.z);
  const cv::Point3d mean = sum / sum.z;
  cv::Point2d moments;
  for (const cv::Point3d& point : points) {
    moments += cv::Point2d(point.x - mean.x, point.y - mean.y) * (point.x - mean.x) * point.z;
  }
  const double slope = moments.x > 0 ? moments.y / moments.x : 0;
  return {mean.y - slope * mean.x, slope};
}

class EdgeGauge {
 public:
  EdgeGauge(const Picture& picture, int step, Direction direction)
      : picture_(picture),
        step_(step),
        is_across_(direction == Direction::Across),
        size_(is_across_ ? picture.size() : cv::Size(picture.rows, picture.cols)) {}

  // The trace measured in the picture itself, if it is straight. Its ends are left out, for round corners.
  std::optional<Line> line_of(const Trace& trace) const {
    constexpr int kPoints = 14;
    constexpr int kLeftOut = 2;
    std::vector<cv::Point3d> points;
    for (int i = kLeftOut; i < kPoints + kLeftOut; ++i) {
      const int along = static_cast<int>(trace.ys.size()) * i / (kPoints + 2 * kLeftOut - 1);
      const int x = (trace.first_x + along) * step_;
      points.emplace_back(x - size_.width / 2.0, edge_near(x, trace.ys[along] * step_, trace.sign) - size_.height / 2.0,
                          1);
    }
    const auto drop_beyond = [&](double most) {
      const Line line = line_through(points);
      std::erase_if(points,
                    [&](const cv::Point3d& at) { return std::abs(line.offset + line.slope * at.x - at.y) > most; });
      return 4 * std::ssize(points) >= 3 * kPoints;
    };
    if (!drop_beyond(0.5 + step_ / 3.0) || !drop_beyond(0.3 + step_ / 10.0)) return std::nullopt;
    Line line = line_through(points);
    line.length = points.back().x - points.front().x;
    return line;
  }

 private:
  // The middle of the change in brightness between two rows of the sample.
  double edge_near(int x, int y, int sign) const {
    const auto green = [&](int row) { return (is_across_ ? picture_(row, x) : picture_(x, row))[1]; };
    double sum = 0;
    double moment = 0;
    for (int row = std::max(0, y - 2); row < std::min(size_.height - 1, y + step_ + 2); ++row) {
      const double change = std::max(0, sign * (green(row + 1) - green(row)));
      sum += change * change;
      moment += change * change * row;
    }
    return sum > 0 ? moment / sum : y;
  }

  const Picture& picture_;
  int step_;
  bool is_across_;
  cv::Size size_;
};

// Lines that were parallel meet in one point, so each one's slope is `slope + spread * offset`.
struct Fan {
  double slope = 0;
  double spread = 0;

  bool holds(const Line& line) const {
    constexpr double kSlack = 0.0015;
    return std::abs(slope + spread * line.offset - line.slope) < kSlack + 0.5 / line.length;
  }
  double length_held(const std::vector<Line>& lines) const {
    double length = 0;
    for (const Line& line : lines) length += holds(line) ? line.length : 0;
    return length;
  }
};

// The fan that holds most of the lines, if that is most of them. `breadth` is the picture's, across the lines.
std::optional<Fan> fan_of(const std::vector<Line>& lines, int breadth, double least_length) {
  constexpr double kLeadForSpread = 1.15;
  Fan best;
  double most = best.length_held(lines);
  const auto consider = [&](const Fan& fan, double lead) {
    const double length = fan.length_held(lines);
    if (length <= most * (best.spread == 0 ? lead : 1)) return;
    best = fan;
    most = length;
  };
  for (const Line& line : lines) consider({line.slope}, 1);
  for (const Line& a : lines) {
    for (const Line& b : lines) {
      if (4 * (b.offset - a.offset) < breadth) continue;
      const double spread = (b.slope - a.slope) / (b.offset - a.offset);
      consider({a.slope - spread * a.offset, spread}, kLeadForSpread);
    }
  }
  double all = 0;
  std::vector<cv::Point3d> held;
  for (const Line& line : lines) {
    all += line.length;
    if (best.holds(line)) held.emplace_back(best.spread == 0 ? 0 : line.offset, line.slope, std::pow(line.length, 2));
  }
  if (most < std::max(least_length, all / 2)) return std::nullopt;
  const Line fitted = line_through(held);
  return Fan{fitted.offset, fitted.slope};
}

std::optional<Fan> fan_in(const Picture& picture, const cv::Mat1b& green, int step, Direction direction) {
  const EdgeGauge gauge(picture, step, direction);
  std::vector<Line> lines;
  for (const Trace& trace : longest_traces(direction == Direction::Across ? green : cv::Mat1b(green.t()))) {
    if (const std::optional<Line> line = gauge.line_of(trace)) lines.push_back(*line);
  }
  return fan_of(lines, direction == Direction::Across ? picture.rows : picture.cols,
                std::min(picture.cols, picture.rows) / 2.0);
}

cv::Matx33d shift_by(cv::Point2d shift) { return {1, 0, shift.x, 0, 1, shift.y, 0, 0, 1}; }

// `to_picture` works from the middles of both.
Picture warped(Picture picture, const cv::Matx33d& to_picture) {
  constexpr double kMostPixels = 5e6;  // a camera's picture has more than the screen that it shows
  const cv::Point2d half = cv::Point2d(picture.size()) / 2;
  std::vector<cv::Point2f> corners(4, half);
  corners[1].x = corners[2].x = static_cast<float>(-half.x);
  corners[2].y = corners[3].y = static_cast<float>(-half.y);
  cv::perspectiveTransform(corners, corners, to_picture.inv());
  const cv::Rect bounds = cv::boundingRect(corners);
  cv::Matx33d to_source = shift_by(half) * to_picture * shift_by(bounds.tl());

  const double scale = std::min(1.0, std::sqrt(kMostPixels / bounds.width / bounds.height));
  if (scale < 1) {
    cv::resize(picture, picture, {}, scale, scale, cv::INTER_AREA);
    const cv::Matx33d shrink = cv::Matx33d::diag({scale, scale, 1});
    to_source = shrink * to_source * shrink.inv();
  }
  const cv::Size size(cvCeil(bounds.width * scale), cvCeil(bounds.height * scale));
  constexpr int kFlags = cv::INTER_LINEAR | cv::WARP_INVERSE_MAP;
  Picture straight;
  if (to_picture(2, 0) == 0 && to_picture(2, 1) == 0) {
    cv::warpAffine(picture, straight, to_source.get_minor<2, 3>(0, 0), size, kFlags);
  } else {
    cv::warpPerspective(picture, straight, to_source, size, kFlags);
  }
  return straight;
}

}  // namespace

std::optional<Picture> straightened(const Picture& picture, const Sample& sample) {
  constexpr int kSmallestSample = 32;
  constexpr double kUnnoticeable = 0.002;  // a slope
  constexpr double kMostForeshortening = 0.3;
  if (std::min(sample.pixels.cols, sample.pixels.rows) < kSmallestSample) return std::nullopt;
  cv::Mat1b green;
  cv::extractChannel(sample.pixels, green, 1);
  const std::optional<Fan> level = fan_in(picture, green, sample.step, Direction::Across);
  // A screenshot has level edges, and then nothing more need be measured.
  if (level && level->spread == 0 && std::abs(level->slope) < kUnnoticeable / 10) return std::nullopt;
  const std::optional<Fan> upright = fan_in(picture, green, sample.step, Direction::Down);
  if (!level && !upright) return std::nullopt;
  const Fan across = level ? *level : Fan{-upright->slope};
  const Fan down = upright.value_or(Fan{-across.slope});

  const double steepest = std::max(std::abs(across.slope) + std::abs(across.spread) * picture.rows / 2,
                                   std::abs(down.slope) + std::abs(down.spread) * picture.cols / 2);
  const double foreshortening = (std::abs(across.spread) * picture.cols + std::abs(down.spread) * picture.rows) / 2;
  if (steepest < kUnnoticeable || foreshortening > kMostForeshortening) return std::nullopt;
  // The first two columns are the points in which the two fans meet.
  const cv::Matx33d meeting(1, down.slope, 0, across.slope, 1, 0, -across.spread, -down.spread, 1);
  if (cv::determinant(meeting) < 1 - kMostForeshortening) return std::nullopt;
  return warped(picture,
                meeting * cv::Matx33d::diag({1 / std::hypot(1, across.slope), 1 / std::hypot(1, down.slope), 1}));
}

}  // namespace shardwise::ocr
