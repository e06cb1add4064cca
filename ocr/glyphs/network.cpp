#include "ocr/glyphs/network.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>
#include <span>

#include "ocr/glyphs/multiply.h"
#include "ocr/glyphs/spelling.h"

namespace shardwise::ocr {
namespace {

const std::array<LayerShape, 6> kShapes{{
    {kInputRows, kInputChannels, {3, 4}, {1, 2}, 32},
    {9, 32, {4, 3}, {2, 2}, 32},
    {4, 32, {5, 4}, {1, 1}, 96},
    {1, 96, {5, 1}, {1, 1}, 64},
    {1, 64, {5, 1}, {1, 1}, 64},
    {1, 64, {1, 1}, {1, 1}, kColumnMultiple},
}};

constexpr float kSideMargin = 0.35F;  // in digit heights

cv::Mat1f windows_of(const cv::Mat1f& input, const LayerShape& shape) {
  cv::Mat1f windows(input.rows / shape.stride.width * shape.output_rows(), shape.window_size(), 0.0F);
  shape.for_each_run(input.rows, [&](int window, int at, int place, int offset) {
    std::copy_n(input[place] + offset, shape.run_length(), windows[window] + at);
  });
  return windows;
}

cv::Mat1f softmax(const cv::Mat1f& scores) {
  cv::Mat1f chances = scores.colRange(0, kSymbols.size()).clone();
  for (int step = 0; step < chances.rows; ++step) {
    const std::span row(chances[step], kSymbols.size());
    const float highest = std::ranges::max(row);
    float total = 0;
    for (float& chance : row) total += chance = std::exp(chance - highest);
    for (float& chance : row) chance /= total;
  }
  return chances;
}

}  // namespace

Network Network::untrained() {
  Network network;
  for (const LayerShape& shape : kShapes) {
    network.layers.push_back({shape, cv::Mat1f::zeros(shape.window_size() + 1, shape.outputs)});
  }
  return network;
}

Network Network::from_bytes(std::string_view bytes) {
  Network network = untrained();
  for (Layer& layer : network.layers) {
    cv::Mat halves(layer.weights.size(), CV_16F);
    const std::size_t size = halves.total() * halves.elemSize();
    CV_Assert(bytes.size() >= size);
    std::copy_n(bytes.begin(), size, halves.data);
    halves.convertTo(layer.weights, CV_32F);
    bytes.remove_prefix(size);
  }
  return network;
}

std::string Network::bytes() const {
  std::string all;
  for (const Layer& layer : layers) {
    cv::Mat halves;
    layer.weights.convertTo(halves, CV_16F);
    all.append(halves.datastart, halves.dataend);
  }
  return all;
}

cv::Mat1f Network::chances(const cv::Mat1f& input, std::vector<LayerTrace>* trace) const {
  cv::Mat1f values = input;
  for (const Layer& layer : layers) {
    const cv::Mat1f windows = windows_of(values, layer.shape);
    cv::Mat1f outputs = cv::repeat(layer.weights.row(windows.cols), windows.rows, 1);
    multiply_add(windows, Transposed::No, layer.weights.rowRange(0, windows.cols), outputs);
    if (&layer != &layers.back()) cv::max(outputs, 0, outputs);
    if (trace != nullptr) trace->push_back({windows, outputs});
    values = outputs.reshape(1, outputs.rows / layer.shape.output_rows());
  }
  return softmax(values);
}

cv::Mat1f network_input(const Picture& picture, const cv::Rect2f& line, Lettering lettering) {
  const float pixel = line.height / kDigitRows;
  const int places = 2 * cvCeil((line.width + 2 * kSideMargin * line.height) / pixel / 2);
  const cv::Size size(places, kInputRows);
  const Picture patch = patch_of(picture, centred_at(centre_of(line), cv::Size2f(size) * pixel), size);

  // Brightness survives compression best; the weakest colour tells white lettering from bright art.
  cv::Mat1f input(places, kInputRows * kInputChannels);
  for (int y = 0; y < kInputRows; ++y) {
    for (int x = 0; x < places; ++x) {
      const cv::Vec3f colour = patch(y, x);
      input(x, kInputChannels * y) = brightness_of(colour);
      input(x, kInputChannels * y + 1) = std::min({colour[0], colour[1], colour[2]});
    }
  }
  // Plain text may be faint, so its contrast is evened out. Outlined text is known by its very colours.
  constexpr double kLeastSpread = 6;
  cv::Scalar middle = 128;
  cv::Scalar spread = 64;
  if (lettering == Lettering::Plain) cv::meanStdDev(input, middle, spread);
  return (input - middle[0]) / (spread[0] + kLeastSpread);
}

}  // namespace shardwise::ocr
