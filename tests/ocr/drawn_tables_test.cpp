// Rules that no real screenshot exercises, on tables drawn here in KingShot's wording.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "tests/ocr/captures.h"

namespace shardwise::ocr {
namespace {

const cv::Scalar kBrown(86, 99, 123);
const cv::Scalar kGreen(41, 169, 78);
const cv::Scalar kRed(32, 35, 228);

// Places are in widths of the page, as the game lays it out.
struct Sheet {
  static constexpr double kWidth = 900;

  // `pivot` is 0 to start the text at x, 0.5 to centre it and 1 to end it there.
  void write(const std::string& text, double x, double y, const cv::Scalar& colour = kBrown, double pivot = 0.5) const {
    constexpr int kDigitHeight = 22;
    constexpr double kWidest = 0.5 * kWidth;  // the game shrinks a long label too
    const int width = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, 0.9, 2, nullptr).width + 4;
    Picture line(2 * kDigitHeight, width, kGround);
    cv::putText(line, text, {2, 3 * kDigitHeight / 2 - 2}, cv::FONT_HERSHEY_SIMPLEX, 0.9, colour, 2, cv::LINE_AA);
    cv::resize(line, line, {}, std::min(1.0, kWidest / width), 1, cv::INTER_AREA);
    line.copyTo(
        picture(cv::Rect({cvRound(x * kWidth - pivot * line.cols), cvRound(y * kWidth) - kDigitHeight}, line.size())));
  }

