#pragma once

#include <string>
#include <string_view>

#include "game/io/json_output.h"

namespace shardwise {

// Fills a Mustache template of report/data. The name's ending (.html, .md, .txt) decides how values are escaped, and
// this is the only place that escapes them.
//
// In a template, an empty text or a null counts as false, a list `steps` brings a flag `has_steps`, and any other file
// of report/data is a partial under its name.
std::string render(std::string_view template_name, const Json& view);

}  // namespace shardwise
