#pragma once

#include <string>
#include <vector>

#include "support/json_output.h"

// An answer in ready sentences: the "words" of every JSON document, and what pages and messages are filled from.

namespace shardwise {

struct WordTable {
  std::vector<std::string> head;
  std::vector<std::vector<std::string>> rows;
};

// A piece of evidence, which folds away. Its first line is what shows while it is folded.
struct Section {
  std::string title;
  std::vector<std::string> lines;
  WordTable table;  // left out when it has no rows
};

struct Question {
  std::string text;
  std::string why;
  std::string key;         // the value that answers it, as it is typed; empty when only a screenshot does
  std::string example;     // "jaeger.widget=3"
  std::string screenshot;  // empty when none would
};

struct Words {
  std::string headline;
  std::vector<std::string> lines;  // the rest of the answer
  std::string chat;                // a message to paste; empty when there is none
  std::vector<std::string> warnings;
  std::vector<std::string> assumed;
  std::vector<Question> questions;  // most important first
  std::vector<Section> sections;
};

Json to_json(const Section& section);
Json to_json(const Question& question);
Json to_json(const Words& words);

// For the templates page/section.html and page/section.md.
Json section_view(const Section& section);

}  // namespace shardwise
