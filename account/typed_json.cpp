#include "account/typed_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "account/account_file.h"
#include "account/fields.h"
#include "account/notation.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

// Whether the key is the start of longer ones, as "troops" is.
bool is_section(const std::string& key) {
  const std::string start = folded_key(key) + ".";
  return start == "heroes." ||
         std::ranges::any_of(player_fields(), [&](FieldId id) { return folded(key_of(id)).starts_with(start); });
}

std::vector<Assignment> resolve_leaf(const Leaf& leaf) {
  const std::vector<std::string> parts = split_at(leaf.setting.key, ".");
  if (parts.size() == 2 && folded(parts[0]) == "heroes") {
    const Hero& hero = hero_named(parts[1]);
    if (leaf.place.is_object()) return {{field::locked(hero.id), false}};
    if (leaf.place.is_null()) return {};
    throw InputError(fmt::format(R"(expected {}'s values in {{ }}, as in {{"stars": 4}})", hero.name));
  }
  const bool has_value = !leaf.setting.value.empty();
  if (has_value && (folded(leaf.setting.key) == "heroes" || leaf.place.is_array()) && is_section(leaf.setting.key)) {
    throw InputError("expected keys and values in { }");
  }
  if (has_value && leaf.place.is_array() && folded(parts.back()) != name_of(FieldKind::Skills)) {
    throw InputError("expected a single value");
  }
  if (has_value) return resolve_setting(leaf.setting);
  // A value that is left blank is absent, but its key must still be spelt right.
  if (!is_section(leaf.setting.key)) fields_named(leaf.setting.key);
  return {};
}

}  // namespace

void check_format(const JsonInput& file) {
  const auto format = file.find("format");
  if (format && format->count(1, INT32_MAX) > kAccountFormat) {
    format->fail(
        fmt::format("format {} is newer than this release, which reads format {}. Update Shardwise; the file "
                    "was left as it is",
                    format->text(), kAccountFormat));
  }
}

std::string text_of(const JsonInput& value) {
  if (value.is_array()) return fmt::format("{}", fmt::join(value.texts(), ","));
  return value.is_object() || value.is_null() ? "" : value.text();
}

void collect_leaves(const JsonInput& node, const std::string& key, std::vector<Leaf>& leaves) {
  if (node.is_object() && !node.members().empty()) {
    for (const JsonInput& member : node.members()) collect_leaves(member, key + "." + member.key(), leaves);
  } else {
    leaves.push_back({{key, text_of(node)}, node});
  }
}

std::vector<TypedValue> typed_values(const JsonInput& file, std::span<const std::string_view> others) {
  std::vector<Leaf> leaves;
  for (const JsonInput& member : file.members()) {
    const std::string first_word = folded(split_at(member.key(), ".").front());
    if (!std::ranges::contains(others, first_word, folded)) collect_leaves(member, member.key(), leaves);
  }
  // One class's own tier wins over that of all troops, wherever it stands in the file: the broadest keys go first.
  std::map<std::size_t, std::vector<TypedValue>, std::greater<>> by_breadth;
  for (const Leaf& leaf : leaves) {
    at_place(leaf.place.place(), [&] {
      const std::vector<Assignment> assignments = resolve_leaf(leaf);
      std::vector<TypedValue>& given = by_breadth[assignments.size()];
      for (const Assignment& assignment : assignments) {
        const auto is_same = [&](const TypedValue& other) { return other.assignment.field == assignment.field; };
        if (std::ranges::any_of(given, is_same))
          throw InputError(key_of(assignment.field) + " is given twice; keep one");
        given.push_back({assignment, leaf.place.place()});
      }
    });
  }
  std::vector<TypedValue> values;
  for (const auto& [breadth, given] : by_breadth) values.append_range(given);
  return values;
}

}  // namespace shardwise
