#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/files/source.h"

namespace shardwise {

// A source's files, by what their names say they are for.
struct FolderContents {
  std::vector<InputFile> pictures;  // whatever may be one, by name: the extension says nothing
  std::vector<InputFile> taught;
  std::vector<InputFile> json_files;  // each may be an account
  std::optional<InputFile> corrections;
  std::vector<SkippedFile> skipped;  // our own output is not even listed here
};

FolderContents contents_of(const Source& source);

// These take the last part of a file's name.
bool is_hidden(std::string_view file);
bool is_our_page_or_copy(std::string_view file);
bool is_corrections_file(std::string_view file);
// For wording alone: what a file is, is told from its bytes.
bool is_named_like_a_picture(std::string_view file);

}  // namespace shardwise
