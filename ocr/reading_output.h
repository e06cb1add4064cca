#pragma once

#include <string>
#include <string_view>

#include "game/io/json_output.h"
#include "ocr/reading.h"

namespace shardwise::ocr {

std::string text_of(const Value& value);

// What `read` prints for one file, for a program and for a person.
Json json_of(std::string_view file, const Reading& reading);
std::string text_of(std::string_view file, const Reading& reading);

}  // namespace shardwise::ocr
