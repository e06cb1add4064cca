#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace shardwise {

struct EmbeddedFile {
  std::string_view name;   // relative to the data/ folder
  std::string_view bytes;  // aligned to 64
};

// The files of one library's data/ folder, built into the program.
struct EmbeddedFolder {
  std::span<const EmbeddedFile> files;

  std::string_view operator[](std::string_view name) const {
    for (const EmbeddedFile& file : files) {
      if (file.name == name) return file.bytes;
    }
    throw std::logic_error("no built-in file named " + std::string(name));
  }
};

// The build defines one for each folder that has data.
EmbeddedFolder game_data();
EmbeddedFolder account_data();
EmbeddedFolder ocr_data();
EmbeddedFolder ingest_data();
EmbeddedFolder benchmark_data();
EmbeddedFolder search_data();
EmbeddedFolder report_data();

}  // namespace shardwise
