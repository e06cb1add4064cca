#pragma once

#include <string>
#include <string_view>

#include "ocr/files/decode.h"

namespace shardwise::ocr {

// A picture as its file stores it: not yet turned upright, and in the file's own colours.
struct StoredPicture {
  Picture pixels;
  std::string colour_profile;  // ICC
  std::string exif;            // from the TIFF header on
  bool heavily_compressed = false;
  bool upright = false;  // the codec has applied the rotation already
};

// Each calls `before_pixels` once and throws InputError when the bytes are damaged.
StoredPicture decode_png(std::string_view bytes, const BeforePixels& before_pixels);
StoredPicture decode_jpeg(std::string_view bytes, const BeforePixels& before_pixels);
StoredPicture decode_webp(std::string_view bytes, const BeforePixels& before_pixels);
StoredPicture decode_heic(std::string_view bytes, const BeforePixels& before_pixels);

// From cyan, magenta, yellow and black, where 255 is no ink, into a picture of the same size. The profile may be empty.
void convert_inks(const cv::Mat4b& inks, std::string_view colour_profile, Picture& pixels);

[[noreturn]] void refuse_damaged(std::string_view format, std::string_view cause);

// What precedes the TIFF header in a JPEG's EXIF segment.
inline constexpr std::string_view kExifMark{"Exif\0\0", 6};

// Transparent pixels are shown against this grey, which is neither page nor ink.
inline constexpr int kBehindTransparency = 48;

// Shows pixels against that grey.
Picture flattened(const cv::Mat4b& bgra);

}  // namespace shardwise::ocr
