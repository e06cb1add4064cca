#include "tests/ocr/mutations.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <random>
#include <string_view>
#include <utility>

#include "ocr/files/decode.h"
#include "ocr/files/encode.h"

namespace shardwise::ocr {
namespace {

class Mutator {
 public:
  // OpenCV's generator draws alike on every platform, but starts alike from neighbouring seeds.
  Mutator(const Picture& capture, std::uint64_t seed) : random_(std::mt19937_64(seed)()), mutant_{capture.clone()} {}

  Mutant run(const std::vector<cv::Rect>& targets, bool always_covers) {
    enum Change : std::size_t { Cover, Tint, Crop, Stretch, Turn, Compress };
    constexpr std::array kDrawn{Cover, Cover, Cover, Tint, Tint, Crop, Crop, Stretch, Stretch, Turn, Compress};
    std::array<bool, Compress + 1> chosen{always_covers};
    for (int left = random_.uniform(1, 4); left > 0; --left) chosen[pick(kDrawn)] = true;
    for (int left = chosen[Cover] ? random_.uniform(1, 7) : 0; left > 0; --left) cover(targets);
    if (chosen[Crop]) crop();
    resize(chosen[Stretch] ? between(0.8, 1.25) : 1);
    if (chosen[Tint]) tint();
    if (chosen[Turn]) turn();
    if (chosen[Compress]) compress();
    return std::move(mutant_);
  }

 private:
  Picture& picture() { return mutant_.picture; }
  double between(double least, double most) { return random_.uniform(least, most); }
  bool one_in(int count) { return random_.uniform(0, count) == 0; }
  template <class Choices>
  Choices::value_type pick(const Choices& choices) {
    return choices[random_.uniform(0, static_cast<int>(choices.size()))];
  }
  // Braces, unlike a call's arguments, are evaluated in order.
  cv::Scalar colour_between(double least, double most) {
    return cv::Scalar{between(least, most), between(least, most), between(least, most)};
  }
  cv::Point point_in(const cv::Rect& area) {
    return area.tl() + cv::Point{random_.uniform(0, area.width + 1), random_.uniform(0, area.height + 1)};
  }
  void note(const std::string& change) { mutant_.changes += change + "; "; }

  void cover(const std::vector<cv::Rect>& targets) {
    const cv::Rect whole({}, picture().size());
    const cv::Point at = point_in(!targets.empty() && !one_in(4) ? pick(targets) : whole);
    const auto length = [&](double least, double most) {
      return std::max(1, cvRound(between(least, most) * whole.width));
    };
    const auto blend = [&](const cv::Rect& bounds, double opacity, const auto& draw) {
      const Picture under = picture()(bounds & whole);
      if (under.empty()) return;
      Picture over = under.clone();
      draw(over, at - (bounds & whole).tl());
      cv::addWeighted(over, opacity, under, 1 - opacity, 0, under);
    };
    const auto disc = [&](int radius, const cv::Scalar& colour, double opacity) {
      blend(centred_at(at, cv::Size(2 * radius + 4, 2 * radius + 4)), opacity, [&](Picture& over, cv::Point centre) {
        cv::circle(over, centre, radius, colour, cv::FILLED, cv::LINE_AA);
      });
    };
    const std::string_view kind =
        pick(std::to_array<std::string_view>({"touch", "bubble", "pointer", "banner", "box", "pen"}));
    const cv::Scalar colour = colour_between(0, 255);
    if (kind == "touch") {
      const int radius = length(0.012, 0.035);
      const double grey = one_in(3) ? between(0, 160) : 255;
      disc(radius, cv::Scalar::all(grey), between(0.35, 0.8));
    } else if (kind == "bubble") {
      const int radius = length(0.04, 0.08);
      disc(radius, colour, 1);
      disc(radius / 2, cv::Scalar::all(255), 1);
    } else if (kind == "pointer") {
      const int size = length(0.02, 0.045);
      const std::vector<cv::Point> arrow{at, at + cv::Point(0, size), at + cv::Point(size / 4, 3 * size / 4),
                                         at + cv::Point(2 * size / 3, 7 * size / 10)};
      cv::fillPoly(picture(), arrow, cv::Scalar::all(255), cv::LINE_AA);
      cv::polylines(picture(), arrow, true, cv::Scalar::all(0), 1 + size / 24, cv::LINE_AA);
    } else if (kind == "banner") {
      const cv::Rect banner(whole.width / 30, at.y, whole.width * 28 / 30, length(0.08, 0.25));
      const bool is_dark = one_in(2);
      cv::rectangle(picture(), banner, cv::Scalar::all(is_dark ? 45 : 246), cv::FILLED);
      cv::putText(picture(), "18:30 Rally in 5 min, send 50% infantry", {banner.x * 4, banner.y + banner.height / 2},
                  cv::FONT_HERSHEY_DUPLEX, whole.width / 900.0, cv::Scalar::all(is_dark ? 230 : 30), 1, cv::LINE_AA);
    } else if (kind == "box") {
      cv::rectangle(picture(), centred_at(at, cv::Size{length(0.03, 0.3), length(0.03, 0.15)}), colour, cv::FILLED);
    } else {
      const int reach = length(0.05, 0.25);
      const cv::Point half = point_in({-reach, -reach, 2 * reach, 2 * reach});
      cv::line(picture(), at - half, at + half, colour, length(0.004, 0.015), cv::LINE_AA);
    }
    note(fmt::format("{} at {},{}", kind, at.x, at.y));
  }

