#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "ocr/files/encode.h"
#include "ocr/read_files.h"
#include "ocr/values.h"

namespace shardwise::ocr {
namespace {

constexpr double kTallestCrop = 240;  // a card on which the parts of a star can be counted
constexpr int kCropQuality = 80;

const cv::Scalar kAnchorColour(255, 120, 0);
const cv::Scalar kValueColour(0, 140, 0);
const cv::Scalar kBlankColour(0, 0, 230);

void draw_caption(Picture& canvas, const std::string& text, cv::Point corner, const cv::Scalar& colour) {
  const double scale = std::clamp(std::min(canvas.cols, canvas.rows) / 1800.0, 0.3, 0.7);
  int descent = 0;
  const cv::Size size = cv::getTextSize(text, cv::FONT_HERSHEY_SIMPLEX, scale, 1, &descent);
  corner.y = std::max(corner.y, size.height + 2);
  cv::rectangle(canvas, corner, corner + cv::Point(size.width, -size.height - 2), colour, cv::FILLED);
  cv::putText(canvas, text, corner - cv::Point(0, 1), cv::FONT_HERSHEY_SIMPLEX, scale, cv::Scalar::all(255), 1,
              cv::LINE_AA);
}

void draw_screen(Picture& canvas, const SeenScreen& screen) {
  for (const Box& anchor : screen.anchors) cv::rectangle(canvas, rect_of(anchor), kAnchorColour);
  for (const auto& [key, is_extra, seen] : list_values(screen)) {
    if (seen.box == Box{}) continue;
    const cv::Scalar& colour = seen ? kValueColour : kBlankColour;
    cv::rectangle(canvas, rect_of(seen.box), colour);
    draw_caption(canvas, seen ? text_of(*seen) : "blank", rect_of(seen.box).tl(), colour);
  }
}

}  // namespace

int Pixels::width() const { return picture_.cols; }

std::string Pixels::jpeg_of(const Box& box) const {
  const cv::Rect area = rect_of(box) & cv::Rect({}, picture_.size());
  if (area.empty()) return {};
  const double scale = std::min(1.0, kTallestCrop / area.height);
  const cv::Size size(cvCeil(area.width * scale), cvCeil(area.height * scale));
  return encode_jpeg(patch_of(picture_, area, size), kCropQuality);
}

std::string Pixels::annotated_png(const Reading& reading) const {
  Picture canvas = picture_.clone();
  for (const SeenScreen& screen : reading.screens) draw_screen(canvas, screen);
  const Screen kind = reading.screens.empty() ? Screen::Other : reading.screens.front().kind();
  draw_caption(canvas, std::string(name_of(kind)), {}, kAnchorColour);
  return encode_png(canvas);
}

}  // namespace shardwise::ocr
