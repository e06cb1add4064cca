#include <png.h>

#include <cstring>
#include <stdexcept>

#include "ocr/files/codecs.h"
#include "ocr/files/encode.h"
#include "ocr/files/light.h"

namespace shardwise::ocr {
namespace {

class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(
            PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp cause) { refuse_damaged("PNG", cause); },
            [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {
    png_set_read_fn(png_, &rest_, take_bytes);
    png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);      // each chunk's own checksum finds the same damage
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // the pixel limit gives the clearer message
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_ALWAYS, reinterpret_cast<png_const_bytep>("cICP"), 1);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  StoredPicture read(const BeforePixels& before_pixels) {
    png_read_info(png_, info_);
    const cv::Size size(static_cast<int>(png_get_image_width(png_, info_)),
                        static_cast<int>(png_get_image_height(png_, info_)));
    before_pixels(size);
    const DeclaredColours declared = declared_colours();
    // HDR spends few of its codes on the page's range, so 8 bits would show bands.
    const bool is_deep = declared.is_hdr() && png_get_bit_depth(png_, info_) > 8;
    const int passes = ask_for_bgr(is_deep);
    cv::Mat pixels(size, CV_MAKETYPE(is_deep ? CV_16U : CV_8U, png_get_channels(png_, info_)));
    for (int pass = 0; pass < passes; ++pass) {
      for (int y = 0; y < size.height; ++y) png_read_row(png_, pixels.ptr(y), nullptr);
    }
    if (pixels.channels() == 4) pixels = flattened(pixels);
    png_read_end(png_, info_);
    if (!declared.is_srgb()) return {.pixels = declared.to_srgb(pixels), .exif = exif()};
    return {pixels, colour_profile(), exif()};
  }

 private:
  static void take_bytes(png_structp png, png_bytep target, std::size_t count) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > rest.size()) refuse_damaged("PNG", "it ends early");
    std::memcpy(target, rest.data(), count);
    rest.remove_prefix(count);
  }

  int ask_for_bgr(bool is_deep) {
    png_set_expand(png_);
    (is_deep ? png_set_swap : png_set_scale_16)(png_);
    png_set_gray_to_rgb(png_);
    png_set_bgr(png_);
    if (is_deep) png_set_strip_alpha(png_);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    return passes;
  }

  DeclaredColours declared_colours() const {
    png_unknown_chunkp chunks = nullptr;
    const int count = png_get_unknown_chunks(png_, info_, &chunks);
    return count > 0 && chunks->size >= 2 ? DeclaredColours{chunks->data[0], chunks->data[1]} : DeclaredColours{};
  }

  std::string colour_profile() const {
    png_charp name = nullptr;
    int compression = 0;
    png_bytep profile = nullptr;
    png_uint_32 length = 0;
    png_get_iCCP(png_, info_, &name, &compression, &profile, &length);
    return {profile, profile + length};
  }

  std::string exif() const {
    png_bytep data = nullptr;
    png_uint_32 length = 0;
    png_get_eXIf_1(png_, info_, &length, &data);
    return {data, data + length};
  }

  std::string_view rest_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

StoredPicture decode_png(std::string_view bytes, const BeforePixels& before_pixels) {
  return PngReader(bytes).read(before_pixels);
}

std::string encode_png(const Picture& picture) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.cols),
                  .height = static_cast<png_uint_32>(picture.rows),
                  .format = PNG_FORMAT_BGR};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.data, static_cast<png_int_32>(picture.step[0]),
                                nullptr) == 0) {
    throw std::runtime_error(image.message);
  }
  return bytes.substr(0, size);
}

}  // namespace shardwise::ocr