  void crop() {
    const auto margin = [&](int side, double most) { return one_in(2) ? 0 : cvRound(between(0, most) * side); };
    const cv::Size size = picture().size();
    const cv::Point first{margin(size.width, 0.2), margin(size.height, 0.4)};
    const cv::Point last{size.width - margin(size.width, 0.2), size.height - margin(size.height, 0.4)};
    picture() = picture()(cv::Rect(first, last));
    mutant_.is_cropped = true;
    note(fmt::format("cropped to {},{}-{},{}", first.x, first.y, last.x, last.y));
  }

  // Large captures are also shrunk to the width of a smaller phone's, which halves the time of a run.
  void resize(double stretch) {
    const double scale = std::min(1.0, between(700, 1000) / picture().cols);
    if (scale == 1 && stretch == 1) return;
    cv::resize(picture(), picture(), {}, scale, scale * stretch, cv::INTER_LINEAR);
    note(fmt::format("scaled by {:.2f}, stretched by {:.3f}", scale, stretch));
  }

  void tint() {
    const bool is_veil = one_in(2);
    const double opacity = is_veil ? between(0.05, 0.5) : 0;
    const cv::Scalar veil = colour_between(0, 255) * opacity;
    const cv::Scalar gain = is_veil ? cv::Scalar::all(1 - opacity) : colour_between(0.45, 1);
    const double gamma = one_in(3) ? between(0.85, 1.2) : 1;
    Picture table(1, 256);
    for (int level = 0; level < table.cols; ++level) {
      const cv::Scalar tinted = gain * (255 * std::pow(level / 255.0, gamma)) + veil;
      table(level) = cv::Vec3d(tinted.val);
    }
    cv::LUT(picture(), table, picture());
    note(fmt::format("{} {:.2f} {:.2f} {:.2f}, gamma {:.2f}", is_veil ? "veil" : "gain", gain[2], gain[1], gain[0],
                     gamma));
  }

  void turn() {
    if (one_in(3)) {
      const int quarters = random_.uniform(0, 3);
      cv::rotate(picture().clone(), picture(), quarters);
      note(fmt::format("turned by {}", 90 * (quarters + 1)));
      return;
    }
    const double degrees = between(-6, 6);
    const cv::Point2f middle = cv::Point2f(picture().size()) / 2;
    const cv::Size size = cv::RotatedRect(middle, picture().size(), static_cast<float>(degrees)).boundingRect().size();
    cv::Matx23d matrix = cv::getRotationMatrix2D(middle, degrees, 1);
    matrix(0, 2) += (size.width - picture().cols) / 2.0;
    matrix(1, 2) += (size.height - picture().rows) / 2.0;
    Picture tilted;
    cv::warpAffine(picture(), tilted, matrix, size);
    picture() = tilted;
    note(fmt::format("tilted by {:.2f}", degrees));
  }

  void compress() {
    const int quality = random_.uniform(55, 96);
    picture() = decode_picture(encode_jpeg(picture(), quality)).picture;
    note(fmt::format("JPEG {}", quality));
  }

  cv::RNG random_;
  Mutant mutant_;
};

}  // namespace

std::vector<cv::Rect> busy_places(const Picture& capture) {
  constexpr double kLeastSpread = 22;
  const int side = std::max(8, capture.cols / 30);
  std::vector<cv::Rect> places;
  for (int y = 0; y + side <= capture.rows; y += side) {
    for (int x = 0; x + side <= capture.cols; x += side) {
      cv::Scalar mean;
      cv::Scalar spread;
      cv::meanStdDev(capture({x, y, side, side}), mean, spread);
      if (spread[0] > kLeastSpread) places.emplace_back(x, y, side, side);
    }
  }
  return places;
}

Mutant mutant_of(const Picture& capture, const std::vector<cv::Rect>& targets, std::uint64_t seed) {
  return Mutator(capture, seed).run(targets, seed >= kFirstAimedSeed);
}

}  // namespace shardwise::ocr
