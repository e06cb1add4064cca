#include <array>
#include <cstdio>  // jpeglib.h needs FILE declared first
#include <cstdlib>
#include <numeric>
#include <opencv2/core.hpp>
#include <utility>

#include <jpeglib.h>
// The message codes depend on the configuration that the header above brings.
#include <jerror.h>

#include "ocr/files/codecs.h"
#include "ocr/files/encode.h"
#include "ocr/files/owned.h"

namespace shardwise::ocr {
namespace {

constexpr int kExifSegment = JPEG_APP0 + 1;
constexpr int kProfileSegment = JPEG_APP0 + 2;
constexpr unsigned kWholeSegment = 0xFFFF;
constexpr int kMaxScans = 100;  // encoders write about ten, and each costs a pass over the picture

using Allocated = Owned<unsigned char, std::free>;

[[noreturn]] void refuse(j_common_ptr jpeg) {
  std::array<char, JMSG_LENGTH_MAX> cause{};
  jpeg->err->format_message(jpeg, cause.data());
  refuse_damaged("JPEG", cause.data());
}

// The library only warns about missing or corrupt data, and makes up the pixels.
void refuse_lost_pixels(j_common_ptr jpeg, int /*level*/) {
  for (const int loss : {JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC}) {
    if (jpeg->err->msg_code == loss) refuse(jpeg);
  }
}

void refuse_endless_scans(j_common_ptr jpeg) {
  if (reinterpret_cast<j_decompress_ptr>(jpeg)->input_scan_number > kMaxScans) refuse_damaged("JPEG", "too many scans");
}

template <class State>
struct Codec : State {
  Codec() : State{} {
    this->err = jpeg_std_error(&errors);
    errors.error_exit = refuse;
    errors.emit_message = refuse_lost_pixels;
  }
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  ~Codec() { jpeg_destroy(reinterpret_cast<j_common_ptr>(this)); }

  jpeg_error_mgr errors{};
};

bool is_heavily_compressed(const jpeg_decompress_struct& jpeg) {
  constexpr int kMeanStepAtQuality40 = 73;
  const JQUANT_TBL* steps = jpeg.quant_tbl_ptrs[0];
  return steps != nullptr &&
         std::accumulate(steps->quantval, steps->quantval + DCTSIZE2, 0) > kMeanStepAtQuality40 * DCTSIZE2;
}

std::string exif_of(const jpeg_decompress_struct& jpeg) {
  for (jpeg_saved_marker_ptr segment = jpeg.marker_list; segment != nullptr; segment = segment->next) {
    const std::string data(segment->data, segment->data + segment->data_length);
    if (segment->marker == kExifSegment && data.starts_with(kExifMark)) return data.substr(kExifMark.size());
  }
  return {};
}

std::string colour_profile_of(jpeg_decompress_struct& jpeg) {
  JOCTET* profile = nullptr;
  unsigned length = 0;
  jpeg_read_icc_profile(&jpeg, &profile, &length);
  const Allocated owner(profile);
  return {profile, profile + length};
}

}  // namespace

StoredPicture decode_jpeg(std::string_view bytes, const BeforePixels& before_pixels) {
  Codec<jpeg_decompress_struct> jpeg;
  jpeg_create_decompress(&jpeg);
  jpeg_progress_mgr progress{.progress_monitor = refuse_endless_scans};
  jpeg.progress = &progress;
  jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  jpeg_save_markers(&jpeg, kExifSegment, kWholeSegment);
  jpeg_save_markers(&jpeg, kProfileSegment, kWholeSegment);
  jpeg_read_header(&jpeg, TRUE);
  const cv::Size size(static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height));
  before_pixels(size);

  StoredPicture stored{Picture(size), colour_profile_of(jpeg), exif_of(jpeg), is_heavily_compressed(jpeg)};
  const bool is_for_print = jpeg.jpeg_color_space == JCS_CMYK || jpeg.jpeg_color_space == JCS_YCCK;
  jpeg.out_color_space = is_for_print ? JCS_CMYK : JCS_EXT_BGR;
  cv::Mat pixels = is_for_print ? cv::Mat(size, CV_8UC4) : stored.pixels;
  jpeg_start_decompress(&jpeg);
  for (int y = 0; y < size.height; ++y) {
    JSAMPROW row = pixels.ptr(y);
    jpeg_read_scanlines(&jpeg, &row, 1);
  }
  if (is_for_print) {
    // Adobe's programs store how much ink is left out, and mark the file so.
    if (jpeg.saw_Adobe_marker == FALSE) cv::bitwise_not(pixels, pixels);
    jpeg_abort_decompress(&jpeg);  // frees what a progressive file has kept, before the result takes its room
    convert_inks(pixels, std::exchange(stored.colour_profile, {}), stored.pixels);
  }
  return stored;
}

std::string encode_jpeg(const Picture& picture, int quality) {
  Codec<jpeg_compress_struct> jpeg;
  jpeg_create_compress(&jpeg);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &bytes, &size);
  jpeg.image_width = picture.cols;
  jpeg.image_height = picture.rows;
  jpeg.input_components = picture.channels();
  jpeg.in_color_space = JCS_EXT_BGR;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, quality, TRUE);
  jpeg_start_compress(&jpeg, TRUE);
  for (int y = 0; y < picture.rows; ++y) {
    auto* row = const_cast<JSAMPROW>(picture.ptr(y));
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  const Allocated owner(bytes);
  return {bytes, bytes + size};
}

}  // namespace shardwise::ocr
