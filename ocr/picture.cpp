#include "ocr/picture.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace shardwise::ocr {
namespace {

constexpr int kBrightestBar = 12;

bool is_bar(const Picture& line) { return cv::norm(line, cv::NORM_INF) <= kBrightestBar; }

}  // namespace

Box box_of(const cv::Rect2f& area) {
  return {cvRound(area.x), cvRound(area.y), cvRound(area.width), cvRound(area.height)};
}

cv::Rect rect_of(const Box& box) { return {box.x, box.y, box.width, box.height}; }

cv::Rect2f centred_at(cv::Point2f centre, cv::Size2f size) { return {centre - cv::Point2f(size) / 2, size}; }

cv::Point2f centre_of(const cv::Rect2f& area) { return (area.tl() + area.br()) / 2; }

bool contains(const Picture& picture, const cv::Rect2f& area) {
  return area.x >= 0 && area.y >= 0 && area.br().x <= static_cast<float>(picture.cols) &&
         area.br().y <= static_cast<float>(picture.rows);
}

Picture patch_of(const Picture& picture, const cv::Rect2f& area, cv::Size size) {
  // Interpolation alone would skip pixels when shrinking, so sample at a multiple of the size and average.
  const int multiple = std::max(1, cvCeil(area.height / static_cast<float>(size.height) - 0.25F));
  const cv::Size fine = size * multiple;
  const double step_x = area.width / static_cast<double>(fine.width);
  const double step_y = area.height / static_cast<double>(fine.height);
  const cv::Point first(std::clamp(cvFloor(area.x) - 1, 0, picture.cols - 1),
                        std::clamp(cvFloor(area.y) - 1, 0, picture.rows - 1));
  const cv::Point last(std::clamp(cvCeil(area.br().x) + 1, first.x + 1, picture.cols),
                       std::clamp(cvCeil(area.br().y) + 1, first.y + 1, picture.rows));
  const cv::Matx23d to_source(step_x, 0, area.x - static_cast<float>(first.x) + (step_x - 1) / 2,  //
                              0, step_y, area.y - static_cast<float>(first.y) + (step_y - 1) / 2);
  Picture patch;
  cv::warpAffine(picture(cv::Rect(first, last)), patch, to_source, fine, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                 cv::BORDER_REPLICATE);
  if (multiple > 1) cv::resize(patch, patch, size, 0, 0, cv::INTER_AREA);
  return patch;
}

cv::Rect without_bars(const Picture& picture) {
  cv::Range rows(0, picture.rows);
  while (rows.size() > 1 && is_bar(picture.row(rows.start))) ++rows.start;
  while (rows.size() > 1 && is_bar(picture.row(rows.end - 1))) --rows.end;
  const Picture band = picture.rowRange(rows);
  cv::Range columns(0, picture.cols);
  while (columns.size() > 1 && is_bar(band.col(columns.start))) ++columns.start;
  while (columns.size() > 1 && is_bar(band.col(columns.end - 1))) --columns.end;
  return {columns.start, rows.start, columns.size(), rows.size()};
}

}  // namespace shardwise::ocr
