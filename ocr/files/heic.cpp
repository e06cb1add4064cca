#include <libheif/heif.h>

#include <algorithm>
#include <memory>
#include <opencv2/imgproc.hpp>

#include "ocr/files/codecs.h"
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
  if (error.code != heif_error_Ok) refuse_damaged("HEIC", error.message);
}

std::string heic_colour_profile(const heif_image_handle* handle) {
  std::string profile(HEIF(heif_image_handle_get_raw_color_profile_size)(handle), '\0');
  if (!profile.empty()) {
    check(HEIF(heif_image_handle_get_raw_color_profile)(handle, profile.data()));
    return profile;
  }
  heif_color_profile_nclx* code = nullptr;
  if (HEIF(heif_image_handle_get_nclx_color_profile)(handle, &code).code != heif_error_Ok) return {};
  const auto owner = owned(code, HEIF(heif_nclx_color_profile_free));
  return code->color_primaries == heif_color_primaries_SMPTE_EG_432_1 ? display_p3_profile() : std::string();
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
  const auto file = owned(HEIF(heif_context_alloc)(), HEIF(heif_context_free));
  check(HEIF(heif_context_read_from_memory_without_copy)(file.get(), bytes.data(), bytes.size(), nullptr));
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

  StoredPicture stored{.colour_profile = heic_colour_profile(handle), .exif = heic_exif(handle), .upright = true};
  cv::cvtColor(cv::Mat(HEIF(heif_image_get_height)(image, heif_channel_interleaved),
                       HEIF(heif_image_get_width)(image, heif_channel_interleaved), CV_8UC3, rgb, stride),
               stored.pixels, cv::COLOR_RGB2BGR);
  return stored;
}

}  // namespace shardwise::ocr
