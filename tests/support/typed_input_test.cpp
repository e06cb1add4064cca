#include "game/vocabulary.h"
#include "support/json_input.h"
#include "support/text.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;
using test::refusal_of;

JsonInput file(std::string_view text) { return JsonInput::parse(text, "a.json"); }

TEST(TypedNumbers, CountsTakeEveryUsualGrouping) {
  for (const char* typed : {"95000", "95,000", "95 000", "95\u00a0000", "95'000", " 95000 ", "95000.0", "9.5e4"}) {
    EXPECT_EQ(parse_count(typed, 0, 1'000'000), 95'000) << typed;
  }
  EXPECT_EQ(parse_count("1.234.567", 0, 10'000'000), 1'234'567);
}

TEST(TypedNumbers, PercentagesTakeSignsAndDecimalCommas) {
  for (const char* typed : {"1234.5", "+1234.5%", "1,234.5 %", "1234,5", "1.234,5", "1 234,5"}) {
    EXPECT_EQ(parse_percent(typed, 0, 10'000), 1234.5) << typed;
  }
  EXPECT_EQ(parse_percent("\u22123.5%", -10, 0), -3.5);
  EXPECT_EQ(parse_decimal("1.234", 0, 10'000), 1.234);
}

TEST(TypedNumbers, AmbiguousOnesAreRefused) {
  EXPECT_TRUE(mentions(refusal_of([] { parse_percent("1,234", 0, 10'000); }), "could mean 1234"));
  EXPECT_TRUE(mentions(refusal_of([] { file(R"({"march": 95.000})").at("march").as<Troops>(); }),
                       "a.json: march: \"95.000\" could mean 95000"));
}

TEST(TypedNumbers, NonsenseIsRefused) {
  for (const char* typed : {"", "abc", "nan", "inf", "--1", "1,2,3", "12 34", "5%", "0x10", "1e999"}) {
    EXPECT_TRUE(mentions(refusal_of([&] { parse_count(typed, -9, 9999); }), "not a number")) << typed;
  }
  EXPECT_TRUE(mentions(refusal_of([] { parse_count("2.5", 0, 9); }), "not a whole number"));
  EXPECT_TRUE(mentions(refusal_of([] { parse_count("-1", 0, 9); }), "out of range (0 to 9)"));
}

TEST(TypedJson, ByteOrderMarkLineEndsAndLetterCaseChangeNothing) {
  const JsonInput typed =
      file("\xEF\xBB\xBF{\r\n \"Star Step\": \"24\", // four stars\r\n \"CLASS\": \"Archer \"}\r\n");
  typed.allow_only({"star_step", "class"});
  EXPECT_EQ(typed.at("star_step").as<StarStep>(), StarStep{24});
  EXPECT_EQ(typed.at("class").choice<TroopClass>(), TroopClass::Archer);
}

TEST(TypedJson, MisspeltKeyIsNamedWithTheNearestOne) {
  EXPECT_EQ(refusal_of([] { file(R"({"a": [{"widgte": 1}]})").at("a").items()[0].allow_only({"widget", "shards"}); }),
            "a.json: a[0].widgte: unknown key; did you mean \"widget\"?");
}

TEST(TypedJson, RepeatedKeyIsRefused) {
  EXPECT_TRUE(mentions(refusal_of([] { file(R"({"zoe": 1, "Zoe": 2})"); }), "zoe: this key is given twice"));
}

TEST(TypedJson, BrokenSyntaxNamesTheLine) {
  EXPECT_TRUE(mentions(refusal_of([] { file("{\n\"a\": 1,\n}"); }), "line 3"));
  EXPECT_TRUE(mentions(refusal_of([] { file(""); }), "a.json: not valid JSON"));
}

TEST(TypedJson, DeepNestingIsRefused) {
  EXPECT_TRUE(mentions(refusal_of([] { file(std::string(100'000, '[')); }), "limit of 32 levels"));
}

TEST(Text, CountsAreGroupedInThrees) {
  EXPECT_EQ(grouped(999), "999");
  EXPECT_EQ(grouped(-123'456), "-123,456");
  EXPECT_EQ(grouped(1'234'567), "1,234,567");
}

}  // namespace
}  // namespace shardwise
