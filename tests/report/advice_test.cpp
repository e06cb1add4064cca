#include <gtest/gtest.h>
#include <oneapi/tbb/global_control.h>

#include <algorithm>
#include <map>
#include <set>

#include "account/assumptions.h"
#include "account/notation.h"
#include "report/alliance.h"
#include "report/briefing.h"
#include "report/roadmap/why_view.h"
#include "support/embedded.h"
#include "support/json_input.h"
#include "tests/benchmark/seeded_accounts.h"
#include "tests/harness/plain_words.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;

Briefing briefing_of(const Account& account, Depth depth) {
  Briefing briefing;
  briefing.name = "me";
  briefing.source.account = account;
  briefing.roadmap = make_roadmap(account, {}, depth);
  briefing.checklist = checklist_for(account, briefing.roadmap);
  return briefing;
}

JsonInput parsed(const Json& json) { return JsonInput::parse(json.line(), "output"); }

// Plays the schedule through by the game's rules.
void expect_possible(const Account& account, const Advice& advice) {
  ByRarity<Shards> left = account.general_shards;
  for (const Step& step : advice.plan.steps) {
    const Hero& hero = hero_of(step.hero);
    const AccountHero& state = account.heroes.at(step.hero);
    EXPECT_TRUE(!state.locked || state.shards >= hero.unlock_cost) << hero.key;
    EXPECT_TRUE(hero.takes_general_shards || step.general_shards.value == 0) << hero.key;
    EXPECT_GE((left[hero.rarity] -= step.general_shards).value, 0);
  }
  EXPECT_EQ(left[Rarity::Mythic], advice.kept);
  int spent = 0;
  for (const Purchase& purchase : advice.purchases) {
    spent += purchase.general_shards.value;
    EXPECT_LE(spent, account.general_shards[Rarity::Mythic].value +
                         account.monthly_income[Rarity::Mythic].value * purchase.last_day / 30);
    EXPECT_GE(account.server_day + purchase.first_day, generations()[hero_of(purchase.hero).generation - 1].first_day);
  }
}

void expect_verdicts_to_follow(const JsonInput& document) {
  const JsonInput advice = document.at("advice");
  std::set<std::string> funded;
  for (const JsonInput& step : advice.at("steps").items()) funded.insert(step.at("hero").text());
  std::map<std::string, std::string> verdicts;
  for (const JsonInput& verdict : document.at("verdicts").members()) {
    verdicts[verdict.key()] = verdict.text();
    EXPECT_EQ(verdict.text() == "develop", funded.contains(verdict.key())) << verdict.key();
  }
  if (const auto keep = advice.find("keep")) {
    EXPECT_NE(verdicts.at(keep->at("hero").text()), "set_aside");
  }
  const JsonInput after = document.at("rank_after");
  EXPECT_NEAR(after.at("strength").number() / advice.at("strength").at("after").number(), 1, 1e-5);
  for (const JsonInput& scenario : after.at("scenarios").members()) {
    for (const std::string& leader : scenario.at("leaders").texts())
      EXPECT_NE(verdicts.at(leader), "set_aside") << leader;
  }
}

// The headline names what the shards buy first: today's largest move, or else what they are kept for.
void expect_headline_to_follow(const std::string& headline, const Advice& advice) {
  const auto is_named = [&](HeroId hero) { return headline.contains(hero_of(hero).name); };
  EXPECT_TRUE(advice.plan.steps.empty() || std::ranges::any_of(advice.plan.steps, is_named, &Step::hero)) << headline;
  EXPECT_TRUE(!advice.next || advice.kept.value < 40 || is_named(advice.next->hero) ||
              std::ranges::contains(advice.plan.steps, advice.next->hero, &Step::hero))
      << headline;
  for (const Hero& hero : heroes()) {
    const bool advised =
        std::ranges::contains(advice.plan.steps, hero.id, &Step::hero) || (advice.next && advice.next->hero == hero.id);
    EXPECT_TRUE(advised || !is_named(hero.id)) << headline;
  }
}

// In a terminal of 100 columns, up to the first blank line.
int lines_of_the_answer(const std::string& text) {
  int lines = 0;
  for (const std::string& line : split_at(text.substr(0, text.find("\n\n")), "\n"))
    lines += 1 + static_cast<int>(line.size()) / 100;
  return lines;
}

