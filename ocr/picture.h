#pragma once

#include <opencv2/core/mat.hpp>

#include "ocr/seen.h"

namespace shardwise::ocr {

// Upright, opaque sRGB, in OpenCV's blue-green-red order. It may be a view into a larger picture.
using Picture = cv::Mat3b;

Box box_of(const cv::Rect2f& area);
cv::Rect rect_of(const Box& box);
cv::Rect2f centred_at(cv::Point2f centre, cv::Size2f size);
cv::Point2f centre_of(const cv::Rect2f& area);

inline float brightness_of(const cv::Vec3f& colour) { return colour.dot({0.114F, 0.587F, 0.299F}); }

bool contains(const Picture& picture, const cv::Rect2f& area);

// Any area, resampled to `size`. Where it leaves the picture, the edge is repeated.
Picture patch_of(const Picture& picture, const cv::Rect2f& area, cv::Size size);

// What is left when black bars around the capture are taken away. Never empty.
cv::Rect without_bars(const Picture& picture);

}  // namespace shardwise::ocr
