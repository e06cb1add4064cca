#include <lcms2.h>
#include <libheif/heif.h>

#include <opencv2/imgproc.hpp>

#include "ocr/files/codecs.h"
#include "ocr/files/encode.h"
#include "ocr/files/owned.h"
#include "ocr/read_files.h"
#include "ocr/tools/load_picture.h"
#include "support/files.h"
#include "tests/harness/testing.h"

namespace shardwise::ocr {
namespace {

using namespace std::string_literals;
using test::mentions;
using test::refusal_of;

// Four flat quarters, so that any turn or mirroring shows.
Picture quarters() {
  Picture picture(64, 96);
  picture({0, 0, 48, 32}) = cv::Vec3b(32, 35, 228);
  picture({48, 0, 48, 32}) = cv::Vec3b(41, 169, 78);
  picture({0, 32, 48, 32}) = cv::Vec3b(200, 219, 234);
  picture({48, 32, 48, 32}) = cv::Vec3b(215, 140, 96);
  return picture;
}

::testing::AssertionResult shows_quarters(const Picture& picture) {
  const Picture expected = quarters();
  if (picture.size() != expected.size()) return ::testing::AssertionFailure() << "size " << picture.size();
  for (const cv::Point at : {cv::Point(20, 12), {76, 12}, {20, 52}, {76, 52}}) {
    if (cv::norm(cv::Vec3f(picture(at)) - cv::Vec3f(expected(at)), cv::NORM_INF) > 5) {
      return ::testing::AssertionFailure() << picture(at) << " at " << at << ", not " << expected(at);
    }
  }
  return ::testing::AssertionSuccess();
}

// Saved by ImageMagick, under a name that says nothing.
std::string saved(const Picture& picture, const std::string& format, std::vector<std::string> options = {}) {
  const test::ScratchFolder folder;
  write_file(folder / "in.png", encode_png(picture));
  options.insert(options.begin(), {"convert", folder / "in.png"});
  options.push_back(format + ":" + (folder / "out").string());
  const test::ProgramRun run = test::run_program(options);
  EXPECT_EQ(run.status, 0) << run.err;
  return read_file(folder / "out");
}

std::string display_p3_profile() {
  const cmsCIExyY white{0.3127, 0.3290, 1};
  const cmsCIExyYTRIPLE primaries{{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}};
  const std::array srgb_curve{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  cmsToneCurve* curve = cmsBuildParametricToneCurve(nullptr, 4, srgb_curve.data());
  const std::array curves{curve, curve, curve};
  cmsHPROFILE profile = cmsCreateRGBProfile(&white, &primaries, curves.data());
  cmsUInt32Number size = 0;
  cmsSaveProfileToMem(profile, nullptr, &size);
  std::string bytes(size, '\0');
  cmsSaveProfileToMem(profile, bytes.data(), &size);
  cmsCloseProfile(profile);
  cmsFreeToneCurve(curve);
  return bytes;
}

// ImageMagick drops a HEIC's colours. The file names them by a profile or, without one, by a code.
std::string heic_in_p3(const Picture& picture, const std::string& profile) {
  heif_image* image = nullptr;
  heif_image_create(picture.cols, picture.rows, heif_colorspace_RGB, heif_chroma_interleaved_RGB, &image);
  heif_image_add_plane(image, heif_channel_interleaved, picture.cols, picture.rows, 8);
  int stride = 0;
  std::uint8_t* rgb = heif_image_get_plane(image, heif_channel_interleaved, &stride);
  cv::cvtColor(picture, cv::Mat(picture.size(), CV_8UC3, rgb, stride), cv::COLOR_BGR2RGB);
  const Owned<heif_color_profile_nclx, heif_nclx_color_profile_free> code(heif_nclx_color_profile_alloc());
  code->color_primaries = heif_color_primaries_SMPTE_EG_432_1;
  const Owned<heif_encoding_options, heif_encoding_options_free> options(heif_encoding_options_alloc());
  if (profile.empty()) {
    heif_image_set_nclx_color_profile(image, code.get());
    options->output_nclx_profile = code.get();
    options->macOS_compatibility_workaround_no_nclx_profile = 0;
  } else {
    heif_image_set_raw_color_profile(image, "prof", profile.data(), profile.size());
  }
  const Owned<heif_context, heif_context_free> file(heif_context_alloc());
  heif_encoder* encoder = nullptr;
  heif_context_get_encoder_for_format(file.get(), heif_compression_HEVC, &encoder);
  heif_context_encode_image(file.get(), image, encoder, options.get(), nullptr);
  heif_encoder_release(encoder);
  heif_image_release(image);
  const test::ScratchFolder folder;
  heif_context_write_to_file(file.get(), (folder / "out").c_str());
  return read_file(folder / "out");
}

std::string jpeg_with_exif(const Picture& picture, char orientation) {
  const std::string exif = "Exif\0\0MM\0*\0\0\0\x08"s + "\0\x02"s +                     // two entries
                           "\x01\x12\0\x03\0\0\0\x01\0"s + orientation + "\0\0"s +      // orientation
                           "\x87\x69\0\x04\0\0\0\x01\0\0\0\x26"s + "\0\0\0\0"s +        // the next table
                           "\0\x01\x90\x03\0\x02\0\0\0\x14\0\0\0\x38"s + "\0\0\0\0"s +  // time taken
                           "2026:03:06 15:14:10\0"s;
  return encode_jpeg(picture, 95).insert(2, "\xFF\xE1\0"s + static_cast<char>(exif.size() + 2) + exif);
}

TEST(PictureFiles, EveryWayThatPhonesSaveGivesTheSamePixels) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> ways{
      {"PNG8", {}},
      {"PNG32", {}},
      {"PNG48", {}},
      {"PNG64", {}},
      {"PNG24", {"-interlace", "PNG"}},
      {"JPEG", {"-interlace", "JPEG", "-quality", "95"}},
      {"WEBP", {"-quality", "95"}},
      {"WEBP", {"-define", "webp:lossless=true"}},
      {"HEIC", {"-quality", "90"}},
  };
  for (const auto& [format, options] : ways) {
    EXPECT_TRUE(shows_quarters(decode_picture(saved(quarters(), format, options)).picture)) << format;
  }
}

TEST(PictureFiles, TransparentPixelsDoNotShowTheColourHiddenInThem) {
  for (const char* format : {"PNG32", "PNG64", "WEBP"}) {
    const std::string bytes = saved(quarters(), format, {"-alpha", "transparent"});
    EXPECT_EQ(decode_picture(bytes).picture(52, 20), cv::Vec3b::all(48)) << format;
  }
}

TEST(PictureFiles, DisplayP3IsConvertedToSrgb) {
  const test::ScratchFolder folder;
  write_file(folder / "p3.icc", display_p3_profile());
  const Picture red_in_p3(64, 64, cv::Vec3b(35, 51, 234));  // sRGB's pure red is (0.9175, 0.2003, 0.1386) there
  std::vector files{heic_in_p3(red_in_p3, display_p3_profile()), heic_in_p3(red_in_p3, "")};
  for (const char* format : {"PNG24", "JPEG", "WEBP"}) {
    files.push_back(saved(red_in_p3, format, {"-profile", folder / "p3.icc", "-quality", "98"}));
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    const cv::Vec3f colour = decode_picture(files[i]).picture(16, 16);
    EXPECT_LT(cv::norm(colour - cv::Vec3f(0, 0, 255), cv::NORM_INF), 14) << i << " " << colour;
  }
}

TEST(PictureFiles, PrintColoursAndTheFirstFrameOfAnAnimationAreRead) {
  EXPECT_TRUE(
      shows_quarters(decode_picture(saved(quarters(), "JPEG", {"-colorspace", "CMYK", "-quality", "98"})).picture));
  // A container that holds the still picture's own data as its first frame, and a black picture as its second.
  const auto chunk = [](const std::string& name, const std::string& body) {
    const auto size = static_cast<std::uint32_t>(body.size());
    return name + std::string(reinterpret_cast<const char*>(&size), sizeof size) + body;
  };
  const std::string size = "\x5F\0\0\x3F\0\0"s;  // 96 by 64, each less one
  const auto frame = [&](const Picture& picture) {
    return chunk("ANMF",
                 std::string(6, '\0') + size + "\x64\0\0\0"s + saved(picture, "WEBP", {"-quality", "95"}).substr(12));
  };
  const std::string animation =
      chunk("RIFF", "WEBP" + chunk("VP8X", "\x02\0\0\0"s + size) + chunk("ANIM", std::string(6, '\0')) +
                        frame(quarters()) + frame(Picture::zeros(64, 96)));
  EXPECT_TRUE(shows_quarters(decode_picture(animation).picture));
}

TEST(PictureFiles, AHeicWithAGainMapIsRead) {
  REQUIRE_SHARED();
  const Picture original = load_picture(test::shared_path("screenshots/kingshot/report_stats/pvp-stat-bonuses.jpg"));
  const Picture picture = load_picture(test::shared_path("faults/pictures/gain-map.heic"));
  ASSERT_EQ(picture.rows, original.rows);
  EXPECT_LT(
      cv::norm(picture, original.colRange(0, picture.cols), cv::NORM_L1) / static_cast<double>(3 * picture.total()), 6);
}

// ITU-R BT.2408 gives the codes of white, 203 nits, and of a grey card: 38% on both curves, and 26 nits, which is sRGB
// 100.
TEST(PictureFiles, ADeclaredHdrCurveIsHonoured) {
  struct Curve {
    std::string chunk;  // cICP: Rec. 2020, the curve, and the chunk's checksum
    double white;
  };
  for (const Curve& curve : {Curve{"\0\0\0\x04"
                                   "cICP\x09\x10\0\x01"
                                   "\x4D\x23\x23\xFE"s,
                                   0.58},
                             Curve{"\0\0\0\x04"
                                   "cICP\x09\x12\0\x01"
                                   "\x4E\xA7\xF7\x90"s,
                                   0.75}}) {
    Picture codes(8, 16, cv::Vec3b::all(cv::saturate_cast<uchar>(255 * 0.38)));
    codes.colRange(8, 16) = cv::Vec3b::all(cv::saturate_cast<uchar>(255 * curve.white));
    for (const char* format : {"PNG24", "PNG48"}) {
      constexpr std::size_t kAfterHeader = 33;
      const Picture picture = decode_picture(saved(codes, format).insert(kAfterHeader, curve.chunk)).picture;
      EXPECT_LE(cv::norm(cv::Vec3f(picture(4, 4)) - cv::Vec3f::all(100), cv::NORM_INF), 2) << format << picture(4, 4);
      EXPECT_GE(picture(4, 12)[1], 253) << format;
    }
  }
}

TEST(PictureFiles, WhatIsNoScreenshotIsNamedAndTheRestAreStillRead) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"PK\x03\x04 and so on", "zip"},
      {"\0\0\0\x18"
       "ftypmp42"s,
       "a video"},
      {"%PDF-1.7", "a PDF"},
      {"bplist00\xD3\x01NSURLNameKey", "iCloud placeholder"},
      {"GIF89a", "save it as PNG or JPEG"},
      {"shopping list", "not a PNG"},
      {encode_png(Picture(40, 65535, cv::Vec3b::all(200))), "65535 x 40 pixels, too thin"},
  };
  std::vector inputs{file_in_memory("whole.png", encode_png(quarters()))};
  for (const auto& [bytes, words] : files) inputs.push_back(file_in_memory("a.png", bytes));
  Progress progress;
  const std::vector<Reading> readings = read_files(inputs, progress);
  EXPECT_EQ(readings[0].error, std::nullopt);
  for (std::size_t i = 0; i < files.size(); ++i)
    EXPECT_TRUE(mentions(readings[i + 1].error.value_or(""), files[i].second));
}

