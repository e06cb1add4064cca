#include "game/sources.h"

#include <algorithm>

#include "support/embedded.h"
#include "support/json_input.h"

namespace shardwise {
namespace {

struct SourceList {
  std::string date;
  std::vector<Citation> sources;
};

const SourceList& source_list() {
  static const SourceList kList = [] {
    const JsonInput file = game_file("sources.json");
    SourceList list{file.at("date").text(), {}};
    for (const JsonInput& source : file.at("sources").members()) list.sources.push_back({source.key(), source.text()});
    return list;
  }();
  return kList;
}

}  // namespace

std::span<const Citation> sources() { return source_list().sources; }
const std::string& catalogue_date() { return source_list().date; }

JsonInput game_file(std::string_view name) {
  return JsonInput::parse(game_data()[name], "game/data/" + std::string(name));
}

Evidence read_evidence(const JsonInput& record, Author author) {
  if (author == Author::User) return {Grade::Speculative, {}};
  const JsonInput listed = record.at("sources");
  Evidence evidence{record.at("grade").choice<Grade>(), listed.texts()};
  if (evidence.sources.empty()) listed.fail("a figure needs a source");
  for (const std::string& key : evidence.sources) {
    if (!std::ranges::contains(sources(), key, &Citation::key)) listed.fail("\"" + key + "\" is not in sources.json");
  }
  return evidence;
}

}  // namespace shardwise
