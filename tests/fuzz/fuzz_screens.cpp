// Random bytes never look like a screen, so here the bytes are a recipe for cutting, stretching and defacing one.
#include <algorithm>
#include <filesystem>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "ocr/files/decode.h"
#include "ocr/read_picture.h"
#include "ocr/tools/load_picture.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/harness/locations.h"

namespace shardwise::test {
namespace {

constexpr int kWidest = 720;
constexpr int kMostEdits = 6;

// The demo's drawn screens, and the real ones when they are there.
std::vector<ocr::Picture> load_screens() {
  std::vector<std::filesystem::path> files;
  for (const auto& folder : {source_path("fixtures/demo"), shared_path("screenshots")}) {
    if (!exists(folder)) continue;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) files.push_back(entry);
  }
  std::ranges::sort(files);
  std::vector<ocr::Picture> screens;
  for (const auto& file : files) {
    ocr::Picture screen;
    if (!is_accepted([&] { screen = ocr::load_picture(file); })) continue;
    const double shrink = std::min(1.0, double{kWidest} / screen.cols);
    cv::resize(screen, screens.emplace_back(), {}, shrink, shrink, cv::INTER_AREA);
  }
  return screens;
}

class Recipe {
 public:
  explicit Recipe(std::string_view bytes) : bytes_(bytes) {}

  bool is_finished() const { return bytes_.empty(); }

  // From 0 to count - 1.
  int choose(int count) {
    if (bytes_.empty()) return 0;
    const auto byte = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return byte * count / 256;
  }

  cv::Rect area_of(cv::Size size) {
    const cv::Point corner{choose(size.width), choose(size.height)};
    const int width = size.width - corner.x - choose(size.width - corner.x);
    return {corner.x, corner.y, width, size.height - corner.y - choose(size.height - corner.y)};
  }

 private:
  std::string_view bytes_;
};

void edit(ocr::Picture& picture, Recipe& recipe) {
  enum Edit { Crop, Stretch, Paint, Paste, Edits };
  const int kind = recipe.choose(Edits);
  const cv::Rect area = recipe.area_of(picture.size());
  if (kind == Crop) picture = picture(area).clone();
  if (kind == Stretch) cv::resize(picture.clone(), picture, area.size());
  if (kind == Paint) {
    for (const int channel : {0, 1, 2}) picture(0, 0)[channel] = static_cast<uchar>(recipe.choose(256));
    picture(area) = cv::Vec3b(picture(0, 0));
  }
  if (kind == Paste) {
    const cv::Point from{recipe.choose(picture.cols - area.width + 1), recipe.choose(picture.rows - area.height + 1)};
    picture(cv::Rect(from, area.size())).clone().copyTo(picture(area));
  }
}

}  // namespace

void fuzz(std::string_view bytes) {
  static const std::vector<ocr::Picture> kScreens = load_screens();
  Recipe recipe(bytes);
  ocr::Picture picture = kScreens.at(recipe.choose(static_cast<int>(kScreens.size()))).clone();
  for (int i = 0; i < kMostEdits && !recipe.is_finished(); ++i) edit(picture, recipe);
  ocr::read_picture(picture);
}

}  // namespace shardwise::test
