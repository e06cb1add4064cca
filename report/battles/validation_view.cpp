#include <fmt/core.h>

#include "game/wording.h"
#include "report/battles/views.h"
#include "support/text.h"

namespace shardwise {
namespace {

std::string deterministic_text(const Validation& validation) {
  const ValidationTotals& totals = validation.totals;
  std::string text = fmt::format(
      "\nBattles without luck: {} of {} within {:g} troops, {} exact, {} with the wrong winner, worst error {}\n",
      totals.close, validation.deterministic.size(), kCloseTroops, totals.exact, totals.wrong_winners,
      troops_text(totals.worst_error));
  for (const DeterministicCheck& check : validation.deterministic) {
    if (check.close()) continue;
    text += fmt::format("  {}: attacker minus defender survivors {} in the game, {} here\n", check.id,
                        troops_text(check.observed_margin), troops_text(check.margin));
  }
  return text;
}

std::string seeded_text(const Validation& validation) {
  std::string text = fmt::format("\nReports with the game's seed: {} of {} exact, in survivors and trigger counts\n",
                                 validation.totals.exact_replays, validation.seeded.size());
  for (const SeededCheck& check : validation.seeded) {
    if (check.differences.empty()) continue;
    const auto& [what, observed, replayed] = check.differences.front();
    text += fmt::format("  {}, seed {}: {} {} in the game, {} here\n", check.id, check.seed, printable(what),
                        troops_text(observed), troops_text(replayed));
  }
  return text;
}

std::string chance_text(const Validation& validation) {
  const ValidationTotals& totals = validation.totals;
  std::string text = fmt::format(
      "\nReports with luck and no seed: {} of {} inside the 5-95% range of {} trials (a true model gets 9 in 10)\n",
      totals.inside, totals.counted_draws, grouped(validation.trials));
  if (totals.rms_log_error)
    text += fmt::format("Rms log error of the winner's losses: {:.3f}\n", *totals.rms_log_error);
  constexpr std::string_view kRow = "  {:>10}{:>10}{:>22}  {:<8} {}{}\n";
  text += fmt::format(kRow, "Game", "Median", "5-95%", "", "Battle", "");
  for (const ChanceCheck& check : validation.chance) {
    text += fmt::format(kRow, troops_text(check.observed_losses), troops_text(check.losses.median),
                        range_text(check.losses.likely), check.inside() ? "inside" : "OUTSIDE", check.id,
                        check.counted ? "" : " (not counted: a monster's stats are a guess)");
  }
  return text;
}

Json deterministic_json(const DeterministicCheck& check) {
  return Json::object({{"id", check.id},
                       {"observed_margin", check.observed_margin},
                       {"margin", check.margin},
                       {"error", check.error()}});
}

Json seeded_json(const SeededCheck& check) {
  const auto difference_json = [](const SeededCheck::Difference& each) {
    return Json::object({{"what", each.what}, {"observed", each.observed}, {"replayed", each.replayed}});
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

}  // namespace

std::string validation_text(const Validation& validation, std::string_view rules) {
  std::string text = fmt::format("The engine against recorded battles, under the {}.\n", rules);
  if (!validation.deterministic.empty()) text += deterministic_text(validation);
  if (!validation.seeded.empty()) text += seeded_text(validation);
  if (!validation.chance.empty()) text += chance_text(validation);
  return text;
}

Json to_json(const Validation& validation) {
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

}  // namespace shardwise
