// Battle advice from real screenshots, judged by the battles that players then met.
#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "engine/battle/battle_file.h"
#include "search/fight_odds.h"
#include "search/troop_splits.h"
#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/browser.h"
#include "tests/harness/testing.h"

namespace shardwise {
namespace {

using test::mentions;
using test::run_shardwise;
using test::shared_path;
using Arguments = std::vector<std::string>;

JsonInput answer_to(Arguments arguments) {
  arguments.emplace_back("--json");
  const test::ProgramRun run = run_shardwise(arguments);
  EXPECT_EQ(run.status, 0) << run.err;
  return JsonInput::parse(run.out, "output");
}

JsonInput best_of(const JsonInput& answer) { return answer.at("best").items().at(0); }
std::string headline_of(const JsonInput& answer) { return answer.at("words").at("headline").text(); }
Battle battle_in(const std::string& file) { return read_battle(JsonInput::parse(read_file(file), file)); }
std::int64_t size_of(const Fighter& fighter) { return total_of(troops_of(fighter)).value; }

Split split_in(const JsonInput& lineup) {
  Split split;
  for (const TroopClass line : kEvery<TroopClass>) split[line] = lineup.at("split").at(name_of(line)).integer(0, 100);
  return split;
}

double chance_at(const Split& split, const char* file, Side own) {
  Battle battle = battle_in(shared_path(std::string("faults/battles/") + file));
  battle[own] = with_troops(battle[own], troops_of({size_of(battle[own])}, split));
  return odds_of(set_of({&battle, 1}, own), {}, {4000}).win_rate;
}

class BattleAdvice : public testing::Test {
 protected:
  // The sample player's screenshots are read once.
  static std::string me() {
    static const test::ScratchFolder kept;
    const std::string account = kept / "me.json";
    if (!std::filesystem::exists(account)) run_shardwise({"import", shared_path("sample-player"), "-o", account});
    return kept / "me.json";
  }

  // Every panel of one report of the sister game, whose heroes we do not know.
  std::string whole_report() const {
    std::filesystem::create_directory(folder / "report");
    for (const char* panel : {"overview/report-01.png", "stats/report-03.png", "special/report-04.png"}) {
      const std::filesystem::path file = shared_path(std::string("screenshots/whiteout/report_") + panel);
      std::filesystem::copy_file(file, folder / "report" / file.filename());
    }
    return folder / "report";
  }

