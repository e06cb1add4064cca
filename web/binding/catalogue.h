#pragma once

#include "support/json_output.h"

namespace shardwise::web {

// What the app needs to know of the game to offer choices: the heroes, and every value of an account with its editor.
Json catalogue_json();

}  // namespace shardwise::web
