#include "ocr/tools/glyphs/samples.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "ocr/files/decode.h"
#include "ocr/files/encode.h"
#include "ocr/tools/load_picture.h"
#include "support/files.h"
#include "support/json_input.h"

namespace shardwise::ocr {
namespace {

constexpr float kSurroundings = 0.8F;  // in digit heights
constexpr int kJpegBlock = 16;

LabelledLine cut_out(const Picture& picture, const JsonInput& entry, float stretch) {
  const std::vector<JsonInput> parts = entry.items();
  if (parts.size() != 5) entry.fail("expected x, y, width, height and text");
  const auto number = [&](int i) { return static_cast<float>(parts[i].number()); };
  const cv::Rect2f line(number(0) / stretch, number(1), number(2) / stretch, number(3));
  const float margin = 2 * kSurroundings * line.height;
  const cv::Rect area = centred_at(centre_of(line), line.size() + cv::Size2f(margin, margin));
  return {patch_of(picture, area, area.size()), line - cv::Point2f(area.tl()), parts[4].text()};
}

LabelledScreenshot samples_of(const JsonInput& entry, const std::filesystem::path& screenshots) {
  entry.allow_only({"plain", "outlined", "stretch"});
  Picture picture = load_picture(screenshots / entry.key());
  const auto stretch = static_cast<float>(entry.find("stretch") ? entry.at("stretch").number(1, 4) : 1);
  cv::resize(picture, picture, {}, 1 / stretch, 1, cv::INTER_AREA);
  LabelledScreenshot screenshot{entry.key()};
  for (const Lettering lettering : kEvery<Lettering>) {
    if (const auto list = entry.find(name_of(lettering))) {
      for (const JsonInput& line : list->items())
        screenshot.samples[lettering].push_back(cut_out(picture, line, stretch));
    }
  }
  return screenshot;
}

// A row that is scrolled half out of view can pass for other digits, so it must read as no number at all.
void scroll_away(LabelledLine& sample, cv::RNG& random) {
  const float hidden = random.uniform(0.35F, 0.7F) * sample.line.height;
  const cv::Range rows = happens(0.5, random) ? cv::Range(0, cvRound(sample.line.y + hidden))
                                              : cv::Range(cvRound(sample.line.br().y - hidden), sample.picture.rows);
  sample.picture.rowRange(rows).setTo(any_colour(happens(0.7F, random) ? 170 : 0, 240, random));
  if (!sample.printed.empty()) sample.printed = kWord;
}

void scribble(LabelledLine& sample, cv::RNG& random) {
  const int width = sample.picture.cols;
  cv::line(sample.picture, {random.uniform(0, width), 0}, {random.uniform(0, width), sample.picture.rows},
           any_colour(0, 255, random), cvCeil(sample.line.height * random.uniform(0.08F, 0.3F)), cv::LINE_AA);
}

void recolour(Picture& picture, float strength, cv::RNG& random) {
  cv::Matx34f mix = cv::Matx34f::eye() * random.uniform(1 - strength, 1.05F);
  for (int channel = 0; channel < 3; ++channel) {
    for (int from = 0; from < 3; ++from) mix(channel, from) += random.uniform(-strength, strength) / 5;
    mix(channel, 3) = random.uniform(-strength, strength) * 50;
  }
  cv::transform(picture, picture, mix);
}

}  // namespace

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && entry.path().has_extension()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::vector<LabelledScreenshot> load_samples(const std::filesystem::path& lists,
                                             const std::filesystem::path& screenshots) {
  std::vector<LabelledScreenshot> all;
  for (const std::filesystem::path& list : files_under(lists)) {
    for (const JsonInput& entry : JsonInput::parse(read_file(list), list.string()).members()) {
      all.push_back(samples_of(entry, screenshots));
    }
  }
  return all;
}

LabelledLine resaved(const LabelledLine& sample, cv::Size2f scale, int quality, cv::RNG& random) {
  Picture picture;
  cv::resize(sample.picture, picture, {}, scale.width, scale.height, cv::INTER_AREA);
  // Some resamplers sharpen and some blur.
  Picture soft;
  cv::blur(picture, soft, {3, 3});
  const double softness = random.uniform(-0.5, 0.5);
  cv::addWeighted(picture, 1 - softness, soft, softness, 0, picture);
  const cv::Point2i shift(random.uniform(0, kJpegBlock), random.uniform(0, kJpegBlock));
  cv::copyMakeBorder(picture, picture, shift.y, 0, shift.x, 0, cv::BORDER_REPLICATE);
  if (quality < 100) picture = decode_picture(encode_jpeg(picture, quality)).picture;
  const cv::Rect2f& line = sample.line;
  const cv::Rect2f scaled(line.x * scale.width, line.y * scale.height, line.width * scale.width,
                          line.height * scale.height);
  return {picture, scaled + cv::Point2f(shift), sample.printed};
}

LabelledLine worn(LabelledLine sample, Lettering lettering, cv::RNG& random) {
  constexpr float kSmallest = 5;
  constexpr float kLargest = 22;
  sample.picture = sample.picture.clone();
  if (happens(0.03F, random)) scroll_away(sample, random);
  if (happens(0.04F, random)) scribble(sample, random);
  recolour(sample.picture, lettering == Lettering::Plain ? 0.4F : 0.2F, random);

  const float height = kSmallest * std::pow(kLargest / kSmallest, random.uniform(0.F, 1.F));
  const float scale = std::min(1.F, height / sample.line.height);
  const int quality = happens(0.25, random) ? 100 : random.uniform(20, 95);
  sample = resaved(sample, {scale * random.uniform(0.82F, 1.14F), scale}, quality, random);

  const float unit = sample.line.height;
  const auto slip = [&](float most) { return unit * (random.uniform(-most, most) + random.uniform(-most, most)) / 2; };
  const cv::Point2f centre = centre_of(sample.line) + cv::Point2f{slip(0.2F), slip(0.25F)};
  sample.line = centred_at(centre, {sample.line.width + slip(0.2F), unit + slip(0.28F)});
  return sample;
}

}  // namespace shardwise::ocr
