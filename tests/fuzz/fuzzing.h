#pragma once

#include <cstdint>
#include <string_view>

#include "support/input_error.h"

namespace shardwise::test {

// Each fuzzer defines this.
void fuzz(std::string_view bytes);

// A refusal is a sound answer to bad input. Any other exception is a fault, and ends the run.
template <class Action>
bool is_accepted(Action action) {
  try {
    action();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace shardwise::test

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry, once in each program
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  shardwise::test::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
