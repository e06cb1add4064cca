// Real captures, changed as other phones, scroll positions and languages would change them.
#include <opencv2/imgproc.hpp>

#include "ocr/files/encode.h"
#include "ocr/read_files.h"
#include "support/files.h"
#include "tests/ocr/captures.h"

namespace shardwise::ocr {
namespace {

constexpr const char* kReport = "kingshot/report_stats/pvp-stat-bonuses.jpg";
constexpr const char* kMystic = "kingshot/report_stats/mystic-bonus-details.jpg";
constexpr const char* kScout = "kingshot/scout/scout-stat-bonuses.jpg";
constexpr const char* kPreview = "kingshot/troops_preview/troops-preview-many.png";
constexpr const char* kOverview = "whiteout/report_overview/report-01.png";
constexpr std::array kOneOfEach{kReport,
                                kScout,
                                kPreview,
                                kOverview,
                                "kingshot/scout/scout-troop-ratio.jpg",
                                "whiteout/report_special/report-04.png",
                                "whiteout/bonus_overview/minime-1.png"};

TEST(RealTables, AChatAppsCopyIsReadAndARuinedOneIsNeverMisread) {
  REQUIRE_SHARED();
  for (const char* name : kOneOfEach) {
    SCOPED_TRACE(name);
    const Capture capture(name);
    EXPECT_GE(10 * capture.right_in(resaved(capture.picture, 0.6, 70)), 9 * capture.labels.size());
    capture.right_in(resaved(capture.picture, 0.3, 25));
  }
}

TEST(RealTables, TheShapeOfTheScreenDoesNotMatter) {
  REQUIRE_SHARED();
  for (const char* name : kOneOfEach) {
    SCOPED_TRACE(name);
    const Capture capture(name);
    const Picture phone = resaved(capture.picture, 0.7, 95);
    for (const auto& [aspect, shade] : {std::pair(0.75, 90), {21.0 / 9, 0}}) {
      const int bar = cvRound(phone.rows * aspect - phone.cols) / 2;
      Picture wide;
      cv::copyMakeBorder(phone, wide, 0, 0, bar, bar, cv::BORDER_CONSTANT, cv::Scalar::all(shade));
      EXPECT_EQ(capture.right_in(wide), capture.labels.size()) << aspect;
    }
  }
}

TEST(RealTables, NoCropOrScrollOffsetGivesAWrongValue) {
  REQUIRE_SHARED();
  cv::RNG random(1);
  for (const char* name : {kReport, kMystic, kScout, kPreview, kOverview}) {
    const Capture capture(name);
    const Picture phone = resaved(capture.picture, 0.6, 95);
    std::size_t right = 0;
    for (int trial = 0; trial < 8; ++trial) {
      const cv::Point first{trial % 4 == 0 ? random.uniform(0, phone.cols / 4) : 0, random.uniform(0, phone.rows / 2)};
      const cv::Rect kept(first, cv::Point(phone.cols, random.uniform(first.y + phone.rows / 4, phone.rows)));
      SCOPED_TRACE(::testing::Message() << name << " " << kept);
      right += capture.right_in(phone(kept));
    }
    EXPECT_GT(right, 2 * capture.labels.size()) << name;
  }
}

TEST(RealTables, WherePlaceGivesTheMeaningTheLanguageDoesNotMatter) {
  REQUIRE_SHARED();
  const Capture report(kReport);
  report.garble({325, 710, 272, 880});
  EXPECT_EQ(report.right_in(report.picture), 42);
  // A part of it could be a part of a short table, so only the tiles are read.
  const Reading top = read_picture(report.picture.rowRange(0, 1000));
  EXPECT_EQ(report.right_in(top), 18);
  EXPECT_EQ(seen_at(top, "left.infantry.attack").blank(), BlankReason::CutOff);
  report.picture.rowRange(700, 850) = cv::Vec3b(246, 246, 246);  // two rows are hidden, but both edges show
  EXPECT_EQ(report.right_in(report.picture), 42 - 4);

  const Capture scout(kScout);
  scout.garble({58, 1070, 260, 790});
  EXPECT_EQ(scout.right_in(scout.picture), 12);

  const Capture preview(kPreview);
  for (int troop = 0; troop < 14; ++troop) preview.garble({210 + troop % 2 * 442, 633 + troop / 2 * 175, 200, 41});
  EXPECT_EQ(preview.right_in(preview.picture), 28);
}

// Takes a tile away and closes the gap from the inner side, as the game does.
void drop_outer_left_tile(const Picture& picture, const cv::Range& rows) {
  const Picture band = picture.rowRange(rows);
  const Picture inner = band.colRange(166, 440).clone();
  band.colRange(40, 440).setTo(band(rows.size() / 2, 461));
  inner.copyTo(band.colRange(40, 314));
}

TEST(RealTables, AnAbsentClassIsToldByThePicturesAndNotByPlace) {
  REQUIRE_SHARED();
  Capture report(kReport);
  drop_outer_left_tile(report.picture, {430, 592});
  report.forget("left.infantry.");
  EXPECT_EQ(report.right_in(report.picture), 39);

  report.picture(cv::Rect(55, 455, 70, 70)) = cv::Vec3b(40, 90, 40);
  report.picture(cv::Rect(180, 455, 70, 70)) = cv::Vec3b(40, 90, 40);
  EXPECT_EQ(report.right_in(report.picture), 39);  // by the bars

  report.picture.rowRange(220, 420) = report.picture(575, 461);
  const Reading unknown = read_picture(report.picture);
  EXPECT_EQ(report.right_in(unknown), 33);
  EXPECT_EQ(seen_at(unknown, "left.archer.count").blank(), BlankReason::UnknownClass);
}

TEST(RealTables, ThePowerBarsTellTheClassesOfUnknownPictures) {
  REQUIRE_SHARED();
  Capture report(kMystic);
  drop_outer_left_tile(report.picture, {535, 694});
  report.picture(cv::Rect(55, 557, 90, 70)) = cv::Vec3b(40, 90, 40);
  report.picture(cv::Rect(180, 557, 90, 70)) = cv::Vec3b(40, 90, 40);
  report.picture(cv::Rect(234, 245, 640, 32)) = cv::Vec3b(102, 94, 219);  // all the infantry is the enemy's
  const Reading reading = read_picture(report.picture);
  EXPECT_EQ(number_at(reading, "left.infantry.count"), 0);
  EXPECT_EQ(number_at(reading, "left.archer.tier"), 10);
  EXPECT_EQ(seen_at(reading, "left.archer.share").blank(), BlankReason::SharesDoNotAddUp);
}

TEST(RealTables, ACountThatLostADigitIsNotReadAsASmallerOne) {
  REQUIRE_SHARED();
  const Capture report(kReport);
  report.picture(cv::Rect(50, 560, 21, 28)).setTo(report.picture(575, 461));  // 69,355 becomes 9,355
  EXPECT_EQ(report.right_in(report.picture), 41);
}

TEST(RealTables, ACutColumnOrRowDoesNotShiftTheTable) {
  REQUIRE_SHARED();
  const Capture cut_column("whiteout/report_stats/2026-04-29-082138.png");
  for (const int left : {150, 173, 190}) cut_column.right_in(Picture(cut_column.picture.colRange(left, 710)));

  const Capture cut_row(kReport);
  cut_row.garble({325, 710, 272, 880});
  for (int top = 790; top < 865; top += 12) {
    Picture scrolled;  // under the title bar and the margin below it
    cv::vconcat(cut_row.picture.rowRange(0, 212), cut_row.picture.rowRange(top, 1400), scrolled);
    EXPECT_EQ(cut_row.right_in(scrolled), 0) << top;
    EXPECT_EQ(cut_row.right_in(Picture(scrolled.rowRange(212, scrolled.rows))), 0) << top;
  }
}

TEST(RealTables, SmallFiguresInAHeavilyCompressedFileAreWithdrawn) {
  REQUIRE_SHARED();
  const Capture report(kReport);
  const Picture small = resaved(report.picture, 0.5, 100);
  const std::vector files{file_in_memory("45.jpg", encode_jpeg(small, 45)),
                          file_in_memory("35.jpg", encode_jpeg(small, 35))};
  Progress progress;
  const std::vector<Reading> readings = read_files(files, progress);
  EXPECT_EQ(number_at(readings[0], "left.infantry.attack"), 559.8);
  EXPECT_EQ(number_at(readings[1], "left.infantry.attack"), std::nullopt);
}

TEST(RealTables, ALongScrollGivesEachOfItsPanels) {
  REQUIRE_SHARED();
  const Capture overview(kOverview);
  const Capture stats("whiteout/report_stats/report-03.png");
  const Picture heroes = load_picture(test::shared_path("screenshots/whiteout/report_heroes/report-02.png"));
  Picture scroll;
  cv::vconcat(std::vector<cv::Mat>{overview.picture.rowRange(0, 2170), heroes.rowRange(420, 2230),
                                   stats.picture.rowRange(340, 2556)},
              scroll);
  const Reading reading = read_picture(scroll);
  EXPECT_EQ(stats.right_in(reading), 39);
  ASSERT_EQ(reading.screens.size(), 3);
  EXPECT_EQ(overview.right_in(reading.screens[1]), 10);
  EXPECT_EQ(reading.screens[1].as<ReportOverview>()->time.value(), "2025-07-19 11:37:59");
  EXPECT_EQ(reading.screens[2].kind(), Screen::ReportHeroes);
}

TEST(RealTables, BoxesAreInThePixelsOfTheFileBarsIncluded) {
  REQUIRE_SHARED();
  Picture barred;
  cv::copyMakeBorder(Capture(kReport).picture, barred, 100, 0, 300, 0, cv::BORDER_CONSTANT, cv::Scalar());
  const cv::Rect box = rect_of(seen_at(read_picture(barred), "left.infantry.attack").box);
  EXPECT_TRUE(box.contains({300 + 224, 100 + 737})) << box;
  EXPECT_LT(box.area(), 160 * 45);
}

}  // namespace
}  // namespace shardwise::ocr
