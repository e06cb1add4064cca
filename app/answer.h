#pragma once

#include <string>
#include <vector>

#include "support/json_output.h"

namespace shardwise::app {

struct OutputFile {
  std::string name;
  std::string bytes;
};

// What every question gives: the same result for a program and for a person, and any files to keep.
struct Answer {
  Json json;
  std::string text;
  std::vector<OutputFile> files;
};

}  // namespace shardwise::app
