#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "ocr/picture.h"

namespace shardwise::ocr {

// A scrolling capture 1,080 pixels wide may be 18,000 tall.
inline constexpr std::int64_t kMaxPixels = 20'000'000;
inline constexpr int kMaxSide = 65'535;
inline constexpr std::size_t kMaxPictureFileBytes = std::size_t{32} << 20;

struct DecodedPicture {
  Picture picture;
  bool heavily_compressed = false;  // a JPEG of quality under 40
  std::optional<std::string> taken_at;
};

// Called with the size in the file's header, before any memory is taken for pixels.
using BeforePixels = std::function<void(cv::Size)>;

// PNG, JPEG, WebP or HEIC, told by the bytes. Throws InputError with the cause.
DecodedPicture decode_picture(std::string_view bytes, const BeforePixels& before_pixels = {});

}  // namespace shardwise::ocr
