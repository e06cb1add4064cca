#include "ocr/tools/glyphs/forger.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <opencv2/imgproc.hpp>

namespace shardwise::ocr {
namespace {

constexpr int kUnit = Typeface::kDigitHeight;
constexpr int kMargin = (Typeface::kRows - kUnit) / 2;

// In a pattern, 0 is any digit, A any capital and a any small letter. The rest stands for itself.
constexpr auto kPlainPatterns =
    names("+000.0%", "+0000.0%", "+00.0%", "-00.0%", "-0.0%", "+0,0%", "00.00%", "0%", "100%", "000,0 %", "0", "00",
          "000", "0,000", "00,000", "000.000", "000 000", "0,000,000", "-00,000", "+00", "0/00", "00:00", "00.0K",
          "0.0M", "000aaa", "Aaaaa", "Aaa Aaaa", "aa", "A", "###", "#00,000", "#-0,000", "Lv. 00", "+%000,0",
          "+%0000,0", "+%00,0", "-%0,0", "%00,00", "%+000,0", "%000.0+", "+0.000,0%", "+0 000,0 %");
constexpr auto kOutlinedPatterns =
    names("Lv. 00", "Lv. 0", "Lv.00", "Lv.0", "Lv. 0.0", "Lv. 10.0", "Lv. 11.0", "Lv. 1", "Nv. 00", "Nv. 10,0",
          "Aa. 0.0", "Aaaa 00", "00#", "0#", "#00", "0.0#", "+0", "+00", "+00", "+100", "+1", "0", "0", "00", "0/00",
          "00/00", "00,000", "000.0K", "a: 0.0M", "0-00 00:0", "Aaaa", "", "");

// Of `pattern`'s digits, zeros always change and the others only if asked.
std::string filled(std::string_view pattern, bool every_digit, cv::RNG& random) {
  // Capital I and O and small l are left out: alone, nothing tells them from digits.
  constexpr std::string_view kCapitals = "ABCDEFGHJKLMNPRSTUVWXYZ";
  constexpr std::string_view kSmall = "abcdefghikmnopqrstuvwxyzaenrt";
  std::string text(pattern);
  for (char& character : text) {
    if (character == '0' || (every_digit && std::isdigit(character) != 0)) {
      character = static_cast<char>('0' + random.uniform(0, 10));
    } else if (character == 'A' || character == 'a') {
      character = one_of(character == 'A' ? kCapitals : kSmall, random);
    }
  }
  return text;
}

// Bolder for a positive amount, thinner for a negative one; roughly in pixels.
cv::Mat1b weighted(const cv::Mat1b& ink, double amount) {
  cv::Mat1b soft;
  cv::GaussianBlur(ink, soft, {3, 3}, 0.75);
  soft.convertTo(soft, CV_8U, 2, 128 - 2 * (128 - 70 * amount));
  return soft;
}

void paint(Picture& ground, const cv::Mat1b& cover, const cv::Scalar& colour, float opacity = 1) {
  const cv::Vec3f paint_colour = cv::Vec3d(colour.val);
  for (int y = 0; y < ground.rows; ++y) {
    for (int x = 0; x < ground.cols; ++x) {
      if (cover(y, x) == 0) continue;
      const float share = opacity * static_cast<float>(cover(y, x)) / 255;
      ground(y, x) = cv::Vec3f(ground(y, x)) * (1 - share) + paint_colour * share;
    }
  }
}

cv::Mat1b padded(const cv::Mat1b& ink, int left, int right) {
  cv::Mat1b wide;
  cv::copyMakeBorder(ink, wide, 0, 0, left, right, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
  return wide;
}

cv::Rect2f line_within(const Picture& picture) { return cv::Rect(kMargin, kMargin, picture.cols - 2 * kMargin, kUnit); }

// Fills an area from the colours around it.
void wipe(Picture& picture, const cv::Rect& area) {
  cv::Mat3f kept(picture.size(), cv::Vec3f::all(1));
  kept(area) = cv::Vec3f::all(1e-4F);
  cv::Mat3f colours = cv::Mat3f(picture).mul(kept);
  cv::blur(colours, colours, {kUnit + 1, area.height + 5});
  cv::blur(kept, kept, {kUnit + 1, area.height + 5});
  cv::Mat(colours(area) / kept(area)).convertTo(picture(area), CV_8U);
}

LabelledLine outlined_on(Picture ground, const cv::Mat1b& ink, std::string text, cv::RNG& random) {
  cv::Mat1b face = weighted(ink, random.uniform(0.0, 0.9));
  if (happens(0.25, random)) cv::dilate(face, face, cv::Mat1b::ones(2, 2));
  const int reach = 2 * random.uniform(1, 4) + 1;
  cv::Mat1b outline;
  cv::dilate(face, outline, cv::getStructuringElement(cv::MORPH_ELLIPSE, {reach, reach}),
             {reach / 2, reach / 2 + random.uniform(0, 2)});
  paint(ground, outline, any_colour(0, 80, random), random.uniform(0.6F, 1.F));
  const cv::Scalar white = any_colour(235, 255, random);
  paint(ground, face, happens(0.3F, random) ? cv::Scalar(random.uniform(40, 150), white[1] - 8, white[2]) : white);
  const cv::Rect2f line = line_within(ground);
  return {std::move(ground), line, std::move(text)};
}

}  // namespace

LabelledLine Forger::plain(cv::RNG& random) const {
  const std::string text = filled(one_of(kPlainPatterns, random), false, random);
  const cv::Mat1b ink = padded(typeface_.set(text, random), kMargin, kMargin);
  Picture ground(ink.size());
  ground.setTo(any_colour(185, 255, random));
  if (happens(0.15F, random)) {  // the edge of a panel
    const int x = happens(0.5, random) ? random.uniform(0, kMargin - 4) : ground.cols - random.uniform(1, kMargin - 4);
    cv::line(ground, {x, 0}, {x, ground.rows}, any_colour(150, 200, random), 3);
  }
  const std::array inks{any_colour(0, 150, random), any_colour(90, 150, random),
                        cv::Scalar(20, 150, 40) + any_colour(0, 40, random),
                        cv::Scalar(10, 10, 210) + any_colour(0, 40, random)};
  paint(ground, weighted(ink, random.uniform(-0.2, 0.9)), one_of(inks, random));
  return {ground, line_within(ground), text};
}

Picture Forger::art_patch(cv::Size size, cv::RNG& random) const {
  const Picture& art = one_of(art_, random);
  const cv::Size2f whole = art.size();
  const float height = whole.height * random.uniform(0.12F, 0.6F);
  const cv::Point2f centre{whole.width * random.uniform(0.25F, 0.75F), whole.height * random.uniform(0.2F, 0.8F)};
  Picture patch =
      patch_of(art, centred_at(centre, cv::Size2f(size) * (height / static_cast<float>(size.height))), size);
  if (happens(0.3F, random)) cv::cvtColor(patch, patch, cv::COLOR_BGR2RGB);
  return patch * random.uniform(0.6, 1.4);
}

LabelledLine Forger::outlined(cv::RNG& random) const {
  const std::string text = filled(one_of(kOutlinedPatterns, random), false, random);
  const int slack = text.empty() ? 3 * kUnit : kUnit;
  const int left = kMargin + random.uniform(4, slack);
  const cv::Mat1b ink = padded(typeface_.set(text, random), left, kMargin + random.uniform(4, slack));
  Picture ground = art_patch(ink.size(), random);
  if (happens(0.45F, random)) {  // a strip or a pill behind the text, or an even ground
    cv::Mat1b strip(ink.size(), uchar{0});
    const int rim = random.uniform(0, kMargin - 2);
    strip(cv::Rect(rim, rim, random.uniform(ink.cols / 2, ink.cols - rim), ink.rows - 2 * rim)) = 255;
    paint(ground, strip, any_colour(0, happens(0.5, random) ? 60 : 255, random),
          std::min(1.F, random.uniform(0.3F, 1.5F)));
  }
  return outlined_on(ground, ink, text, random);
}

LabelledLine Forger::overwritten(const LabelledLine& real, cv::RNG& random) const {
  std::string text = filled(real.printed, true, random);
  if (text.starts_with(kWord)) text.replace(0, 1, "Lv.");
  if (text.size() == 1 && happens(0.08F, random)) text = "10";  // the highest badge
  const cv::Mat1b letters = typeface_.set(text, random);
  const float pixel = real.line.height / kUnit;
  const int slack = std::max(0, cvRound(real.line.width / pixel) - letters.cols) / 2;
  const cv::Mat1b ink = padded(letters, kMargin + slack, kMargin + slack);
  Picture ground = patch_of(real.picture, centred_at(centre_of(real.line), cv::Size2f(ink.size()) * pixel), ink.size());
  const cv::Rect line = line_within(ground);
  wipe(ground, {line.x, line.y - 4, line.width, line.height + 8});
  if (happens(0.5, random)) cv::addWeighted(ground, 0.6, art_patch(ground.size(), random), 0.4, 0, ground);
  return outlined_on(ground, ink, text, random);
}

}  // namespace shardwise::ocr
