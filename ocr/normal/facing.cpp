#include "ocr/normal/facing.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <opencv2/core.hpp>
#include <optional>

#include "ocr/layouts.h"

namespace shardwise::ocr {
namespace {

bool is_clear_figure(const Picture& picture, const Area& line) {
  const GlyphLine read = read_glyphs(picture, line, Lettering::Plain);
  return read.certain &&
         std::ranges::count_if(read.text, [](unsigned char one) { return std::isdigit(one) != 0; }) >= 3;
}

// The end of a table's tan heading that has the "!" button on it. The first rows may be hidden.
std::optional<Column> end_with_button(const Picture& picture, const TablePlace& table) {
  constexpr int kMostRowsUp = 4;
  constexpr float kButton = 0.425F;  // from the middle, in page widths
  constexpr float kBesideButton = 0.34F;
  constexpr double kFaintestButton = 9;
  // The mean and the spread of the green at a place.
  const auto look_at = [&](float across, int rows_up) {
    const cv::Point2f centre(table.middle + across * table.page_width,
                             table.first_y - static_cast<float>(rows_up) * table.pitch);
    const cv::Rect area =
        cv::Rect(centred_at(centre, {0.03F * table.page_width, table.pitch / 3})) & cv::Rect({}, picture.size());
    cv::Scalar mean;
    cv::Scalar spread;
    if (!area.empty()) cv::meanStdDev(picture(area), mean, spread);
    return cv::Point2d(mean[1], spread[1]);
  };
  for (int rows_up = 1; rows_up <= kMostRowsUp; ++rows_up) {
    const auto is_heading = [&](float across) {
      const cv::Point2d place = look_at(across, rows_up);
      return place.y < kFaintestButton && place.x > 0 && place.x < look_at(across * 1.15F, 0).x - 4;
    };
    if (!is_heading(-kBesideButton) && !is_heading(kBesideButton)) continue;
    const double left = look_at(-kButton, rows_up).y;
    const double right = look_at(kButton, rows_up).y;
    if (std::max(left, right) > kFaintestButton) return left > 2 * right ? Column::Left : Column::Right;
  }
  return std::nullopt;
}

// The player's power bars are blue, and the enemy's red. Above zero when more rows have blue on the left.
int blue_before_red(const Picture& pixels) {
  constexpr int kClearTint = 60;
  const int shortest = pixels.cols / 7;   // longer than a tile
  const int thickest = pixels.cols / 16;  // thinner than an overview's banner
  int balance = 0;
  int band = 0;
  for (int y = 0; y < pixels.rows; ++y) {
    std::array<int, 2> ends{};  // of the last long run of blue, and of red
    std::array<int, 2> runs{};
    for (int x = 0; x < pixels.cols; ++x) {
      const cv::Vec3b& pixel = pixels(y, x);
      runs[0] = pixel[0] - pixel[2] > kClearTint && pixel[0] > 3 * kClearTint ? runs[0] + 1 : 0;
      runs[1] = pixel[2] - pixel[1] > kClearTint && 2 * std::abs(pixel[1] - pixel[0]) < kClearTint ? runs[1] + 1 : 0;
      for (const int colour : {0, 1}) ends[colour] = runs[colour] >= shortest ? x : ends[colour];
    }
    if (ends[0] > 0 && ends[1] > 0) {
      band += ends[0] < ends[1] ? 1 : -1;
    } else {
      balance += std::abs(band) <= thickest ? band : 0;
      band = 0;
    }
  }
  return balance;
}

}  // namespace

bool seems_sideways(const Sample& sample) {
  const auto unlikeness = [&](int flip) {
    Picture flipped;
    cv::flip(sample.pixels, flipped, flip);
    return cv::norm(sample.pixels, flipped, cv::NORM_L1);
  };
  return unlikeness(0) < unlikeness(1);
}

bool seems_lit_from_below(const Sample& sample) {
  double skew = 0;
  for (int y = 1; y < sample.pixels.rows; ++y) {
    for (int x = 0; x < sample.pixels.cols; ++x) {
      const int change = sample.pixels(y, x)[1] - sample.pixels(y - 1, x)[1];
      skew += change * change * change;
    }
  }
  return skew < 0;
}

int upright_figures(const Page& page) {
  constexpr int kMostTried = 10;
  constexpr int kEnough = 2;
  std::vector<Area> lines;
  for (const Phrase& phrase : page.phrases()) {
    const float length = phrase.line.width / phrase.height();
    if (length > 3 && length < 7 && phrase.height() > 0.012F * page_width(page.picture())) lines.push_back(phrase.line);
  }
  int balance = 0;
  for (std::size_t i = 0; i < lines.size() && std::abs(balance) < kEnough; i += lines.size() / kMostTried + 1) {
    const cv::Rect around =
        cv::Rect(centred_at(centre_of(lines[i]), lines[i].size() + cv::Size2f(2, 2) * lines[i].height)) &
        cv::Rect({}, page.picture().size());
    Picture turned;
    cv::flip(page.picture()(around), turned, -1);
    balance += static_cast<int>(is_clear_figure(page.picture(), lines[i])) -
               static_cast<int>(is_clear_figure(turned, {cv::Point2f(around.br()) - lines[i].br(), lines[i].size()}));
  }
  return balance;
}

bool is_mirrored_report(const Picture& picture, const std::vector<TablePlace>& tables) {
  constexpr int kFewestRows = 3;
  const auto table = std::ranges::find(tables, true, &TablePlace::has_percentages);
  // An overview has no button, and its banner may be red on either side.
  if (!tables.empty() && table == tables.end()) return false;
  const std::optional<Column> button = tables.empty() ? std::nullopt : end_with_button(picture, *table);
  if (button == Column::Right) return false;
  const int balance = blue_before_red(Sample(picture).pixels);
  return balance <= -kFewestRows || (button && balance < kFewestRows);
}

}  // namespace shardwise::ocr
