#include <filesystem>

#include "app/why.h"
#include "cli/files.h"
#include "cli/planning_options.h"

namespace shardwise {
namespace {

class Why final : public Command {
 public:
  void declare(Options& options) override {
    options.text("HERO", hero_, "The hero, in any usual spelling", Options::Need::Required);
    options.text("SOURCE", source_, "A folder of screenshots or an account file", Options::Need::Required);
    planning_.declare(options);
  }

  int run(const Invocation& invocation) override {
    // Every other command takes SOURCE first, so that order is understood too.
    if (find_hero(hero_) == nullptr && (find_hero(source_) != nullptr || exists(hero_))) std::swap(hero_, source_);
    const HeroId hero = hero_named(hero_).id;
    invocation.print(app::why({open_source(source_), hero, planning_.overrides, planning_.plan}, invocation.context));
    return 0;
  }

 private:
  static bool exists(const std::string& path) {
    std::error_code unreadable;
    return std::filesystem::exists(path, unreadable);
  }

  std::string hero_;
  std::string source_;
  PlanningOptions planning_;
};

const Registered<Why> kWhy({"why", CommandGroup::Advice, "Explain the verdict on one hero",
                            "why petra account.json --shards 600"});

}  // namespace
}  // namespace shardwise
