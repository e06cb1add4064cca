#include "report/briefing.h"

#include <algorithm>
#include <span>

#include "account/notation.h"
#include "game/sources.h"
#include "report/account_words.h"
#include "report/roadmap/answer.h"
#include "report/roadmap/evidence.h"
#include "report/roadmap/results_json.h"
#include "report/roadmap/views.h"
#include "report/template.h"

namespace shardwise {
namespace {

// With the rest of the answer, these fit a phone's screen, 15 lines of a terminal and one Discord message.
constexpr std::size_t kMovesShown = 4;
constexpr std::size_t kMovesOnPage = 3;
constexpr std::size_t kWarningsInTerminal = 2;

std::vector<std::string> warnings_of(const Briefing& briefing, Audience audience) {
  std::vector<std::string> warnings = source_warnings(briefing.source, audience);
  const std::vector<std::string> more = roadmap_warnings(briefing.source.account);
  warnings.append_range(more);
  return warnings;
}

std::vector<Section> sections_of(const Briefing& briefing) {
  const Roadmap& roadmap = briefing.roadmap;
  std::vector<Section> sections{steps_section(roadmap), timeline_section(roadmap), recruits_section(roadmap),
                                heroes_section(roadmap), lineups_section(roadmap)};
  sections.append_range(briefing.extras);
  sections.insert(sections.end(), {departures_section(roadmap), budgets_section(roadmap), certainty_section(roadmap)});
  std::erase_if(sections, [](const Section& section) { return section.lines.empty(); });
  return sections;
}

// What every form of the report opens with.
Json opening_view(const Briefing& briefing, std::size_t most_moves, Audience audience = Audience::Shared) {
  const Account& account = briefing.source.account;
  const std::vector<Question> questions = questions_of(account, briefing.roadmap);
  return answer_view(briefing.roadmap, most_moves)
      .set("name", briefing.name)
      .set("what_if", what_if_notice(account))
      .set("questions", Json::array(questions, [](const Question& each) { return to_json(each); }))
      .set("set_command", set_command(briefing.source, audience))
      .set("warnings", Json::array(warnings_of(briefing, audience)))
      .set("data_date", catalogue_date());
}

// The text up to its first blank line, where long lines wrap.
bool opening_fits_a_terminal(std::string_view text) {
  constexpr std::size_t kColumns = 100;
  constexpr std::size_t kLines = 15;
  std::size_t lines = 0;
  for (const std::string& line : split_at(text.substr(0, text.find("\n\n")), "\n")) lines += 1 + line.size() / kColumns;
  return lines <= kLines;
}

Json fold_view(const Section& section) { return section.lines.empty() ? Json() : section_view(section); }

}  // namespace

Json briefing_json(const Briefing& briefing) {
  const Account& account = briefing.source.account;
  const Roadmap& roadmap = briefing.roadmap;
  Words words{.headline = headline_of(roadmap),
              .lines = answer_lines(roadmap),
              .chat = chat_message(roadmap),
              .warnings = warnings_of(briefing, Audience::Owner),
              .questions = questions_of(account, roadmap),
              .sections = sections_of(briefing)};
  const bool has_cards = !roadmap.advice.plan.steps.empty() || roadmap.advice.kept.value > 0;
  if (std::string legend = star_legend(roadmap); has_cards && !legend.empty()) words.lines.push_back(std::move(legend));
  if (const std::string notice = what_if_notice(account); !notice.empty()) {
    words.warnings.insert(words.warnings.begin(), notice);
    words.chat = notice + "\n" + words.chat;
  }
  for (const ChecklistItem& item : briefing.checklist.assumed) {
    const AssumptionWords assumed = words_of(item.assumption);
    words.assumed.push_back(
        say("advice.assumed", Json::object({{"subject", assumed.subject}, {"assumed", assumed.assumed}})));
  }
  return to_json(roadmap)
      .set("name", briefing.name)
      .set("notes", Json::array(roadmap_warnings(account)))
      .set("words", to_json(words))
      .set("findings", findings_json(briefing));
}

std::string roadmap_html(const Briefing& briefing) {
  const Roadmap& roadmap = briefing.roadmap;
  const std::string chat = chat_message(roadmap);
  return render("roadmap/page.html", opening_view(briefing, kMovesOnPage)
                                         .set("in_alliance", briefing.in_alliance)
                                         .set("chat", Json::array(split_at(chat, "\n")))
                                         .set("facts", facts_view(roadmap))
                                         .set("steps", fold_view(steps_section(roadmap)))
                                         .set("steps_chart", progress_chart(roadmap.advice.plan))
                                         .set("timeline", fold_view(timeline_section(roadmap)))
                                         .set("recruits", fold_view(recruits_section(roadmap)))
                                         .set("heroes", fold_view(heroes_section(roadmap)))
                                         .set("roster", roster_view(roadmap))
                                         .set("lineups", fold_view(lineups_section(roadmap)))
                                         .set("extras", Json::array(briefing.extras, fold_view))
                                         .set("departures", fold_view(departures_section(roadmap)))
                                         .set("budgets", fold_view(budgets_section(roadmap)))
                                         .set("slider", slider_view(roadmap))
                                         .set("certainty", fold_view(certainty_section(roadmap)))
                                         .set("audit", audit_view(briefing)));
}

std::string roadmap_markdown(const Briefing& briefing) {
  constexpr std::size_t kLongestName = 80;
  std::string summary;
  // Bytes are counted, which are never fewer than Discord's characters.
  for (std::size_t moves = kMovesShown + 1;
       moves-- > 0 && (summary.empty() || summary.size() >= kDiscordMessageLimit);) {
    summary =
        render("roadmap/summary.md", opening_view(briefing, moves).set("name", briefing.name.substr(0, kLongestName)));
  }
  return summary + render("roadmap/details.md",
                          opening_view(briefing, 0).set("sections", Json::array(sections_of(briefing), section_view)));
}

std::string roadmap_summary(const Briefing& briefing) {
  // The source's own warnings have been shown as it was opened.
  const std::vector<std::string> warnings = roadmap_warnings(briefing.source.account);
  const std::size_t shown = std::min(warnings.size(), kWarningsInTerminal);
  const Json more = shown < warnings.size() ? Json::object({{"count", warnings.size() - shown}}) : Json();
  for (std::size_t moves = kMovesShown;; --moves) {
    std::string summary =
        render("roadmap/summary.txt", opening_view(briefing, moves, Audience::Owner)
                                          .set("warnings", Json::array(std::span(warnings).first(shown)))
                                          .set("more_warnings", more));
    if (moves == 1 || opening_fits_a_terminal(summary)) return summary;
  }
}

}  // namespace shardwise
