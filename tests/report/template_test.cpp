#include "report/briefing.h"
#include "support/files.h"
#include "tests/harness/browser.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;

Step step_of(std::string_view hero, std::string reason) {
  return {.hero = hero_named(hero).id,
          .from = {20},
          .to = {24},
          .own_shards = {20},
          .general_shards = {200},
          .shards = {220},
          .gain = {4.14},
          .reason = std::move(reason)};
}

std::string first_message(const Briefing& briefing) {
  const std::string markdown = roadmap_markdown(briefing);
  return markdown.substr(0, markdown.find("\n---\n"));
}

TEST(Markdown, MoveSaysHeroStarsCostGainAndReason) {
  Briefing briefing;
  briefing.roadmap.plan.steps = {step_of("zoe", "Her skills reach level 5.")};
  EXPECT_TRUE(mentions(first_message(briefing),
                       "1. **Zoe** 3 stars + 2 → 4 stars: **+4.1%** for 20 own and 200 general mythic shards. "
                       "Her skills reach level 5."));
}

TEST(Markdown, SummaryFitsOneDiscordMessageWhateverTheWording) {
  Briefing briefing;
  briefing.name = std::string(255, '*');
  briefing.roadmap.plan.steps.assign(9, step_of("zoe", std::string(900, 'x')));
  EXPECT_LE(first_message(briefing).size(), 2000);
  EXPECT_TRUE(mentions(first_message(briefing), "1. **Zoe**"));
}

TEST(Markdown, UsersTextStaysTextAndCallsNobody) {
  Briefing briefing;
  briefing.name = "[a](b)|<i>\n@everyone\xff";
  EXPECT_TRUE(mentions(first_message(briefing), "\\[a\\](b)\\|\\<i\\>?@\u200beveryone\ufffd\n"));
}

TEST(Terminal, UsersTextCannotMoveTheCursor) {
  Briefing briefing;
  briefing.source.files = {{.file = "a\x1b[2Jb.png"}};
  EXPECT_TRUE(mentions(roadmap_summary(briefing), "a?[2Jb.png"));
}

TEST(Report, LeadsWithSavingWhenThatIsRecommended) {
  Briefing briefing;
  briefing.roadmap.plan.steps = {step_of("zoe", "")};
  briefing.roadmap.outlook = Outlook{.recommendation = Recommendation::Save, .headline = "Keep 450 for Long Fei"};
  briefing.roadmap.outlook->saving_plan.steps = {step_of("petra", "")};
  EXPECT_TRUE(mentions(first_message(briefing), "**Keep 450 for Long Fei.**"));
  EXPECT_TRUE(mentions(first_message(briefing), "1. **Petra**"));
  EXPECT_TRUE(mentions(roadmap_markdown(briefing), "## If you spend it all now"));

  briefing.roadmap.outlook->saving_plan.steps.clear();
  EXPECT_TRUE(mentions(first_message(briefing), "If you would rather not wait"));
  EXPECT_TRUE(mentions(first_message(briefing), "1. **Zoe**"));
}

// The browser tests of the commands are only worth something if these faults show.
TEST(PageInspection, FindsEachKindOfFault) {
  const test::ScratchFolder folder;
  write_file(folder / "bad.html",
             "<p style='width:400px'><img data-injected src='missing.png'><a href='#gone'></a><script>oops()</script>");
  const test::PageVisit visit = test::visit_page(folder / "bad.html");
  EXPECT_FALSE(visit.console.empty());
  const JsonInput& phone = visit.widths.at(0);
  for (const char* faults : {"overflowing", "outside", "dead_anchors"}) EXPECT_FALSE(phone.at(faults).items().empty());
  for (const char* faults : {"injected", "broken_pictures"}) EXPECT_EQ(phone.at(faults).text(), "1");
}

}  // namespace
}  // namespace shardwise
