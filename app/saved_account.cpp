#include "app/saved_account.h"

#include <algorithm>
#include <filesystem>

#include "account/account_file.h"
#include "account/fields.h"
#include "account/typed_json.h"
#include "report/account_words.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise::app {
namespace {

std::optional<JsonInput> object_in(std::string_view text, const std::string& place = "") {
  try {
    const JsonInput file = JsonInput::parse(text, place);
    return file.is_object() ? std::optional(file) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<Account> account_in(std::string_view text, const std::string& place) {
  try {
    return parse_account(text, place);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

std::string saved_account_text(const Account& account, std::string_view source_id) {
  Json file = account_file_json(account);
  if (!source_id.empty()) file.set(kSourceIdKey, source_id);
  return file.pretty();
}

std::string source_id_in(std::string_view text) {
  const auto file = object_in(text);
  const auto id = file ? file->find(kSourceIdKey) : std::nullopt;
  return id && id->is_string() ? id->text() : "";
}

bool is_saved_account(std::string_view text) {
  const auto file = object_in(text);
  return file && file->find("provenance");
}

bool looks_like_an_account(std::string_view text) {
  const auto file = object_in(text);
  // A file of taught heroes has "heroes" too, and a "version".
  return file && !file->find("version") &&
         std::ranges::any_of(names("heroes", "general_shards", "provenance"),
                             [&](std::string_view key) { return file->find(key).has_value(); });
}

std::optional<std::vector<Change>> changes_since(std::string_view earlier_text, const Account& account,
                                                 const Source& source) {
  if (source.id.empty() || source_id_in(earlier_text) != source.id) return std::nullopt;
  const auto earlier = account_in(earlier_text, "");
  if (!earlier || !could_be_one_player(*earlier, account)) return std::nullopt;
  return changes_between(*earlier, account.actual());
}

bool would_lose_edits(std::string_view earlier_text, std::string_view saved_text, const std::string& place) {
  if (const auto file = object_in(earlier_text, place)) check_format(*file);
  const auto earlier = account_in(earlier_text, place);
  if (!earlier || has_comments(earlier_text)) return true;
  const Account replacement = parse_account(saved_text, place);
  // Values that came from screenshots, corrections or another file are still there; those typed into this one are not.
  const Provenance typed_here{Origin::Typed, std::filesystem::path(place).filename().string()};
  return std::ranges::any_of(earlier->provenance, [&](const auto& entry) {
    const FieldId id = entry.first;
    return entry.second == typed_here &&
           !(replacement.knows(id) && value_of(replacement, id) == value_of(*earlier, id));
  });
}

}  // namespace shardwise::app
