#include <fmt/core.h>

#include <algorithm>

#include "account/account_file.h"
#include "account/fields.h"
#include "account/settings.h"
#include "cli/command.h"
#include "ingest/files/set_values.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr const char* kKeys = R"(Values to record. With none, the recorded ones are listed.
A hero: zoe.stars=4+2 zoe.widget=3 zoe.shards=40 zoe.skills=5,5,4 zoe.locked=yes
Shards: shards=600 shards.epic=300 income=200 (a month)
Server: server_day=130 generation=3 play_style=joiner
Troops: tier=10 truegold=3 march=120000 troops.archer.tier=9
Bonuses: bonus.infantry.attack=250 "gear.archer.helm=red +35 mastery 11"
The report: report.leaders=zoe,jabel,saul report.role=rally report.buffs=none
  report.buffs.city_attack=20 report.infantry.attack=559.8 report.file=NAME report.with=NAME,NAME)";

class Set final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots, or an account file", Options::Need::Required);
    options.texts("VALUES", settings_, kKeys);
    options.texts("--unset", unset_, "Remove a recorded value, or all of a hero's or of `report`");
  }

  int run(const Invocation& invocation) override {
    const RecordedValues recorded = set_values(source_, settings_, unset_);
    const std::string file = printable(recorded.file.string());
    if (recorded.kept_copy) {
      fmt::print(stderr, "{} had comments, so it is kept as {}\n", file, printable(recorded.kept_copy->string()));
    }
    if (recorded.is_imported_account && !settings_.empty()) {
      fmt::print(stderr, "{} was made by an import. Set values on its folder to have them in every later one.\n", file);
    }
    if (invocation.json) {
      fmt::print("{}",
                 Json::object({{"file", recorded.file.string()}, {"values", settings_json(recorded.typed)}}).pretty());
      return 0;
    }
    fmt::print("{} holds{}\n", file,
               recorded.typed.empty() ? " no typed value; `shardwise set --help` lists the keys" : ":");
    for (const Setting& setting : recorded.typed) {
      const Field* field = find_field(setting.key);
      fmt::print("  {}: {}\n", field == nullptr ? setting.key : field->label,
                 printable(field == nullptr ? setting.value : field->show(setting.value)));
    }
    return 0;
  }

 private:
  std::string source_;
  std::vector<std::string> settings_;
  std::vector<std::string> unset_;
};

const Registered<Set> kSet({"set", CommandGroup::Screenshots,
                            "Record a correction, or a value that no screenshot shows",
                            "set screenshots zoe.widget=3 petra.stars=4+2 shards=600 server_day=130"});

}  // namespace
}  // namespace shardwise
