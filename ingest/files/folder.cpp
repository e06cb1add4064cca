#include "ingest/files/folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

#include "ocr/art/taught.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, folded(name), folded) != choices.end();
}

bool is_our_output(const fs::path& name) {
  const std::string file = name.string();
  const bool staged = file.starts_with('.') && file.ends_with(".part");
  const bool kept_copy = name.stem().extension().string().starts_with(".kept-") && name.extension() == ".json";
  return staged || kept_copy || file.ends_with(".debug.png") ||
         is_one_of(file, {"roadmap.html", "roadmap.md", "account.json", "counter.html", "defend.html"});
}

bool is_inside(const fs::path& inner, const fs::path& outer) {
  return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

class Lister {
 public:
  explicit Lister(const fs::path& folder) : listing_{.folder = folder} {}

  FolderListing list() && {
    std::error_code error;
    root_ = fs::canonical(listing_.folder, error);
    if (!error) error = list_entries({});
    if (error) {
      throw InputError(fmt::format("{}: cannot be listed: {}", printable(listing_.folder.string()), error.message()));
    }
    for (; !waiting_.empty(); waiting_.pop_front()) enter(waiting_.front());
    std::ranges::sort(listing_.pictures, {}, &FolderFile::name);
    return std::move(listing_);
  }

 private:
  void skip(const fs::path& name, FileUse use, std::string note) {
    listing_.skipped.push_back({.file = name.generic_string(), .use = use, .note = std::move(note)});
  }

  void enter(const fs::path& name) {
    std::error_code error;
    const fs::path real = fs::canonical(root_ / name, error);
    if (error) return skip(name, FileUse::Unreadable, "Cannot be listed: " + error.message());
    const bool leads_back = is_inside(root_, real) || (is_inside(real, root_) && real != root_ / name);
    if (leads_back || !entered_.insert(real).second) {
      return skip(name, FileUse::Repeat, "A link that leads back to what is read already");
    }
    error = list_entries(name);
    if (error) skip(name, FileUse::Unreadable, "Cannot be listed: " + error.message());
  }

  std::error_code list_entries(const fs::path& subfolder) {
    std::vector<fs::path> names;
    std::error_code error;
    for (fs::directory_iterator entry(root_ / subfolder, error); entry != end(entry); entry.increment(error)) {
      if (++entries_ > kMaxFolderEntries) {
        throw InputError(
            fmt::format("{}: holds more than the limit of {} files. Give the folder of your screenshots alone",
                        printable(listing_.folder.string()), grouped(kMaxFolderEntries)));
      }
      names.push_back(subfolder / entry->path().filename());
    }
    std::ranges::sort(names);
    for (const fs::path& name : names) sort_out(name);
    return error;
  }

  void sort_out(const fs::path& name) {
    const std::string file = name.filename().string();
    if (is_our_output(name.filename())) return;
    if (file.starts_with('.') || is_one_of(file, {"__MACOSX", "Thumbs.db", "desktop.ini"})) {
      return skip(name, FileUse::Unrelated, "Hidden, so not opened");
    }
    std::error_code error;
    const fs::file_status status = fs::status(root_ / name, error);
    if (error) return skip(name, FileUse::Unreadable, "Cannot be opened: " + error.message());
    if (fs::is_directory(status)) return waiting_.push_back(name);
    if (!fs::is_regular_file(status)) return skip(name, FileUse::Unrelated, "Not an ordinary file");
    if (is_one_of(name.extension().string(), {".part", ".partial", ".crdownload", ".download"})) {
      return skip(name, FileUse::Unreadable, "Still being copied");
    }
    const FolderFile found{name.generic_string(), fs::file_size(root_ / name, error),
                           fs::last_write_time(root_ / name, error)};
    if (file == ocr::kTaughtFileName || name == corrections_) return listing_.settings.push_back(found);
    if (folded(file).starts_with("correction") && is_one_of(name.extension().string(), {".json", ".txt"})) {
      return skip(name, FileUse::NotUsed,
                  fmt::format("Corrections are taken only from {} at the top of the folder", kCorrectionsFileName));
    }
    listing_.pictures.push_back(found);
  }

  FolderListing listing_;
  fs::path corrections_ = corrections_path(listing_.folder).filename();
  fs::path root_;
  std::deque<fs::path> waiting_;
  std::set<fs::path> entered_;
  std::size_t entries_ = 0;
};

}  // namespace

FolderListing list_folder(const fs::path& folder) { return Lister(folder).list(); }

bool is_named_like_a_picture(const fs::path& file) {
  return is_one_of(file.extension().string(),
                   {".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".avif", ".gif", ".bmp"});
}

fs::path corrections_path(const fs::path& folder) {
  std::error_code error;
  if (fs::exists(folder / kCorrectionsFileName, error)) return folder / kCorrectionsFileName;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
    if (is_one_of(entry->path().filename().string(), {kCorrectionsFileName})) return entry->path();
  }
  return folder / kCorrectionsFileName;
}

}  // namespace shardwise
