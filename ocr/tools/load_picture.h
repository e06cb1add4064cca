#pragma once

#include <filesystem>
#include <string>

#include "ocr/files/decode.h"
#include "support/files.h"
#include "support/input_error.h"

namespace shardwise::ocr {

// For tools and tests; the library itself opens no path. Throws InputError with the file's name and the cause.
inline Picture load_picture(const std::filesystem::path& file) {
  const std::string bytes = read_file(file, kMaxPictureFileBytes);
  try {
    return decode_picture(bytes).picture;
  } catch (const InputError& error) {
    throw InputError(file.string() + ": " + error.what());
  }
}

}  // namespace shardwise::ocr
