#include "app/set_values.h"
#include "cli/command.h"
#include "cli/files.h"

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
    options.texts("VALUES", request_.settings, kKeys);
    options.texts("--unset", request_.unset, "Remove a recorded value, or all of a hero's or of `report`");
  }

  int run(const Invocation& invocation) override {
    invocation.print(edit_source(
        source_, [&](const Source& source) { return app::set_values(source, request_, invocation.context); }));
    return 0;
  }

 private:
  std::string source_;
  app::SetRequest request_;
};

const Registered<Set> kSet({"set", CommandGroup::Screenshots,
                            "Record a correction, or a value that no screenshot shows",
                            "set screenshots zoe.widget=3 petra.stars=4+2 shards=600 server_day=130"});

}  // namespace
}  // namespace shardwise
