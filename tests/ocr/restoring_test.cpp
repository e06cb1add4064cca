// Each change has another strength here than in the conditions that docs/accuracy.md scores.
#include <algorithm>
#include <array>
#include <functional>
#include <opencv2/imgproc.hpp>
#include <string>
#include <utility>
#include <vector>

#include "ocr/files/light.h"
#include "ocr/read_files.h"
#include "tests/ocr/captures.h"

namespace shardwise::ocr {
namespace {

constexpr const char* kReport = "kingshot/report_stats/pvp-stat-bonuses.jpg";
constexpr const char* kOtherReport = "kingshot/report_stats/mystic-bonus-details.jpg";
constexpr const char* kSisterReport = "whiteout/report_stats/2026-03-25-224629.png";
constexpr const char* kDeploy = "kingshot/hero_cards/deploy-hero-cards-1.png";
constexpr const char* kSisterRoster = "whiteout/hero_cards/grid-2-unlocked.png";

// The report has 42 values, and Deploy 15.
void expect_read_after(const std::function<Picture(const Picture&)>& change, const std::string& what) {
  static const std::array kCaptures{Capture(kReport), Capture(kDeploy)};
  for (const Capture& capture : kCaptures) {
    SCOPED_TRACE(what);
    EXPECT_GE(capture.right_in(change(capture.picture)) + 1, capture.labels.size() + capture.names.size());
  }
}

Picture mixed(const Picture& picture, const cv::Matx34f& matrix) {
  Picture result;
  cv::transform(picture, result, matrix);
  return result;
}

Picture scaled(const Picture& picture, double across, double down) {
  Picture result;
  cv::resize(picture, result, {}, across, down, cv::INTER_AREA);
  return result;
}

// As a camera would see it, with the picture's corners moved by these shares of its width.
Picture seen_from_aside(const Picture& picture, const std::array<cv::Point2f, 4>& moves) {
  const cv::Point2f size(picture.size());
  const std::vector<cv::Point2f> corners{{0, 0}, {size.x, 0}, size, {0, size.y}};
  std::vector<cv::Point2f> moved = corners;
  for (std::size_t i = 0; i < moved.size(); ++i) moved[i] += (moves[i] + cv::Point2f(0.3F, 0.3F)) * size.x;
  Picture photo;
  cv::warpPerspective(picture, photo, cv::getPerspectiveTransform(corners, moved),
                      cv::Point(size + cv::Point2f(0.6F, 0.6F) * size.x), cv::INTER_LINEAR, cv::BORDER_CONSTANT,
                      {40, 45, 50});
  return photo;
}

Picture pasted(const std::vector<std::pair<Picture, cv::Point>>& parts, const Picture& ground) {
  for (const auto& [part, corner] : parts) part.copyTo(ground({corner, part.size()}));
  return ground;
}

TEST(Restoring, TintsAndFiltersAreUndone) {
  REQUIRE_SHARED();
  const auto by = [](const cv::Matx34f& matrix) {
    return [=](const Picture& picture) { return mixed(picture, matrix); };
  };
  expect_read_after(by({0.3F, 0, 0, 0, 0, 0.55F, 0, 0, 0, 0, 0.8F, 0}), "a dim night light");
  expect_read_after(by({0.6F, 0, 0, 90, 0, 0.6F, 0, 50, 0, 0, 0.6F, 10}), "a blue veil");
  expect_read_after(by({-1, 0, 0, 255, 0, -1, 0, 255, 0, 0, -1, 255}), "inverted");
  // A filter for deuteranomaly moves some of the difference between red and green into green and blue.
  const ColourCoding filter{light_of_srgb, {1, -0.45F, 0.45F, 0, 0.82F, 0.18F, 0, 0, 1}};
  expect_read_after([&](const Picture& picture) { return filter.convert(picture); }, "a colour filter");
}

TEST(Restoring, StretchesAreUndone) {
  REQUIRE_SHARED();
  for (const double stretch : {0.82, 1.03, 1.2}) {
    expect_read_after([&](const Picture& picture) { return scaled(picture, 1, stretch); }, std::to_string(stretch));
  }
  const Capture troops("kingshot/troops_preview/troops-preview.jpg");
  EXPECT_EQ(troops.right_in(scaled(troops.picture, 0.8, 0.68)), 6U);
  // Its columns are further apart than a stat table's, which is no stretch.
  const Capture special("whiteout/report_special/report-04.png");
  EXPECT_EQ(restore_and_read(special.picture).shown.data, special.picture.data);
}

TEST(Restoring, TurnsAndPerspectiveAreUndone) {
  REQUIRE_SHARED();
  for (const cv::RotateFlags turn : {cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180, cv::ROTATE_90_COUNTERCLOCKWISE}) {
    const auto turned = [&](const Picture& picture) {
      Picture result;
      cv::rotate(picture, result, turn);
      return result;
    };
    expect_read_after(turned, std::to_string(turn));
  }
  expect_read_after(
      [](const Picture& picture) {
        return seen_from_aside(picture, {{{0.15F, -0.06F}, {0.1F, 0.08F}, {-0.1F, 0.05F}, {-0.18F, -0.07F}}});
      },
      "a photo");
}

TEST(Restoring, APageIsFoundOnAWallpaper) {
  REQUIRE_SHARED();
  Picture wallpaper(9, 16);
  cv::RNG(1).fill(wallpaper, cv::RNG::UNIFORM, 0, 256);
  cv::resize(wallpaper, wallpaper, {2400, 1500}, 0, 0, cv::INTER_CUBIC);
  const auto on_desktop = [&](const Picture& picture) {
    const double scale = 1400.0 / picture.rows;
    return pasted({{scaled(picture, scale, scale), {300, 40}}}, wallpaper.clone());
  };
  expect_read_after(on_desktop, "a desktop");
}

TEST(Restoring, EachPartOfACollageIsRead) {
  REQUIRE_SHARED();
  const Capture first(kReport);
  for (const char* name : {kOtherReport, kDeploy}) {
    const Capture second(name);
    const double scale = static_cast<double>(first.picture.cols) / second.picture.cols;
    const Picture other = scaled(second.picture, scale, scale);
    for (const cv::Point corner : {cv::Point(first.picture.cols, 0), cv::Point(0, first.picture.rows)}) {
      const cv::Rect all = cv::Rect({}, first.picture.size()) | cv::Rect(corner, other.size());
      const Reading reading =
          read_picture(pasted({{first.picture, {}}, {other, corner}}, Picture(all.size(), cv::Vec3b::all(255))));
      ASSERT_EQ(reading.screens.size(), 2U) << name << corner;
      EXPECT_EQ(first.right_in(reading.screens[0]), 42U) << name << corner;
      EXPECT_EQ(second.right_in(reading.screens[1]), second.labels.size() + second.names.size()) << name << corner;
    }
  }
}

TEST(Restoring, TheCropOfARepairedValueShowsThatValue) {
  REQUIRE_SHARED();
  const Capture report(kReport);
  const Box own = seen_at(read_picture(report.picture), "right.archer.health").box;
  Picture sideways;
  cv::rotate(scaled(report.picture * 0.6, 1, 0.85), sideways, cv::ROTATE_90_CLOCKWISE);
  Picture crop;
  Progress progress;
  read_files(std::vector{file_in_memory("a.jpg", encode_jpeg(sideways, 95))}, progress, {},
             [&](std::size_t /*index*/, const Reading& reading, const Pixels& pixels) {
               crop = decode_picture(pixels.jpeg_of(seen_at(reading, "right.archer.health").box)).picture;
             });
  ASSERT_FALSE(crop.empty());
  cv::Mat1f likeness;
  cv::matchTemplate(report.picture(rect_of(own) - cv::Point(4, 4) + cv::Size(8, 8)), crop, likeness,
                    cv::TM_CCOEFF_NORMED);
  EXPECT_GT(*std::max_element(likeness.begin(), likeness.end()), 0.9);
}

// A page in a language that is written from right to left may be mirrored but for its figures.
TEST(Restoring, AMirroredPageIsRefusedWithItsReason) {
  REQUIRE_SHARED();
  for (const char* name : {kReport, kSisterReport, kSisterRoster}) {
    const Capture capture(name);
    const Reading own = read_picture(capture.picture);
    for (const ListedValue& value : values_in(own)) {
      if (kind_of(own) == Screen::ReportStats && value.seen.box != Box{}) capture.garble(rect_of(value.seen.box));
    }
    capture.garble({{}, capture.picture.size()});
    const Reading reading = read_picture(capture.picture);
    EXPECT_TRUE(reading.screens.empty()) << name;
    EXPECT_EQ(reading.doubt, BlankReason::Mirrored) << name;
  }
  EXPECT_EQ(kind_of(read_picture(load_picture(test::shared_path("faults/pictures/overview-with-roles.png")))),
            Screen::ReportOverview);
}

TEST(Restoring, WhatCannotBeUndoneIsTheReasonForALoss) {
  REQUIRE_SHARED();
  const auto in_grey = [](const Picture& picture) {
    return mixed(picture, {0.1F, 0.6F, 0.3F, 0, 0.1F, 0.6F, 0.3F, 0, 0.1F, 0.6F, 0.3F, 0});
  };
  EXPECT_EQ(read_picture(in_grey(Capture(kDeploy).picture)).doubt, BlankReason::Grey);
  EXPECT_EQ(read_picture(in_grey(Capture(kSisterRoster).picture)).doubt, BlankReason::Grey);
  const Capture report(kReport);
  const Reading burnt = read_picture(ColourCoding{light_of_srgb, ColourMatrix::eye() * 1.8F}.convert(report.picture));
  EXPECT_GE(report.right_in(burnt), 20U);
  EXPECT_EQ(seen_at(burnt, "left.infantry.truegold").blank(), BlankReason::HdrClipped);
}

TEST(Restoring, AnUnrelatedPictureIsGivenNoReason) {
  Picture dusk(6, 4);
  cv::RNG(2).fill(dusk, cv::RNG::UNIFORM, 10, 150);
  cv::resize(dusk, dusk, {600, 900}, 0, 0, cv::INTER_CUBIC);
  const Reading reading = read_picture(dusk);
  EXPECT_TRUE(reading.screens.empty());
  EXPECT_EQ(reading.doubt, std::nullopt);
}

TEST(Restoring, FramedArtWithoutWhiteIsNotCalledTinted) {
  REQUIRE_SHARED();
  EXPECT_EQ(read_picture(Capture("kingshot/other/bear-hunt-banner.jpg").picture).doubt, std::nullopt);
}

TEST(Restoring, AVeryLongPictureIsReadToItsEnd) {
  REQUIRE_SHARED();
  const Capture report(kSisterReport);
  const Picture small = scaled(report.picture, 0.7, 0.7);
  const Picture scroll(20 * small.cols, small.cols, cv::Vec3b(225, 234, 248));
  EXPECT_GE(report.right_in(pasted({{small, {0, scroll.rows - small.rows}}}, scroll)), 24U);
}

}  // namespace
}  // namespace shardwise::ocr
