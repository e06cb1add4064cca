#pragma once

#include <optional>
#include <string>
#include <vector>

#include "benchmark/roadmap.h"
#include "report/words.h"

// The one advice in words. The page, the terminal, the chat message, `why` and the alliance's table all take it from
// here.

namespace shardwise {

struct Card {
  std::string title;
  std::vector<std::string> lines;
};

std::string headline_of(const Roadmap& roadmap);
// Of a step or a move.
Card card_of(const Step& step);
// On what the kept shards, or the next to come, will buy. None when nothing is in sight.
std::optional<Card> keep_card(const Roadmap& roadmap);
// That card as running text, to follow the headline without repeating it.
std::string keep_text(const Roadmap& roadmap, const Card& keep);
std::string close_call_text(const CloseCall& call);
// The rest of the answer, after the cards.
std::vector<std::string> answer_lines(const Roadmap& roadmap);
// Explains the first "3 stars + 4" of the answer; empty when it has none.
std::string star_legend(const Roadmap& roadmap);
std::string chat_message(const Roadmap& roadmap);

// The one or two answers that matter most.
std::vector<Question> questions_of(const Account& account, const Roadmap& roadmap);
// On what the account lacks for advice.
std::vector<std::string> roadmap_warnings(const Holdings& holdings);

}  // namespace shardwise
