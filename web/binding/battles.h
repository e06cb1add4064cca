#pragma once

#include "web/binding/question.h"

// The questions about battles. The group "enemy" holds the enemy's files, or the battle's.
namespace shardwise::web {

app::Answer counter(const Question& question);
app::Answer fight(const Question& question);
app::Answer splits(const Question& question);

}  // namespace shardwise::web
