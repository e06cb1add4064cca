#pragma once

#include <map>
#include <opencv2/imgproc.hpp>
#include <set>

#include "ocr/files/decode.h"
#include "ocr/files/encode.h"
#include "ocr/reading_output.h"
#include "ocr/screens.h"
#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise::ocr {

// A real screenshot with its labels.
struct Capture {
  explicit Capture(const std::string& name) : picture(load_picture(test::shared_path("screenshots") / name)) {
    static const JsonInput kLabels =
        JsonInput::parse(read_file(test::shared_path("screenshots/labels.json")), "labels");
    for (const JsonInput& field : kLabels.at(name).at("fields").members()) {
      if (field.is_null()) {
        unjudged.insert(field.key());
      } else if (field.is_string() || field.text() == "true") {
        names[field.key()] = field.is_string() ? field.text() : text_of(Value(true));
      } else {
        labels[field.key()] = field.number();
      }
    }
  }

  // How many labelled values a panel has. Any other value fails the test.
  std::size_t right_in(const ScreenReading& panel) const {
    std::size_t right = 0;
    for (const Field& field : panel.fields) {
      if (field.value() == nullptr || unjudged.contains(field.key)) continue;
      const std::string text = text_of(*field.value());
      const bool is_right = labels.contains(field.key) ? field.number() == labels.at(field.key)
                                                       : names.contains(field.key) && text == names.at(field.key);
      EXPECT_TRUE(is_right) << field.key << " is " << text;
      ++right;
    }
    return right;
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