  test::ScratchFolder folder;
  std::string report = shared_path("sample-player/pvp-stat-bonuses.jpg");
  std::string scout = shared_path("screenshots/kingshot/scout");
  std::string leader = test::source_path("fixtures/accounts/rally-leader.json");
  std::string rally = test::source_path("fixtures/battles/rally.json");
};

TEST_F(BattleAdvice, AScoutedCityHasItsScoutedSizeAndItsPenalties) {
  REQUIRE_SHARED();
  const JsonInput answer = answer_to({"counter", me(), "--against", scout, "--top", "1", "--out", folder.path()});
  const Battle battle = read_battle(best_of(answer).at("battle"));
  EXPECT_GE(size_of(battle.defender), 1'100'000);
  EXPECT_LT(size_of(battle.defender), 1'200'000);
  EXPECT_EQ(battle.defender.leaders.size(), 3);
  EXPECT_LT(best_of(answer).at("win_rate").number(), 0.1);
  EXPECT_TRUE(mentions(headline_of(answer), "Do not send"));
  EXPECT_TRUE(mentions(answer.at("words").at("chat").text(), "DO NOT SEND"));
  EXPECT_GT(answer.at("smallest_safe_troops").number(), 1'200'000);
  // The account's archers have 545.6% Lethality, and the scout shows a penalty of 4%.
  EXPECT_NEAR(battle.attacker.bonus[TroopClass::Archer][Stat::Lethality].points, 645.6 / 1.04 - 100, 0.1);
  test::expect_sound(test::visit_page(folder / "counter.html"));
}

TEST_F(BattleAdvice, ASizeThatWasNotReadIsAskedFor) {
  REQUIRE_SHARED();
  Arguments arguments{"counter", leader, "--against", scout + "/scout-stat-bonuses.jpg", "--solo", "--json"};
  const test::ProgramRun run = run_shardwise(arguments);
  EXPECT_EQ(run.status, 1);
  EXPECT_TRUE(mentions(run.err, "--enemy troops="));
  EXPECT_FALSE(JsonInput::parse(run.out, "output").find("best"));

  arguments.pop_back();
  arguments.insert(arguments.end(), {"--enemy", "troops=250000", "--enemy", "leaders=zoe,hilde,marlin"});
  const Fighter enemy = read_battle(best_of(answer_to(arguments)).at("battle")).defender;
  EXPECT_EQ(size_of(enemy), 250'000);
  EXPECT_EQ(enemy.leaders.at(2).hero, hero_named("marlin").id);
}

TEST_F(BattleAdvice, AnAttackHoldsAgainstHeroesThatTheReportDoesNotShow) {
  REQUIRE_SHARED();
  const JsonInput answer = answer_to({"counter", me(), "--against", report, "--solo", "--top", "1"});
  const auto chance = [](const Split& split) { return chance_at(split, "counter-met-heroes.json", Side::Attacker); };
  EXPECT_GT(chance(split_in(best_of(answer))), chance({{50, 20, 30}}) - 0.05);
  EXPECT_LT(best_of(answer).at("win_rate").number(), 0.95);
  EXPECT_EQ(answer.at("words").at("questions").items().at(0).at("key").text(), "leaders");
}

TEST_F(BattleAdvice, ADefenceHoldsAgainstHeroesThatTheReportDoesNotShow) {
  REQUIRE_SHARED();
  const auto chance = [](const Split& split) { return chance_at(split, "defend-met-heroes.json", Side::Defender); };
  for (const Arguments& size : {Arguments{}, Arguments{"--troops", "138710"}}) {
    Arguments arguments{"defend", me(), "--against", report, "--top", "1"};
    arguments.append_range(size);
    EXPECT_GT(chance(split_in(best_of(answer_to(arguments)))), chance({{60, 20, 20}}) - 0.05);
  }
}

TEST_F(BattleAdvice, ARallyHasARallysTroopsAndItsOrders) {
  const JsonInput answer =
      answer_to({"counter", leader, "--against", rally, "--top", "1", "--save", folder / "saved.json"});
  EXPECT_TRUE(mentions(headline_of(answer), "a rally of 1,095,000 troops"));
  EXPECT_GT(best_of(answer).at("win_rate").number(), 0.99);
  // One march of 182,500 never wins, and three always do.
  EXPECT_GT(answer.at("smallest_safe_troops").number(), 182'500);
  EXPECT_LE(answer.at("smallest_safe_troops").number(), 3 * 182'500);
  const std::string chat = answer.at("words").at("chat").text();
  for (const char* part : {"Captain: ", "\n1. ", "\n4. ", "(else ", "Everyone else", "5 members, each: "}) {
    EXPECT_TRUE(mentions(chat, part));
  }
  EXPECT_LT(chat.size(), 500);
  EXPECT_EQ(battle_in(folder / "saved.json"), read_battle(best_of(answer).at("battle")));
  EXPECT_EQ(answer_to({"counter", leader, "--against", rally, "--joiners", "chenko", "--set", "rally_capacity=750000"})
                .at("troops")
                .number(),
            750'000);
}

TEST_F(BattleAdvice, AMysticTrialIsFoughtWithItsOwnStats) {
  REQUIRE_SHARED();
  const JsonInput best = best_of(answer_to(
      {"counter", me(), "--against", shared_path("screenshots/kingshot/report_stats/mystic-bonus-details.jpg")}));
  const Battle battle = read_battle(best.at("battle"));
  const Battle trial = battle_in(shared_path("faults/battles/mystic-trial.json"));
  EXPECT_EQ(battle.attacker.bonus, trial.attacker.bonus);
  EXPECT_EQ(battle.defender, trial.defender);
  EXPECT_TRUE(battle.attacker.leaders.empty());
  const auto chance = [](const Split& split) { return chance_at(split, "mystic-trial.json", Side::Attacker); };
  EXPECT_GT(chance(split_in(best)), chance({{55, 12, 33}}) - 0.02);
  EXPECT_GT(chance(split_in(best)), chance({{50, 23, 27}}));
}

TEST_F(BattleAdvice, AReportsScreenshotIsThatBattle) {
  REQUIRE_SHARED();
  const Battle battle = read_battle(answer_to({"fight", report}).at("battle"));
  EXPECT_EQ(battle.attacker.squads.at(0), (Squad{TroopClass::Infantry, {10}, {2}, {69'355}}));
  EXPECT_EQ(battle.defender.squads.at(2), (Squad{TroopClass::Archer, {10}, {3}, {28'442}}));
  EXPECT_EQ(battle.attacker.bonus[TroopClass::Infantry][Stat::Attack].points, 559.8);
  EXPECT_EQ(battle.defender.bonus[TroopClass::Archer][Stat::Health].points, 328.1);
  EXPECT_EQ(answer_to({"splits", report, "--defend"}).at("march").number(), 138'710);
  EXPECT_EQ(answer_to({"sweep", report, "--vary", "enemy.troops", "--points", "2"}).at("present").number(), 142'210);
  EXPECT_TRUE(mentions(run_shardwise({"fight", scout}).err, "one side only"));
}

TEST_F(BattleAdvice, AWholeReportIsComparedWithOurPredictionAndBecomesARecord) {
  REQUIRE_SHARED();
  const std::string panels = whole_report();
  const JsonInput fought = answer_to({"fight", panels});
  // Its list of special bonuses has a defender's widget skills on the left.
  EXPECT_EQ(fought.at("own_side").text(), "defender");
  const JsonInput happened = fought.at("review").at("happened");
  EXPECT_EQ(happened.at("losses").number(), 629 + 1154);
  EXPECT_EQ(happened.at("enemy_losses").number(), 183'931);
  const JsonInput scored = answer_to({"validate", panels, "--save", folder / "records.jsonl"}).at("chance");
  EXPECT_EQ(scored.at("reports").items().at(0).at("observed_losses").number(), 629 + 1154);
  EXPECT_TRUE(mentions(read_file(folder / "records.jsonl"), "attacker.leaders"));
  EXPECT_EQ(answer_to({"validate", folder / "records.jsonl"}).at("chance").at("rms_log_error").number(),
            scored.at("rms_log_error").number());
  EXPECT_TRUE(mentions(run_shardwise({"validate", report}).err, "no Battle Overview"));
}

TEST_F(BattleAdvice, BuffsReachEveryCommand) {
  const auto attack_of = [](const JsonInput& battle, Side side) {
    return 100 + read_battle(battle)[side].bonus[TroopClass::Infantry][Stat::Attack].points;
  };
  EXPECT_NEAR(attack_of(answer_to({"fight", rally, "--buff", "city_attack=20"}).at("battle"), Side::Attacker),
              842.5 * 1.2, 1e-6);
  const JsonInput swept =
      answer_to({"sweep", rally, "--vary", "infantry.attack", "--points", "2", "--enemy-buff", "city"});
  EXPECT_NEAR(100 + swept.at("present").number(), 842.5 / 1.2, 1e-6);
  const Arguments fixed{"defend", leader, "--against", rally, "--solo", "--pin", "zoe,hilde,saul"};
  Arguments buffed = fixed;
  buffed.insert(buffed.end(), {"--buff", "city_enemy_attack=10", "--enemy-buff", "city_enemy_attack=20"});
  const JsonInput battle = best_of(answer_to(buffed)).at("battle");
  EXPECT_NEAR(attack_of(battle, Side::Attacker), 842.5 / 1.1, 1e-6);
  EXPECT_NEAR(attack_of(battle, Side::Defender),
              attack_of(best_of(answer_to(fixed)).at("battle"), Side::Defender) / 1.2, 1e-6);
}

TEST_F(BattleAdvice, AnAccountCanBeTheEnemy) {
  const std::string newcomer = test::source_path("fixtures/accounts/newcomer.json");
  EXPECT_EQ(answer_to({"counter", newcomer, "--against", leader, "--solo"}).at("prospect").text(), "hopeless");
  EXPECT_EQ(answer_to({"defend", leader, "--against", newcomer, "--solo"}).at("prospect").text(), "safe");
  const Battle mirror =
      read_battle(best_of(answer_to({"counter", leader, "--against", "self", "--solo"})).at("battle"));
  EXPECT_EQ(size_of(mirror.defender), 182'500);
  EXPECT_EQ(mirror.defender.leaders.size(), 3);
}

}  // namespace
}  // namespace shardwise
