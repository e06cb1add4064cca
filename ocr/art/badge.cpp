#include "ocr/art/badge.h"

#include <opencv2/imgproc.hpp>

#include "ocr/art/colours.h"

namespace shardwise::ocr::art {
namespace {

constexpr int kSide = 32;
constexpr int kShift = 3;
constexpr double kSoftening = 0.6;  // of both sides, after which our outlines are as good as the game's
constexpr double kBlurOfAPixel = 0.7;
constexpr float kLeastLikeness = 0.6F, kLeastLead = 0.22F, kLeastLeadIfSmall = 0.3F;
constexpr float kSmallestBadge = 7, kSmallBadge = 15;  // pixels

// The part of a badge that is blue or symbol, whatever lies behind it.
cv::Rect face() { return {6, 5, 20, 21}; }

cv::Mat1f pattern_of(const ClassSymbol& symbol) {
  constexpr int kFine = 4 * kSide;
  constexpr float kOutline = 0.05F;
  constexpr int kBlueAtTop = 190, kBlueAtFoot = 80, kDark = 30;
  cv::Mat canvas(kFine, kFine, CV_8U);
  for (int y = 0; y < kFine; ++y) canvas.row(y) = kBlueAtTop + (kBlueAtFoot - kBlueAtTop) * y / double{kFine};
  draw_strokes(canvas, symbol.strokes, {0, 0, kFine, kFine}, kDark, kOutline);
  draw_strokes(canvas, symbol.strokes, {0, 0, kFine, kFine}, 255, 0);
  cv::resize(canvas, canvas, {kSide, kSide}, 0, 0, cv::INTER_AREA);
  return canvas;
}

const std::vector<cv::Mat1f>& patterns() {
  static const std::vector<cv::Mat1f> drawn = [] {
    std::vector<cv::Mat1f> all;
    for (const ClassSymbol& symbol : layouts().symbols) all.push_back(pattern_of(symbol));
    return all;
  }();
  return drawn;
}

// All three symbols are a white patch on blue. Only their strokes tell them apart.
cv::Mat1f detail_of(const cv::Mat1f& grey) {
  constexpr double kCoarse = 2;
  cv::Mat1f coarse;
  cv::GaussianBlur(grey, coarse, {}, kCoarse);
  return grey - coarse;
}

cv::Mat1f detail_around(const Picture& picture, const Area& area) {
  constexpr int kWidened = kSide + 2 * kShift;
  cv::Mat grey;
  cv::cvtColor(patch_of(picture, grown(area, float{kShift} / kSide), {kWidened, kWidened}), grey, cv::COLOR_BGR2GRAY);
  cv::Mat1f soft = grey;
  cv::GaussianBlur(soft, soft, {}, kSoftening);
  return detail_of(soft)(face() + cv::Size(2 * kShift, 2 * kShift));
}

}  // namespace

bool may_be_badge(const Picture& picture, const Area& area) {
  constexpr float kLeastBlueOverRed = 1.2F;
  return std::ranges::count_if(layouts().clear_of_symbol, [&](const Area& part) {
           const Colour colour = median_colour(picture, part_of(area, part));
           return colour[0] > kLeastBlueOverRed * colour[2] && colour[1] > colour[2];
         }) >= 2;
}

std::optional<Badge> read_badge(const Picture& picture, const Area& area) {
  if (std::min(area.width, area.height) < kSmallestBadge) return std::nullopt;
  const cv::Mat1f seen = detail_around(picture, area);
  Badge best;
  ByClass<float> by_class;
  cv::Mat1f pattern, correlation;
  const auto blur = [](float pixels) { return std::hypot(kSoftening, kBlurOfAPixel * kSide / pixels); };
  for (std::size_t i = 0; i < patterns().size(); ++i) {
    cv::GaussianBlur(patterns()[i], pattern, {}, blur(area.width), blur(area.height));
    cv::matchTemplate(seen, detail_of(pattern)(face()), correlation, cv::TM_CCOEFF_NORMED);
    const Badge badge{&layouts().symbols[i], *std::max_element(correlation.begin(), correlation.end())};
    by_class[badge.symbol->troop_class] = std::max(by_class[badge.symbol->troop_class], badge.likeness);
    if (badge.likeness > best.likeness) best = badge;
  }
  std::ranges::sort(by_class, std::greater{});
  const float least_lead = area.area() < kSmallBadge * kSmallBadge ? kLeastLeadIfSmall : kLeastLead;
  if (best.likeness < kLeastLikeness || best.likeness - by_class.values[1] < least_lead) return std::nullopt;
  return best;
}

void draw_strokes(cv::Mat& canvas, std::span<const Stroke> strokes, const Area& area, const cv::Scalar& colour,
                  float spread) {
  for (const Stroke& stroke : strokes) {
    std::vector<cv::Point> points;
    points.reserve(stroke.points.size());
    for (const cv::Point2f& point : stroke.points) points.emplace_back(area.tl() + point * area.width);
    const bool is_filled = stroke.width == 0;
    const int thickness = cvRound((stroke.width + spread) * area.width);
    if (is_filled) cv::fillPoly(canvas, points, colour);
    if (thickness > 0) cv::polylines(canvas, points, is_filled, colour, thickness);
  }
}

}  // namespace shardwise::ocr::art
