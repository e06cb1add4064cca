#include "report/battles/army_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/battle/battle_file.h"
#include "report/rules_view.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::string_view kOwnPrefix = "own.";

std::string typed_heroes(const std::vector<HeroId>& heroes) {
  std::vector<std::string> keys;
  keys.reserve(heroes.size());
  for (const HeroId hero : heroes) keys.push_back(hero_of(hero).key);
  return keys.empty() ? "none" : fmt::format("{}", fmt::join(keys, ","));
}

// A value to type, for an example.
std::string example_of(ArmyFact fact, const Fighter* likeliest) {
  if (likeliest == nullptr) return fact == ArmyFact::Size ? "1100000" : "500";
  switch (fact) {
    case ArmyFact::Size:
      return std::to_string(total_of(troops_of(*likeliest)).value);
    case ArmyFact::Bonuses:
      return fmt::format("{:.0f}", likeliest->bonus[TroopClass::Infantry][Stat::Attack].points);
    case ArmyFact::Formation:
      return split_text(split_of(troops_of(*likeliest)));
    case ArmyFact::TroopLevel:
      return fmt::format("{},tier={:g}", likeliest->squads.front().truegold.value,
                         likeliest->squads.front().tier.value);
    case ArmyFact::Leaders:
      return typed_heroes(heroes_of(likeliest->leaders));
    case ArmyFact::Joiners:
      return typed_heroes(heroes_of(likeliest->joiners));
  }
  return "";
}

std::string kind_text(const Squad& squad) {
  return say("army.troop_kind", Json::object({{"tier", fmt::format("{:g}", squad.tier.value)},
                                              {"truegold", squad.truegold.value > 0 ? Json(squad.truegold) : Json()}}));
}

