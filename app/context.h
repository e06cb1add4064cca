#pragma once

#include <string>
#include <vector>

#include "ingest/files/picture_cache.h"
#include "support/input_file.h"
#include "support/progress.h"

namespace shardwise::app {

// What a front end lends to a call, and gets back whether or not the call succeeds. For one call at a time.
struct Context {
  explicit Context(Progress& shown) : progress(shown) {}

  Progress& progress;
  std::vector<InputFile> taught;      // heroes that the user taught for every account
  PictureCache pictures;              // keep the context, and the next call reads only what is new
  std::vector<std::string> warnings;  // for the user alone: they may hold a source's name
};

}  // namespace shardwise::app
