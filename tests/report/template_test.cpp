#include "report/alliance.h"
#include "report/briefing.h"
#include "support/files.h"
#include "tests/harness/browser.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;

Step step_of(std::string_view hero) {
  return {.hero = hero_named(hero).id,
          .from = {20},
          .to = {24},
          .own_shards = {20},
          .general_shards = {200},
          .shards = {220},
          .gain = {4.14},
          .needs_manuals = true};
}

std::string first_message(const Briefing& briefing) {
  const std::string markdown = roadmap_markdown(briefing);
  return markdown.substr(0, markdown.find("\n---\n"));
}

TEST(Markdown, MoveSaysHeroStarsGainCostAndManuals) {
  Briefing briefing;
  briefing.roadmap.advice.plan.steps = {step_of("zoe")};
  EXPECT_TRUE(mentions(first_message(briefing),
                       "- **Zoe** 3 stars + 2 → 4 stars: **+4.1%**, 200 general mythic shards and 20 of Zoe's own "
                       "(needs skill manuals)"));
}

TEST(Markdown, SummaryFitsOneDiscordMessageWhateverTheAdvice) {
  Briefing briefing;
  briefing.name = std::string(255, '*');
  for (const Hero& hero : heroes()) briefing.roadmap.advice.plan.steps.push_back(step_of(hero.key));
  EXPECT_LE(first_message(briefing).size(), 2000);
  EXPECT_TRUE(mentions(first_message(briefing), "smaller moves"));
}

TEST(Markdown, UsersTextStaysTextAndCallsNobody) {
  Briefing briefing;
  briefing.name = "[a](b)|<i>\n@everyone\xff";
  EXPECT_TRUE(mentions(first_message(briefing), "\\[a\\](b)\\|\\<i\\>?@\u200beveryone\ufffd\n"));
}

TEST(Terminal, UsersTextCannotMoveTheCursor) {
  EXPECT_TRUE(mentions(alliance_summary({{.name = "a\x1b[2Jb"}}), "a?[2Jb"));
}

TEST(Report, LeadsWithTheAdviceAndNotWithTodaysBest) {
  Briefing briefing;
  briefing.roadmap.plan.steps = {step_of("zoe")};
  Advice& advice = briefing.roadmap.advice;
  advice.kept = {450};
  advice.next = Purchase{.hero = hero_named("rosa").id, .first_day = 9, .general_shards = {500}};
  EXPECT_TRUE(mentions(first_message(briefing), "**Keep your 450 mythic shards for Rosa.**"));
  advice.plan = {.spent = {{{{}, {}, {200}}}}, .steps = {step_of("petra")}};
  EXPECT_TRUE(mentions(first_message(briefing), "**Take Petra to 4 stars, and keep 450 mythic shards for Rosa.**"));
  EXPECT_FALSE(mentions(first_message(briefing), "Zoe"));
}

// The browser tests of the commands are only worth something if these faults show.
TEST(PageInspection, FindsEachKindOfFault) {
  const test::ScratchFolder folder;
  write_file(folder / "bad.html",
             "<b style='display:block;width:9px;overflow-wrap:anywhere'>Zoe</b>"
             "<p style='width:400px'><img data-injected src='missing.png'><a href='#gone'></a><script>oops()</script>");
  const test::PageVisit visit = test::visit_page(folder / "bad.html");
  EXPECT_FALSE(visit.console.empty());
  const JsonInput& phone = visit.widths.at(0);
  for (const char* faults : {"overflowing", "outside", "dead_anchors", "broken_names"})
    EXPECT_FALSE(phone.at(faults).items().empty());
  for (const char* faults : {"injected", "broken_pictures"}) EXPECT_EQ(phone.at(faults).text(), "1");
}

}  // namespace
}  // namespace shardwise
