#include "engine/records/records.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/input_error.h"
#include "support/json_lists.h"
#include "support/text.h"

namespace shardwise {
namespace {

double read_troops(const JsonInput& count) { return static_cast<double>(count.as<Troops>().value); }

ByClass<double> read_by_class(const JsonInput& counts) {
  ByClass<double> troops;
  for (const JsonInput& line : counts.members()) troops[line.key_choice<TroopClass>()] = read_troops(line);
  return troops;
}

double troops_of(const Fighter& fighter) {
  Troops total;
  for (const Squad& squad : fighter.squads) total += squad.count;
  return static_cast<double>(total.value);
}

RecordedOutcome read_report(const JsonInput& observed, const Battle& battle) {
  observed.allow_only({"attacker_survivors", "defender_survivors", "attacker_by_class", "defender_by_class",
                       "attacker_triggers", "defender_triggers", "attacker_skill_kills", "defender_skill_kills",
                       "attacker_injured", "defender_injured", "seed", "case", "rounds", "note"});
  RecordedOutcome report;
  if (const auto seed = observed.find("seed")) report.seed = seed->count(0, kMaxSeed);
  for (const Side side : kEvery<Side>) {
    const auto key = [side](std::string_view what) { return fmt::format("{}_{}", name_of(side), what); };
    const JsonInput survivors = observed.at(key("survivors"));
    report.survivors[side] = read_troops(survivors);
    if (report.survivors[side] > troops_of(battle[side])) survivors.fail("that is more troops than the side brought");
    if (const auto lines = observed.find(key("by_class"))) report.by_class[side] = read_by_class(*lines);
    if (const auto triggers = observed.find(key("triggers"))) {
      for (const JsonInput& skill : triggers->members()) report.triggers[side][skill.key()] = skill.number(0);
    }
  }
  return report;
}

Record read_record(const JsonInput& line) {
  Record record{.battle = read_battle(line)};
  const auto id = line.find("id");
  record.id = printable(id ? id->text() : line.place());
  if (const auto deterministic = line.find("deterministic")) record.deterministic = deterministic->boolean();
  if (const auto group = line.find("group")) record.against_monster = folded(group->text()) == "monster";
  const JsonInput observed = line.at("observed");
  record.reports = read_list(observed, [&](const JsonInput& report) { return read_report(report, record.battle); });
  if (record.reports.empty()) observed.fail("give at least one report");
  return record;
}

struct Passage {
  std::string_view text;
  std::string name;
};

std::vector<Passage> passages_of(std::string_view text, const std::string& file_name) {
  std::vector<Passage> lines;
  for (std::size_t start = 0, number = 1; start < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string_view line = text.substr(start, end - start);
    if (line.find_first_not_of(" \t\r") != std::string_view::npos) {
      lines.push_back({line, fmt::format("{} line {}", file_name, number)});
    }
    if (lines.size() > kMaxRecords) {
      throw InputError(fmt::format("{}: at most {} battles may be listed", file_name, grouped(kMaxRecords)));
    }
    start = end + 1;
  }
  const auto opens_record = [](const Passage& line) { return line.text.starts_with('{'); };
  const bool one_record = lines.size() > 1 && !lines.front().text.contains('}') &&
                          std::none_of(lines.begin() + 1, lines.end(), opens_record);
  return one_record ? std::vector<Passage>{{text, file_name}} : lines;
}

}  // namespace

RecordFile read_records(std::string_view text, const std::string& file_name) {
  RecordFile file;
  for (const Passage& passage : passages_of(text, file_name)) {
    try {
      file.records.push_back(read_record(JsonInput::parse(passage.text, passage.name)));
    } catch (const InputError& error) {
      file.refusals.emplace_back(error.what());
    }
  }
  return file;
}

}  // namespace shardwise
