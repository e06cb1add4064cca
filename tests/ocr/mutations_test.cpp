// Real captures are covered, tinted, stretched, turned and cropped at random, and no value that is read may be wrong.
// docs/restoring.md says how to run many seeds, or one again.
#include "tests/ocr/mutations.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <ranges>
#include <sstream>

#include "ocr/area.h"
#include "tests/ocr/wrong_values.h"

namespace shardwise::ocr {
namespace {

std::vector<cv::Rect> places_of_values(const Picture& capture) {
  const RestoredPicture restored = restore_and_read(capture);
  std::vector<cv::Rect> places;
  if (restored.shown.data != capture.data) return places;
  for (const ListedValue& value : values_in(restored.reading)) {
    if (!rect_of(value.seen.box).empty()) places.push_back(rect_of(value.seen.box));
  }
  return places;
}

// The mutant, and the surroundings of a wrong value as the readers saw them.
void save_failure(const std::string& stem, const Mutant& mutant, const Picture& shown, const Box& box) {
  constexpr float kSurroundings = 1.5F;
  write_file(stem + ".png", encode_png(mutant.picture));
  const cv::Rect around = cv::Rect(grown(rect_of(box), kSurroundings)) & cv::Rect({}, shown.size());
  if (!around.empty()) write_file(stem + "-wrong.png", encode_png(shown(around)));
}

struct Tally {
  std::size_t labelled = 0;
  std::size_t read = 0;
};

Tally expect_nothing_wrong(const std::vector<std::uint64_t>& seeds) {
  const std::vector<JsonInput> captures =
      JsonInput::parse(read_file(test::shared_path("screenshots/labels.json")), "labels").members();
  std::map<std::string, std::vector<std::uint64_t>> seeds_by_capture;
  for (const std::uint64_t seed : seeds) seeds_by_capture[captures[seed % captures.size()].key()].push_back(seed);
  cv::setNumThreads(0);  // a long run is shared out among processes
  Tally tally;
  for (const auto& [name, own_seeds] : seeds_by_capture) {
    const Capture capture(name);
    const std::vector<cv::Rect> busy = busy_places(capture.picture);
    const std::vector<cv::Rect> values =
        std::ranges::max(own_seeds) < kFirstAimedSeed ? std::vector<cv::Rect>{} : places_of_values(capture.picture);
    for (const std::uint64_t seed : own_seeds) {
      const Mutant mutant = mutant_of(capture.picture, seed < kFirstAimedSeed || values.empty() ? busy : values, seed);
      const RestoredPicture restored = restore_and_read(mutant.picture);
      const Reading& reading = restored.reading;
      tally.labelled += capture.labels.size() + capture.names.size();
      tally.read += std::ranges::count_if(values_in(reading),
                                          [](const ListedValue& value) { return value.seen && !value.is_extra; });
      const std::vector<WrongValue> wrong = wrong_values(capture, reading, mutant.is_cropped);
      if (wrong.empty()) continue;
      ADD_FAILURE() << fmt::format("seed {} of {}: {}gave {}", seed, name, mutant.changes,
                                   fmt::join(wrong | std::views::transform(&WrongValue::text), " "));
      if (const char* folder = std::getenv("MUTANTS_FOLDER")) {
        save_failure(fmt::format("{}/{}", folder, seed), mutant, restored.shown, wrong.front().box);
      }
    }
  }
  return tally;
}

// "0-999 4711"
std::vector<std::uint64_t> seeds_in(const std::string& text) {
  std::vector<std::uint64_t> seeds;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    const std::uint64_t last = std::stoull(word.substr(word.find('-') + 1));
    for (std::uint64_t seed = std::stoull(word); seed <= last; ++seed) seeds.push_back(seed);
  }
  return seeds;
}

// One for each capture, and those that once gave a wrong value.
constexpr const char* kUsualSeeds =
    "0-62 289 415 501 541 647 683 918 1033 1579 2326 2761 3124 4744 5643 6084 6865 9971 11083 11328 11654 12206 "
    "12778 13605 13771 14767 35864 100250 102064 103656 103885 110605 111743 111925 112763 112890 113704 113814 "
    "209920 316537 1000648 1001073 1001636 1001725 1002418 1003400 1003483 1014650 1015305 1015683 1023724 1026937 "
    "1040081 "
    "1043252 1045751 1046742 1047401 1047647 1075510 1081936 1200621 1201182 1201760 1205270 1206127 1267345 "
    "1278811";

TEST(Mutations, NoValueIsWrongAndMostAreStillRead) {
  REQUIRE_SHARED();
  const char* asked = std::getenv("MUTATION_SEEDS");
  const std::vector<std::uint64_t> seeds = seeds_in(asked != nullptr ? asked : kUsualSeeds);
  const Tally tally = expect_nothing_wrong(seeds);
  // A reader that left everything blank would never be wrong.
  EXPECT_GT(2 * tally.read, tally.labelled);
  if (asked != nullptr) fmt::print("{} mutants: {} of {} values read\n", seeds.size(), tally.read, tally.labelled);
}

TEST(Mutations, AWrongValueIsNoticedWithAndWithoutACrop) {
  REQUIRE_SHARED();
  Capture capture("kingshot/hero_cards/deploy-herocards-1.jpeg");
  const Reading reading = read_picture(capture.picture);
  capture.labels.at("card.1.star_step") = 99;
  for (const bool is_cropped : {false, true}) {
    EXPECT_EQ(wrong_values(capture, reading, is_cropped).size(), 1U) << is_cropped;
  }
}

}  // namespace
}  // namespace shardwise::ocr
