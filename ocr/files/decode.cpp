#include "ocr/files/decode.h"

#include <fmt/core.h>
#include <lcms2.h>
#include <libexif/exif-data.h>

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "ocr/files/codecs.h"
#include "ocr/files/owned.h"
#include "support/file_kind.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise::ocr {
namespace {

StoredPicture decode_any(std::string_view bytes, const BeforePixels& before_pixels) {
  const FileKind kind = kind_of_file(bytes);
  if (kind == FileKind::Png) return decode_png(bytes, before_pixels);
  if (kind == FileKind::Jpeg) return decode_jpeg(bytes, before_pixels);
  if (kind == FileKind::WebP) return decode_webp(bytes, before_pixels);
  if (kind == FileKind::Heic) return decode_heic(bytes, before_pixels);
  throw InputError(kind == FileKind::Unknown ? "not a PNG, JPEG, WebP or HEIC picture"
                                             : std::string(why_refused(kind)));
}

void check_size(cv::Size size) {
  if (size.empty()) throw InputError("the picture has no pixels");
  if (std::int64_t{size.width} * size.height > kMaxPixels || std::max(size.width, size.height) > kMaxSide) {
    throw InputError(
        fmt::format("{} x {} is over the limit of {} pixels, or {} a side: crop it, or capture it in parts", size.width,
                    size.height, grouped(kMaxPixels), grouped(kMaxSide)));
  }
}

// Converting costs more than the rest of a read, and most phones that attach a profile attach sRGB.
bool changes_colours(cmsHTRANSFORM transform) {
  constexpr int kUnnoticeable = 3;
  const Picture probes = (Picture(1, 4) << cv::Vec3b(200, 60, 60), cv::Vec3b(60, 200, 60), cv::Vec3b(60, 60, 200),
                          cv::Vec3b(100, 100, 100));
  Picture converted(probes.size());
  cmsDoTransform(transform, probes.data, converted.data, probes.cols);
  return cv::norm(probes, converted, cv::NORM_INF) > kUnnoticeable;
}

// Null without a profile that fits the pixels.
Owned<void, cmsDeleteTransform> transform_to_srgb(std::string_view colour_profile, cmsUInt32Number pixel_type) {
  using Profile = Owned<void, cmsCloseProfile>;
  if (colour_profile.empty()) return nullptr;
  const Profile source(cmsOpenProfileFromMem(colour_profile.data(), colour_profile.size()));
  if (!source) return nullptr;
  const Profile srgb(cmsCreate_sRGBProfile());
  return Owned<void, cmsDeleteTransform>(cmsCreateTransform(
      source.get(), pixel_type, srgb.get(), TYPE_BGR_8, INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION));
}

void convert_to_srgb(Picture& pixels, std::string_view colour_profile) {
  const auto transform = transform_to_srgb(colour_profile, TYPE_BGR_8);
  if (!transform || !changes_colours(transform.get())) return;
  cmsDoTransform(transform.get(), pixels.data, pixels.data, pixels.total());
}

void turn_upright(Picture& pixels, ExifData* exif) {
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < sizeof(ExifShort)) return;
  // Orientations 1 to 4 are: as stored, mirrored, upside down, flipped. 5 to 8 are the same after a transposition.
  constexpr std::array kFlipCodes{1, -1, 0};
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));
  if (orientation < 2 || orientation > 8) return;
  if (orientation > 4) pixels = Picture(pixels.t());
  if (const int flip = (orientation - 1) % 4; flip > 0) cv::flip(pixels, pixels, kFlipCodes[flip - 1]);
}

std::optional<std::string> time_taken(ExifData* exif) {
  constexpr std::string_view kShape = "0000-00-00 00:00:00";
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_EXIF], EXIF_TAG_DATE_TIME_ORIGINAL);
  if (entry == nullptr || entry->size < kShape.size()) return std::nullopt;
  std::string time(kShape);
  for (std::size_t i = 0; i < time.size(); ++i) {
    if (kShape[i] != '0') continue;
    time[i] = static_cast<char>(entry->data[i]);
    if (time[i] < '0' || time[i] > '9') return std::nullopt;
  }
  return time == kShape ? std::nullopt : std::optional(time);
}

}  // namespace

void convert_inks(const cv::Mat4b& inks, std::string_view colour_profile, Picture& pixels) {
  if (const auto transform = transform_to_srgb(colour_profile, TYPE_CMYK_8_REV)) {
    cmsDoTransform(transform.get(), inks.data, pixels.data, inks.total());
    return;
  }
  std::transform(inks.begin(), inks.end(), pixels.begin(),
                 [](const cv::Vec4b& ink) { return cv::Vec3b(ink[2], ink[1], ink[0]) * (ink[3] / 255.0); });
}

Picture flattened(const cv::Mat4b& bgra) {
  Picture opaque;
  cv::cvtColor(bgra, opaque, cv::COLOR_BGRA2BGR);
  cv::Mat1b alpha;
  for (int y = 0; y < bgra.rows; ++y) {
    // Most screenshots that have an alpha channel make no use of it, or only at their corners.
    cv::extractChannel(bgra.row(y), alpha, 3);
    if (cv::sum(alpha)[0] == 255 * alpha.cols) continue;
    for (int x = 0; x < bgra.cols; ++x) {
      const float cover = static_cast<float>(alpha(x)) / 255;
      opaque(y, x) = opaque(y, x) * cover + cv::Vec3b::all(kBehindTransparency) * (1 - cover);
    }
  }
  return opaque;
}

void refuse_damaged(std::string_view format, std::string_view cause) {
  throw InputError(fmt::format("a damaged or half-written {} ({}): copy it from the phone again", format, cause));
}

DecodedPicture decode_picture(std::string_view bytes, const BeforePixels& before_pixels) {
  StoredPicture stored = decode_any(bytes, [&](cv::Size size) {
    check_size(size);
    if (before_pixels) before_pixels(size);
  });
  convert_to_srgb(stored.pixels, stored.colour_profile);
  if (stored.exif.empty()) return {stored.pixels, stored.heavily_compressed};

  if (!stored.exif.starts_with(kExifMark)) stored.exif.insert(0, kExifMark);
  const Owned<ExifData, exif_data_unref> exif(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(stored.exif.data()), stored.exif.size()));
  if (!stored.upright) turn_upright(stored.pixels, exif.get());
  return {stored.pixels, stored.heavily_compressed, time_taken(exif.get())};
}

}  // namespace shardwise::ocr
