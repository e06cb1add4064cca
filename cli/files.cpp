#include "cli/files.h"

#include <fmt/core.h>

#include <cstdlib>
#include <list>
#include <map>
#include <mutex>
#include <set>

#include "app/saved_account.h"
#include "cli/folder_listing.h"
#include "game/catalogue.h"
#include "ingest/files/folder_contents.h"
#include "ocr/art/taught.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

enum class Opened { ByItself, WithItsFolder };

// The files that this run has been given.
struct Inputs {
  std::mutex mutex;
  std::map<fs::path, Opened> paths;
};

Inputs& inputs() {
  static Inputs given;
  return given;
}

void note_input(const fs::path& path, Opened how) {
  const fs::path real = real_path(path);
  const std::scoped_lock lock(inputs().mutex);
  Opened& noted = inputs().paths.emplace(real, how).first->second;
  noted = std::min(noted, how);
}

// A page ends in a comment with its own checksum, by which the next run knows that nobody has put work into it.
bool can_be_sealed(const fs::path& path, std::string_view bytes) {
  return path.extension() == ".md" || bytes.starts_with('<');
}

std::string sealed(std::string_view text) { return fmt::format("{}<!-- shardwise {:016x} -->\n", text, hash_of(text)); }

bool has_whole_seal(std::string_view text) {
  const std::size_t seal = sealed("").size();
  return text.size() >= seal && sealed(text.substr(0, text.size() - seal)) == text;
}

bool holds_work(const fs::path& path, std::string_view replacement) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return false;
  if (fs::file_size(path, absent) > kMaxTextFileBytes) return true;
  const std::string earlier = read_file(path);
  if (earlier.empty() || earlier == replacement || has_whole_seal(earlier)) return false;
  return !app::is_saved_account(replacement) || app::would_lose_edits(earlier, replacement, printable(path.string()));
}

void copy_aside(const fs::path& path, std::string_view why) {
  fmt::print(stderr, "{} {}, so it is kept as {}\n", printable(path.string()), why,
             printable(keep_copy(path).filename().string()));
}

}  // namespace

std::string title_of(const fs::path& path) {
  std::error_code absent;
  fs::path whole = fs::absolute(path, absent).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  return fs::is_directory(whole, absent) ? whole.filename() : whole.stem();
}

Source open_source(const fs::path& path) {
  if (path.empty()) throw InputError("an empty name was given for a file or folder");
  std::error_code absent;
  Source source{.name = path.string(), .is_folder = fs::is_directory(path, absent)};
  source.title = title_of(path);
  source.id = fmt::format("{:016x}", hash_of(real_path(path).string())).substr(0, 10);
  if (source.is_folder) {
    list_folder(path, source);
    for (const InputFile& file : source.files) note_input(path / file.name, Opened::WithItsFolder);
  } else {
    source.files.push_back(file_on_disk(path, path.filename().string()));
    note_input(path, Opened::ByItself);
  }
  return source;
}

bool is_input(const fs::path& path) {
  const fs::path real = real_path(path);
  const std::scoped_lock lock(inputs().mutex);
  const auto found = inputs().paths.find(real);
  if (found == inputs().paths.end()) return false;
  // An account that we saved among the screenshots is ours to bring up to date.
  return found->second == Opened::ByItself || !app::is_saved_account(text_if_present(path));
}

std::string text_if_present(const fs::path& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent) && fs::file_size(path, absent) <= kMaxTextFileBytes ? read_file(path) : "";
}

fs::path user_data_folder() {
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && fs::path(data).is_absolute()) return fs::path(data) / "shardwise";
  const char* home = std::getenv("HOME");
  return home != nullptr && *home != '\0' ? fs::path(home) / ".local/share/shardwise" : fs::path();
}

void load_users_heroes() {
  const fs::path folder = user_data_folder();
  const fs::path file = folder / "heroes.json";
  std::error_code absent;
  if (folder.empty() || !fs::exists(file, absent)) return;
  try {
    use_catalogue_with(read_file(file), printable(file.string()));
  } catch (const InputError& fault) {
    fmt::print(stderr, "Warning: {}. Its heroes are left out.\n", fault.what());
  }
}

std::vector<InputFile> taught_files(const std::vector<fs::path>& folders) {
  std::set<fs::path> places(folders.begin(), folders.end());
  if (const fs::path user = user_data_folder(); !user.empty()) places.insert(user);
  std::vector<InputFile> files;
  for (const fs::path& folder : places) {
    const fs::path file = folder / ocr::kTaughtFileName;
    std::error_code absent;
    if (fs::is_regular_file(file, absent)) files.push_back(file_on_disk(file, file.string()));
  }
  return files;
}

void save(const fs::path& folder, const std::vector<app::OutputFile>& files, const fs::path& like) {
  if (files.empty()) return;
  // An edit that lands while we work is seen here, since `set` takes the same lock.
  const EditLock lock(folder / files.back().name);
  std::list<std::string> sealed_texts;
  std::vector<FileToWrite> to_write;
  for (const app::OutputFile& file : files) {
    const fs::path path = folder / file.name;
    if (is_input(path)) {
      throw InputError(printable(path.string()) + ": this is one of the files that you gave; choose another name");
    }
    if (can_be_sealed(path, file.bytes)) {
      to_write.push_back({path, sealed_texts.emplace_back(sealed(file.bytes))});
    } else {
      to_write.push_back({path, file.bytes, like});
    }
  }
  for (const FileToWrite& file : to_write) {
    if (holds_work(file.path, file.bytes)) copy_aside(file.path, "may hold work of yours");
  }
  write_files(to_write);
}

void save_as(const fs::path& path, std::string bytes) {
  save({}, {{path.string(), std::move(bytes)}});
  fmt::print(stderr, "Wrote {}\n", printable(path.string()));
}

app::Answer edit_source(const fs::path& path, const std::function<app::Answer(const Source&)>& edit) {
  std::error_code absent;
  const bool is_folder = fs::is_directory(path, absent);
  const fs::path beside = path.has_parent_path() ? path.parent_path() : ".";
  const fs::path folder = is_folder ? path : beside;
  const EditLock lock(is_folder ? path / kCorrectionsFileName : path);
  app::Answer answer = edit(open_source(is_corrections_file(path.filename().string()) ? folder : path));
  for (const app::OutputFile& file : answer.files) {
    if (has_comments(text_if_present(folder / file.name))) copy_aside(folder / file.name, "had comments");
    write_file(folder / file.name, file.bytes);
  }
  return answer;
}

}  // namespace shardwise
