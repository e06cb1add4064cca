#pragma once

#include <string>
#include <string_view>

#include "ocr/reading.h"
#include "support/json_output.h"

namespace shardwise::ocr {

std::string text_of(const Value& value);

// What `read` prints for one file, for a program and for a person.
Json json_of(std::string_view file, const Reading& reading);
std::string text_of(std::string_view file, const Reading& reading);

}  // namespace shardwise::ocr