  inline static const cv::Vec3b kGround{219, 236, 249};
  Picture picture = Picture(1400, 900, kGround);
};

TEST(DrawnTables, AGreenValueLowerThanItsRedRivalIsWithdrawn) {
  Sheet sheet;
  for (int row = 0; row < 12; ++row) {
    sheet.write(row == 5 ? "+138.4%" : fmt::format("+7{:02}.5%", row), 0.243, 0.3 + 0.081 * row, kGreen);
    sheet.write("+620.3%", 0.757, 0.3 + 0.081 * row, kRed);
  }
  const Reading reading = read_picture(sheet.picture);
  EXPECT_EQ(number_at(reading, "left.cavalry.attack"), 704.5);
  EXPECT_EQ(number_at(reading, "right.archer.health"), 620.3);
  EXPECT_EQ(seen_at(reading, "left.cavalry.defense").blank(), BlankReason::ColoursDisagree);
  EXPECT_EQ(number_at(reading, "right.cavalry.defense"), std::nullopt);
}

TEST(DrawnTables, ElevenRowsWithNothingToPlaceThemGiveNoStats) {
  Sheet sheet;
  for (int row = 0; row < 11; ++row) {
    sheet.write("+738.4%", 0.243, 0.3 + 0.081 * row, kGreen);
    sheet.write("+620.3%", 0.757, 0.3 + 0.081 * row, kRed);
  }
  for (const ListedValue& value : values_in(read_picture(sheet.picture))) EXPECT_FALSE(value.seen) << value.key;
}

TEST(DrawnTables, AnOverviewNeedsNoLabelsButMustAddUp) {
  Sheet sheet;
  const std::array left{"367.829", "0", "12.800", "23.029", "332.000"};
  const std::array right{"90 000", "0", "31 500", "58 500", "7"};
  for (int row = 0; row < 5; ++row) {
    sheet.write(left.at(row), 0.25, 0.8 + 0.079 * row);
    sheet.write(right.at(row), 0.77, 0.8 + 0.079 * row);
  }
  const Reading reading = read_picture(sheet.picture);
  ASSERT_EQ(kind_of(reading), Screen::ReportOverview);
  EXPECT_EQ(number_at(reading, "left.troops"), 367'829);
  EXPECT_EQ(number_at(reading, "left.lightly_injured"), 23'029);
  EXPECT_EQ(number_at(reading, "right.troops"), std::nullopt);
}

TEST(DrawnTables, SpecialBonusesGoByLabelAndAnUnknownRowIsABlank) {
  Sheet sheet;
  const std::array labels{"Squads' Attack Bonus", "Enemy Squads' Defense", "Appointment-based Squads' Attack",
                          "Castle Banner Attack", "Enemy Defense Penalty (Pet)"};
  const std::array values{"+20.0%", "-20.0%", "+5.0%", "+7.5%", "-10.0%"};
  for (int row = 0; row < 5; ++row) {
    sheet.write(values.at(row), 0.155, 0.5 + 0.081 * row, kGreen);
    sheet.write(labels.at(row), 0.5, 0.5 + 0.081 * row);
    sheet.write("-0.0%", 0.845, 0.5 + 0.081 * row, kRed);
  }
  const Reading reading = read_picture(sheet.picture);
  ASSERT_EQ(kind_of(reading), Screen::ReportSpecial);
  EXPECT_EQ(number_at(reading, "left.special.squads.attack"), 20);
  EXPECT_EQ(number_at(reading, "left.special.enemy_squads.defense"), -20);
  EXPECT_EQ(number_at(reading, "left.special.enemy_pet.defense"), -10);
  EXPECT_EQ(number_at(reading, "left.special.appointment.attack"), 5);
  EXPECT_EQ(seen_at(reading, "left.special.unknown.0").blank(), BlankReason::UnknownWording);
}

TEST(DrawnTables, AnEmptyPopupSaysThatThereAreNoSpecialBonuses) {
  Sheet sheet;
  sheet.picture.rowRange(0, 400) = cv::Vec3b(50, 60, 70);
  sheet.write("No Special Stats Bonuses", 0.5, 0.9);
  const Reading reading = read_picture(sheet.picture);
  EXPECT_EQ(kind_of(reading), Screen::ReportSpecial);
  EXPECT_EQ(seen_at(reading, "special.none").value(), PlainValue(true));
}

Reading list_of(const std::vector<std::pair<std::string, std::string>>& rows) {
  Sheet sheet;
  double y = 0.2;
  for (const auto& [label, value] : rows) {
    sheet.write(label, 0.077, y += 0.094, kBrown, 0);
    sheet.write(value, 0.92, y, kBrown, 1);
  }
  return read_picture(sheet.picture);
}

TEST(DrawnTables, BonusOverviewRowsGoByLabelAndCapacityIsAnExtra) {
  const Reading reading = list_of({{"March Queue", "6"},
                                   {"Deployment Capacity", "101,200"},
                                   {"Training Capacity", "1,062"},
                                   {"Healing Speed", "399.4%"},
                                   {"Squads' Lethality", "58.9%"},
                                   {"Infantry Health", "205.9%"},
                                   {"Territory Defender Attack", "10.0%"}});
  ASSERT_EQ(kind_of(reading), Screen::BonusOverview);
  EXPECT_EQ(std::ranges::count(values_in(reading), false, &ListedValue::is_extra), 2);
  EXPECT_EQ(number_at(reading, "stats.all.lethality"), 58.9);
  EXPECT_EQ(number_at(reading, "stats.infantry.health"), 205.9);
  EXPECT_EQ(number_at(reading, "deployment_capacity"), 101'200);
}

TEST(DrawnTables, OneClassAloneIsAHerosStatsAndNotABonusOverview) {
  const Reading reading = list_of({{"Infantry Attack", "260.20%"},
                                   {"Infantry Defense", "260.20%"},
                                   {"Infantry Lethality", "62.50%"},
                                   {"Infantry Health", "62.50%"}});
  EXPECT_EQ(kind_of(reading), Screen::Other);
}

TEST(DrawnTables, NoiseAndSliversAreOther) {
  cv::RNG random(1);
  for (int trial = 0; trial < 150; ++trial) {
    const int largest = trial % 3 == 0 ? 4 : 160;
    Picture coarse(random.uniform(1, 12), random.uniform(1, 12));
    random.fill(coarse, cv::RNG::UNIFORM, 0, 400);
    Picture picture;
    cv::resize(coarse, picture, {random.uniform(1, 160), random.uniform(1, largest)}, 0, 0, cv::INTER_NEAREST);
    EXPECT_EQ(kind_of(read_picture(trial % 2 == 0 ? picture : Picture(picture.t()))), Screen::Other) << trial;
  }
}

}  // namespace
}  // namespace shardwise::ocr
