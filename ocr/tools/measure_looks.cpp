// Measures the troop pictures and tier numerals that a list names, for ocr/data/tables/looks.json.
#include <cstdio>
#include <opencv2/core.hpp>

#include "ocr/files/decode.h"
#include "ocr/layouts.h"
#include "ocr/tables/looks.h"
#include "ocr/tools/load_picture.h"
#include "support/files.h"
#include "support/json_input.h"
#include "support/json_output.h"

namespace shardwise::ocr {
namespace {

cv::Mat1f mirrored_look_of(const Picture& picture, cv::Rect2f area) {
  Picture mirrored;
  cv::flip(picture, mirrored, 1);
  area.x = static_cast<float>(picture.cols) - area.br().x;
  return look_of(mirrored, area);
}

// The list: {"picture": {"page_width": pixels, "troop" or "numeral": [[x, y, "name"], ...]}}, where x and y are the
// anchor of the layout that the look belongs to. A fourth item, "mirrored", makes the unseen XI out of IX;
// "computer" marks the weapons that stand for the computer's troops.
Json measure(const JsonInput& list, const std::filesystem::path& screenshots) {
  EnumArray<LookKind, Json> looks{{Json::array(), Json::array()}};
  for (const JsonInput& entry : list.members()) {
    entry.allow_only({"page_width", "troop", "numeral"});
    const Picture picture = load_picture(screenshots / entry.key());
    const LookKind kind = entry.find("troop") ? LookKind::Troop : LookKind::Numeral;
    for (const JsonInput& place : entry.at(name_of(kind)).items()) {
      const std::vector<JsonInput> parts = place.items();
      const Frame frame = page_frame(cv::Point2d(parts.at(0).number(), parts.at(1).number()),
                                     static_cast<float>(entry.at("page_width").number()));
      const Area area = frame[kind == LookKind::Troop ? layouts().troop_tile.art : layouts().troops_preview.numeral];
      const std::string note = parts.size() > 3 ? parts[3].text() : "";
      const cv::Mat1f look = note == "mirrored" ? mirrored_look_of(picture, area) : look_of(picture, area);
      Json known = Json::object({{"name", parts.at(2).text()}, {"look", text_of_look(look)}});
      if (note == "computer") known.set("computer", true);
      looks[kind].push(known);
    }
  }
  return looks;
}

}  // namespace
}  // namespace shardwise::ocr

int main(int argc, char** argv) try {
  using namespace shardwise;
  if (argc != 4) {
    std::fputs("usage: measure_looks LIST SCREENSHOTS OUTPUT\n", stderr);
    return 2;
  }
  write_file(argv[3], ocr::measure(JsonInput::parse(read_file(argv[1]), argv[1]), argv[2]).pretty());
} catch (const std::exception& error) {
  std::fprintf(stderr, "measure_looks: %s\n", error.what());
  return 1;
}
