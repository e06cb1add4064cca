#include "ingest/files/folder_contents.h"

#include <algorithm>
#include <filesystem>

#include "ocr/art/taught.h"
#include "support/text.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> choices) {
  return std::ranges::contains(choices, folded(name), folded);
}

std::optional<SkipReason> reason_to_skip(const fs::path& name) {
  const std::string extension = name.extension().string();
  if (is_one_of(extension, {".icloud"})) return SkipReason::InCloud;
  if (std::ranges::any_of(name, [](const fs::path& part) { return is_hidden(part.string()); })) {
    return SkipReason::Hidden;
  }
  if (is_one_of(extension, {".part", ".partial", ".crdownload", ".download"})) return SkipReason::StillCopying;
  if (folded(name.filename().string()).starts_with("correction") && is_one_of(extension, {".json", ".txt"})) {
    return SkipReason::MisplacedCorrections;
  }
  return std::nullopt;
}

void sort_out(const InputFile& file, FolderContents& contents) {
  const fs::path name = file.name;
  if (is_our_page_or_copy(name.filename().string())) return;
  // Of two spellings the usual one wins. It sorts last.
  if (is_corrections_file(file.name)) {
    if (contents.corrections)
      contents.skipped.push_back({contents.corrections->name, SkipReason::MisplacedCorrections});
    contents.corrections = file;
  } else if (const auto reason = reason_to_skip(name)) {
    contents.skipped.push_back({file.name, *reason});
  } else if (name.filename() == ocr::kTaughtFileName) {
    contents.taught.push_back(file);
  } else if (is_one_of(name.extension().string(), {".json"}) || folded(file.name).ends_with(".json.txt")) {
    contents.json_files.push_back(file);
  } else {
    contents.pictures.push_back(file);
  }
}

}  // namespace

FolderContents contents_of(const Source& source) {
  if (!source.is_folder) return {.pictures = source.files};
  std::vector<InputFile> files = source.files;
  std::ranges::stable_sort(files, {}, &InputFile::name);
  FolderContents contents{.skipped = source.skipped};
  for (const InputFile& file : files) sort_out(file, contents);
  return contents;
}

bool is_hidden(std::string_view file) {
  return file.starts_with('.') || is_one_of(file, {"__MACOSX", "Thumbs.db", "desktop.ini"});
}

bool is_our_page_or_copy(std::string_view file) {
  const bool staged = file.starts_with('.') && file.ends_with(".part");
  const bool kept_copy = fs::path(file).stem().extension().string().starts_with(".kept-");
  return staged || kept_copy || file.ends_with(".debug.png") ||
         is_one_of(file, {"roadmap.html", "roadmap.md", "counter.html", "defend.html"});
}

bool is_corrections_file(std::string_view file) {
  return !file.contains('/') && is_one_of(file, {kCorrectionsFileName});
}

bool is_named_like_a_picture(std::string_view file) {
  return is_one_of(fs::path(file).extension().string(),
                   {".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".avif", ".gif", ".bmp"});
}

}  // namespace shardwise
