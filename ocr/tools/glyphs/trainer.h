#pragma once

#include <span>
#include <string>
#include <vector>

#include "ocr/glyphs/network.h"

namespace shardwise::ocr {

struct Drill {
  cv::Mat1f input;
  std::string spelling;
};

// Gradient descent with Adam.
class Trainer {
 public:
  // Starts from random weights, or goes on from a network that has already learned.
  explicit Trainer(cv::RNG& random);
  explicit Trainer(Network network);

  // One step. Returns the mean loss before it.
  double learn(std::span<const Drill> batch, double rate);
  const Network& network() const { return network_; }

 private:
  struct LayerState {
    cv::Mat1f transposed_weights;
    cv::Mat1f gradient;
    cv::Mat1f momentum;
    cv::Mat1f variance;
  };

  double add_gradients(const Drill& lesson);
  void descend(double rate);

  Network network_;
  std::vector<LayerState> states_;
};

}  // namespace shardwise::ocr
