#include "app/set_values.h"
#include "cli/command.h"
#include "cli/files.h"

namespace shardwise {
namespace {

class BoughtCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots, or an account file", Options::Need::Required);
    options.texts("VALUES", purchases_,
                  R"(Where each now stands: petra.stars=4+2 zoe.widget=3 "gear.archer.helm=red +39 mastery 12")",
                  Options::Need::Required);
  }

  int run(const Invocation& invocation) override {
    invocation.print(edit_source(
        source_, [&](const Source& source) { return app::record_purchases(source, purchases_, invocation.context); }));
    return 0;
  }

 private:
  std::string source_;
  std::vector<std::string> purchases_;
};

const Registered<BoughtCommand> kBought({"bought", CommandGroup::Screenshots,
                                         "Record a purchase, take its cost off your shards, and see the gain",
                                         "bought screenshots petra.stars=4"});

}  // namespace
}  // namespace shardwise
