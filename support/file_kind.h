#pragma once

#include <string_view>

namespace shardwise {

enum class FileKind {
  Unknown,  // any text, JSON included
  Empty,
  Png,
  Jpeg,
  WebP,
  Heic,
  OtherPicture,  // GIF, BMP, TIFF, JPEG XL or JPEG XR
  Archive,
  Pdf,
  Video,
  CloudPlaceholder,  // what iCloud leaves in place of a file that it has not downloaded
};

// Told by the first bytes, whatever the name says.
FileKind kind_of_file(std::string_view bytes);

// What the file is and what to do, for an InputError that refuses it. Empty for `Unknown`.
std::string_view why_refused(FileKind kind);

}  // namespace shardwise
