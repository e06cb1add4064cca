#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "ocr/reading.h"

namespace shardwise {

// The pixels of one value, as a small JPEG. It holds a figure or a hero's card, never a name or coordinates.
struct Thumbnail {
  std::string jpeg;  // empty when the value was not read
  int width = 0;
  int height = 0;
};

// All that is kept of a picture once its pixels are freed.
struct ReadPicture {
  ocr::Reading reading;
  std::map<ocr::Box, Thumbnail> crops;  // of its `crop_boxes`
  int width = 0;                        // in pixels, which tells one phone from another
};

// A file of the folder. Copies of one picture share their `picture`.
struct Capture {
  std::string file;
  std::shared_ptr<const ReadPicture> picture;
};

// The pixels that vouch for a value: a hero's stars come with the face, a count with its tier.
ocr::Box crop_box(const ocr::HeroFace& face);
ocr::Box crop_box(const ocr::GearTile& tile);
ocr::Box crop_box(const ocr::OwnedTroops& troops);
// All that an audit may show of a screen.
std::vector<ocr::Box> crop_boxes(const ocr::SeenScreen& screen);

// One screen in a capture; a long scroll holds several. It points into the capture.
struct CapturedScreen {
  const Capture* capture = nullptr;
  const ocr::SeenScreen* screen = nullptr;

  const std::string& file() const { return capture->file; }
  Thumbnail crop(const ocr::Box& box) const;
  bool operator==(const CapturedScreen&) const = default;
};

// One that is known to be of this kind.
template <class Content>
struct Captured : CapturedScreen {
  const Content& operator*() const { return *screen->as<Content>(); }
  const Content* operator->() const { return screen->as<Content>(); }
};

// Of each picture once, however many files hold it.
std::vector<CapturedScreen> screens_of(std::span<const Capture> captures);

template <class Content>
std::vector<Captured<Content>> showing(std::span<const CapturedScreen> screens) {
  std::vector<Captured<Content>> found;
  for (const CapturedScreen& each : screens) {
    if (each.screen->as<Content>() != nullptr) found.push_back({each});
  }
  return found;
}

// A value, and where it was read.
template <class T>
struct ReadValue {
  T value;
  CapturedScreen from;
  ocr::Box box;
};

// From the first of the screens on which `pick(content)` has a value.
template <class Content, class Pick>
auto first_read(const std::vector<Captured<Content>>& screens, Pick pick) {
  using Found = ReadValue<std::remove_cvref_t<decltype(*pick(*screens.front()))>>;
  for (const Captured<Content>& each : screens) {
    if (const auto& seen = pick(*each)) return std::optional(Found{*seen, each, seen.box});
  }
  return std::optional<Found>();
}

// The same without the place.
template <class Content, class Pick>
auto first_value(const std::vector<Captured<Content>>& screens, Pick pick) {
  const auto found = first_read(screens, pick);
  return found ? std::optional(found->value) : std::nullopt;
}

}  // namespace shardwise
