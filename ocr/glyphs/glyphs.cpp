#include "ocr/glyphs/glyphs.h"

#include <array>

#include "ocr/glyphs/network.h"
#include "ocr/glyphs/spelling.h"
#include "support/embedded.h"

namespace shardwise::ocr {
namespace {

constexpr float kLongestLine = 40;   // in digit heights
constexpr float kShortestDigit = 6;  // pixels
constexpr float kSmallDigit = 8;
constexpr float kLeastConfidence = 0.97F;
constexpr float kLeastConfidenceWhenSmall = 0.997F;
constexpr float kBeyondDoubt = 0.999F;  // large plain text that reads this clearly needs no second look

// The line is looked at in several ways, since a misreading seldom survives a change of size and place.
struct View {
  float scale;
  cv::Point2f shift;  // in digit heights
};
const std::array<View, 3> kViews{{{1, {0, 0}}, {0.93F, {0.08F, 0.03F}}, {1.07F, {-0.04F, -0.03F}}}};

bool is_line(const cv::Rect2f& line) {
  return line.height >= 1 && line.width > 0 && line.width <= kLongestLine * line.height;
}

const Network& network_for(Lettering lettering) {
  static const Network plain = Network::from_bytes(ocr_data()["glyphs/plain.weights"]);
  static const Network outlined = Network::from_bytes(ocr_data()["glyphs/outlined.weights"]);
  return lettering == Lettering::Plain ? plain : outlined;
}

}  // namespace

GlyphLine Network::read(const Picture& picture, const cv::Rect2f& line, Lettering lettering) const {
  if (!is_line(line)) return {};
  GlyphLine read;
  bool agreed = true;
  double chance_sum = 0;
  int views = 0;
  for (const View& view : kViews) {
    const cv::Rect2f seen =
        centred_at(centre_of(line) + view.shift * line.height, {line.width, line.height * view.scale});
    const cv::Mat1f seen_chances = chances(network_input(picture, seen, lettering));
    const std::string text = likeliest_spelling(seen_chances);
    if (views++ == 0) read.text = text;
    agreed = agreed && text == read.text;
    chance_sum += chance_of_spelling(seen_chances, read.text);
    read.confidence = static_cast<float>(chance_sum / views);
    if (lettering == Lettering::Plain && line.height >= kDigitRows && read.confidence > kBeyondDoubt) break;
  }
  const bool small_and_faint = lettering == Lettering::Plain && line.height < kSmallDigit;
  read.certain = agreed && read.confidence >= (small_and_faint ? kLeastConfidenceWhenSmall : kLeastConfidence) &&
                 line.height >= kShortestDigit;
  return read;
}

GlyphLine read_glyphs(const Picture& picture, const cv::Rect2f& line, Lettering lettering) {
  return network_for(lettering).read(picture, line, lettering);
}

std::string glimpse_glyphs(const Picture& picture, const cv::Rect2f& line, Lettering lettering) {
  if (!is_line(line)) return {};
  return likeliest_spelling(network_for(lettering).chances(network_input(picture, line, lettering)));
}

}  // namespace shardwise::ocr
