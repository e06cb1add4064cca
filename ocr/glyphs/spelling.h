#pragma once

#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

namespace shardwise::ocr {

// What the network can say at a step. The first symbol is "nothing new here".
inline constexpr std::string_view kSymbols = " 0123456789.+-%/:w";

// Text as the game prints it, in those symbols: "Lv. 1,000" is "w1.000".
std::string spelling_of(std::string_view printed);

// The likeliest symbol at each step, with repeats and gaps dropped.
std::string likeliest_spelling(const cv::Mat1f& chances);

// The chance of a text, summed over every way to lay it along the steps (connectionist temporal classification).
// `shares`, if given, receives how much of that chance each symbol has at each step.
double chance_of_spelling(const cv::Mat1f& chances, std::string_view text, cv::Mat1f* shares = nullptr);

}  // namespace shardwise::ocr
