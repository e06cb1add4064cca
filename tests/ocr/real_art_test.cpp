// Real captures of the picture screens, changed as other phones, players and scroll positions would change them.
#include <fmt/core.h>

#include "ocr/art/boxes.h"
#include "ocr/art/cards.h"
#include "ocr/tools/load_picture.h"
#include "tests/ocr/composed_pages.h"

namespace shardwise::ocr {
namespace {

constexpr const char* kDeploy = "kingshot/hero_cards/deploy-herocards-1.jpeg";
constexpr const char* kPicker = "kingshot/hero_cards/select-heroes.jpeg";
constexpr const char* kRoster = "whiteout/hero_cards/grid-1080.png";
constexpr const char* kLockedRoster = "whiteout/hero_cards/grid-ready-to-recruit.png";
constexpr const char* kComparison = "whiteout/report_heroes/report-02.png";
constexpr const char* kHeroPage = "whiteout/hero_detail/jeronimo.png";
constexpr const char* kForging = "kingshot/gear/mastery-forging.webp";
constexpr std::array kOneOfEach{kDeploy, kLockedRoster, kComparison, kHeroPage, kForging};

// Measured on the captures by eye.
const std::array<cv::Rect, 3> kDeployCards{{{130, 530, 270, 440}, {413, 530, 270, 440}, {696, 530, 270, 440}}};
const cv::Rect kRosterList(30, 240, 1020, 1918);
constexpr int kRosterPitch = 422, kRosterCardHeight = 406;
constexpr int kComparisonTop = 1110, kComparisonPitch = 246;

std::size_t label_count(const Capture& capture) { return capture.labels.size() + capture.names.size(); }

// Drops the labels of the first `gone` things under a prefix, and numbers the rest from 0.
void renumber(Capture& capture, const std::string& prefix, int gone) {
  const auto shift = [&](auto& labels) {
    auto old = std::exchange(labels, {});
    for (const auto& [key, value] : old) {
      if (!key.starts_with(prefix)) {
        labels[key] = value;
        continue;
      }
      std::size_t digits = 0;
      const int number = std::stoi(key.substr(prefix.size()), &digits) - gone;
      if (number >= 0) labels[prefix + std::to_string(number) + key.substr(prefix.size() + digits)] = value;
    }
  };
  shift(capture.labels);
  shift(capture.names);
}

std::string value_of(const Reading& reading, const std::string& key) {
  const Seen<PlainValue> seen = seen_at(reading, key);
  return seen ? text_of(*seen) : seen.is_lost() ? "blank" : "missing";
}

TEST(RealArt, AChatAppsCopyIsReadAndARuinedOneIsNeverMisread) {
  REQUIRE_SHARED();
  std::size_t right = 0, all = 0;
  for (const char* name : kOneOfEach) {
    SCOPED_TRACE(name);
    const Capture capture(name);
    right += capture.right_in(resaved(capture.picture, 0.6, 70));
    all += label_count(capture);
    capture.right_in(resaved(capture.picture, 0.3, 25));
    capture.right_in(resaved(capture.picture, 0.42, 40));
  }
  EXPECT_GE(10 * right, 9 * all);
}

TEST(RealArt, BarsBesideThePageDoNotMatter) {
  REQUIRE_SHARED();
  for (const char* name : {kDeploy, kLockedRoster, kHeroPage}) {
    const Capture capture(name);
    for (const double aspect : {0.75, 21.0 / 9}) {
      const int bar = cvRound(capture.picture.rows * aspect - capture.picture.cols) / 2;
      Picture wide;
      cv::copyMakeBorder(capture.picture, wide, 0, 0, bar, bar, cv::BORDER_CONSTANT);
      EXPECT_EQ(capture.right_in(wide), label_count(capture)) << name << " at " << aspect;
    }
  }
}

TEST(RealArt, AScrolledRosterCountsWholeCardsOnly) {
  REQUIRE_SHARED();
  for (const int scroll : {8, 45, 130, 260, 370, 425, 470}) {
    SCOPED_TRACE(scroll);
    Capture capture(kRoster);
    const Picture list = capture.picture(kRosterList);
    const Picture rest = list.rowRange(scroll, list.rows).clone();
    list.rowRange(rest.rows, list.rows) = list(list.rows - 1, list.cols - 1);
    rest.copyTo(list.rowRange(0, rest.rows));
    constexpr int kRoomAboveFirstRow = 13;
    renumber(capture, "card.", 4 * ((scroll - kRoomAboveFirstRow + kRosterPitch - 1) / kRosterPitch));
    EXPECT_EQ(capture.right_in(capture.picture), label_count(capture));
  }
}

TEST(RealArt, ACardWhoseStarsAreCutOffIsNotCounted) {
  REQUIRE_SHARED();
  const Capture capture(kRoster);
  constexpr int kThirdRowTop = 1097;
  for (const double shown : {0.3, 0.6, 0.85, 0.92}) {
    const Picture cropped = capture.picture.rowRange(0, kThirdRowTop + cvRound(shown * kRosterCardHeight));
    EXPECT_EQ(capture.right_in(cropped), 8U * 4) << shown;
  }
}

TEST(RealArt, AnEmptySlotOfDeployIsNoCard) {
  REQUIRE_SHARED();
  Capture capture(kDeploy);
  const auto clear = [&](const cv::Rect& card) {
    paste(capture.picture({100, card.y, 8, card.height}).clone(), capture.picture, card);
  };
  for (std::size_t gone = 0; gone < 2; ++gone) {
    clear(kDeployCards.at(gone));
    renumber(capture, "card.", 1);
    EXPECT_EQ(capture.right_in(capture.picture), label_count(capture)) << gone;
  }
}

TEST(RealArt, CardsDimmedBehindAPopupAreNotRead) {
  REQUIRE_SHARED();
  for (const char* name : {kDeploy, kRoster, kPicker}) {
    const Picture dimmed = Capture(name).picture * 0.4;
    dimmed.rowRange(dimmed.rows * 3 / 4, dimmed.rows * 7 / 8) = cv::Vec3b::all(255);
    EXPECT_EQ(kind_of(read_picture(dimmed)), Screen::Other) << name;
  }
}

TEST(RealArt, EveryPortraitOnACardIsItsOwnHeroOrNobody) {
  REQUIRE_SHARED();
  for (const auto& file : std::filesystem::directory_iterator(test::shared_path("portraits/heroes"))) {
    const Hero& hero = hero_named(file.path().stem().string());
    const art::Features seen = measure_portrait(resaved(load_picture(file.path()), 0.22, 60));
    EXPECT_EQ(recognise_hero(seen, {}, nullptr), hero.id) << hero.name;
    // With its own class ruled out, the nearest other hero must not be taken instead.
    const TroopClass other = kEvery<TroopClass>[(index_of(hero.troop_class) + 1) % kCountOf<TroopClass>];
    EXPECT_EQ(recognise_hero(seen, {other}, nullptr), std::nullopt) << hero.name;
  }
}

TEST(RealArt, TheSisterGamesHeroesAreNobodyByTheirArtAlone) {
  REQUIRE_SHARED();
  const Picture picture = Capture(kRoster).picture;
  const std::vector<art::Face> faces = art::find_cards(picture, art::find_outlines(picture, art::find_boxes(picture)));
  ASSERT_EQ(faces.size(), 16U);
  for (const art::Face& face : faces) EXPECT_EQ(recognise_hero(measure_face(picture, face), {}, nullptr), std::nullopt);
  EXPECT_EQ(seen_at(read_picture(picture), "card.0.hero").blank(), BlankReason::UnknownHero);
}

TEST(RealArt, AHeroWhoseBadgeDoesNotFitIsABlank) {
  REQUIRE_SHARED();
  const Picture picture = Capture(kDeploy).picture;
  const cv::Rect horse(150, 557, 56, 56);
  picture(horse + cv::Point(283, 0)).copyTo(picture(horse));
  const Reading reading = read_picture(picture);
  EXPECT_EQ(value_of(reading, "card.0.class"), "archer");
  EXPECT_EQ(value_of(reading, "card.0.hero"), "blank");
}

TEST(RealArt, PetalsThatAreNotOneRunAreABlank) {
  REQUIRE_SHARED();
  const Picture picture = Capture(kDeploy).picture;
  const cv::Rect first_star(160, 900, 40, 42);
  picture(first_star + cv::Point(157, 0)).copyTo(picture(first_star));
  EXPECT_EQ(value_of(read_picture(picture), "card.0.star_step"), "blank");
}

TEST(RealArt, AScrolledComparisonCountsFromItsFirstWholeRow) {
  REQUIRE_SHARED();
  for (const int cut : {0, 90, 200, 330}) {
    SCOPED_TRACE(cut);
    Capture capture(kComparison);
    const int gone = (cut + kComparisonPitch - 1) / kComparisonPitch;
    for (const char* side : {"left.hero.", "right.hero."}) renumber(capture, side, gone);
    EXPECT_GE(capture.right_in(capture.picture.rowRange(kComparisonTop + cut, 2500)) + 2, label_count(capture));
  }
}

TEST(RealArt, GearCutOffByTheEdgeIsNeverTakenForNone) {
  REQUIRE_SHARED();
  const Capture capture(kComparison);
  for (const int foot : {1770, 1785, 1800}) {
    const Reading reading = read_picture(capture.picture.rowRange(0, foot));
    EXPECT_GE(capture.right_in(reading), 60U);
    for (const ListedValue& value : values_in(reading))
      EXPECT_FALSE(value.seen.is_implied) << value.key << " at " << foot;
  }
}

TEST(RealArt, KingShotsPortraitsAreNamedInAComparison) {
  REQUIRE_SHARED();
  const Picture rally = Capture("kingshot/other/rally-members.jpeg").picture;
  const Picture report = Capture(kComparison).picture;
  for (int row = 0; row < 3; ++row) {
    const Picture square = rally({277 + 129 * row + row / 2, 1179, 121, 121});
    paste(square, report, {65, 1139 + row * kComparisonPitch, 137, 137});
    paste(square, report, {978, 1142 + row * kComparisonPitch, 137, 137});
  }
  const Reading reading = read_picture(report);
  for (const char* side : {"left", "right"}) {
    std::string found;
    for (int row = 0; row < 3; ++row) {
      for (const char* part : {"hero", "level", "star_step"})
        found += value_of(reading, fmt::format("{}.hero.{}.{}", side, row, part)) + " ";
    }
    EXPECT_EQ(found, "jabel 49 15 diana 49 19 howard 49 14 ") << side;
  }
  EXPECT_EQ(value_of(reading, "right.hero.0.gear.0.slot"), "gloves");
}

TEST(RealArt, ARedLevelThatDoesNotFitItsPillIsWithdrawn) {
  REQUIRE_SHARED();
  const Picture report = Capture(kComparison).picture;
  const cv::Rect figures(370, 1381, 44, 18);
  report(figures + cv::Point(0, kComparisonPitch)).copyTo(report(figures));  // +39 in the blue of 40 to 59
  const Reading reading = read_picture(report);
  EXPECT_EQ(seen_at(reading, "left.hero.1.gear.0.level").blank(), BlankReason::ColoursDisagree);
}

TEST(RealArt, AGearTabGivesItsWearerAndSlots) {
  REQUIRE_SHARED();
  EXPECT_EQ(value_of(read_picture(quinns_page()), "hero"), "quinn");
  const Reading reading = read_picture(quinns_gear_tab());
  ASSERT_EQ(kind_of(reading), Screen::Gear);
  for (const auto& [key, value] : {std::pair("hero", "quinn"),
                                   {"widget.level", "10"},
                                   {"gear.3.slot", "boots"},
                                   {"gear.3.class", "archer"},
                                   {"gear.3.mastery", "20"},
                                   {"gear.3.worn", "yes"}}) {
    EXPECT_EQ(value_of(reading, key), value) << key;
  }
}

TEST(RealArt, GearIsNamedByItsArt) {
  REQUIRE_SHARED();
  const Reading reading = read_picture(Capture("kingshot/gear/tiles-red-crop.webp").picture);
  std::string slots;
  for (int piece = 0; piece < 4; ++piece) slots += value_of(reading, fmt::format("gear.{}.slot", piece)) + " ";
  EXPECT_EQ(slots, "helm chest gloves boots ");
}

TEST(RealArt, NoCropOfAnySizeUpsetsTheReaders) {
  REQUIRE_SHARED();
  cv::RNG random(1);
  for (const char* name : {kDeploy, kPicker, kComparison, kHeroPage, kForging}) {
    const Picture phone = resaved(Capture(name).picture, 0.6, 90);
    for (int trial = 0; trial < 10; ++trial) {
      const cv::Point first(random.uniform(0, phone.cols), random.uniform(0, phone.rows));
      const cv::Rect kept(
          first, cv::Point(random.uniform(first.x, phone.cols), random.uniform(first.y, phone.rows)) + cv::Point(1, 1));
      const RestoredPicture restored = restore_and_read(phone(kept));
      for (const auto& [key, is_extra, seen] : values_in(restored.reading)) {
        EXPECT_EQ(rect_of(seen.box) & cv::Rect({}, restored.shown.size()), rect_of(seen.box)) << name << kept;
      }
    }
  }
}

}  // namespace
}  // namespace shardwise::ocr
