#include "ocr/glyphs/spelling.h"

#include <algorithm>
#include <vector>

#include "ocr/glyphs/glyphs.h"

namespace shardwise::ocr {
namespace {

constexpr char kGap = kSymbols.front();

// The text with a gap before, between and after its symbols.
std::string states_of(std::string_view text) {
  std::string states(1, kGap);
  for (const char symbol : text) states += {symbol, kGap};
  return states;
}

// Calls move(from, to) for each way to go on from one step to the next.
template <class Move>
void for_each_move(const std::string& states, Move move) {
  const int count = static_cast<int>(states.size());
  for (int state = 0; state < count; ++state) {
    move(state, state);
    if (state >= 1) move(state - 1, state);
    if (state >= 2 && states[state] != states[state - 2]) move(state - 2, state);
    if (states[state] == kWord) move(state + 1, state);  // a word may have any number of letters
  }
}

}  // namespace

std::string spelling_of(std::string_view printed) {
  std::string text;
  for (const char character : printed) {
    if (character == kGap) continue;
    const char symbol = character == ',' ? '.' : !kSymbols.contains(character) ? kWord : character;
    if (!text.ends_with(kWord) || (symbol != kWord && symbol != '.')) text += symbol;
  }
  return text;
}

std::string likeliest_spelling(const cv::Mat1f& chances) {
  std::string text;
  char previous = kGap;
  for (int step = 0; step < chances.rows; ++step) {
    const char symbol = kSymbols[std::max_element(chances[step], chances[step] + chances.cols) - chances[step]];
    const bool same_word = symbol == kWord && text.ends_with(kWord);
    if (symbol != previous && symbol != kGap && !same_word) text += symbol;
    previous = symbol;
  }
  return text;
}

double chance_of_spelling(const cv::Mat1f& chances, std::string_view text, cv::Mat1f* shares) {
  const std::string states = states_of(text);
  const int count = static_cast<int>(states.size());
  const int steps = chances.rows;
  std::vector<int> symbols;
  for (const char state : states) symbols.push_back(static_cast<int>(kSymbols.find(state)));

  // Row t + 1: the chance of being in each state once step t is spent.
  cv::Mat1d reached(steps + 1, count, 0.0);
  reached(0, 0) = 1;
  for (int step = 0; step < steps; ++step) {
    for_each_move(states,
                  [&](int from, int to) { reached(step + 1, to) += reached(step, from) * chances(step, symbols[to]); });
  }
  const int first_end = std::max(0, count - 2);
  double total = 0;
  for (int end = first_end; end < count; ++end) total += reached(steps, end);
  if (shares == nullptr || total <= 0) return total;

  *shares = cv::Mat1f(chances.size(), 0.0F);
  cv::Mat1d finishing(steps + 1, count, 0.0);
  finishing.row(steps).colRange(first_end, count) = 1.0;
  for (int step = steps - 1; step >= 0; --step) {
    for (int state = 0; state < count; ++state) {
      (*shares)(step, symbols[state]) +=
          static_cast<float>(reached(step + 1, state) * finishing(step + 1, state) / total);
    }
    for_each_move(states, [&](int from, int to) {
      finishing(step, from) += finishing(step + 1, to) * chances(step, symbols[to]);
    });
  }
  return total;
}

}  // namespace shardwise::ocr
