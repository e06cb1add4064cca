// One cover is moved over one value of a real capture. Whatever is still read must be right.
#include <functional>

#include "ocr/area.h"
#include "tests/ocr/wrong_values.h"

namespace shardwise::ocr {
namespace {

// Draws at a point, in sizes of the covered value's height.
using Cover = std::function<void(Picture&, cv::Point, int)>;

Cover bubble(const cv::Scalar& colour) {
  return [=](Picture& picture, cv::Point at, int size) {
    cv::circle(picture, at, size * 3 / 2, colour, cv::FILLED, cv::LINE_AA);
    cv::circle(picture, at, size * 3 / 4, cv::Scalar::all(255), cv::FILLED, cv::LINE_AA);
  };
}

Cover box(const cv::Scalar& colour) {
  return [=](Picture& picture, cv::Point at, int size) {
    cv::rectangle(picture, centred_at(at, cv::Size(size * 5 / 4, size * 5 / 4)), colour, cv::FILLED);
  };
}

Cover dot(double grey, double radius) {
  return [=](Picture& picture, cv::Point at, int size) {
    Picture over = picture.clone();
    cv::circle(over, at, cvRound(radius * size), cv::Scalar::all(grey), cv::FILLED, cv::LINE_AA);
    cv::addWeighted(over, 0.7, picture, 0.3, 0, picture);
  };
}

void expect_no_misreading(const std::string& name, const std::string& key, const Cover& cover, float down = 0.5F) {
  constexpr int kPlaces = 9;
  const Capture capture(name);
  const Seen<PlainValue> clean = seen_at(read_picture(capture.picture), key);
  ASSERT_TRUE(clean) << key;
  const Area place = rect_of(clean.box);
  int blanks = 0;
  for (int step = 0; step < kPlaces; ++step) {
    SCOPED_TRACE(key + " at place " + std::to_string(step));
    Picture covered = capture.picture.clone();
    cover(covered, point_in(place, {(step + 0.5F) / kPlaces, down}), clean.box.height);
    const Reading reading = read_picture(covered);
    for (const WrongValue& wrong : wrong_values(capture, reading, false)) ADD_FAILURE() << wrong.text;
    blanks += seen_at(reading, key) ? 0 : 1;
  }
  EXPECT_GT(blanks, 0) << "the cover never hid " << key;
}

TEST(Covers, AWhiteCentreOverATruegoldBadgeIsNotTheBarePage) {
  REQUIRE_SHARED();
  expect_no_misreading("whiteout/report_stats/2026-04-29-082153.png", "right.cavalry.truegold", bubble({150, 0, 230}),
                       -0.3F);
  expect_no_misreading("kingshot/troops_preview/troops-preview.jpg", "troops.archer.t10.truegold",
                       bubble({190, 140, 50}), -0.3F);
}

TEST(Covers, SomethingGreenOverTheStarsIsNoLock) {
  REQUIRE_SHARED();
  expect_no_misreading("kingshot/hero_cards/deploy-hero-cards-2.png", "card.0.star_step", bubble({40, 200, 60}));
}

TEST(Covers, ATouchDotNeitherLightsNorDarkensAPetal) {
  REQUIRE_SHARED();
  for (const double grey : {255, 60})
    expect_no_misreading("kingshot/hero_cards/deploy-herocards-1.jpeg", "card.0.star_step", dot(grey, 0.45));
}

TEST(Covers, ABoxOfAGroundsColourIsNoGear) {
  REQUIRE_SHARED();
  expect_no_misreading("whiteout/report_heroes/report-02.png", "left.hero.1.gear.1.quality", box({190, 110, 150}));
}

TEST(Covers, ADotInsideOneDigitMakesNoOtherDigit) {
  REQUIRE_SHARED();
  for (const double grey : {255, 90})
    expect_no_misreading("kingshot/scout/scout-stat-bonuses.jpg", "stats.infantry.attack", dot(grey, 0.33));
}

TEST(Covers, OneDigitOfTwoIsNoLevel) {
  REQUIRE_SHARED();
  expect_no_misreading("whiteout/hero_detail/jeronimo.png", "level", box({40, 20, 200}));
  expect_no_misreading("whiteout/hero_cards/grid-1080.png", "card.0.level", box({60, 130, 240}));
}

}  // namespace
}  // namespace shardwise::ocr
