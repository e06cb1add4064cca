#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ocr/screen_readings.h"

namespace shardwise::ocr {

// What one file says.
struct Reading {
  std::optional<std::string> error;     // why the file could not be opened as a picture, without its name
  std::optional<std::string> taken_at;  // from EXIF, as "2026-03-06 15:14:10"
  std::vector<SeenScreen> screens;      // the main one first; none when the picture is not one that we read
  std::optional<BlankReason> doubt;     // why a picture with no screens may still be one of ours
};

}  // namespace shardwise::ocr
