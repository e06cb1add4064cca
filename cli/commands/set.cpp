#include "app/set_values.h"
#include "cli/command.h"
#include "cli/files.h"

namespace shardwise {
namespace {

constexpr const char* kKeys = R"(Values to record. With none, the recorded ones are listed.
A hero: zoe.stars=4+2 zoe.widget=3 zoe.shards=40 zoe.skills=5,5,4 zoe.locked=yes
  zoe.widgets_in_hand=25 hilde.recruit_in_days=30 (or now, or never)
Shards: shards=600 shards.epic=300 income=200 (a month)
Server: server_day=130 generation=3 play_style=joiner name=Ann
Troops: tier=10 truegold=3 march=120000 troops.archer.tier=9
  marches=5 rally_capacity=900000 troops.archer.owned=250000
Bear Hunt: bear.trap_level=5 bear.points=250000000
Materials: gear_xp forgehammers mithril mythic_gear satin thread vision charm_guides charm_designs
Bonuses: bonus.infantry.attack=250 "gear.archer.helm=red +35 mastery 11"
  "governor_gear.archer.1=gold T1 2 stars" charms=5 charms.archer.1.3=6
Which screenshots are yours, when a folder holds more than one account: mine=NAME,NAME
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
