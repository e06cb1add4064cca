#include "ocr/tools/glyphs/trainer.h"

#include <cmath>
#include <opencv2/core.hpp>
#include <opencv2/core/hal/hal.hpp>
#include <utility>

#include "ocr/glyphs/multiply.h"
#include "ocr/glyphs/spelling.h"

namespace shardwise::ocr {
namespace {

constexpr float kMomentumKept = 0.9F;
constexpr float kVarianceKept = 0.995F;
constexpr float kWeightDecay = 0.03F;
constexpr float kLeastSpread = 1e-6F;
constexpr double kLongestGradient = 60;  // an illegible line must not undo what the others taught

// The gradient at a layer's input, from that at its windows.
cv::Mat1f gathered(const cv::Mat1f& at_windows, const LayerShape& shape) {
  cv::Mat1f at_input(at_windows.rows / shape.output_rows() * shape.stride.width, shape.input_rows * shape.inputs, 0.0F);
  shape.for_each_run(at_input.rows, [&](int window, int at, int place, int offset) {
    float* run = at_input[place] + offset;
    cv::hal::add32f(run, 0, at_windows[window] + at, 0, run, 0, shape.run_length(), 1, nullptr);
  });
  return at_input;
}

Network random_network(cv::RNG& random) {
  Network network = Network::untrained();
  for (Layer& layer : network.layers) {
    const int inputs = layer.shape.window_size();
    cv::Mat1f weights = layer.weights.rowRange(0, inputs);
    random.fill(weights, cv::RNG::NORMAL, 0, std::sqrt(2.0 / inputs));
  }
  return network;
}

}  // namespace

Trainer::Trainer(cv::RNG& random) : Trainer(random_network(random)) {}

Trainer::Trainer(Network network) : network_(std::move(network)) {
  for (const Layer& layer : network_.layers) {
    const auto zeros = [&] { return cv::Mat1f(layer.weights.size(), 0.0F); };
    states_.push_back({layer.weights.rowRange(0, layer.shape.window_size()).t(), zeros(), zeros(), zeros()});
  }
}

double Trainer::learn(std::span<const Drill> batch, double rate) {
  double loss = 0;
  for (const Drill& lesson : batch) loss += add_gradients(lesson);
  descend(rate);
  return loss / static_cast<double>(batch.size());
}

double Trainer::add_gradients(const Drill& lesson) {
  std::vector<LayerTrace> trace;
  const cv::Mat1f chances = network_.chances(lesson.input, &trace);
  cv::Mat1f shares;
  const double chance = chance_of_spelling(chances, lesson.spelling, &shares);
  if (chance <= 0) return 0;

  cv::Mat1f slope(trace.back().outputs.size(), 0.0F);
  cv::subtract(chances, shares, slope.colRange(0, chances.cols));
  for (std::size_t i = trace.size(); i-- > 0;) {
    const cv::Mat1f& windows = trace[i].windows;
    cv::Mat1f weights = states_[i].gradient.rowRange(0, windows.cols);
    cv::Mat1f biases = states_[i].gradient.row(windows.cols);
    multiply_add(windows, Transposed::Yes, slope, weights);
    multiply_add(cv::Mat1f(1, slope.rows, 1.0F), Transposed::No, slope, biases);
    if (i == 0) break;
    cv::Mat1f at_windows(windows.size(), 0.0F);
    multiply_add(slope, Transposed::No, states_[i].transposed_weights, at_windows);
    const cv::Mat1f& earlier = trace[i - 1].outputs;
    slope = gathered(at_windows, network_.layers[i].shape).reshape(1, earlier.rows);
    slope.setTo(0, earlier <= 0);
  }
  return -std::log(chance);
}

void Trainer::descend(double rate) {
  double squares = 0;
  for (const LayerState& state : states_) squares += state.gradient.dot(state.gradient);
  const auto clip = static_cast<float>(kLongestGradient / std::max(kLongestGradient, std::sqrt(squares)));
  const auto step = static_cast<float>(rate);
  for (std::size_t layer = 0; layer < states_.size(); ++layer) {
    LayerState& state = states_[layer];
    cv::Mat1f& weights = network_.layers[layer].weights;
    for (std::size_t i = 0; i < weights.total(); ++i) {
      // The offset keeps the averages of idle weights out of the slow denormal range.
      const float slope = clip * state.gradient[0][i] + kLeastSpread * kLeastSpread;
      float& momentum = state.momentum[0][i];
      float& variance = state.variance[0][i];
      momentum = kMomentumKept * momentum + (1 - kMomentumKept) * slope;
      variance = kVarianceKept * variance + (1 - kVarianceKept) * slope * slope;
      weights[0][i] -= step * (momentum / (std::sqrt(variance) + kLeastSpread) + kWeightDecay * weights[0][i]);
    }
    state.gradient = 0;
    cv::transpose(weights.rowRange(0, weights.rows - 1), state.transposed_weights);
  }
}

}  // namespace shardwise::ocr
