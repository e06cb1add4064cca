#pragma once

#include <functional>
#include <string>
#include <vector>

#include "report/words.h"

namespace shardwise {

// The first column stands to the left and the others to the right, unless they hold sentences.
std::vector<std::string> table_lines(const WordTable& table);

// An answer for a terminal: the headline, the first question and the rest of the answer, then the evidence. `hint`
// says how to type the answer to a question, or is empty.
std::string terminal_text(const Words& words, const std::function<std::string(const Question&)>& hint);

}  // namespace shardwise
