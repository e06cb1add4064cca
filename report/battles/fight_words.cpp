#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "report/battles/caution_text.h"
#include "report/battles/views.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

// An outcome rarer than this, either way, is called luck.
constexpr double kUsualTail = 0.05;

std::string rate_text(double rate) { return percent_text({100 * rate}); }

Json mode_figures(const FightResult& result) {
  return Json::object({{"side", result.winner},
                       {"rounds", say("fight.rounds", Json::object({{"count", fmt::format("{:.4g}", result.rounds)}}))},
                       {"trials", grouped(result.options.trials)},
                       {"seed", result.options.seed}});
}

std::string plain_headline(const FightResult& result) {
  if (!result.trials) return say(result.winner ? "fight.headline.winner" : "fight.headline.draw", mode_figures(result));
  const SideSummary& odds = result.trials->sides[Side::Attacker];
  const double draws = result.trials->draw_rate;
  return say("fight.headline.odds", Json::object({{"chance", rate_text(odds.win_rate)},
                                                  {"low", rate_text(odds.win_rate_interval.low)},
                                                  {"high", rate_text(odds.win_rate_interval.high)},
                                                  {"draws", draws > 0 ? rate_text(draws) : ""}}));
}

// A table with a column for each side.
class SidesTable {
 public:
  explicit SidesTable(const BySide<bool>& is_own) {
    table_.head.emplace_back();
    for (const Side side : kEvery<Side>) {
      const std::string name = say("fight.armies.side", side);
      table_.head.push_back(is_own[side] ? say("fight.armies.you", Json::object({{"side", name}})) : name);
    }
  }

  template <class Cell>
  void add(std::string label, Cell cell) {
    table_.rows.push_back({std::move(label), cell(Side::Attacker), cell(Side::Defender)});
  }
  const WordTable& table() const { return table_; }

 private:
  WordTable table_;
};

std::string left_of(double left, double brought) {
  if (brought == 0) return "-";
  return say("fight.armies.left_of", Json::object({{"left", troops_text(left)}, {"brought", troops_text(brought)}}));
}

Section armies_section(const FightResult& result, const BySide<bool>& is_own) {
  const BySide<SideResult>& sides = result.sides;
  SidesTable rows(is_own);
  rows.add(say("fight.armies.survivors"),
           [&](Side side) { return left_of(total_of(sides[side].survivors), total_of(sides[side].troops)); });
  for (const TroopClass line : kEvery<TroopClass>) {
    rows.add("  " + say("army.class", line),
             [&](Side side) { return left_of(sides[side].survivors[line], sides[side].troops[line]); });
  }
  rows.add(say("fight.armies.losses"), [&](Side side) { return grouped(sides[side].casualties.total().value); });
  const auto add_part = [&](std::string_view label, Troops Casualties::* part) {
    rows.add(say(label), [&](Side side) { return grouped((sides[side].casualties.*part).value); });
  };
  add_part("fight.armies.dead", &Casualties::dead);
  add_part("fight.armies.injured", &Casualties::injured);
  add_part("fight.armies.lightly_injured", &Casualties::lightly_injured);
  const BattleType type = result.options.type;
  return {
      say("fight.armies.title"),
      {say("fight.mode", result.options.mode, mode_figures(result)),
       say("fight.armies.type", Json::object({{"type", type}, {"grade", title_text(casualty_evidence(type).grade)}}))},
      rows.table()};
}

std::string safe_text(const SideSummary& own, Side side) {
  if (!own.safe_winner) return say("fight.luck.safe_draw");
  const bool wins = own.safe_winner == side;
  return say(wins ? "fight.luck.safe_win" : "fight.luck.safe_loss",
             Json::object({{"troops", troops_text(wins ? own.safe_survivors : -own.safe_margin)}}));
}

Section luck_section(const TrialSummary& trials, Percent safe_share, const BySide<bool>& is_own) {
  const auto left = [&](Side side) { return trials.sides[side].survivors; };
  SidesTable rows(is_own);
  rows.add(say("fight.luck.likely"), [&](Side side) { return range_text(left(side).likely); });
  rows.add(say("fight.luck.extremes"), [&](Side side) { return range_text({left(side).lowest, left(side).highest}); });
  rows.add(say("fight.luck.safe", Json::object({{"share", fmt::format("{:g}%", safe_share.points)}})),
           [&](Side side) { return safe_text(trials.sides[side], side); });
  return {say("fight.luck.title"), {say("fight.luck.note")}, rows.table()};
}

// "Ambush (Yang)", for a hero's skill.
std::string skill_text(const Skill& skill) {
  const Hero* hero = find_hero(skill.key.substr(0, skill.key.find('.')));
  return hero == nullptr ? skill.name : fmt::format("{} ({})", skill.name, hero->name);
}

std::string strike_text(const LoggedStrike& strike) {
  Json figures = Json::object({{"striker", fmt::format("{:<8}", name_of(strike.blow.striker))},
                               {"target", fmt::format("{:<8}", name_of(strike.blow.target))},
                               {"kills", fmt::format("{:>10.2f}", strike.kills)},
                               {"skill_mod", fmt::format("{:.3f}", strike.skill_mod())}});
  for (const Family family : kEvery<Family>)
    figures.set(name_of(family), fmt::format("{:.3f}", strike.families[family]));
  return say("fight.log.strike", figures);
}

