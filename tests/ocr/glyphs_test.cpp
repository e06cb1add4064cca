#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "ocr/glyphs/multiply.h"
#include "ocr/glyphs/spelling.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/stat_rows.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

TEST(Glyphs, TheVectorProductMatchesOpenCvs) {
  cv::RNG random(1);
  for (const int rows : {1, 2, 6, 15}) {
    cv::Mat1f left(rows, 37);
    cv::Mat1f right(37, 64);
    random.fill(left, cv::RNG::UNIFORM, -1, 1);
    random.fill(right, cv::RNG::UNIFORM, -1, 1);
    cv::Mat1f sum(rows, 64, 1.0F);
    multiply_add(left, Transposed::No, right, sum);
    multiply_add(left.t(), Transposed::Yes, right, sum);
    EXPECT_LT(cv::norm(sum, cv::Mat(2 * left * right + 1), cv::NORM_INF), 1e-4) << rows;
  }
}

TEST(Glyphs, TheChanceOfATextSumsEveryWayToLayItAlongTheSteps) {
  cv::Mat1f chances(3, static_cast<int>(kSymbols.size()), 0.0F);
  chances.col(0) = 0.25F;
  chances.col(static_cast<int>(kSymbols.find('7'))) = 0.75F;
  // With - for a gap: 7-- -7- --7, 77- -77, 777; and only 7-7 is two sevens.
  EXPECT_NEAR(chance_of_spelling(chances, "7"), (3 * 3 + 2 * 9 + 27) / 64.0, 1e-9);
  EXPECT_NEAR(chance_of_spelling(chances, "77"), 9 / 64.0, 1e-9);
  EXPECT_NEAR(chance_of_spelling(chances, ""), 1 / 64.0, 1e-9);
  EXPECT_EQ(chance_of_spelling(chances, "777"), 0);
}

TEST(Figures, ThousandsMarksOfEveryLanguageGiveOneNumber) {
  for (const char* printed : {"367.829", "367 829", "367,829"}) {
    EXPECT_EQ(as_count(spelling_of(printed)), Troops{367'829}) << printed;
  }
  EXPECT_EQ(as_signed_percent(spelling_of("+1.234,5 %")), Percent{1234.5});
  EXPECT_EQ(as_tier(spelling_of("Nv. 10,4")), Tier{10.4});
}

TEST(Figures, TheSignsOfAPercentageMayStandOnEitherSide) {
  for (const char* printed : {"+559,8 %", "+%559,8", "%+559,8", "%559.8+", "559.8%+"}) {
    EXPECT_EQ(as_signed_percent(spelling_of(printed)), Percent{559.8}) << printed;
  }
  EXPECT_EQ(as_percent(spelling_of("%45,89")), Percent{45.89});
  for (const char* text : {"+%559.8%", "+%559.8-", "+55%9.8"}) EXPECT_FALSE(as_signed_percent(text)) << text;
}

TEST(Figures, AShortenedFigureIsCutAndNotRounded) {
  EXPECT_EQ(as_range("954.7", *multiple_of("K")), (TroopRange{{954'700}, {954'799}}));  // the game's 954,792
  EXPECT_EQ(as_range(spelling_of("1,1"), *multiple_of("Mio")), (TroopRange{{1'100'000}, {1'199'999}}));
  EXPECT_EQ(as_range("2", 1'000'000), (TroopRange{{2'000'000}, {2'099'999}}));
  EXPECT_FALSE(as_range("183.4", 1'000'000));  // a power, not an army
  EXPECT_FALSE(multiple_of("H"));
}

TEST(StatRows, AnUnreadLabelIsFilledInOnlyWhereNothingElseFits) {
  const auto layout_of = [](const std::vector<std::optional<int>>& labels, TableEdges edges) {
    std::string text;  // a row's letter, or 0 left out, c cut off, ? unknown
    for (const StatPlace& place : place_stats(labels, edges)) {
      text += place.kind == StatPlace::Kind::InRow ? static_cast<char>('A' + place.row)
                                                   : " 0c?"[static_cast<int>(place.kind)];
    }
    return text;
  };
  const std::optional<int> unread;
  EXPECT_EQ(layout_of(std::vector(12, unread), {}), "ABCDEFGHIJKL");
  EXPECT_EQ(layout_of({0, 1, 4, 5, 8, 9}, {true, true}), "AB00CD00EF00");
  EXPECT_EQ(layout_of({0, 1, 4, 5, 8, 9}, {true, false}), "AB00CD00EFcc");
  EXPECT_EQ(layout_of({4, unread, 6, unread, 9}, {false, true}), "ccccABC??E00");
  EXPECT_EQ(layout_of(std::vector(6, unread), {true, true}), "????????????");
  EXPECT_EQ(layout_of({5, 4}, {true, true}), "????????????");
}

TEST(Figures, ALostDigitPointOrSignIsRefused) {
  for (const char* text : {"", "67.82", "1.005074", ".829", "0829", "1234.567", "954.7w"})
    EXPECT_FALSE(as_count(text)) << text;
  for (const char* text : {"+5598%", "559.8%", "+559.8", "+.8%", "+559.%", "+059.8%", "+%"}) {
    EXPECT_FALSE(as_signed_percent(text)) << text;
  }
  for (const char* text : {"w", "w100", "w0.0", "w12.0", "10.0", "w10.00"}) EXPECT_FALSE(as_tier(text)) << text;
}

std::optional<Meaning> meaning(const std::string& words, Wordings list) { return meaning_of({words}, list).value(); }

TEST(Wordings, BothGamesNameTheSameRows) {
  EXPECT_EQ(meaning("Squads'Lethality", Wordings::BonusOverview), Meaning{.stat = Stat::Lethality});
  EXPECT_EQ(meaning("Troops Lethality", Wordings::BonusOverview), Meaning{.stat = Stat::Lethality});
  EXPECT_EQ(meaning("Enemy Squads’ Defense", Wordings::Special),
            (Meaning{.stat = Stat::Defense, .special = SpecialKind::EnemySquads}));
  EXPECT_EQ(meaning("Enemy Health Penalty (Pet Skill)", Wordings::Special),
            (Meaning{.stat = Stat::Health, .special = SpecialKind::EnemyPet}));
  EXPECT_EQ(meaning("Arquearia do Apice", Wordings::Troops), (Meaning{.troop_class = TroopClass::Archer, .tier = 10}));
}

TEST(Wordings, ASlipIsForgivenButAnotherRowIsNeverTakenForAKnownOne) {
  EXPECT_EQ(meaning("Marksrnan Lethality", Wordings::Stats), (Meaning{TroopClass::Archer, Stat::Lethality}));
  for (const char* words : {"Turret Squads' Attack", "Ally Pet Attack", "Attack", "Hero Attack Bonus", ""}) {
    EXPECT_EQ(meaning(words, Wordings::Special), std::nullopt) << words;
  }
  EXPECT_EQ(meaning("Herdic Infantry", Wordings::Troops), (Meaning{.troop_class = TroopClass::Infantry, .tier = 6}));
  EXPECT_EQ(meaning("Hardic Infantry", Wordings::Troops), std::nullopt);  // as near to Hardy as to Heroic
}

}  // namespace
}  // namespace shardwise::ocr
