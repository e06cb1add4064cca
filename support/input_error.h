#pragma once

#include <stdexcept>
#include <string>

namespace shardwise {

// Something wrong with what the user gave. The message names the file, the field and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Puts the place before the cause of any InputError from the action.
template <class Action>
auto at_place(const std::string& place, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.what());
  }
}

}  // namespace shardwise