// "city Attack +20%, pet Health -5%"
std::string sizes_text(const BuffSizes& sizes, bool are_penalties) {
  std::vector<std::string> parts;
  for (const BuffKind kind : kEvery<BuffKind>) {
    for (const Stat stat : kEvery<Stat>) {
      const double points = sizes[kind][stat].points;
      if (points == 0) continue;
      parts.push_back(say("army.buff", kind,
                          Json::object({{"stat", say("army.stat", stat)},
                                        {"size", fmt::format("{:+g}%", are_penalties ? -points : points)}})));
    }
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

void add_buff_line(std::vector<std::string>& lines, std::string_view sentence, const BuffSizes& sizes,
                   bool are_penalties) {
  if (sizes != BuffSizes{}) lines.push_back(say(sentence, Json::object({{"list", sizes_text(sizes, are_penalties)}})));
}

}  // namespace

std::vector<std::string> guesses_about(const KnownArmy& army, Whose whose, const Fighter& likeliest, int generation) {
  const Json figures = Json::object({{"own", whose == Whose::Own},
                                     {"account", army.account.has_value()},
                                     {"generation", generation},
                                     {"least", grouped(army.size->least.value)},
                                     {"most", grouped(army.size->most.value)},
                                     {"shares", shares_text(split_of(troops_of(likeliest)))},
                                     {"kind", kind_text(likeliest.squads.front())},
                                     {"leaders", names_text(heroes_of(likeliest.leaders))},
                                     {"joiners", names_text(heroes_of(likeliest.joiners))}});
  std::vector<std::string> lines;
  for (const ArmyFact fact : army.unknowns()) lines.push_back(say("army.guess", fact, figures));
  const auto lacks_skills = [](const std::optional<KnownLeader>& leader) {
    return leader && leader->hero && !leader->skill_levels;
  };
  if (!army.account && std::ranges::any_of(army.leaders, lacks_skills))
    lines.push_back(say("army.guess.skills", figures));
  return lines;
}

Question question_about(ArmyFact fact, Whose whose, const Fighter* likeliest) {
  const Json figures = Json::object({{"own", whose == Whose::Own}});
  const std::string key = fmt::format("{}{}", whose == Whose::Own ? kOwnPrefix : "", key_for(fact));
  return {.text = say("army.question", fact, figures),
          .key = key,
          .example = fmt::format("{}={}", key, example_of(fact, likeliest)),
          .screenshot = say("army.screenshot", fact)};
}

std::string terminal_hint(const Question& question) {
  const bool is_own = question.example.starts_with(kOwnPrefix);
  return say(is_own ? "army.terminal.type_own" : "army.terminal.type_enemy",
             Json::object({{"example", question.example.substr(is_own ? kOwnPrefix.size() : 0)}}));
}

BattleAnswer ask_for(ArmyFact fact, Whose whose, const std::string& name) {
  Question question = question_about(fact, whose);
  question.why = say("army.needed.why");
  const Json figures = Json::object({{"own", whose == Whose::Own}, {"name", name}});
  return {{.headline = say("army.needed", fact, figures), .questions = {question}}, Json::object({{"needs", fact}})};
}

std::vector<std::string> assumed_of(const Enemy& enemy) {
  std::vector<std::string> lines;
  if (!enemy.known.size) return lines;
  const std::string note = fmt::format("army.source.{}", name_of(enemy.source));
  if (has_sentence(note)) lines.push_back(say(note));
  lines.append_range(
      guesses_about(enemy.known, Whose::Enemy, enemy.likeliest(), generation_of(enemy.known, enemy.setting)));
  add_buff_line(lines, "army.buffs.seen_penalties", enemy.known.penalties, true);
  if (enemy.source == FightSource::BattleFile && enemy.known.knows(ArmyFact::Leaders) &&
      enemy.likeliest().leaders.empty()) {
    lines.push_back(say("army.guess.file_without_heroes"));
  }
  return lines;
}

Section army_section(std::string title, const Fighter& fighter) {
  const ByClass<Troops> troops = troops_of(fighter);
  Section section{std::move(title),
                  {say("army.summary", Json::object({{"troops", grouped(total_of(troops).value)},
                                                     {"leaders", names_text(heroes_of(fighter.leaders))},
                                                     {"joiners", names_text(heroes_of(fighter.joiners))}}))},
                  {.head = {say("army.head.class"), say("army.head.troops")}}};
  for (const Stat stat : kEvery<Stat>) section.table.head.push_back(say("army.stat", stat));
  for (const TroopClass line : kEvery<TroopClass>) {
    if (troops[line].value == 0) continue;
    std::vector<std::string>& row = section.table.rows.emplace_back();
    row = {say("army.class", line), grouped(troops[line].value)};
    for (const Percent bonus : fighter.bonus[line]) row.push_back(fmt::format("{:+.1f}%", bonus.points));
  }
  return section;
}

std::vector<std::string> buff_lines(const FightBuffs& buffs) {
  std::vector<std::string> lines;
  add_buff_line(lines, "army.buffs.own", buffs.own.own, false);
  add_buff_line(lines, "army.buffs.on_enemy", buffs.own.against_enemy, true);
  add_buff_line(lines, "army.buffs.enemy", buffs.enemy.own, false);
  add_buff_line(lines, "army.buffs.on_you", buffs.enemy.against_enemy, true);
  return lines;
}

void describe(const LoadedFight& fight, const Rules& rules, Words& words) {
  const KnownFight& known = fight.known;
  const PossibleFights& fights = fight.fights;
  words.warnings.append_range(rules_notices(rules));
  if (known.against_computer && known.source != FightSource::MysticTrial) words.warnings.push_back(say("army.beast"));
  if (known.sizes_taken_as_equal) words.assumed.push_back(say("army.guess.equal_sizes"));
  if (!known.own_side && known.source == FightSource::Report) words.assumed.push_back(say("army.guess.role"));
  for (const Whose whose : {Whose::Enemy, Whose::Own}) {
    const KnownArmy& army = whose == Whose::Own ? known.own : known.enemy;
    const Fighter& likeliest = fights.plausible.front()[whose == Whose::Own ? fights.own : enemy_of(fights.own)];
    words.assumed.append_range(guesses_about(army, whose, likeliest, fights.generation));
    for (const ArmyFact fact : army.unknowns()) words.questions.push_back(question_about(fact, whose, &likeliest));
  }
  std::ranges::stable_partition(
      words.questions, [](const Question& question) { return question.key.ends_with(key_for(ArmyFact::Leaders)); });
  const std::vector<std::string> buffs = buff_lines(fight.buffs);
  words.assumed.append_range(buffs);
  if (!buffs.empty()) words.assumed.push_back(say("army.buffs.on_top"));
}

Json record_json(const LoadedFight& fight) {
  const KnownFight& known = fight.known;
  const Side own = fight.fights.own;
  Json record = Json::object({{"id", fight.name}}).merge(to_json(fight.fights.shown));
  if (known.against_computer && known.source != FightSource::MysticTrial) record.set("group", "monster");
  std::vector<std::string> assumed;
  for (const Side side : kEvery<Side>) {
    for (const ArmyFact fact : (side == own ? known.own : known.enemy).unknowns()) {
      assumed.push_back(fmt::format("{}.{}", name_of(side), name_of(fact)));
    }
  }
  if (!assumed.empty()) record.set("assumed", Json::array(assumed));
  if (!known.survivors) return record;
  const auto key = [](Side side) { return fmt::format("{}_survivors", name_of(side)); };
  return record.set("observed", Json::array().push(Json::object(
                                    {{key(own), known.survivors->own}, {key(enemy_of(own)), known.survivors->enemy}})));
}

}  // namespace shardwise
