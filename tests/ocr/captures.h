#pragma once

#include <map>
#include <opencv2/imgproc.hpp>
#include <set>

#include "ocr/files/decode.h"
#include "ocr/files/encode.h"
#include "ocr/read_picture.h"
#include "ocr/tools/load_picture.h"
#include "ocr/values.h"
#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise::ocr {

// By its key in `read --json`, on the main screen.
inline Seen<PlainValue> seen_at(const Reading& reading, std::string_view key) {
  if (reading.screens.empty()) return {};
  const std::vector<ListedValue> values = list_values(reading.screens.front());
  const auto found = std::ranges::find(values, key, &ListedValue::key);
  return found == values.end() ? Seen<PlainValue>{} : found->seen;
}

inline std::optional<double> number_of(const Seen<PlainValue>& seen) {
  if (!seen) return std::nullopt;
  if (const auto* whole = std::get_if<std::int64_t>(&*seen)) return static_cast<double>(*whole);
  return std::holds_alternative<double>(*seen) ? std::optional(std::get<double>(*seen)) : std::nullopt;
}

inline std::optional<double> number_at(const Reading& reading, std::string_view key) {
  return number_of(seen_at(reading, key));
}

inline std::vector<ListedValue> values_in(const Reading& reading) {
  return reading.screens.empty() ? std::vector<ListedValue>{} : list_values(reading.screens.front());
}

inline Screen kind_of(const Reading& reading) {
  return reading.screens.empty() ? Screen::Other : reading.screens.front().kind();
}

// A real screenshot with its labels.
struct Capture {
  explicit Capture(const std::string& name) : picture(load_picture(test::shared_path("screenshots") / name)) {
    static const JsonInput kLabels =
        JsonInput::parse(read_file(test::shared_path("screenshots/labels.json")), "labels");
    for (const JsonInput& field : kLabels.at(name).at("fields").members()) {
      if (field.is_null()) {
        unjudged.insert(field.key());
      } else if (field.is_string() || field.text() == "true") {
        names[field.key()] = field.is_string() ? field.text() : text_of(PlainValue(true));
      } else {
        labels[field.key()] = field.number();
      }
    }
  }

  // How many labelled values a panel has. Any other value fails the test.
  std::size_t right_in(const SeenScreen& screen) const {
    std::size_t right = 0;
    for (const auto& [key, is_extra, seen] : list_values(screen)) {
      if (is_extra || !seen || unjudged.contains(key)) continue;
      const std::string text = text_of(*seen);
      const bool is_right =
          labels.contains(key) ? number_of(seen) == labels.at(key) : names.contains(key) && text == names.at(key);
      EXPECT_TRUE(is_right) << key << " is " << text;
      ++right;
    }
    return right;
  }
  std::size_t right_in(const Reading& reading) const {
    return reading.screens.empty() ? 0 : right_in(reading.screens.front());
  }
  std::size_t right_in(const Picture& changed) const { return right_in(read_picture(changed)); }

  void forget(const std::string& prefix) {
    for (const char* part : {"count", "share", "tier", "truegold"}) labels.erase(prefix + part);
  }
  // Makes words unreadable, as another script would be.
  void garble(const cv::Rect& area) const { cv::flip(picture(area), picture(area), 1); }

  Picture picture;
  std::map<std::string, double> labels;
  std::map<std::string, std::string> names;  // the labels that are not numbers
  std::set<std::string> unjudged;
};

inline Picture resaved(const Picture& picture, double scale, int quality) {
  Picture small;
  cv::resize(picture, small, {}, scale, scale, cv::INTER_AREA);
  return decode_picture(encode_jpeg(small, quality)).picture;
}

}  // namespace shardwise::ocr