void add_round(std::vector<std::string>& lines, const LoggedRound& round, Side side) {
  ByClass<Troops> troops;
  std::ranges::transform(round.troops[side], troops.begin(), [](double count) { return Troops{std::llround(count)}; });
  lines.push_back(
      say("fight.log.troops", Json::object({{"side", say("fight.armies.side", side)}, {"army", army_text(troops)}})));
  for (const LoggedStrike& strike : round.strikes) {
    if (strike.blow.side == side) lines.push_back(strike_text(strike));
  }
  std::vector<std::string> fired;
  for (const SkillTally& tally : round.skills[side].all()) {
    if (tally.triggers > 0) fired.push_back(fmt::format("{} x{:.3g}", tally.skill->name, tally.triggers));
  }
  if (fired.empty()) return;
  lines.push_back(say("fight.log.fired", Json::object({{"skills", fmt::format("{}", fmt::join(fired, ", "))}})));
}

void add_log(std::vector<Section>& sections, const FightResult& result) {
  Section rounds{say("fight.log.title"), {say("fight.log.legend")}};
  if (result.trials) rounds.lines.push_back(say("fight.log.median"));
  int number = 0;
  for (const LoggedRound& round : result.log->rounds) {
    rounds.lines.push_back(say("fight.log.round", Json::object({{"number", ++number}})));
    for (const Side side : kEvery<Side>) add_round(rounds.lines, round, side);
  }
  sections.push_back(std::move(rounds));
  for (const Side side : kEvery<Side>) {
    WordTable table{{say("fight.log.skill"), say("fight.log.triggers"), say("fight.log.kills")}};
    for (const SkillTally& tally : result.log->skills[side].all()) {
      table.rows.push_back({skill_text(*tally.skill), fmt::format("{:.5g}", tally.triggers),
                            tally.kills > 0 ? troops_text(tally.kills) : "-"});
    }
    if (table.rows.empty()) continue;
    sections.push_back({say("fight.log.skills", Json::object({{"side", say("fight.armies.side", side)}})), {}, table});
  }
}

void add_hindsight(Words& words, const Hindsight& hindsight, const FightOdds& odds) {
  const double rarity = std::min(hindsight.share_no_better, hindsight.share_no_worse);
  const char* unusual = hindsight.share_no_worse < kUsualTail ? "fight.hindsight.lucky" : "fight.hindsight.unlucky";
  words.lines.push_back(say(rarity < kUsualTail ? unusual : "fight.hindsight.usual",
                            Json::object({{"own", troops_text(hindsight.losses.own)},
                                          {"enemy", troops_text(hindsight.losses.enemy)},
                                          {"worse", chance_text(1 - hindsight.share_no_worse)},
                                          {"share", chance_text(rarity)}})));
  const WordTable table{
      {"", say("fight.hindsight.game"), say("fight.hindsight.predicted"), say("fight.hindsight.likely")},
      {{say("fight.hindsight.own"), troops_text(hindsight.losses.own), troops_text(odds.mean_losses.own),
        range_text(hindsight.likely_own_losses)},
       {say("fight.hindsight.enemy"), troops_text(hindsight.losses.enemy), troops_text(odds.mean_losses.enemy),
        range_text(hindsight.likely_enemy_losses)}}};
  words.sections.push_back({say("fight.hindsight.title"), {}, table});
}

Words review_words(const Review& review, Side own) {
  const FightOdds& odds = review.odds;
  Words words{say(review.hindsight ? "fight.headline.happened" : "fight.headline.predicted",
                  Json::object({{"side", own},
                                {"won", review.hindsight && review.hindsight->won},
                                {"chance", chance_text(odds.win_rate)},
                                {"range", has_wide_range(odds) ? chance_range_text(odds.win_rate_range) : ""}}))};
  if (review.hindsight) add_hindsight(words, *review.hindsight, odds);
  const RankedLineup& best = review.best_split;
  const char* no_gain = risk_of(best.odds) == FightRisk::Hopeless ? "fight.better.hopeless" : "fight.better.none";
  words.lines.push_back(say(review.is_improvement ? "fight.better.split" : no_gain,
                            Json::object({{"shares", shares_text(best.lineup.split)},
                                          {"army", army_text(best.troops)},
                                          {"chance", chance_text(best.odds)},
                                          {"losses", troops_text(best.odds.mean_losses.own)},
                                          {"losses_as_sent", troops_text(odds.mean_losses.own)}})));
  return words;
}

}  // namespace

BattleAnswer fight_answer(const FightResult& result, const PossibleFights& fights,
                          const std::optional<Review>& review) {
  Words words = review ? review_words(*review, fights.own) : Words{plain_headline(result)};
  BySide<bool> is_own;
  is_own[fights.own] = review.has_value();
  std::vector<std::string>& notes = words.sections.emplace_back(armies_section(result, is_own)).lines;
  if (fights.plausible.size() > 1) {
    notes.insert(notes.begin(), say(fights.without_heroes ? "fight.without_heroes" : "fight.likeliest"));
  }
  if (result.trials) words.sections.push_back(luck_section(*result.trials, result.options.safe_share, is_own));
  if (result.options.with_rounds) add_log(words.sections, result);
  for (const Caution& caution : result.cautions) {
    if (!review || caution.kind != Caution::Kind::LuckAveraged) words.lines.push_back(caution_text(caution));
  }
  Json figures = to_json(result);
  if (review) figures.set("own_side", fights.own).set("review", to_json(*review));
  return {words, figures};
}

}  // namespace shardwise
