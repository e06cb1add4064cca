#include "ocr/normal/insets.h"

#include <algorithm>
#include <array>
#include <functional>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "ocr/normal/palette.h"

namespace shardwise::ocr {
namespace {

constexpr int kSmallestInset = 160;  // pixels
constexpr int kFaintestEdge = 7;
constexpr float kWeakestSide = 0.88F;
constexpr float kWeakestEnd = 0.85F;
constexpr float kFlattest = 0.5F;
constexpr float kWidestInset = 0.98F;  // of the picture
constexpr double kMostPageOutside = 0.015;

// For each pixel, the largest difference in any channel from the one that lies `back` before it.
cv::Mat1b changes(const std::vector<cv::Mat>& channels, cv::Point back) {
  cv::Mat1b most = cv::Mat1b::zeros(channels[0].size());
  const cv::Rect later(back, cv::Point(most.cols, most.rows));
  cv::Mat target = most(later);
  cv::Mat change;
  for (const cv::Mat& channel : channels) {
    cv::absdiff(channel(later), channel(later - back), change);
    cv::max(target, change, target);
  }
  return most;
}

// The edges that lie above each row. The picture's own top and foot count as edges.
class RowEdges {
 public:
  RowEdges(const cv::Mat1b& across, const cv::Mat1b& along) : rows_(across.rows) {
    // On a wallpaper or in art everything changes, but an inset's edge is sudden and one side of it is calm.
    cv::Mat1b calmer;
    cv::erode(along, calmer, cv::Mat1b::ones(2, 1));
    cv::Mat1b gentler;
    cv::erode(across, gentler, cv::Mat1b::ones(3, 1));
    cv::integral((across >= kFaintestEdge) & (across > calmer) & (across > 2 * gentler), sums_, CV_32S);
  }

  bool is_border(int row) const { return row == 0 || row == rows_; }
  float support(int row, int from, int to) const {
    if (is_border(row)) return 1;
    const int count = sums_(row + 1, to) - sums_(row + 1, from) - sums_(row, to) + sums_(row, from);
    return static_cast<float>(count) / static_cast<float>(255 * std::max(1, to - from));
  }

  // The borders, and the rows with most edge among those that have a long one.
  std::vector<int> long_rows(int length) const {
    constexpr std::size_t kMostRows = 14;
    const int columns = sums_.cols - 1;
    std::vector<int> rows;
    for (int row = 1; row < rows_; ++row) {
      for (int from = 0; from + length <= columns; from += length / 4 + 1) {
        if (support(row, from, from + length) < kWeakestSide) continue;
        rows.push_back(row);
        break;
      }
    }
    std::ranges::stable_sort(rows, std::greater{}, [&](int row) { return support(row, 0, columns); });
    rows.resize(std::min(rows.size(), kMostRows));
    rows.insert(rows.end(), {0, rows_});
    std::ranges::sort(rows);
    return rows;
  }

 private:
  int rows_;
  cv::Mat1i sums_;
};

class InsetFinder {
 public:
  InsetFinder(const cv::Mat1b& down, const cv::Mat1b& right, int step)
      : size_(down.size()),
        narrowest_(std::max({kSmallestInset / step, std::min(size_.width, size_.height) / 5, 8})),
        rows_(down, right),
        columns_(right.t(), down.t()) {}

  std::vector<Inset> all() const {
    std::vector<Inset> insets;
    const std::vector<int> sides = columns_.long_rows(narrowest_);
    for (const int left : sides) {
      for (const int right : sides) {
        if (right - left >= narrowest_ &&
            static_cast<float>(right - left) <= kWidestInset * static_cast<float>(size_.width)) {
          add_between(left, right, insets);
        }
      }
    }
    return insets;
  }

