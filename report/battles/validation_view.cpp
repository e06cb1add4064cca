#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "report/battles/views.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

// As a record writes it: "attacker.cavalry", "defender.triggers.shield".
std::string key_of(const SeededCheck::Difference& difference) {
  const std::string side = std::string(name_of(difference.side)) + ".";
  if (difference.line) return side + std::string(name_of(*difference.line));
  return side + (difference.skill.empty() ? "survivors" : "triggers." + difference.skill);
}

void add_if_any(Words& words, Section section) {
  if (!section.lines.empty() || !section.table.rows.empty()) words.sections.push_back(std::move(section));
}

void add_deterministic(Words& words, const Validation& validation) {
  const ValidationTotals& totals = validation.totals;
  words.lines.push_back(
      say("fight.validation.no_luck.summary", Json::object({{"close", totals.close},
                                                            {"count", validation.deterministic.size()},
                                                            {"slack", troops_text(kCloseTroops)},
                                                            {"exact", totals.exact},
                                                            {"wrong", totals.wrong_winners},
                                                            {"worst", troops_text(totals.worst_error)}})));
  Section misses{say("fight.validation.no_luck.title")};
  for (const DeterministicCheck& check : validation.deterministic) {
    if (check.close()) continue;
    misses.lines.push_back(say(
        "fight.validation.no_luck.miss",
        Json::object(
            {{"id", check.id}, {"game", troops_text(check.observed_margin)}, {"ours", troops_text(check.margin)}})));
  }
  add_if_any(words, misses);
}

void add_seeded(Words& words, const Validation& validation) {
  words.lines.push_back(
      say("fight.validation.replayed.summary",
          Json::object({{"exact", validation.totals.exact_replays}, {"count", validation.seeded.size()}})));
  Section misses{say("fight.validation.replayed.title")};
  for (const SeededCheck& check : validation.seeded) {
    if (check.differences.empty()) continue;
    const auto& [side, line, skill, observed, replayed] = check.differences.front();
    const std::string what = key_of(check.differences.front());
    misses.lines.push_back(say("fight.validation.replayed.miss", Json::object({{"id", check.id},
                                                                               {"seed", check.seed},
                                                                               {"what", what},
                                                                               {"game", troops_text(observed)},
                                                                               {"ours", troops_text(replayed)}})));
  }
  add_if_any(words, misses);
}

void add_chance(Words& words, const Validation& validation) {
  const ValidationTotals& totals = validation.totals;
  words.lines.push_back(say("fight.validation.luck.summary", Json::object({{"inside", totals.inside},
                                                                           {"count", totals.counted_draws},
                                                                           {"trials", grouped(validation.trials)}})));
  if (const auto& error = totals.rms_log_error) {
    words.lines.push_back(say(
        "fight.validation.luck.error",
        Json::object({{"error", fmt::format("{:.3f}", *error)}, {"percent", std::lround(100 * std::expm1(*error))}})));
  }
  Section reports{say("fight.validation.luck.title")};
  for (const char* column : {"battle", "game", "median", "range", "verdict"}) {
    reports.table.head.push_back(say(std::string("fight.validation.luck.head.") + column));
  }
  for (const ChanceCheck& check : validation.chance) {
    reports.table.rows.push_back(
        {check.counted ? check.id : say("fight.validation.luck.not_counted", Json::object({{"id", check.id}})),
         troops_text(check.observed_losses), troops_text(check.losses.median), range_text(check.losses.likely),
         say(check.inside() ? "fight.validation.luck.inside" : "fight.validation.luck.outside")});
  }
  add_if_any(words, reports);
}

Json deterministic_json(const DeterministicCheck& check) {
  return Json::object({{"id", check.id},
                       {"observed_margin", check.observed_margin},
                       {"margin", check.margin},
                       {"error", check.error()}});
}

Json seeded_json(const SeededCheck& check) {
  const auto difference_json = [](const SeededCheck::Difference& each) {
    return Json::object({{"what", key_of(each)}, {"observed", each.observed}, {"replayed", each.replayed}});
  };
  return Json::object(
      {{"id", check.id}, {"seed", check.seed}, {"differences", Json::array(check.differences, difference_json)}});
}

Json chance_json(const ChanceCheck& check) {
  return Json::object({{"id", check.id},
                       {"counted", check.counted},
                       {"observed_losses", check.observed_losses},
                       {"losses", to_json(check.losses)},
                       {"inside", check.inside()}});
}

Json validation_json(const Validation& validation) {
  const ValidationTotals& totals = validation.totals;
  return Json::object(
      {{"deterministic", Json::object({{"count", validation.deterministic.size()},
                                       {"exact", totals.exact},
                                       {"within_2", totals.close},
                                       {"wrong_winners", totals.wrong_winners},
                                       {"worst_error", totals.worst_error},
                                       {"battles", Json::array(validation.deterministic, deterministic_json)}})},
       {"seeded", Json::object({{"count", validation.seeded.size()},
                                {"exact", totals.exact_replays},
                                {"reports", Json::array(validation.seeded, seeded_json)}})},
       {"chance", Json::object({{"count", totals.counted_draws},
                                {"inside", totals.inside},
                                {"rms_log_error", totals.rms_log_error},
                                {"trials", validation.trials},
                                {"reports", Json::array(validation.chance, chance_json)}})}});
}

}  // namespace

BattleAnswer validation_answer(const Validation& validation, const std::vector<std::string>& refusals) {
  const std::size_t results = validation.deterministic.size() + validation.seeded.size() + validation.chance.size();
  Words words{say("fight.validation.headline", Json::object({{"count", results}}))};
  if (!validation.deterministic.empty()) add_deterministic(words, validation);
  if (!validation.seeded.empty()) add_seeded(words, validation);
  if (!validation.chance.empty()) add_chance(words, validation);
  if (!refusals.empty()) {
    words.warnings.push_back(say("fight.validation.skipped_count", Json::object({{"count", refusals.size()}})));
  }
  return {words, validation_json(validation).set("skipped", Json::array(refusals))};
}

}  // namespace shardwise
