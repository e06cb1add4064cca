#include "cli/folder_listing.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <vector>

#include "ingest/files/folder_contents.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

bool is_inside(const fs::path& inner, const fs::path& outer) {
  return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

class Lister {
 public:
  explicit Lister(Source& source) : source_(source) {}

  void list(const fs::path& folder) {
    std::error_code error;
    root_ = fs::canonical(folder, error);
    if (!error) error = list_entries({});
    if (error) throw InputError(fmt::format("{}: cannot be listed: {}", printable(source_.name), error.message()));
    for (; !waiting_.empty(); waiting_.pop_front()) enter(waiting_.front());
    std::ranges::sort(source_.files, {}, &InputFile::name);
  }

 private:
  void skip(const fs::path& name, SkipReason reason, const std::error_code& error = {}) {
    source_.skipped.push_back({name.generic_string(), reason, error ? error.message() : ""});
  }

  void enter(const fs::path& name) {
    std::error_code error;
    const fs::path real = fs::canonical(root_ / name, error);
    if (error) return skip(name, SkipReason::CannotOpen, error);
    const bool leads_back = is_inside(root_, real) || (is_inside(real, root_) && real != root_ / name);
    if (leads_back || !entered_.insert(real).second) return skip(name, SkipReason::LinkBack);
    error = list_entries(name);
    if (error) skip(name, SkipReason::CannotOpen, error);
  }

  std::error_code list_entries(const fs::path& subfolder) {
    std::vector<fs::path> names;
    std::error_code error;
    for (fs::directory_iterator entry(root_ / subfolder, error); entry != end(entry); entry.increment(error)) {
      if (++entries_ > kMaxFolderEntries) {
        throw InputError(
            fmt::format("{}: holds more than the limit of {} files. Give the folder of your screenshots alone",
                        printable(source_.name), grouped(kMaxFolderEntries)));
      }
      names.push_back(subfolder / entry->path().filename());
    }
    std::ranges::sort(names);
    for (const fs::path& name : names) add(name);
    return error;
  }

  void add(const fs::path& name) {
    const std::string file = name.filename().string();
    if (is_our_page_or_copy(file)) return;
    std::error_code error;
    const fs::file_status status = fs::status(root_ / name, error);
    if (fs::is_regular_file(status)) return source_.files.push_back(file_on_disk(root_ / name, name.generic_string()));
    if (is_hidden(file)) return skip(name, SkipReason::Hidden);
    if (fs::is_directory(status)) return waiting_.push_back(name);
    skip(name, error ? SkipReason::CannotOpen : SkipReason::NotAFile, error);
  }

  Source& source_;
  fs::path root_;
  std::deque<fs::path> waiting_;
  std::set<fs::path> entered_;
  std::size_t entries_ = 0;
};

}  // namespace

void list_folder(const fs::path& folder, Source& source) { Lister(source).list(folder); }

}  // namespace shardwise
