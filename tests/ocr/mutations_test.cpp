// Real captures are covered, tinted, stretched, turned and cropped at random, and no value that is read may be wrong.
// docs/restoring.md says how to run many seeds, or one again.
#include "tests/ocr/mutations.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <optional>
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

// The wrong values under the best numbering of a list's items that keeps their order.
std::vector<std::string> fewest_wrong(const Capture& capture, const std::string& list,
                                      const std::map<int, Values>& items) {
  constexpr int kLongestList = 24;
  using Wrong = std::optional<std::vector<std::string>>;
  std::vector<Wrong> using_first(kLongestList + 1, std::vector<std::string>{});  // by how many labelled items
  for (const auto& [read_number, values] : items) {
    std::vector<Wrong> next(using_first.size());
    for (int number = 0; number < kLongestList; ++number) {
      Wrong wrong = using_first[number];
      for (const auto& [part, seen] : values) {
        const std::string key = fmt::format("{}.{}{}", list, number, part);
        if (wrong && !is_right(capture, key, seen)) wrong->push_back(key + "=" + text_of(*seen));
      }
      next[number + 1] = !wrong || (next[number] && next[number]->size() <= wrong->size()) ? next[number] : wrong;
    }
    using_first = std::move(next);
  }
  return using_first.back().value_or(std::vector{list + " is too long"});
}

// Cards are matched in order, so one that is missed is a loss and no error. After a crop, so are tiles and heroes'
// rows.
std::vector<std::string> wrong_values(const Capture& capture, const Reading& reading, bool is_cropped) {
  static const std::regex kNumbered(R"(^(card|gear|left\.hero|right\.hero)\.(\d+)(\..*))");
  std::map<std::string, std::map<int, Values>> lists;
  std::vector<std::string> wrong;
  for (const auto& [key, is_extra, seen] : values_in(reading)) {
    if (is_extra || !seen) continue;
    if (std::smatch parts; std::regex_match(key, parts, kNumbered) && (is_cropped || parts[1] == "card")) {
      lists[parts[1]][std::stoi(parts[2])][parts[3]] = seen;
    } else if (!is_right(capture, key, seen)) {
      wrong.push_back(key + "=" + text_of(*seen));
    }
  }
  for (const auto& [list, items] : lists)
    std::ranges::move(fewest_wrong(capture, list, items), std::back_inserter(wrong));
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
      const std::vector<std::string> wrong = wrong_values(capture, reading, mutant.is_cropped);
      if (wrong.empty()) continue;
      ADD_FAILURE() << fmt::format("seed {} of {}: {}gave {}", seed, name, mutant.changes, fmt::join(wrong, " "));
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

// One for each capture, and those that once gave a wrong value.
constexpr const char* kUsualSeeds = "0-62 289 501 541 647 1033 1579 35864 100250 110605";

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
