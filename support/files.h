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

struct FileToWrite {
  std::filesystem::path path;
  std::string_view bytes;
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
