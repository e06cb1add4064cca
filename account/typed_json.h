#pragma once

#include <span>
#include <vector>

#include "account/settings.h"
#include "support/json_input.h"

namespace shardwise {

// Throws InputError when the file's "format" is newer than this release.
void check_format(const JsonInput& file);

// One value in a file, under the keys that lead to it joined with dots. A list is joined with commas.
struct Leaf {
  Setting setting;
  JsonInput place;
};
std::string text_of(const JsonInput& value);
// Nested and dotted keys give the same leaves. The leaf of a null, or of an empty object or list, has no value.
void collect_leaves(const JsonInput& node, const std::string& key, std::vector<Leaf>& leaves);

// The account's values in a file, apart from the top-level keys in `others`. Refuses an unknown key, and a value that
// is given twice.
std::vector<TypedValue> typed_values(const JsonInput& file, std::span<const std::string_view> others);

}  // namespace shardwise
