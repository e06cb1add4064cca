#pragma once

#include "report/words.h"
#include "search/bear/plan.h"

// Bear Hunt advice as a player reads it.
namespace shardwise {

Words bear_words(const BearPlan& plan, const Account& account, const Rules& rules);
Words bear_words(const BearScore& score, const Rules& rules);

// One march in a title and a few lines. The own rally is march 0.
Section march_card(const BearPlan& plan, std::size_t march);

// For the roadmap's report.
Section bear_section(const BearPlan& plan);

}  // namespace shardwise
