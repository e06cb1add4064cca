#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace shardwise {

// A file as a front end hands it over. Its bytes are fetched when needed, so that a folder of any size fits in memory.
struct InputFile {
  std::string name;  // as the user knows it; within a folder, relative to the folder
  std::uint64_t size = 0;
  // For any thread. Throws InputError with the cause, without the name. Check `size` against a limit first.
  std::function<std::string()> bytes;
  std::int64_t changed = 0;  // in any unit; 0 when it is not known
};

inline InputFile file_in_memory(std::string name, std::string bytes) {
  const auto held = std::make_shared<const std::string>(std::move(bytes));
  return {std::move(name), held->size(), [held] { return *held; }};
}

}  // namespace shardwise
