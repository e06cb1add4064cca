#include "ingest/files/picture_cache.h"

#include <algorithm>

#include "ingest/files/stored_reading.h"
#include "ocr/art/taught.h"
#include "ocr/read_files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

// A larger file is hardly a screenshot, so it is not worth looking for its copies.
constexpr std::size_t kLargestHashedFile = std::size_t{16} << 20;

void keep_crops(const ocr::SeenScreen& screen, const ocr::Pixels& pixels, ReadPicture& picture) {
  for (const ocr::Box& box : crop_boxes(screen)) {
    const auto [crop, is_new] = picture.crops.try_emplace(box);
    if (is_new) crop->second = {pixels.jpeg_of(box), box.width, box.height};
    crop->second.jpeg.shrink_to_fit();
  }
}

std::vector<ReadPicture> read_pictures(std::span<const InputFile> files, const ocr::TaughtArt& taught,
                                       Progress& progress) {
  std::vector<ReadPicture> pictures(files.size());
  const auto visit = [&](std::size_t index, const ocr::Reading& reading, const ocr::Pixels& pixels) {
    pictures[index].width = pixels.width();
    for (const ocr::SeenScreen& screen : reading.screens) keep_crops(screen, pixels, pictures[index]);
  };
  std::vector<ocr::Reading> readings = ocr::read_files(files, progress, {.art = taught.library.get()}, visit);
  for (std::size_t i = 0; i < files.size(); ++i) pictures[i].reading = std::move(readings[i]);
  return pictures;
}

}  // namespace

PictureCache::Content PictureCache::content_of(const InputFile& file) {
  // A file that could not be opened may have become readable without a change.
  const auto known = files_.find({file.name, file.size, file.changed});
  if (file.changed != 0 && known != files_.end() && !pictures_.at(known->second)->reading.error) return known->second;
  const Content by_name{file.size, hash_of(file.name) + file.changed};
  try {
    if (file.size > kLargestHashedFile) return by_name;
    const std::string bytes = file.bytes();
    const Content content{file.size, hash_of(bytes)};
    if (pictures_.contains(content)) return content;
    if (auto stored = picture_from_stored(bytes))
      pictures_[content] = std::make_shared<const ReadPicture>(std::move(*stored));
    return content;
  } catch (const InputError&) {
    return by_name;  // the reader will give the cause
  }
}

std::vector<Capture> PictureCache::captures_of(std::span<const InputFile> pictures, std::span<const InputFile> taught,
                                               Progress& progress) {
  std::vector<Content> taught_contents;
  for (const InputFile& file : taught) taught_contents.push_back(content_of(file));
  // A hero who was just taught may be on any card.
  if (std::exchange(taught_, taught_contents) != taught_contents) {
    files_.clear();
    pictures_.clear();
  }

  decltype(files_) files;
  decltype(pictures_) kept;
  std::vector<Content> contents;
  std::vector<InputFile> unread;
  std::vector<Content> unread_contents;
  for (const InputFile& file : pictures) {
    const Content content = contents.emplace_back(content_of(file));
    files[{file.name, file.size, file.changed}] = content;
    const auto known = pictures_.find(content);
    const bool first_copy = kept.emplace(content, known == pictures_.end() ? nullptr : known->second).second;
    if (!first_copy || known != pictures_.end()) continue;
    unread.push_back(file);
    unread_contents.push_back(content);
  }
  if (!unread.empty()) {
    const ocr::TaughtArt art = ocr::taught_art_in(taught);
    faults_ = art.faults;
    std::vector<ReadPicture> read = read_pictures(unread, art, progress);
    for (std::size_t i = 0; i < read.size(); ++i) {
      kept[unread_contents[i]] = std::make_shared<const ReadPicture>(std::move(read[i]));
    }
    pictures_read_ += read.size();
  }
  files_ = std::move(files);
  pictures_ = std::move(kept);

  std::vector<Capture> captures;
  captures.reserve(pictures.size());
  for (std::size_t i = 0; i < pictures.size(); ++i) captures.push_back({pictures[i].name, pictures_.at(contents[i])});
  return captures;
}

}  // namespace shardwise