TEST(PictureFiles, EveryExifOrientationIsTurnedUpright) {
  // How the camera stored it, in the words of ImageMagick's options.
  const std::vector<std::vector<std::string>> stored{{},
                                                     {"-flop"},
                                                     {"-rotate", "180"},
                                                     {"-flip"},
                                                     {"-transpose"},
                                                     {"-rotate", "-90"},
                                                     {"-transverse"},
                                                     {"-rotate", "90"}};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const Picture turned = decode_picture(saved(quarters(), "PNG24", stored[orientation - 1])).picture;
    const DecodedPicture decoded = decode_picture(jpeg_with_exif(turned, orientation));
    EXPECT_TRUE(shows_quarters(decoded.picture)) << int{orientation};
    EXPECT_EQ(decoded.taken_at, "2026-03-06 15:14:10");
  }
}

TEST(PictureFiles, AHalfWrittenFileIsRefusedRatherThanFilledIn) {
  Picture noise(128, 128);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
  for (const std::string& whole :
       {encode_png(noise), encode_jpeg(noise, 90), saved(noise, "JPEG", {"-interlace", "JPEG"}), saved(noise, "WEBP"),
        saved(noise, "HEIC")}) {
    for (const std::size_t kept : {std::size_t{24}, whole.size() / 2, whole.size() - 40}) {
      EXPECT_TRUE(mentions(refusal_of([&] { decode_picture(whole.substr(0, kept)); }), "half-written"))
          << whole.substr(1, 10);
    }
  }
}

