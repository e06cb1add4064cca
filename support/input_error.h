#pragma once

#include <stdexcept>

namespace shardwise {

// Something wrong with what the user gave. The message names the file, the field and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace shardwise
