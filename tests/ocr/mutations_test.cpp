// Real captures are covered, tinted, stretched, turned and cropped at random, and no value that is read may be wrong.
// docs/accuracy.md says how to run many seeds, or one again.
#include "tests/ocr/mutations.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <regex>
#include <sstream>

#include "tests/ocr/captures.h"

namespace shardwise::ocr {
namespace {

using Values = std::map<std::string, Seen<PlainValue>>;

bool is_right(const Capture& capture, const std::string& key, const Seen<PlainValue>& seen) {
  if (capture.labels.contains(key)) return number_of(seen) == capture.labels.at(key);
  return capture.unjudged.contains(key) || (capture.names.contains(key) && text_of(*seen) == capture.names.at(key));
}

// Cards, tiles and rows of heroes are numbered as they lie in view, so after a crop each may be any later one of the
// capture's than the one before it.
std::string wrong_values(const Capture& capture, const Reading& reading, bool is_cropped) {
  constexpr int kLongestList = 24;
  static const std::regex kNumbered(R"(^(card|gear|left\.hero|right\.hero)\.(\d+)(\..*))");
  std::map<std::pair<std::string, int>, Values> items;
  std::string wrong;
  for (const auto& [key, is_extra, seen] : values_in(reading)) {
    if (is_extra || !seen) continue;
    if (std::smatch parts; is_cropped && std::regex_match(key, parts, kNumbered)) {
      items[{parts[1], std::stoi(parts[2])}][parts[3]] = seen;
    } else if (!is_right(capture, key, seen)) {
      wrong += fmt::format("{}={} ", key, text_of(*seen));
    }
  }
  std::map<std::string, int> next;
  for (const auto& [item, values] : items) {
    const std::string& list = item.first;
    const auto misfits = [&, &parts = values](int number) {
      std::vector<std::string> all;
      for (const auto& [part, seen] : parts) {
        if (!is_right(capture, fmt::format("{}.{}{}", list, number, part), seen))
          all.push_back(fmt::format("{}.{}{}={} ", list, number, part, text_of(*seen)));
      }
      return all;
    };
    int best = next[list];
    for (int number = best + 1; number < kLongestList && !misfits(best).empty(); ++number) {
      if (misfits(number).size() < misfits(best).size()) best = number;
    }
    for (const std::string& misfit : misfits(best)) wrong += misfit;
    next[list] = best + 1;
  }
  return wrong;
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
  Tally tally;
  for (const auto& [name, own_seeds] : seeds_by_capture) {
    const Capture capture(name);
    const std::vector<cv::Rect> targets = busy_places(capture.picture);
    for (const std::uint64_t seed : own_seeds) {
      const Mutant mutant = mutant_of(capture.picture, targets, seed);
      const Reading reading = read_picture(mutant.picture);
      tally.labelled += capture.labels.size() + capture.names.size();
      tally.read += std::ranges::count_if(values_in(reading),
                                          [](const ListedValue& value) { return value.seen && !value.is_extra; });
      const std::string wrong = wrong_values(capture, reading, mutant.is_cropped);
      if (wrong.empty()) continue;
      ADD_FAILURE() << fmt::format("seed {} of {}: {}gave {}", seed, name, mutant.changes, wrong);
      if (const char* folder = std::getenv("MUTANTS_FOLDER")) {
        write_file(fmt::format("{}/{}.png", folder, seed), encode_png(mutant.picture));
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

TEST(Mutations, NoValueIsWrongAndMostAreStillRead) {
  REQUIRE_SHARED();
  const char* asked = std::getenv("MUTATION_SEEDS");
  const std::vector<std::uint64_t> seeds = seeds_in(asked != nullptr ? asked : "0-62");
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
    EXPECT_TRUE(wrong_values(capture, reading, is_cropped).starts_with("card.1.star_step=")) << is_cropped;
  }
}

}  // namespace
}  // namespace shardwise::ocr
