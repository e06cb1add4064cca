#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "ocr/files/encode.h"
#include "ocr/read_files.h"
#include "ocr/reading_output.h"

namespace shardwise::ocr {
namespace {

constexpr double kTallestCrop = 96;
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

void draw_panel(Picture& canvas, const ScreenReading& panel) {
  for (const Box& anchor : panel.anchors) cv::rectangle(canvas, rect_of(anchor), kAnchorColour);
  for (const std::vector<Field>* list : {&panel.fields, &panel.extras}) {
    for (const Field& field : *list) {
      const Value* value = field.value();
      const cv::Scalar& colour = value != nullptr ? kValueColour : kBlankColour;
      cv::rectangle(canvas, rect_of(field.box), colour);
      draw_caption(canvas, value != nullptr ? text_of(*value) : "blank", rect_of(field.box).tl(), colour);
    }
  }
}

}  // namespace

std::string Pixels::jpeg_of(const Box& box) const {
  const cv::Rect area = rect_of(box) & cv::Rect({}, picture_.size());
  if (area.empty()) return {};
  const double scale = std::min(1.0, kTallestCrop / area.height);
  const cv::Size size(cvCeil(area.width * scale), cvCeil(area.height * scale));
  return encode_jpeg(patch_of(picture_, area, size), kCropQuality);
}

std::string Pixels::annotated_png(const Reading& reading) const {
  Picture canvas = picture_.clone();
  draw_panel(canvas, reading);
  for (const ScreenReading& panel : reading.further) draw_panel(canvas, panel);
  draw_caption(canvas, std::string(name_of(reading.screen)), {}, kAnchorColour);
  return encode_png(canvas);
}

}  // namespace shardwise::ocr
