#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "ingest/capture.h"

// When a picture was taken, and what its name says of its place among others.
namespace shardwise {

// From EXIF, else from a name such as "Screenshot_20260306-151410" or "2027-01-03 at 9.05.35 PM". File times are no
// evidence: copying resets them.
std::optional<std::chrono::sys_seconds> time_taken(const Capture& capture);
// The same, where a name may give the day alone.
std::optional<std::chrono::sys_days> day_taken(const Capture& capture);

// Empty for a file at the top of the source.
std::string folder_of(std::string_view file);

}  // namespace shardwise
