#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "ingest/import.h"

namespace shardwise {

// The options that change an account for one run, without recording anything.
struct WhatIfs {
  std::optional<std::int64_t> shards;
  std::vector<std::string> settings;

  // --shards and --set.
  void declare(Options& options);
  void apply_to(Import& source) const;
};

// SOURCE is a folder of screenshots or an account file. From a file come only the account and its audit. Warnings go
// to standard error. Throws InputError when nothing is usable.
Import load_source(const std::filesystem::path& source, const WhatIfs& what_ifs = {});

// The same for what must be a folder.
Import load_folder(const std::filesystem::path& folder);
void print_warnings(const std::vector<std::string>& warnings);
// Prints the warnings. Throws InputError, with each file's verdict, when nothing is usable.
void check_import(const Import& imported, const std::filesystem::path& folder);

// Call this before writing an account over a file: see `make_way_for`. Says on standard error where a copy was kept.
void protect_account_file(const Account& replacement, const std::filesystem::path& path);

}  // namespace shardwise