 private:
  // From each top that no inset has passed yet, the tallest inset.
  void add_between(int left, int right, std::vector<Inset>& insets) const {
    const int lowest = std::max(narrowest_, cvRound(kFlattest * static_cast<float>(right - left)));
    std::vector<int> ends;
    for (int row = 0; row <= size_.height; ++row) {
      if (rows_.support(row, left, right) >= kWeakestEnd) ends.push_back(row);
    }
    int passed = 0;
    for (const int top : ends) {
      if (top < passed || 2 * sides_support(left, right, top, std::min(size_.height, top + lowest)) < 1) continue;
      for (auto foot = ends.rbegin(); *foot - top >= lowest; ++foot) {
        const std::optional<Inset> inset = inset_at({left, top, right - left, *foot - top});
        if (!inset) continue;
        insets.push_back(*inset);
        if (inset->has_square_corners) passed = *foot;
        if (inset->has_square_corners) break;
      }
    }
  }

  float sides_support(int left, int right, int from, int to) const {
    return std::min(columns_.support(left, from, to), columns_.support(right, from, to));
  }

  float ends_support(int top, int foot, int from, int to) const {
    return std::min(rows_.support(top, from, to), rows_.support(foot, from, to));
  }

  std::optional<Inset> inset_at(const cv::Rect& area) const {
    const int left = area.x;
    const int right = area.br().x;
    const int top = area.y;
    const int foot = area.br().y;
    if (sides_support(left, right, top, foot) < kWeakestSide) return std::nullopt;
    // Every side reaches close to its corners, however they are rounded.
    const int near = std::max(2, area.width / 8);
    const float at_corners =
        std::min({sides_support(left, right, top, top + near), sides_support(left, right, foot - near, foot),
                  ends_support(top, foot, left, left + near), ends_support(top, foot, right - near, right)});
    if (3 * at_corners < 1) return std::nullopt;
    // One line across the whole picture is only a collage's seam if it leaves the shape of a page.
    const bool is_page_shaped = area.height > area.width && 2 * area.height < 5 * area.width;
    if (rows_.is_border(top) && rows_.is_border(foot) && (columns_.is_border(left) || columns_.is_border(right)) &&
        !is_page_shaped) {
      return std::nullopt;
    }
    const auto is_square = [&](int x, int y) {
      const int column = x == left ? x : x - 1;
      const int row = y == top ? y : y - 1;
      return columns_.support(x, row, row + 1) > 0 && rows_.support(y, column, column + 1) > 0;
    };
    return Inset{area,
                 is_square(left, top) && is_square(right, top) && is_square(left, foot) && is_square(right, foot)};
  }

