#pragma once

#include <string>
#include <string_view>

#include "support/json_output.h"

namespace shardwise {

// Fills a Mustache template of report/data. The name's ending (.html, .md, .txt) decides how values are escaped, and
// this is the only place that escapes them.
//
// In a template, an empty text or a null counts as false, a list `steps` brings a flag `has_steps`, and any other file
// of report/data, or any sentence of the catalogue, is a partial under its name.
std::string render(std::string_view template_name, const Json& view);

// A sentence of the catalogue, report/data/sentences/en, as plain text. "plan.stop" is the key "stop" of plan.json.
// A sentence is a template too. One that is given as {"one": ..., "other": ...} is chosen by the figure `count`.
std::string say(std::string_view key, const Json& figures = Json::object());
bool has_sentence(std::string_view key);

// What a progress bar says during a stage.
std::string stage_text(std::string_view stage);

// The sentence for a kind: "plan.stop" and `Stop::OutOfShards` give "plan.stop.out_of_shards".
template <NamedEnum Kind>
std::string say(std::string_view group, Kind kind, const Json& figures = Json::object()) {
  return say(std::string(group) + "." + std::string(name_of(kind)), figures);
}

}  // namespace shardwise
