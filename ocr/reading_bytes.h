#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ocr/reading.h"

namespace shardwise::ocr {

// A reading without loss, for passing it between processes or keeping it beside its picture.
std::string bytes_of(const Reading& reading);

// Nothing if the bytes are damaged, are of another format or name a hero who is not known: read the picture again.
std::optional<Reading> reading_from_bytes(std::string_view bytes);

}  // namespace shardwise::ocr
