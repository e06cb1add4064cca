// `counter` and `defend`: one search, from either side.
#include <fmt/core.h>

#include <filesystem>

#include "app/battles.h"
#include "cli/battle_options.h"
#include "cli/files.h"

namespace shardwise {
namespace {

template <Side Own>
class LineupSearch final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots, or an account file", Options::Need::Required);
    search_.declare(options, false);
    options.count("--top", shown_, 1, kMaxShown, fmt::format("How many lineups to show (default {})", kDefaultShown));
    options.text("-o,--out", out_,
                 fmt::format("Also write {}.html to this folder", Own == Side::Attacker ? "counter" : "defend"));
    options.text("--save", battle_, "Write the best lineup's fight to this battle file");
  }

  int run(const Invocation& invocation) override {
    const app::LineupRequest request{search_.input(source_, Own == Side::Defender), search_.rules(), search_.plan(),
                                     static_cast<std::size_t>(shown_.value_or(kDefaultShown)), !out_.empty()};
    const auto answer = print_or_ask(invocation, [&] { return app::best_lineups(request, invocation.context); });
    if (!answer) return 1;
    save_if_asked(battle_, answer->files, 0);
    if (request.with_page) save_as(std::filesystem::path(out_) / answer->files.back().name, answer->files.back().bytes);
    return 0;
  }

 private:
  std::string source_;
  SearchOptions search_;
  std::optional<std::int64_t> shown_;
  std::string out_;
  std::string battle_;
};

const Registered<LineupSearch<Side::Attacker>> kCounter(
    {"counter", CommandGroup::Advice, "Find the best lineup to attack an enemy, or the worst of several",
     "counter fixtures/accounts/rally-leader.json --against fixtures/battles/rally.json"});
const Registered<LineupSearch<Side::Defender>> kDefend(
    {"defend", CommandGroup::Advice, "Find the best lineup to hold off an enemy, or the worst of several",
     "defend fixtures/accounts/rally-leader.json --against fixtures/battles/rally.json"});

}  // namespace
}  // namespace shardwise
