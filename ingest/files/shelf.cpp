#include "ingest/files/shelf.h"

#include <algorithm>

#include "ocr/art/taught.h"
#include "ocr/read_files.h"
#include "support/files.h"
#include "support/input_error.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

// A larger file is hardly a screenshot, so it is not worth looking for its copies.
constexpr std::size_t kLargestHashedFile = std::size_t{16} << 20;

void keep_crops(const ocr::ScreenReading& panel, const ocr::Pixels& pixels, ReadPicture& picture) {
  for (const ocr::Field* field : Shot{.panel = &panel}.all_fields()) {
    const auto box = crop_box(panel, *field);
    if (!box) continue;
    const auto [crop, is_new] = picture.crops.try_emplace({box->x, box->y, box->width, box->height});
    if (is_new) crop->second = {pixels.jpeg_of(*box), box->width, box->height};
    crop->second.jpeg.shrink_to_fit();
  }
}

std::vector<ReadPicture> read_pictures(const std::vector<fs::path>& paths, std::vector<fs::path> taught_beside,
                                       std::vector<std::string>& faults) {
  std::vector<ReadPicture> pictures(paths.size());
  if (paths.empty()) return pictures;
  taught_beside.insert(taught_beside.end(), paths.begin(), paths.end());
  const ocr::TaughtArt taught = ocr::load_taught_art(taught_beside);
  faults = taught.faults;
  const auto visit = [&](std::size_t index, const ocr::Reading& reading, const ocr::Pixels& pixels) {
    keep_crops(reading, pixels, pictures[index]);
    for (const ocr::ScreenReading& panel : reading.further) keep_crops(panel, pixels, pictures[index]);
  };
  std::vector<InputFile> files;
  files.reserve(paths.size());
  for (const fs::path& path : paths) files.push_back(file_on_disk(path, path.string()));
  Progress unseen;
  std::vector<ocr::Reading> readings = ocr::read_files(files, unseen, {.art = taught.library.get()}, visit);
  for (std::size_t i = 0; i < paths.size(); ++i) pictures[i].reading = std::move(readings[i]);
  return pictures;
}

}  // namespace

PictureShelf::Content PictureShelf::content_of(const fs::path& folder, const FolderFile& file) const {
  const auto known = files_.find(file.name);
  const bool unchanged = known != files_.end() && known->second.first == file;
  if (unchanged && pictures_.contains(known->second.second) && !pictures_.at(known->second.second)->reading.error) {
    return known->second.second;
  }
  try {
    return {file.size, std::hash<std::string>{}(read_file(folder / file.name, kLargestHashedFile))};
  } catch (const InputError&) {
    // The reader will give the cause, if it cannot open the file either.
    return {file.size, std::hash<std::string>{}(file.name) + file.changed.time_since_epoch().count()};
  }
}

std::vector<Capture> PictureShelf::captures_of(const FolderListing& listing) {
  std::vector<FolderFile> taught = listing.settings;
  std::erase_if(taught, [](const FolderFile& file) { return !file.name.ends_with(ocr::kTaughtFileName); });
  // A hero who was just taught may be on any card.
  if (taught != taught_) pictures_.clear();
  taught_ = taught;

  decltype(files_) files;
  decltype(pictures_) pictures;
  std::vector<fs::path> unread;
  std::vector<Content> unread_contents;
  for (const FolderFile& file : listing.pictures) {
    const Content content = content_of(listing.folder, file);
    files[file.name] = {file, content};
    const auto known = pictures_.find(content);
    const bool first_copy = pictures.emplace(content, known == pictures_.end() ? nullptr : known->second).second;
    if (!first_copy || known != pictures_.end()) continue;
    unread.push_back(listing.folder / file.name);
    unread_contents.push_back(content);
  }
  std::vector<fs::path> taught_paths;
  taught_paths.reserve(taught.size());
  for (const FolderFile& file : taught) taught_paths.push_back(listing.folder / file.name);
  std::vector<ReadPicture> read = read_pictures(unread, taught_paths, faults_);
  for (std::size_t i = 0; i < read.size(); ++i) {
    pictures[unread_contents[i]] = std::make_shared<const ReadPicture>(std::move(read[i]));
  }
  pictures_read_ += read.size();
  files_ = std::move(files);
  pictures_ = std::move(pictures);

  std::vector<Capture> captures;
  captures.reserve(files_.size());
  for (const auto& [name, file] : files_) captures.push_back({name, pictures_.at(file.second)});
  return captures;
}

}  // namespace shardwise
