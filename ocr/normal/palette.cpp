#include "ocr/normal/palette.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "support/embedded.h"
#include "support/json_input.h"

namespace shardwise::ocr {
namespace {

ColourMatrix matrix_of(const JsonInput& list) {
  ColourMatrix matrix;
  const std::vector<JsonInput> items = list.items();
  // Reversing the nine turns red-green-blue into blue-green-red on both sides.
  for (int i = 0; i < ColourMatrix::channels; ++i) matrix.val[i] = static_cast<float>(items.rbegin()[i].number());
  return matrix;
}

constexpr int kLevelsToACell = 4;
constexpr int kCells = 256 / kLevelsToACell;

int cell_of(const cv::Vec3b& colour) {
  return (colour[0] / kLevelsToACell * kCells + colour[1] / kLevelsToACell) * kCells + colour[2] / kLevelsToACell;
}

std::vector<uchar> page_cells() {
  constexpr auto kNear = std::to_array<float>({-kLevelsToACell, 0, kLevelsToACell});
  constexpr float kLeastWarmth = 16;  // chat apps have greyer papers too
  std::vector<uchar> cells(cell_of(cv::Vec3b::all(255)) + 1);
  for (const cv::Vec3f& colour : palette().page_colours) {
    if (std::abs(colour[2] - colour[0]) < kLeastWarmth) continue;
    for (const float blue : kNear) {
      for (const float green : kNear) {
        for (const float red : kNear) cells[cell_of(colour + cv::Vec3f(blue, green, red))] = 255;
      }
    }
  }
  return cells;
}

}  // namespace

const Palette& palette() {
  static const Palette kPalette = [] {
    Palette all;
    const JsonInput file = JsonInput::parse(ocr_data()["normal/colours.json"], "normal/colours.json");
    for (const JsonInput& game : file.at("page_colours").members()) {
      for (const JsonInput& part : game.members()) {
        for (const JsonInput& colour : part.items()) {
          const std::vector<JsonInput> rgb = colour.items();
          all.page_colours.emplace_back(cv::Vec3d(rgb.at(2).number(), rgb.at(1).number(), rgb.at(0).number()));
        }
      }
    }
    for (const JsonInput& eye : file.at("colour_blindness").at("eyes").items()) {
      all.filters.push_back(matrix_of(eye.at("shift")) * (ColourMatrix::eye() - matrix_of(eye.at("sees"))));
    }
    return all;
  }();
  return kPalette;
}

cv::Mat1b page_coloured(const Picture& picture) {
  static const std::vector<uchar> kPageCells = page_cells();
  cv::Mat1b mask(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    std::transform(picture[y], picture[y] + picture.cols, mask[y],
                   [cells = kPageCells.data()](const cv::Vec3b& pixel) { return cells[cell_of(pixel)]; });
  }
  return mask;
}

}  // namespace shardwise::ocr
