#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "ingest/import.h"
#include "ocr/reading.h"

namespace shardwise {

// All that is kept of a picture once its pixels are freed.
struct ReadPicture {
  ocr::Reading reading;
  std::map<std::tuple<int, int, int, int>, Thumbnail> crops;  // by `crop_box`
};

// A file of the folder. Copies of one picture share their `picture`.
struct Capture {
  std::string file;
  std::shared_ptr<const ReadPicture> picture;
};

// The pixels that vouch for a field: a hero's stars come with the face. Nothing for a field that no audit shows.
std::optional<ocr::Box> crop_box(const ocr::ScreenReading& panel, const ocr::Field& field);

// From EXIF, else from a name such as "Screenshot_20260306-151410". File times are no evidence: copying resets them.
std::optional<std::chrono::sys_seconds> time_taken(const Capture& capture);

// One screen in a capture; a long scroll holds several. It points into the capture.
struct Shot {
  const Capture* capture = nullptr;
  const ocr::ScreenReading* panel = nullptr;

  const std::string& file() const { return capture->file; }
  ocr::Screen screen() const { return panel->screen; }
  // Nothing for a field that is absent or blank.
  std::optional<double> number(std::string_view key) const;
  std::optional<int> integer(std::string_view key) const;
  std::optional<std::string> text(std::string_view key) const;
  bool is_true(std::string_view key) const;
  Thumbnail crop(std::string_view key) const;
  // The fields, then the extras.
  std::vector<const ocr::Field*> all_fields() const;
  // "card.0.", "card.1." and so on, for the list "card".
  std::vector<std::string> items(std::string_view list) const;
};

// Of each picture once, however many files hold it.
std::vector<Shot> shots_of(std::span<const Capture> captures);
std::vector<Shot> shots_showing(std::span<const Shot> shots, ocr::Screen screen);

// The first of the shots that has a value under the key.
const Shot* first_with(std::span<const Shot> shots, std::string_view key);
std::optional<double> first_number(std::span<const Shot> shots, std::string_view key);

}  // namespace shardwise
