#include "ocr/tables/looks.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "support/embedded.h"
#include "support/json_input.h"

namespace shardwise::ocr {
namespace {

const cv::Size kGrid(7, 4);
constexpr int kCellSide = 5;
constexpr int kDirections = 8;
constexpr double kLettersAUnit = 100;

struct Threshold {
  double likeness;
  double lead;  // over the likeliest look of another name
};
constexpr EnumArray<LookKind, Threshold> kThresholds{{{{0.78, 0.14}, {0.8, 0.06}}}};

struct KnownLook {
  std::string name;
  cv::Mat1f look;
  bool is_computers = false;
};

cv::Mat1f centred_unit(const cv::Mat1f& numbers) {
  cv::Mat1f look;
  cv::normalize(numbers - cv::mean(numbers), look);
  return look;
}

const std::vector<KnownLook>& known_looks(LookKind kind) {
  static const auto known = [] {
    EnumArray<LookKind, std::vector<KnownLook>> all;
    for (const JsonInput& list : JsonInput::parse(ocr_data()["tables/looks.json"], "looks.json").members()) {
      for (const JsonInput& entry : list.items()) {
        const std::string letters = entry.at("look").text();
        const cv::Mat1f numbers = cv::Mat1f(std::vector<float>(letters.begin(), letters.end()), true).t();
        all[list.key_choice<LookKind>()].push_back(
            {entry.at("name").text(), centred_unit(numbers), entry.find("computer").has_value()});
      }
    }
    return all;
  }();
  return known[kind];
}

const KnownLook* recognise(const Picture& picture, const cv::Rect2f& area, LookKind kind) {
  constexpr double kBeyondDoubt = 0.9;  // no nudge is needed then
  const std::vector<KnownLook>& known = known_looks(kind);
  const float nudge = area.width / 40;
  std::vector<double> likeness(known.size());
  for (const int y : {0, -1, 1, -2, 2}) {
    for (const int x : {0, -1, 1, -2, 2}) {
      if (std::ranges::max(likeness) > kBeyondDoubt) break;
      const cv::Mat1f look = look_of(picture, area + cv::Point2f(cv::Point(x, y)) * nudge);
      for (std::size_t i = 0; i < known.size(); ++i) likeness[i] = std::max(likeness[i], look.dot(known[i].look));
    }
  }
  const auto best = std::ranges::max_element(likeness) - likeness.begin();
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (known[i].name != known[best].name && likeness[i] > likeness[best] - kThresholds[kind].lead) return nullptr;
  }
  return likeness[best] < kThresholds[kind].likeness ? nullptr : &known[best];
}

}  // namespace

cv::Mat1f look_of(const Picture& picture, const cv::Rect2f& area) {
  cv::Mat grey;
  cv::cvtColor(patch_of(picture, area, kGrid * kCellSide), grey, cv::COLOR_BGR2GRAY);
  cv::Mat1f across;
  cv::Mat1f down;
  cv::Sobel(grey, across, CV_32F, 1, 0);
  cv::Sobel(grey, down, CV_32F, 0, 1);
  cv::Mat1f strength;
  cv::Mat1f angle;
  cv::cartToPolar(across, down, strength, angle, true);

  cv::Mat1f cells(kGrid.area(), kDirections, 0.0F);
  for (int y = 0; y < grey.rows; ++y) {
    for (int x = 0; x < grey.cols; ++x) {
      const float direction = angle(y, x) * kDirections / 360;
      const float past = direction - std::floor(direction);
      float* cell = cells[y / kCellSide * kGrid.width + x / kCellSide];
      cell[cvFloor(direction) % kDirections] += strength(y, x) * (1 - past);
      cell[(cvFloor(direction) + 1) % kDirections] += strength(y, x) * past;
    }
  }
  cv::sqrt(cells, cells);
  return centred_unit(cells.reshape(1, 1));
}

std::string text_of_look(const cv::Mat1f& look) {
  std::string letters;
  for (const float number : look)
    letters += static_cast<char>(std::clamp<int>('k' + cvRound(number * kLettersAUnit), 'a', 'z'));
  return letters;
}

std::optional<TroopLook> recognise_troop(const Picture& picture, const cv::Rect2f& area) {
  const KnownLook* known = recognise(picture, area, LookKind::Troop);
  if (known == nullptr) return std::nullopt;
  return TroopLook{enum_named<TroopClass>(known->name).value(), known->is_computers};
}

std::optional<int> recognise_tier(const Picture& picture, const cv::Rect2f& numeral) {
  const KnownLook* known = recognise(picture, numeral, LookKind::Numeral);
  return known == nullptr ? std::nullopt : std::optional(std::stoi(known->name.substr(1)));
}

}  // namespace shardwise::ocr
