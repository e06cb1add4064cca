#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ingest/capture.h"

// A picture's reading and crops as bytes, which may be given in the picture's place. The browser's workers pass these
// to each other. They are no file format: only the program that made them need read them.
namespace shardwise {

std::string stored_reading_of(const ReadPicture& picture);
// Nothing for any other bytes.
std::optional<ReadPicture> picture_from_stored(std::string_view bytes);

}  // namespace shardwise
