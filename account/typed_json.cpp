#include "account/typed_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "account/account_file.h"
#include "account/fields.h"
#include "account/notation.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

// Whether the key is the start of longer ones, as "troops" is.
bool is_section(const std::string& key) {
  const std::string start = folded(key) + ".";
  return std::ranges::any_of(account_fields(),
                             [&](const Field& field) { return folded(field.key).starts_with(start); });
}

std::vector<Setting> resolve_leaf(const Leaf& leaf) {
  const std::vector<std::string> parts = split_at(leaf.setting.key, ".");
  const bool names_a_hero = parts.size() == 2 && folded(parts[0]) == "heroes";
  if (names_a_hero && leaf.place.is_object()) return resolve_setting({leaf.setting.key + ".locked", "false"});
  if (names_a_hero) {
    const Hero& hero = hero_named(parts[1]);
    if (leaf.place.is_null()) return {};
    throw InputError(fmt::format(R"(expected {}'s values in {{ }}, as in {{"stars": 4}})", hero.name));
  }
  const bool has_value = !leaf.setting.value.empty();
  if (has_value && (folded(leaf.setting.key) == "heroes" || leaf.place.is_array()) && is_section(leaf.setting.key)) {
    throw InputError("expected keys and values in { }");
  }
  if (has_value && leaf.place.is_array() && folded(parts.back()) != name_of(HeroPart::Skills)) {
    throw InputError("expected a single value");
  }
  if (has_value) return resolve_setting(leaf.setting);
  // A value that is left blank is absent, but its key must still be spelt right.
  if (!is_section(leaf.setting.key)) resolve_setting({leaf.setting.key, "0"});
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
    if (std::ranges::find(others, first_word) == others.end()) collect_leaves(member, member.key(), leaves);
  }
  std::vector<TypedValue> for_every_class;
  std::vector<TypedValue> values;
  std::set<std::pair<bool, std::string>> given;
  for (const Leaf& leaf : leaves) {
    try {
      const std::vector<Setting> settings = resolve_leaf(leaf);
      const bool broad = settings.size() > 1;
      for (const Setting& setting : settings) {
        if (!given.emplace(broad, setting.key).second) {
          throw InputError(fmt::format("{} is given twice; keep one", setting.key));
        }
        (broad ? for_every_class : values).push_back({setting, leaf.place.place()});
      }
    } catch (const InputError& error) {
      leaf.place.fail(error.what());
    }
  }
  // One class's own tier wins over that of all troops, wherever it stands in the file.
  values.insert(values.begin(), for_every_class.begin(), for_every_class.end());
  return values;
}

}  // namespace shardwise
