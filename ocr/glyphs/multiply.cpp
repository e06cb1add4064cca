#include "ocr/glyphs/multiply.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ocr/glyphs/multiply.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shardwise::ocr::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kColumnMultiple / 2>;

// A block of Rows by two vectors stays in registers while the shared dimension runs.
template <int Rows>
HWY_INLINE void multiply_rows(const float* left, std::size_t row_step, std::size_t inner_step, const cv::Mat1f& right,
                              float* sum) {
  const Floats tag;
  const std::size_t lanes = hn::Lanes(tag);
  const std::size_t columns = right.cols;
  for (std::size_t column = 0; column < columns; column += 2 * lanes) {
    hn::Vec<Floats> block[2 * Rows];
#pragma GCC unroll 12
    for (int i = 0; i < 2 * Rows; ++i) block[i] = hn::LoadU(tag, sum + i / 2 * columns + column + i % 2 * lanes);
    const float* factors = left;
    const float* terms = right[0] + column;
    for (int inner = right.rows; inner > 0; --inner, factors += inner_step, terms += columns) {
#pragma GCC unroll 12
      for (int i = 0; i < 2 * Rows; ++i) {
        block[i] = hn::MulAdd(hn::Set(tag, factors[i / 2 * row_step]), hn::LoadU(tag, terms + i % 2 * lanes), block[i]);
      }
    }
#pragma GCC unroll 12
    for (int i = 0; i < 2 * Rows; ++i) hn::StoreU(block[i], tag, sum + i / 2 * columns + column + i % 2 * lanes);
  }
}

void multiply_blocks(const cv::Mat1f& left, Transposed transposed, const cv::Mat1f& right, cv::Mat1f& sum) {
  constexpr int kBlockRows = 6;
  const std::size_t row_step = transposed == Transposed::Yes ? 1 : left.step1();
  const std::size_t inner_step = transposed == Transposed::Yes ? left.step1() : 1;
  int row = 0;
  for (; row + kBlockRows <= sum.rows; row += kBlockRows) {
    multiply_rows<kBlockRows>(left[0] + row * row_step, row_step, inner_step, right, sum[row]);
  }
  for (; row + 2 <= sum.rows; row += 2)
    multiply_rows<2>(left[0] + row * row_step, row_step, inner_step, right, sum[row]);
  if (row < sum.rows) multiply_rows<1>(left[0] + row * row_step, row_step, inner_step, right, sum[row]);
}

}  // namespace shardwise::ocr::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shardwise::ocr {

HWY_EXPORT(multiply_blocks);

void multiply_add(const cv::Mat1f& left, Transposed transposed, const cv::Mat1f& right, cv::Mat1f& sum) {
  const cv::Size used = transposed == Transposed::Yes ? cv::Size(left.rows, left.cols) : left.size();
  CV_Assert(used == cv::Size(right.rows, sum.rows) && right.cols == sum.cols && sum.cols % kColumnMultiple == 0);
  CV_Assert(right.isContinuous() && sum.isContinuous());
  HWY_DYNAMIC_DISPATCH(multiply_blocks)(left, transposed, right, sum);
}

}  // namespace shardwise::ocr
#endif
