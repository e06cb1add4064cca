#include "account/overwrite.h"

#include <fmt/core.h>

#include <algorithm>

#include "account/account_file.h"
#include "account/fields.h"
#include "account/typed_json.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

bool has_contents(const fs::path& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent) && fs::file_size(path, absent) > 0;
}

std::optional<JsonInput> json_object_at(const fs::path& path) {
  const std::string text = read_file(path);
  try {
    const JsonInput file = JsonInput::parse(text, printable(path.string()));
    return file.is_object() ? std::optional(file) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// Values that came from screenshots, corrections or another file are still there; those typed into this one are not.
bool loses_edits(const Account& earlier, const Account& replacement, const fs::path& path) {
  return std::ranges::any_of(earlier.provenance, [&](const auto& entry) {
    const Field& field = field_at(entry.first);
    return entry.second == Provenance{Origin::Typed, path.filename().string()} &&
           !(replacement.knows(field.key) && field.get(replacement) == field.get(earlier));
  });
}

}  // namespace

std::optional<fs::path> make_way_for(const Account& replacement, const fs::path& path) {
  if (!has_contents(path)) return std::nullopt;
  if (const auto file = json_object_at(path)) check_format(*file);
  const std::optional<Account> earlier = earlier_account(path);
  if (earlier && !loses_edits(*earlier, replacement, path)) return std::nullopt;
  return keep_copy(path);
}

std::optional<Account> earlier_account(const fs::path& path) {
  try {
    return has_contents(path) ? std::optional(load_account(path)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

fs::path keep_copy(const fs::path& path) {
  const std::string bytes = read_file(path);
  for (int number = 1;; ++number) {
    fs::path copy = fs::path(path).replace_extension(fmt::format("kept-{}{}", number, path.extension().string()));
    std::error_code absent;
    if (!fs::exists(copy, absent)) write_file(copy, bytes);
    if (has_contents(copy) && read_file(copy) == bytes) return copy;
  }
}

}  // namespace shardwise
