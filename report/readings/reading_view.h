#pragma once

#include <string>
#include <string_view>

#include "ocr/reading.h"
#include "support/json_output.h"

namespace shardwise {

// Why a value is blank and what to do about it, in a player's words.
std::string say(ocr::BlankReason reason);

// What `read` prints for one file, for a program and for a person.
Json json_of(std::string_view file, const ocr::Reading& reading);
std::string text_of(std::string_view file, const ocr::Reading& reading);

}  // namespace shardwise
