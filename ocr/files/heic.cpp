#include <libheif/heif.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <stdexcept>
#include <vector>

#include "ocr/files/codecs.h"
#include "ocr/files/light.h"
#include "support/input_error.h"
#include "support/late_library.h"

namespace shardwise::ocr {
namespace {

constexpr LateLibrary kHeif{"libheif.so.1", "libheif1"};
#define HEIF(function) LATE_FUNCTION(kHeif, function)

template <class T, class Release>
std::unique_ptr<T, Release> owned(T* object, Release release) {
  return {object, release};
}

void check(const heif_error& error) {
  if (error.code == heif_error_Unsupported_feature || error.code == heif_error_Unsupported_filetype) {
    throw InputError(std::string("a kind of HEIC that the installed libheif cannot open (") + error.message +
                     "): save it as PNG or JPEG");
  }
  if (error.code != heif_error_Ok) refuse_damaged("HEIC", error.message);
}

std::string heic_colour_profile(const heif_image_handle* handle) {
  std::string profile(HEIF(heif_image_handle_get_raw_color_profile_size)(handle), '\0');
  if (!profile.empty()) check(HEIF(heif_image_handle_get_raw_color_profile)(handle, profile.data()));
  return profile;
}

DeclaredColours heic_declared_colours(const heif_image_handle* handle) {
  heif_color_profile_nclx* code = nullptr;
  if (HEIF(heif_image_handle_get_nclx_color_profile)(handle, &code).code != heif_error_Ok) return {};
  const auto owner = owned(code, HEIF(heif_nclx_color_profile_free));
  return {code->color_primaries, code->transfer_characteristics};
}

std::size_t number_in(std::string_view bytes) {
  return std::accumulate(bytes.begin(), bytes.end(), std::size_t{0},
                         [](std::size_t high, char low) { return high << 8U | static_cast<unsigned char>(low); });
}

// A box is its size and its type, in four bytes each, and then what it holds. Some hold a version and flags first.
constexpr std::size_t kWord = 4;

std::vector<std::string_view> boxes_in(std::string_view bytes) {
  std::vector<std::string_view> boxes;
  while (bytes.size() >= 2 * kWord && number_in(bytes.substr(0, kWord)) >= 2 * kWord) {
    bytes.remove_prefix(boxes.emplace_back(bytes.substr(0, number_in(bytes.substr(0, kWord)))).size());
  }
  return boxes;
}

// The boxes within the first box of a type that starts with a version.
std::vector<std::string_view> boxes_within(const std::vector<std::string_view>& boxes, std::string_view type) {
  for (const std::string_view box : boxes) {
    if (box.size() >= 3 * kWord && box.substr(kWord, kWord) == type) return boxes_in(box.substr(3 * kWord));
  }
  return {};
}

// Since iOS 18 a picture comes with a gain map and an HDR twin, and its notes and thumbnails refer to the twin as well.
// Debian 12's libheif refuses such a file, so every reference is struck out but those that join a picture's tiles.
std::string without_references(std::string_view bytes) {
  std::string plain(bytes);
  for (const std::string_view box : boxes_within(boxes_within(boxes_in(bytes), "meta"), "iref")) {
    if (box.substr(kWord, kWord) != "dimg") plain.replace(box.data() - bytes.data() + kWord, kWord, "skip");
  }
  return plain;
}

// The EXIF block of such a file, which no reference leads to any more.
std::string loose_exif(std::string_view bytes) {
  constexpr std::size_t kLongestBlock = 0xFFF0;
  const std::size_t start =
      std::min(bytes.find(std::string(kExifMark) + "MM"), bytes.find(std::string(kExifMark) + "II"));
  return std::string(bytes.substr(std::min(start, bytes.size()), kLongestBlock));
}

auto new_context() {
  try {
    return owned(HEIF(heif_context_alloc)(), HEIF(heif_context_free));
  } catch (const std::runtime_error& missing) {
    throw InputError(std::string("a HEIC picture, and ") + missing.what() + ", or save the picture as PNG or JPEG");
  }
}

std::string heic_exif(const heif_image_handle* handle) {
  heif_item_id block = 0;
  if (HEIF(heif_image_handle_get_list_of_metadata_block_IDs)(handle, "Exif", &block, 1) == 0) return {};
  std::string data(HEIF(heif_image_handle_get_metadata_size)(handle, block), '\0');
  check(HEIF(heif_image_handle_get_metadata)(handle, block, data.data()));
  // The block starts with the distance to the TIFF header, in four bytes, high first.
  constexpr std::size_t kDistanceBytes = 4;
  if (data.size() < kDistanceBytes) return {};
  return data.substr(std::min(data.size(), kDistanceBytes + static_cast<unsigned char>(data[kDistanceBytes - 1])));
}

}  // namespace

StoredPicture decode_heic(std::string_view bytes, const BeforePixels& before_pixels) {
  std::string plain;
  auto file = new_context();
  if (HEIF(heif_context_read_from_memory_without_copy)(file.get(), bytes.data(), bytes.size(), nullptr).code !=
      heif_error_Ok) {
    plain = without_references(bytes);
    file = new_context();
    check(HEIF(heif_context_read_from_memory_without_copy)(file.get(), plain.data(), plain.size(), nullptr));
  }
  heif_image_handle* handle = nullptr;
  check(HEIF(heif_context_get_primary_image_handle)(file.get(), &handle));
  const auto handle_owner = owned(handle, HEIF(heif_image_handle_release));
  before_pixels({HEIF(heif_image_handle_get_width)(handle), HEIF(heif_image_handle_get_height)(handle)});

  const auto options = owned(HEIF(heif_decoding_options_alloc)(), HEIF(heif_decoding_options_free));
  options->convert_hdr_to_8bit = 1;
  heif_image* image = nullptr;
  check(HEIF(heif_decode_image)(handle, &image, heif_colorspace_RGB, heif_chroma_interleaved_RGB, options.get()));
  const auto image_owner = owned(image, HEIF(heif_image_release));
  int stride = 0;
  std::uint8_t* rgb = HEIF(heif_image_get_plane)(image, heif_channel_interleaved, &stride);
  if (rgb == nullptr) refuse_damaged("HEIC", "it holds no pixels");

  StoredPicture stored{.colour_profile = heic_colour_profile(handle),
                       .exif = plain.empty() ? heic_exif(handle) : loose_exif(bytes),
                       .upright = true};
  cv::cvtColor(cv::Mat(HEIF(heif_image_get_height)(image, heif_channel_interleaved),
                       HEIF(heif_image_get_width)(image, heif_channel_interleaved), CV_8UC3, rgb, stride),
               stored.pixels, cv::COLOR_RGB2BGR);
  if (const DeclaredColours declared = heic_declared_colours(handle);
      stored.colour_profile.empty() && !declared.is_srgb()) {
    stored.pixels = declared.to_srgb(stored.pixels);
  }
  return stored;
}

}  // namespace shardwise::ocr