  cv::Size size_;
  int narrowest_;
  RowEdges rows_;
  RowEdges columns_;
};

// The game's pages are neither grey nor of one colour, as a chat's text and a bare desktop are.
bool may_be_game(const Picture& sample, const cv::Mat1b& changes) {
  constexpr int kFaintestColour = 22;
  constexpr double kLeastColoured = 0.08;
  constexpr double kLeastDetail = 0.015;
  const auto coloured = std::count_if(sample.begin(), sample.end(), [](const cv::Vec3b& pixel) {
    return contrast(pixel, {pixel[1], pixel[2], pixel[0]}) >= kFaintestColour;
  });
  const auto all = static_cast<double>(sample.total());
  return static_cast<double>(coloured) > kLeastColoured * all &&
         cv::countNonZero(changes > kFaintestColour) > kLeastDetail * all;
}

// The game's popups are nearly as wide as its page, and lie on a blur of it. A window's edge is of one colour.
bool may_be_popup(const Picture& sample, const cv::Rect& area) {
  constexpr double kNarrowestPopup = 0.82;
  constexpr int kSameColour = 5;
  if (area.width < kNarrowestPopup * sample.cols) return false;
  const Picture margin = sample.col(area.x > sample.cols - area.br().x ? area.x / 2 : (area.br().x + sample.cols) / 2);
  const cv::Vec3b& middle = margin(area.y + area.height / 2);
  const auto same = std::count_if(margin.begin(), margin.end(),
                                  [&](const cv::Vec3b& pixel) { return contrast(pixel, middle) <= kSameColour; });
  return 5 * same < 4 * sample.rows;
}

// Whether this is plainly one upright page of the game, which spares the search.
bool is_one_page(const cv::Mat1b& page) {
  constexpr double kLeastAtSides = 0.2;
  constexpr double kLeastInAll = 0.5;
  const auto share_in = [&](int from, int to) { return cv::mean(page.colRange(from, to))[0] / 255; };
  const int margin = std::max(1, cvRound((1 - kWidestInset) * static_cast<float>(page.cols)));
  return 8 * page.cols < 7 * page.rows &&
         (share_in(0, page.cols) > kLeastInAll ||
          std::min(share_in(0, margin), share_in(page.cols - margin, page.cols)) > kLeastAtSides);
}

// The first of each group that overlaps, if it may show the game.
std::vector<Inset> apart(const std::vector<Inset>& all, const Picture& sample, const cv::Mat1b& changes) {
  std::vector<cv::Rect> taken;
  std::vector<Inset> insets;
  for (const Inset& inset : all) {
    const auto overlaps = [&](const cv::Rect& other) { return 20 * (other & inset.area).area() > inset.area.area(); };
    if (std::ranges::any_of(taken, overlaps) || may_be_popup(sample, inset.area)) continue;
    taken.push_back(inset.area);
    if (may_be_game(sample(inset.area), changes(inset.area))) insets.push_back(inset);
  }
  return insets;
}

// The sample places each side between two of its pixels. This finds it among the picture's.
cv::Rect exact(const Picture& picture, const Sample& sample, const cv::Rect& rough) {
  const int step = sample.step;
  const cv::Rect inner(rough.tl() * step, (rough.br() - cv::Point(1, 1)) * step + cv::Point(1, 1));
  const auto sharpest = [&](int at, int last, const auto& line) {
    if (at == 0 || at == last) return at * step;
    int best = at * step;
    double most = 0;
    for (int i = (at - 1) * step + 1; i <= at * step; ++i) {
      const double change = cv::norm(line(i), line(i - 1), cv::NORM_L1);
      if (change > most) best = i;
      most = std::max(most, change);
    }
    return best;
  };
  const auto column = [&](int x) { return picture(cv::Rect(x, inner.y, 1, inner.height)); };
  const auto row = [&](int y) { return picture(cv::Rect(inner.x, y, inner.width, 1)); };
  const cv::Size last = sample.pixels.size();
  return {cv::Point(sharpest(rough.x, last.width, column), sharpest(rough.y, last.height, row)),
          cv::Point(sharpest(rough.br().x, last.width, column), sharpest(rough.br().y, last.height, row))};
}

}  // namespace

std::vector<Inset> insets_in(const Picture& picture, const Sample& sample) {
  if (std::min(picture.cols, picture.rows) < kSmallestInset) return {};
  const cv::Mat1b page = page_coloured(sample.pixels);
  if (is_one_page(page)) return {};
  std::vector<cv::Mat> channels;
  cv::split(sample.pixels, channels);
  const cv::Mat1b right = changes(channels, {1, 0});
  std::vector<Inset> all = InsetFinder(changes(channels, {0, 1}), right, sample.step).all();
  // Square corners are the better sign, but the page of a rounded attachment may hold square shapes of its own.
  for (const bool by_corners : {true, false}) {
    std::ranges::stable_sort(all, std::greater{}, [&](const Inset& inset) {
      return std::pair(by_corners && inset.has_square_corners, inset.area.area());
    });
    std::vector<Inset> insets = apart(all, sample.pixels, right);
    // The game's own cards and panels make rectangles too, but its page goes on around them.
    cv::Mat1b outside = page.clone();
    for (const Inset& inset : insets) outside(inset.area) = 0;
    if (cv::countNonZero(outside) > kMostPageOutside * static_cast<double>(page.total())) continue;
    for (Inset& inset : insets) inset.area = exact(picture, sample, inset.area);
    std::ranges::stable_sort(insets, {}, [](const Inset& inset) { return inset.area.x + inset.area.y; });
    return insets;
  }
  return {};
}

}  // namespace shardwise::ocr
