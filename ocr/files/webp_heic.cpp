#include <libheif/heif.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "ocr/files/codecs.h"
#include "ocr/files/owned.h"

namespace shardwise::ocr {
namespace {

std::string webp_chunk(const WebPDemuxer* file, const char* name) {
  WebPChunkIterator found{};
  if (WebPDemuxGetChunk(file, name, 1, &found) == 0) return {};
  return {found.chunk.bytes, found.chunk.bytes + found.chunk.size};
}

Picture flattened(const cv::Mat4b& bgra) {
  Picture opaque(bgra.size());
  std::transform(bgra.begin(), bgra.end(), opaque.begin(), [](const cv::Vec4b& pixel) {
    const double cover = pixel[3] / 255.0;
    return cv::Vec3b(pixel.val) * cover + cv::Vec3b::all(kBehindTransparency) * (1 - cover);
  });
  return opaque;
}

void check(const heif_error& error) {
  if (error.code != heif_error_Ok) refuse_damaged("HEIC", error.message);
}

std::string heic_colour_profile(const heif_image_handle* handle) {
  std::string profile(heif_image_handle_get_raw_color_profile_size(handle), '\0');
  if (!profile.empty()) {
    check(heif_image_handle_get_raw_color_profile(handle, profile.data()));
    return profile;
  }
  heif_color_profile_nclx* code = nullptr;
  if (heif_image_handle_get_nclx_color_profile(handle, &code).code != heif_error_Ok) return {};
  const Owned<heif_color_profile_nclx, heif_nclx_color_profile_free> owner(code);
  return code->color_primaries == heif_color_primaries_SMPTE_EG_432_1 ? display_p3_profile() : std::string();
}

std::string heic_exif(const heif_image_handle* handle) {
  heif_item_id block = 0;
  if (heif_image_handle_get_list_of_metadata_block_IDs(handle, "Exif", &block, 1) == 0) return {};
  std::string data(heif_image_handle_get_metadata_size(handle, block), '\0');
  check(heif_image_handle_get_metadata(handle, block, data.data()));
  // The block starts with the distance to the TIFF header, in four bytes, high first.
  constexpr std::size_t kDistanceBytes = 4;
  if (data.size() < kDistanceBytes) return {};
  return data.substr(std::min(data.size(), kDistanceBytes + static_cast<unsigned char>(data[kDistanceBytes - 1])));
}

}  // namespace

StoredPicture decode_webp(std::string_view bytes, const BeforePixels& before_pixels) {
  const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  WebPBitstreamFeatures header{};
  if (WebPGetFeatures(data.bytes, data.size, &header) != VP8_STATUS_OK) refuse_damaged("WebP", "it has no header");
  before_pixels({header.width, header.height});
  const Owned<WebPDemuxer, WebPDemuxDelete> file(WebPDemux(&data));
  if (!file) refuse_damaged("WebP", "it ends early");

  const bool transparent = header.has_alpha != 0;
  cv::Mat pixels(header.height, header.width, transparent ? CV_8UC4 : CV_8UC3);
  const auto decode_into = transparent ? WebPDecodeBGRAInto : WebPDecodeBGRInto;
  if (decode_into(data.bytes, data.size, pixels.data, pixels.step * pixels.rows, static_cast<int>(pixels.step)) ==
      nullptr) {
    refuse_damaged("WebP", header.has_animation != 0 ? "it is an animation" : "its pixels cannot be decoded");
  }
  return {transparent ? flattened(pixels) : Picture(pixels), webp_chunk(file.get(), "ICCP"),
          webp_chunk(file.get(), "EXIF")};
}

StoredPicture decode_heic(std::string_view bytes, const BeforePixels& before_pixels) {
  const Owned<heif_context, heif_context_free> file(heif_context_alloc());
  check(heif_context_read_from_memory_without_copy(file.get(), bytes.data(), bytes.size(), nullptr));
  heif_image_handle* handle = nullptr;
  check(heif_context_get_primary_image_handle(file.get(), &handle));
  const Owned<heif_image_handle, heif_image_handle_release> handle_owner(handle);
  before_pixels({heif_image_handle_get_width(handle), heif_image_handle_get_height(handle)});

  const Owned<heif_decoding_options, heif_decoding_options_free> options(heif_decoding_options_alloc());
  options->convert_hdr_to_8bit = 1;
  heif_image* image = nullptr;
  check(heif_decode_image(handle, &image, heif_colorspace_RGB, heif_chroma_interleaved_RGB, options.get()));
  const Owned<heif_image, heif_image_release> image_owner(image);
  int stride = 0;
  std::uint8_t* rgb = heif_image_get_plane(image, heif_channel_interleaved, &stride);
  if (rgb == nullptr) refuse_damaged("HEIC", "it holds no pixels");

  StoredPicture stored{.colour_profile = heic_colour_profile(handle), .exif = heic_exif(handle), .upright = true};
  cv::cvtColor(cv::Mat(heif_image_get_height(image, heif_channel_interleaved),
                       heif_image_get_width(image, heif_channel_interleaved), CV_8UC3, rgb, stride),
               stored.pixels, cv::COLOR_RGB2BGR);
  return stored;
}

}  // namespace shardwise::ocr
