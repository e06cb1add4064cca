#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "app/answer.h"
#include "app/context.h"

namespace shardwise::app {

struct ReadRequest {
  std::vector<InputFile> pictures;
  // If set, it gets each picture as a PNG with its anchors and crops drawn on it, from any thread.
  std::function<void(std::size_t index, const std::string& png)> take_annotated;
};

struct Readings {
  std::vector<Answer> of_each;
  std::string failure;  // set when no file could be read
};

// What each picture says. A bad file has an answer like any other.
Readings read(const ReadRequest& request, Context& context);

// The picture's reading and crops. Given to any call under the picture's name, these bytes stand in for it.
std::string stored_reading(const InputFile& picture, Context& context);

}  // namespace shardwise::app
