#include "support/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <list>
#include <memory>
#include <system_error>

#include "support/input_error.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

// The new contents, in a hidden file beside the target until `commit`.
class StagedFile {
 public:
  // A link is followed, so that the file behind it is the one replaced.
  explicit StagedFile(const fs::path& path)
      : target_(real_path(path)),
        staged_(target_.parent_path() / fmt::format(".{}.{}.part", target_.filename().string(), getpid())) {}
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile() { unlink(staged_.c_str()); }

  void write(std::string_view bytes, const fs::path& like) const {
    const fs::file_status old = fs::status(target_);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
      throw std::system_error(fs::is_directory(old) ? EISDIR : ENOTSUP, std::generic_category());
    }
    fs::create_directories(target_.parent_path());
    unlink(staged_.c_str());
    const File file(std::fopen(staged_.c_str(), "wbx"));
    if (!file) throw_errno();
    std::error_code absent;
    if (fs::exists(old)) {
      fs::permissions(staged_, old.permissions(), absent);
    } else if (fs::is_regular_file(like, absent)) {
      const fs::perms closed = ~fs::status(like).permissions() & (fs::perms::group_all | fs::perms::others_all);
      fs::permissions(staged_, closed, fs::perm_options::remove, absent);
    }
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) throw_errno();
    if (std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) throw_errno();
  }

  void commit() const { fs::rename(staged_, target_); }

 private:
  fs::path target_;
  fs::path staged_;
};

InputError too_large(std::size_t max_bytes) {
  return InputError{fmt::format("larger than the limit of {} MB", max_bytes >> 20)};
}

// Throws InputError with the cause.
std::string contents_of(const fs::path& path, std::size_t max_bytes) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw InputError("cannot be opened: " + std::generic_category().message(errno));

  std::error_code not_a_plain_file;
  const auto size = fs::file_size(path, not_a_plain_file);
  if (!not_a_plain_file && size > max_bytes) throw too_large(max_bytes);

  // A pipe has no size, so read until the end.
  std::string bytes;
  const std::size_t chunk = not_a_plain_file ? std::size_t{1} << 16 : size + 1;
  while (std::feof(file.get()) == 0) {
    const std::size_t filled = bytes.size();
    bytes.resize(filled + chunk);
    bytes.resize(filled + std::fread(&bytes[filled], 1, chunk, file.get()));
    if (std::ferror(file.get()) != 0) throw InputError("cannot be read: " + std::generic_category().message(errno));
    if (bytes.size() > max_bytes) throw too_large(max_bytes);
  }
  return bytes;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  try {
    return contents_of(path, max_bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

InputFile file_on_disk(const fs::path& path, std::string name) {
  // A pipe has no size, so its limit is the largest that any reader has.
  constexpr std::size_t kMaxBytes = std::size_t{32} << 20;
  std::error_code no_size;
  const std::uintmax_t size = fs::file_size(path, no_size);
  return {std::move(name), no_size ? 0 : size, [path] { return contents_of(path, kMaxBytes); },
          static_cast<std::int64_t>(no_size ? 0 : fs::last_write_time(path, no_size).time_since_epoch().count())};
}

std::string bytes_within(const InputFile& file, std::size_t max_bytes) {
  if (file.size > max_bytes) throw too_large(max_bytes);
  return file.bytes();
}

fs::path real_path(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code unreachable;
  fs::path real = fs::absolute(path, unreachable);
  for (int links = 0; links < kMostLinks && fs::is_symlink(real, unreachable) && !fs::exists(real, unreachable);
       ++links) {
    real = real.parent_path() / fs::read_symlink(real, unreachable);
  }
  const fs::path resolved = fs::weakly_canonical(real, unreachable);
  return unreachable ? real : resolved;
}

fs::path keep_copy(const fs::path& path) {
  const std::string bytes = read_file(path);
  for (int number = 1;; ++number) {
    fs::path copy = fs::path(path).replace_extension(fmt::format("kept-{}{}", number, path.extension().string()));
    std::error_code absent;
    if (!fs::exists(fs::symlink_status(copy, absent))) write_files({{copy, bytes, path}});
    if (fs::is_regular_file(copy, absent) && read_file(copy) == bytes) return copy;
  }
}

void write_files(const std::vector<FileToWrite>& files) {
  std::list<StagedFile> staged;
  const FileToWrite* current = files.data();
  try {
    for (const FileToWrite& file : files) {
      current = &file;
      staged.emplace_back(file.path).write(file.bytes, file.like);
    }
    current = files.data();
    for (const StagedFile& file : staged) {
      file.commit();
      ++current;
    }
  } catch (const std::system_error& error) {
    throw InputError(fmt::format("{}: cannot be written: {}. What was there before is unchanged",
                                 current->path.string(), error.code().message()));
  }
}

void write_file(const fs::path& path, std::string_view bytes) { write_files({{path, bytes}}); }

EditLock::EditLock(const fs::path& file)
    : folder_(open(real_path(file).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (folder_ >= 0) flock(folder_, LOCK_EX);
}

EditLock::~EditLock() {
  if (folder_ >= 0) close(folder_);
}

}  // namespace shardwise
