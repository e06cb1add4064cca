#include "report/terminal_words.h"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>

#include "account/notation.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

// Longer than any figure or range of figures.
constexpr std::size_t kSentenceLength = 28;

// The parts that are there, with a space between them.
std::string joined(std::initializer_list<std::string> parts) {
  std::string text;
  for (const std::string& part : parts) text.append(text.empty() || part.empty() ? "" : " ").append(part);
  return text;
}

// A title and the lines under it, after an empty line. Nothing without lines.
std::string block(const std::string& title, const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line.empty() ? "" : fmt::format("  {}\n", printable(line));
  if (text.empty()) return text;
  return "\n" + (title.empty() ? "" : printable(title) + "\n") + text;
}

}  // namespace

std::vector<std::string> table_lines(const WordTable& table) {
  if (table.rows.empty()) return {};
  std::vector<std::vector<std::string>> rows{table.head};
  rows.append_range(table.rows);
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
  std::string text;
  for (const std::string& warning : words.warnings) text += fmt::format("! {}\n", printable(warning));
  text += printable(words.headline) + "\n";
  std::vector<std::string> other_questions;
  for (const Question& question : words.questions) {
    if (&question != &words.questions.front()) {
      other_questions.push_back(joined({question.text, question.why, hint(question)}));
    } else {
      const std::string how = joined({question.screenshot, hint(question)});
      text += fmt::format("\n{}\n", printable(joined({say("answer.find_out_first"), question.text, question.why})));
      if (!how.empty()) text += fmt::format("  {}\n", printable(how));
    }
  }
  text += block("", words.lines) + block(say("answer.to_paste"), split_at(words.chat, "\n"));
  for (const Section& section : words.sections) {
    std::vector<std::string> lines = section.lines;
    lines.append_range(table_lines(section.table));
    text += block(section.title, lines);
  }
  return text + block(say("answer.also_unknown"), other_questions) + block(say("answer.assumed"), words.assumed);
}

}  // namespace shardwise
