// `counter` and `defend`: one search, from either side.
#include <fmt/core.h>

#include "cli/rules_options.h"
#include "cli/search_options.h"
#include "report/search/search_output.h"
#include "report/search_page.h"
#include "search/lineups/search.h"

namespace shardwise {
namespace {

template <Side Own>
class LineupSearch final : public Command {
 public:
  void declare(Options& options) override {
    options.text("SOURCE", source_, "A folder of screenshots, or an account file", Options::Need::Required);
    search_.declare(options, Options::Need::Required);
    options.count("--top", shown_, 1, kMaxShown, fmt::format("How many lineups to show (default {})", kDefaultShown));
    options.text("-o,--out", out_, fmt::format("Also write {} to this folder", kPage));
  }

  int run(const Invocation& invocation) override {
    SearchRequest request = search_.request(source_, Own, invocation.context);
    request.shown = shown_.value_or(kDefaultShown);
    const SearchResult result = search_lineups(request, invocation.context.progress);
    fmt::print("{}",
               invocation.json ? to_json(result).set("rules", to_json(result.rules)).pretty() : search_text(result));
    if (!out_.empty()) save_as(std::filesystem::path(out_) / kPage, search_page(result));
    return 0;
  }

 private:
  static constexpr std::string_view kPage = Own == Side::Attacker ? "counter.html" : "defend.html";

  std::string source_;
  SearchOptions search_;
  std::optional<std::int64_t> shown_;
  std::string out_;
};

const Registered<LineupSearch<Side::Attacker>> kCounter(
    {"counter", CommandGroup::Advice, "Find the best lineup to attack an enemy, or the worst of several",
     "counter fixtures/accounts/rally-leader.json --against fixtures/battles/rally.json"});
const Registered<LineupSearch<Side::Defender>> kDefend(
    {"defend", CommandGroup::Advice, "Find the best lineup to hold off an enemy, or the worst of several",
     "defend fixtures/accounts/rally-leader.json --against fixtures/battles/rally.json"});

}  // namespace
}  // namespace shardwise
