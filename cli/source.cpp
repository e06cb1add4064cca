#include "cli/source.h"

#include <fmt/core.h>

#include "account/account_file.h"
#include "account/assumptions.h"
#include "account/fields.h"
#include "account/overwrite.h"
#include "account/settings.h"
#include "ingest/merge.h"
#include "support/text.h"

namespace shardwise {

void WhatIfs::declare(Options& options) {
  options.count("--shards", shards, 0, Shards::kMax, "General mythic shards in hand");
  const auto take = [this](const std::string& typed) {
    parse_setting(typed);
    settings.push_back(typed);
  };
  options.custom("--set", "KEY=VALUE", "Change a value for this run only, as in petra.stars=4", take,
                 Options::Need::Optional, Options::Repeat::Many);
}

void WhatIfs::apply_to(Import& source) const {
  if (!shards && settings.empty()) return;
  apply_settings(source.account, settings, "--set");
  if (shards) {
    apply_settings(source.account, std::array{fmt::format("{}={}", general_shards_key(Rarity::Mythic), *shards)},
                   "--shards");
  }
  source.values = audit_of(source.account, source.values);
}

Import load_source(const std::filesystem::path& source, const WhatIfs& what_ifs) {
  std::error_code absent;
  const bool is_folder = is_directory(source, absent);
  if (!is_folder && is_named_like_a_picture(source)) {
    throw InputError(printable(source.string()) + ": give the folder that holds your screenshots, not one of them");
  }
  Import loaded = is_folder ? load_folder(source) : Import{.account = load_account(source)};
  if (!is_folder) loaded.values = audit_of(loaded.account);
  what_ifs.apply_to(loaded);
  return loaded;
}

Import load_folder(const std::filesystem::path& folder) {
  Import imported = import_folder(folder);
  check_import(imported, folder);
  return imported;
}

void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "Warning: {}\n", printable(warning));
}

void check_import(const Import& imported, const std::filesystem::path& folder) {
  print_warnings(imported.faults);
  print_warnings(imported.warnings);
  if (is_usable(imported)) return;
  std::string message = fmt::format("{}: no screenshot here tells of an account. Add {}, and {}.",
                                    printable(folder.string()), screenshot::kRoster, screenshot::kReportStats);
  for (const FileVerdict& file : imported.files) message += "\n  " + printable(file.file + ": " + file.note);
  throw InputError(message);
}

void protect_account_file(const Account& replacement, const std::filesystem::path& path) {
  if (const auto copy = make_way_for(replacement, path)) {
    fmt::print(stderr, "{} held something typed by hand, so it is kept as {}\n", printable(path.string()),
               printable(copy->filename().string()));
  }
}

}  // namespace shardwise