TEST(OneAdvice, IsPossibleAndTheSameInEveryOutputOf200Accounts) {
  int keeping = 0;
  for (int seed = 1; seed <= 200; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const Account account = test::dated_account(seed);
    const HeroId asked = std::next(account.heroes.begin(), seed % std::ssize(account.heroes))->first;
    Progress unseen;
    const Explanation explanation = explain(account, {}, asked, unseen);
    Briefing briefing;
    briefing.source.account = account;
    briefing.roadmap = explanation.roadmap;
    const Advice& advice = briefing.roadmap.advice;
    keeping += advice.kept.value >= 100 ? 1 : 0;
    expect_possible(account, advice);

    const JsonInput document = parsed(briefing_json(briefing));
    const std::string headline = document.at("words").at("headline").text();
    expect_verdicts_to_follow(document);
    expect_headline_to_follow(headline, advice);
    const JsonInput why = parsed(explanation_json(explanation, account));
    EXPECT_EQ(why.at("verdict").text(), document.at("verdicts").at(hero_of(asked).key).text());
    EXPECT_EQ(why.at("reason").text(), document.at("verdict_reasons").at(hero_of(asked).key).text());

    const std::string summary = roadmap_summary(briefing);
    EXPECT_TRUE(summary.starts_with(headline));
    EXPECT_LE(lines_of_the_answer(summary), 15) << summary;
    EXPECT_TRUE(mentions(document.at("words").at("chat").text(), headline));
    EXPECT_TRUE(mentions(explanation_text(explanation, account), headline));
    EXPECT_TRUE(mentions(alliance_summary({{.name = "me", .roadmap = briefing.roadmap}}), headline));
  }
  EXPECT_GT(keeping, 20);
  EXPECT_LT(keeping, 180);
}

TEST(OneAdvice, IsTheSameAtBothDepthsAndInPlainWords) {
  for (int seed = 1; seed <= 3; ++seed) {
    const Account account = test::dated_account(seed);
    const Briefing full = briefing_of(account, Depth::Full);
    const Briefing quick = briefing_of(account, Depth::Advice);
    const std::string markdown = roadmap_markdown(full);
    const std::string opening = markdown.substr(0, markdown.find("\n---"));
    EXPECT_TRUE(roadmap_markdown(quick).starts_with(opening));
    EXPECT_LT(opening.size(), kDiscordMessageLimit);
    EXPECT_EQ(test::hard_words_in(markdown + roadmap_summary(full)), "");
    for (const HeroAdvice& hero : full.roadmap.heroes) {
      EXPECT_EQ(std::ranges::find(quick.roadmap.heroes, hero.hero, &HeroAdvice::hero)->reason, hero.reason);
    }
  }
}

TEST(OneAdvice, NoSentenceHasAWordThatPlayersDidNotUnderstand) {
  EXPECT_EQ(test::hard_words_in("A tie, with dice. Tier 3, opening."), "tie, with dice");
  EXPECT_EQ(test::hard_words_in(report_data()["sentences/en/advice.json"]), "");
}

TEST(OneAdvice, AsksForShardsFirstAndForTwoThingsAtMost) {
  const auto questions = [](const std::vector<std::string>& settings) {
    return parsed(briefing_json(briefing_of(test::account_of(settings), Depth::Full)))
        .at("words")
        .at("questions")
        .items();
  };
  EXPECT_EQ(questions({"generation=2", "zoe.stars=3"}).at(0).at("key").text(), "shards");
  const std::vector<JsonInput> open = questions({"shards=600", "long_fei.stars=3", "thrud.stars=4", "vivian.stars=4"});
  EXPECT_EQ(open.size(), 2);
}

TEST(OneAdvice, OddAccountsGetWholeAnswers) {
  const std::vector<std::vector<std::string>> accounts{
      {"generation=1"},
      {"generation=8", "diana.stars=0", "march=1", "tier=1", "shards=1000000", "shards.epic=1000000", "income=1000000"},
      {"generation=1", "saul.stars=2", "saul.shards=5000", "amadeus.locked=yes", "amadeus.shards=19", "shards=900",
       "income=0"}};
  for (const auto& settings : accounts) {
    const Briefing briefing = briefing_of(test::account_of(settings), Depth::Full);
    EXPECT_GE(briefing.roadmap.plan.strength_after, briefing.roadmap.plan.strength_before);
    const std::string all = briefing_json(briefing).line() + roadmap_markdown(briefing);
    EXPECT_TRUE(mentions(all, "No recruited infantry hero was seen"));
    for (const char* sign : {"nan%", "inf%", "gain_percent\":null", "strength\":null"}) {
      EXPECT_EQ(all.find(sign), std::string::npos) << settings.back() << sign;
    }
  }
}

TEST(OneAdvice, IsTheSameOnAnyNumberOfThreads) {
  const Account account = test::account_of({"generation=7", "shards=420", "zoe.stars=2", "jabel.stars=3",
                                            "hilde.stars=2", "saul.stars=2", "marlin.stars=1"});
  const std::string on_many = briefing_json(briefing_of(account, Depth::Full)).line();
  const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
  EXPECT_EQ(briefing_json(briefing_of(account, Depth::Full)).line(), on_many);
}

}  // namespace
}  // namespace shardwise
