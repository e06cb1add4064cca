#include "support/file_kind.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace shardwise {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::size_t offset;
  std::string_view bytes;
  FileKind kind;
};

// The first that fits counts: pictures and videos share the "ftyp" container.
constexpr auto kSignatures = std::to_array<Signature>({
    {0, "\x89PNG", FileKind::Png},
    {0, "\xFF\xD8\xFF", FileKind::Jpeg},
    {8, "WEBPVP8", FileKind::WebP},
    {4, "ftyphe", FileKind::Heic},
    {4, "ftypmif1", FileKind::Heic},
    {4, "ftypavif", FileKind::Heic},
    {0, "GIF87a", FileKind::OtherPicture},
    {0, "GIF89a", FileKind::OtherPicture},
    {0, "II*\0"sv, FileKind::OtherPicture},
    {0, "MM\0*"sv, FileKind::OtherPicture},
    {0, "II\xBC\x01", FileKind::OtherPicture},
    {0, "\xFF\x0A", FileKind::OtherPicture},
    {4, "JXL \r\n", FileKind::OtherPicture},
    {0, "PK\x03\x04", FileKind::Archive},
    {0, "PK\x05\x06", FileKind::Archive},
    {0, "Rar!\x1A", FileKind::Archive},
    {0, "7z\xBC\xAF", FileKind::Archive},
    {0, "\x1F\x8B", FileKind::Archive},
    {0, "%PDF-", FileKind::Pdf},
    {4, "ftyp", FileKind::Video},
    {0, "\x1A\x45\xDF\xA3", FileKind::Video},
    {8, "AVI LIST", FileKind::Video},
});

}  // namespace

FileKind kind_of_file(std::string_view bytes) {
  if (bytes.empty()) return FileKind::Empty;
  const auto holds = [&](std::size_t offset, std::string_view mark) {
    return bytes.substr(std::min(offset, bytes.size())).starts_with(mark);
  };
  for (const Signature& signature : kSignatures) {
    if (holds(signature.offset, signature.bytes)) return signature.kind;
  }
  if (holds(0, "BM") && holds(6, "\0\0\0\0"sv)) return FileKind::OtherPicture;
  if (holds(0, "bplist00") && bytes.contains("NSURLNameKey")) return FileKind::CloudPlaceholder;
  return FileKind::Unknown;
}

std::string_view why_refused(FileKind kind) {
  switch (kind) {
    case FileKind::Unknown:
      return {};
    case FileKind::Empty:
      return "the file is empty: copy it again";
    case FileKind::Png:
    case FileKind::Jpeg:
    case FileKind::WebP:
    case FileKind::Heic:
      return "a picture, where a text file is needed: choose the JSON file instead";
    case FileKind::OtherPicture:
      return "a picture in a format that Shardwise does not read: save it as PNG or JPEG";
    case FileKind::Archive:
      return "a zip or other archive: unpack it, and use the files inside";
    case FileKind::Pdf:
      return "a PDF document: use the original screenshots instead";
    case FileKind::Video:
      return "a video: pause it on each screen and take a screenshot, or take them in the game";
    case FileKind::CloudPlaceholder:
      return "an iCloud placeholder, not the file itself: choose Download Now on it first";
  }
  return {};
}

}  // namespace shardwise
