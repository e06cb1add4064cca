#include <fmt/core.h>

#include "game/wording.h"
#include "report/battles/caution_text.h"
#include "report/battles/views.h"
#include "support/text.h"

namespace shardwise {
namespace {

std::string rate_text(double rate) { return percent_text({100 * rate}); }

std::string rounds_text(double rounds) { return fmt::format("{:.4g} round{}", rounds, rounds == 1 ? "" : "s"); }

std::string heading(const FightResult& result, std::string_view rules) {
  const FightOptions& options = result.options;
  if (result.trials) {
    const SideSummary& odds = result.trials->sides[Side::Attacker];
    const double draws = result.trials->draw_rate;
    return fmt::format(
        "The attacker wins {} of fights (95% confidence: {} to {}){}.\n"
        "Monte Carlo, {} trials, seed {}, {}. Averages, over {}:\n",
        rate_text(odds.win_rate), rate_text(odds.win_rate_interval.low), rate_text(odds.win_rate_interval.high),
        draws > 0 ? ", and draws " + rate_text(draws) : "", grouped(options.trials), options.seed, rules,
        rounds_text(result.rounds));
  }
  return fmt::format(
      "{} after {}.\n{}, {}.\n", result.winner ? fmt::format("The {} wins", name_of(*result.winner)) : "A draw",
      rounds_text(result.rounds),
      options.mode == FightMode::Replay ? fmt::format("Replay of the game's seed {}", options.seed) : "Expected mode",
      rules);
}

// A table row with a column for each side.
template <class Cell>
std::string row(std::string_view label, Cell cell) {
  return fmt::format("{:<20}{:>28}{:>28}\n", label, cell(Side::Attacker), cell(Side::Defender));
}

std::string left_of(double left, double brought) {
  return brought == 0 ? "-" : fmt::format("{} of {}", troops_text(left), troops_text(brought));
}

std::string armies_table(const FightResult& result) {
  const BySide<SideResult>& sides = result.sides;
  std::string text = "\n" + row("", [](Side side) { return title_text(side); });
  text += row("Survivors",
              [&](Side side) { return left_of(total_of(sides[side].survivors), total_of(sides[side].troops)); });
  for (const TroopClass line : kEvery<TroopClass>) {
    text += row("  " + title_text(line),
                [&](Side side) { return left_of(sides[side].survivors[line], sides[side].troops[line]); });
  }
  text += row("Losses", [&](Side side) { return grouped(sides[side].casualties.total().value); });
  for (const auto& [label, part] : {std::pair{"  Dead", &Casualties::dead},
                                    {"  Injured", &Casualties::injured},
                                    {"  Lightly injured", &Casualties::lightly_injured}}) {
    text += row(label, [&](Side side) { return grouped((sides[side].casualties.*part).value); });
  }
  return text;
}

std::string safe_text(const SideSummary& own, Side side) {
  if (!own.safe_winner) return "a draw";
  return own.safe_winner == side ? "wins, keeps " + troops_text(own.safe_survivors)
                                 : "loses, foe keeps " + troops_text(-own.safe_margin);
}

std::string luck_table(const TrialSummary& trials, Percent safe_share) {
  const auto left = [&](Side side) { return trials.sides[side].survivors; };
  return "\nSurvivors of a single fight (more trials do not narrow this)\n" +
         row("  9 fights in 10", [&](Side side) { return range_text(left(side).likely); }) +
         row("  Worst to best", [&](Side side) { return range_text({left(side).lowest, left(side).highest}); }) +
         row("Safe outcome", [&](Side side) { return safe_text(trials.sides[side], side); }) +
         fmt::format("  Each side does at least this well in {:g}% of fights.\n", safe_share.points);
}

// "Ambush (Yang)", for a hero's skill.
std::string skill_text(const Skill& skill) {
  const Hero* hero = find_hero(skill.key.substr(0, skill.key.find('.')));
  return hero == nullptr ? skill.name : fmt::format("{} ({})", skill.name, hero->name);
}

std::string round_text(const LoggedRound& round, int number) {
  std::string text = fmt::format("Round {}\n", number);
  for (const Side side : kEvery<Side>) {
    const auto& [infantry, cavalry, archers] = round.troops[side].values;
    text += fmt::format("  {}: {} infantry, {} cavalry, {} archers\n", title_text(side), troops_text(infantry),
                        troops_text(cavalry), troops_text(archers));
    for (const LoggedStrike& strike : round.strikes) {
      if (strike.blow.side != side) continue;
      const ByFamily<double>& family = strike.families;
      text += fmt::format("    {:<8} > {:<8} {:>10.2f} kills   SkillMod {:.3f} = {:.3f} x {:.3f} / ({:.3f} x {:.3f})\n",
                          name_of(strike.blow.striker), name_of(strike.blow.target), strike.kills, strike.skill_mod(),
                          family[Family::DamageUp], family[Family::OppDefenseDown], family[Family::OppDamageDown],
                          family[Family::DefenseUp]);
    }
    std::string fired;
    for (const SkillTally& tally : round.skills[side].all()) {
      if (tally.triggers == 0) continue;
      fired += fmt::format("{}{} x{:.3g}", fired.empty() ? "" : ", ", tally.skill->name, tally.triggers);
    }
    if (!fired.empty()) text += fmt::format("    fired: {}\n", fired);
  }
  return text;
}

std::string tallies_text(const Tallies& tallies, Side side) {
  if (tallies.all().empty()) return "";
  std::string text = fmt::format("\n{:<40}{:>10}{:>12}\n", title_text(side) + "'s skills", "Triggers", "Kills");
  for (const SkillTally& tally : tallies.all()) {
    text += fmt::format("  {:<38}{:>10.5g}{:>12}\n", skill_text(*tally.skill), tally.triggers,
                        tally.kills > 0 ? troops_text(tally.kills) : "-");
  }
  return text;
}

std::string log_text(const FightResult& result) {
  std::string text = result.trials ? "The trial with the median outcome.\n" : "";
  text +=
      "SkillMod = DamageUp x OppDefenseDown / (OppDamageDown x DefenseUp), on the normal hit. Kills include extra "
      "hits.\n\n";
  int number = 0;
  for (const LoggedRound& round : result.log->rounds) text += round_text(round, ++number);
  for (const Side side : kEvery<Side>) text += tallies_text(result.log->skills[side], side);
  return text + "\n";
}

}  // namespace

std::string range_text(const Interval& troops) { return troops_text(troops.low) + " to " + troops_text(troops.high); }

std::string fight_text(const FightResult& result, std::string_view rules) {
  const FightOptions& options = result.options;
  std::string text = options.with_rounds ? log_text(result) : "";
  text += heading(result, rules) + armies_table(result);
  text += fmt::format("  Split as for --battle-type {} ({}), with room in the infirmary.\n", name_of(options.type),
                      title_text(casualty_evidence(options.type).grade));
  if (result.trials) text += luck_table(*result.trials, options.safe_share);
  for (const Caution& caution : result.cautions) text += "\n" + caution_text(caution) + "\n";
  return text;
}

}  // namespace shardwise
