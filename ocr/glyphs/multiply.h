#pragma once

#include <opencv2/core/mat.hpp>

namespace shardwise::ocr {

inline constexpr int kColumnMultiple = 32;

enum class Transposed { No, Yes };

// sum += left x right, or with the transpose of `left`. The columns of `right` number a multiple of kColumnMultiple.
// OpenCV's own product is many times slower at these sizes.
void multiply_add(const cv::Mat1f& left, Transposed transposed, const cv::Mat1f& right, cv::Mat1f& sum);

}  // namespace shardwise::ocr
