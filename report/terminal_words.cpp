#include "report/terminal_words.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "account/notation.h"
#include "report/template.h"

namespace shardwise {
namespace {

// Longer than any figure or range of figures.
constexpr std::size_t kSentenceLength = 28;

Json section_json(const Section& section) {
  return Json::object({{"title", section.title},
                       {"lines", Json::array(section.lines)},
                       {"table", Json::array(table_lines(section.table))}});
}

}  // namespace

std::vector<std::string> table_lines(const WordTable& table) {
  if (table.rows.empty()) return {};
  std::vector<std::vector<std::string>> rows{table.head};
  rows.insert(rows.end(), table.rows.begin(), table.rows.end());
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < table.head.size(); ++column) {
    std::size_t width = 0;
    for (const std::vector<std::string>& row : rows) width = std::max(width, row.at(column).size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const bool to_left = column == 0 || width > kSentenceLength;
      lines[row] += fmt::format(fmt::runtime(to_left ? "{:<{}}   " : "{:>{}}   "), rows[row][column], width);
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

std::string terminal_text(const Words& words, const std::function<std::string(const Question&)>& hint) {
  const auto question_json = [&](const Question& question) { return to_json(question).set("hint", hint(question)); };
  const std::span questions(words.questions);
  const std::size_t first = std::min<std::size_t>(1, questions.size());
  return render("page/words.txt",
                Json::object({{"warnings", Json::array(words.warnings)},
                              {"headline", words.headline},
                              {"first_question", Json::array(questions.first(first), question_json)},
                              {"answer", Json::array(words.lines)},
                              {"chat", Json::array(split_at(words.chat, "\n"))},
                              {"sections", Json::array(words.sections, section_json)},
                              {"other_questions", Json::array(questions.subspan(first), question_json)},
                              {"assumed", Json::array(words.assumed)}}));
}

}  // namespace shardwise
