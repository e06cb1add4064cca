// What the shared labels have no key for, what lies over a value, and the stored form of a reading.
#include "ocr/reading_bytes.h"
#include "tests/ocr/captures.h"

namespace shardwise::ocr {
namespace {

constexpr const char* kReport = "kingshot/report_stats/pvp-stat-bonuses.jpg";
constexpr const char* kComparison = "whiteout/report_heroes/report-02.png";
const cv::Vec3b kBanner{248, 246, 246};

Picture fault_picture(const std::string& name) { return load_picture(test::shared_path("faults/pictures") / name); }

std::string text_at(const Reading& reading, std::string_view key) {
  const Seen<PlainValue> seen = seen_at(reading, key);
  return seen ? text_of(*seen) : std::string(name_of(*seen.blank()));
}

void expect_stored_whole(const Reading& reading) {
  const std::optional<Reading> stored = reading_from_bytes(bytes_of(reading));
  ASSERT_TRUE(stored);
  ASSERT_EQ(stored->screens.size(), reading.screens.size());
  EXPECT_EQ(stored->screens[0].anchors, reading.screens[0].anchors);
  EXPECT_TRUE(std::ranges::equal(
      values_in(*stored), values_in(reading),
      [](const ListedValue& a, const ListedValue& b) { return a.key == b.key && a.seen == b.seen; }));
}

TEST(Extras, NoneIsWrongAndNineInTenAreRead) {
  REQUIRE_SHARED();
  const JsonInput file = JsonInput::parse(read_file(test::source_path("tests/ocr/extra_labels.json")), "extra_labels");
  std::size_t labelled = 0, right = 0;
  for (const JsonInput& labels : file.at("pictures").members()) {
    SCOPED_TRACE(labels.key());
    std::map<std::string, std::string> expected;
    for (const JsonInput& label : labels.members()) expected[label.key()] = label.text();
    labelled += expected.size();
    const Reading reading = read_picture(load_picture(test::shared_path(labels.key())));
    for (const auto& [key, is_extra, seen] : values_in(reading)) {
      if (!is_extra || !seen) continue;
      EXPECT_EQ(text_of(*seen), expected[key]) << key;
      ++right;
    }
    expect_stored_whole(reading);
  }
  RecordProperty("right", static_cast<int>(right));
  RecordProperty("labelled", static_cast<int>(labelled));
  EXPECT_GE(10 * right, 9 * labelled);
}

TEST(StoredReadings, KeepTheirErrorAndRefuseDamage) {
  const std::string bytes =
      bytes_of({.error = "half \"written\"", .taken_at = "2026-03-06 15:14:10", .doubt = BlankReason::Unclear});
  const std::optional<Reading> stored = reading_from_bytes(bytes);
  ASSERT_TRUE(stored);
  EXPECT_EQ(stored->error, "half \"written\"");
  EXPECT_EQ(stored->taken_at, "2026-03-06 15:14:10");
  EXPECT_EQ(stored->doubt, BlankReason::Unclear);
  for (const std::string& damaged : {bytes.substr(0, bytes.size() / 2), "[9" + bytes.substr(2), std::string("[1,3]")}) {
    EXPECT_FALSE(reading_from_bytes(damaged)) << damaged;
  }
}

TEST(RealFaults, ShortTablesTickedHeroesAndTheBluePreviewAreRead) {
  REQUIRE_SHARED();
  const JsonInput file = JsonInput::parse(read_file(test::shared_path("faults/pictures/labels.json")), "labels");
  for (const JsonInput& picture : file.members()) {
    const Reading reading = read_picture(fault_picture(picture.key()));
    for (const JsonInput& label : picture.at("fields").members()) {
      if (label.is_string()) {
        EXPECT_EQ(text_at(reading, label.key()), label.text()) << picture.key() << " " << label.key();
      } else {
        EXPECT_EQ(number_at(reading, label.key()), label.number()) << picture.key() << " " << label.key();
      }
    }
  }
}

TEST(RealFaults, TheRoleFollowsTheIconsAndNotTheColumn) {
  REQUIRE_SHARED();
  const Picture picture = fault_picture("overview-with-roles.png");
  const cv::Rect swords(34, 172, 34, 34), shield(369, 173, 34, 34);
  Picture own_icon;
  cv::flip(picture(swords), own_icon, 1);
  cv::flip(picture(shield), picture(swords), 1);
  EXPECT_EQ(text_at(read_picture(picture), "role"), "unknown_art");  // two shields
  own_icon.copyTo(picture(shield));
  EXPECT_EQ(text_at(read_picture(picture), "role"), "defender");
}

TEST(RealFaults, AReportJoinedToCardsOrToAnotherReportGivesBoth) {
  REQUIRE_SHARED();
  const Capture report(kReport);
  for (const char* name :
       {"kingshot/hero_cards/deploy-herocards-1.jpeg", "kingshot/report_stats/mystic-bonus-details.jpg"}) {
    SCOPED_TRACE(name);
    const Capture other(name);
    Picture below, joined;
    cv::resize(other.picture, below,
               {report.picture.cols, other.picture.rows * report.picture.cols / other.picture.cols}, 0, 0,
               cv::INTER_AREA);
    cv::vconcat(report.picture, below, joined);
    const Reading reading = read_picture(joined);
    ASSERT_EQ(reading.screens.size(), 2);
    EXPECT_EQ(report.right_in(reading.screens[0]), 42);
    EXPECT_EQ(other.right_in(reading.screens[1]), other.labels.size() + other.names.size());
  }
}

TEST(RealCovers, AFigureUnderATouchDotOrAPointerIsCovered) {
  REQUIRE_SHARED();
  const Capture report(kReport);
  const Picture dotted = report.picture.clone();
  cv::circle(dotted, {205, 737}, 20, cv::Scalar::all(255), cv::FILLED);
  cv::addWeighted(dotted, 0.6, report.picture, 0.4, 0, dotted);
  dotted(cv::Rect(690, 800, 12, 50)) = cv::Vec3b(0, 0, 0);
  const Reading reading = read_picture(dotted);
  EXPECT_EQ(text_at(reading, "left.infantry.attack"), "covered");
  EXPECT_FALSE(seen_at(reading, "right.infantry.defense"));
  EXPECT_EQ(report.right_in(reading), 40);
}

TEST(RealCovers, AHiddenTileIsNotAnAbsentClassAndAHiddenBadgeIsNotZero) {
  REQUIRE_SHARED();
  const Capture report(kReport);
  report.picture(cv::Rect(292, 425, 140, 170)) = cv::Vec3b(255, 132, 0);
  report.picture(cv::Rect(112, 425, 60, 60)) = report.picture(575, 461);
  const Reading reading = read_picture(report.picture);
  EXPECT_TRUE(seen_at(reading, "left.archer.count").is_lost());
  EXPECT_EQ(text_at(reading, "left.infantry.truegold"), "covered");
  EXPECT_EQ(report.right_in(reading), 38);
}

TEST(RealCovers, AHiddenRowOfHeroesKeepsItsNumber) {
  REQUIRE_SHARED();
  for (const int row : {0, 1, 2}) {
    SCOPED_TRACE(row);
    const Capture capture(kComparison);
    capture.picture(cv::Rect(40, 1125 + 246 * row, 1100, 210)) = kBanner;
    const Reading reading = read_picture(capture.picture);
    EXPECT_GE(capture.right_in(reading), 58);
    for (const ListedValue& value : values_in(reading)) EXPECT_FALSE(value.seen.is_implied) << value.key;
  }
}

TEST(RealCovers, ALevelThatLostItsLastDigitIsBlank) {
  REQUIRE_SHARED();
  const Capture capture(kComparison);
  capture.picture(cv::Rect(170, 1640, 30, 50)) = cv::Vec3b(130, 60, 170);  // Lv. 80 becomes Lv. 8
  EXPECT_EQ(text_at(read_picture(capture.picture), "left.hero.2.level"), "unclear");
}

TEST(RealCovers, AComparisonWithoutItsPortraitsIsCutOffAndNotLooseGear) {
  REQUIRE_SHARED();
  const Reading reading = read_picture(Capture(kComparison).picture.colRange(215, 965));
  EXPECT_EQ(text_at(reading, "left.hero.0.hero"), "cut_off");
}

TEST(RealScout, TheTotalIsFoundWithoutItsTooltip) {
  REQUIRE_SHARED();
  const Picture picture = Capture("kingshot/scout/scout-troop-ratio.jpg").picture;
  picture(cv::Rect(40, 638, 850, 250)) = cv::Vec3b(219, 235, 251);
  EXPECT_EQ(text_at(read_picture(picture), "troops.total"), "1,100,000-1,199,999");
}

}  // namespace
}  // namespace shardwise::ocr