TEST(PictureFiles, TooManyPixelsAreRefusedFromTheHeader) {
  std::string jpeg = encode_jpeg(quarters(), 90);
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\x75\x30\x75\x30");  // 30,000 by 30,000
  bool asked_for_memory = false;
  const std::string refusal = refusal_of([&] { decode_picture(jpeg, [&](cv::Size) { asked_for_memory = true; }); });
  EXPECT_TRUE(mentions(refusal, "30000 x 30000 is over the limit of 20,000,000 pixels"));
  EXPECT_FALSE(asked_for_memory);
}

TEST(PictureFiles, BlackBarsAreTrimmedAndABlackPictureKeepsAPixel) {
  Picture barred;
  cv::copyMakeBorder(quarters(), barred, 5, 9, 40, 0, cv::BORDER_CONSTANT, cv::Scalar::all(3));
  EXPECT_EQ(without_bars(barred), cv::Rect(40, 5, 96, 64));
  EXPECT_EQ(without_bars(Picture::zeros(7, 9)).area(), 1);
}

TEST(PictureFiles, ACropForTheAuditHoldsOnlyItsBox) {
  const cv::Mat picture = quarters();
  const Picture crop = decode_picture(Pixels(picture).jpeg_of({60, 40, 100, 16})).picture;
  EXPECT_EQ(crop.size(), cv::Size(36, 16));
  EXPECT_LT(cv::norm(crop, Picture(crop.size(), cv::Vec3b(215, 140, 96)), cv::NORM_INF), 5);
  EXPECT_EQ(Pixels(picture).jpeg_of({200, 0, 10, 10}), "");
}

}  // namespace
}  // namespace shardwise::ocr
