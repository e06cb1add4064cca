#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/input_file.h"

namespace shardwise {

inline constexpr std::size_t kMaxTextFileBytes = std::size_t{16} << 20;

// Throws InputError when the file cannot be read or is larger than the limit.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = kMaxTextFileBytes);

// The file under that name. Nothing is opened until its bytes are asked for.
InputFile file_on_disk(const std::filesystem::path& path, std::string name);

// Throws InputError with the cause, without the name.
std::string bytes_within(const InputFile& file, std::size_t max_bytes);

// Where a write to this path lands, through any links, even one whose target does not exist yet.
std::filesystem::path real_path(const std::filesystem::path& path);

// Copies a file, with its permissions, to the first free name such as "account.kept-1.json", unless an equal copy is
// there. Throws InputError.
std::filesystem::path keep_copy(const std::filesystem::path& path);

struct FileToWrite {
  std::filesystem::path path;
  std::string_view bytes;
  std::filesystem::path like;  // a new file is no more open than this one, if it is a file
};

// Each file is either its old self or its new self, whatever interrupts the write, and none is replaced until all are
// safely on disk. Makes missing folders. Throws InputError with the cause.
void write_files(const std::vector<FileToWrite>& files);
void write_file(const std::filesystem::path& path, std::string_view bytes);

// Held from reading a file to replacing it, so that two edits at once take turns. It is on the file's folder, since the
// file itself is replaced. A folder that cannot be opened is left for the read or the write to report.
class EditLock {
 public:
  explicit EditLock(const std::filesystem::path& file);
  EditLock(const EditLock&) = delete;
  EditLock& operator=(const EditLock&) = delete;
  ~EditLock();

 private:
  int folder_;
};

}  // namespace shardwise
