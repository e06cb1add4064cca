#include <fmt/core.h>

#include "cli/command.h"
#include "ocr/art/taught.h"
#include "support/input_error.h"
#include "support/json_output.h"
#include "support/text.h"

namespace shardwise {
namespace {

class Teach final : public Command {
 public:
  void declare(Options& options) override {
    constexpr int kLastCard = 999;
    options.text("HERO", hero_, "The hero's name", Options::Need::Required);
    options.text("IMAGE", picture_, "A screenshot that shows the hero's card, or a square portrait");
    options.count("--card", card_, 0, kLastCard,
                  "Which card, counting from 0 row by row, if several could be the hero");
    options.text("--into", folder_, "Keep it in this folder of screenshots, not in your data folder");
    options.flag("--forget", forget_, "Remove what was taught about the hero");
  }

  int run(const Invocation& invocation) override {
    if (forget_ == !picture_.empty() || (forget_ && card_)) throw UsageError("give either IMAGE or --forget");
    const Hero& hero = hero_named(hero_);
    const std::filesystem::path folder = folder_.empty() ? ocr::user_data_folder() : std::filesystem::path(folder_);
    if (folder.empty()) throw InputError("there is no home folder to keep it in: give --into FOLDER");
    const std::string file = (folder / ocr::kTaughtFileName).string();

    Json result = Json::object({{"hero", hero.key}, {"file", file}});
    std::string text;
    if (forget_) {
      const std::size_t views = ocr::forget(hero.id, folder);
      result.set("forgotten", views);
      text = fmt::format("{} {} in {}.", views > 0 ? "Forgot" : "Nothing was taught about", hero.name, printable(file));
    } else {
      const std::optional<int> card = ocr::teach({hero.id, picture_, card_}, folder);
      result.set("card", card);
      text = fmt::format("Learned {} from {}. Kept in {}.", hero.name,
                         card ? fmt::format("card {}", *card) : "the portrait", printable(file));
    }
    fmt::print("{}\n", invocation.json ? result.line() : text);
    return 0;
  }

 private:
  std::string hero_;
  std::string picture_;
  std::optional<std::int64_t> card_;
  std::string folder_;
  bool forget_ = false;
};

const Registered<Teach> kTeach({"teach", CommandGroup::Screenshots, "Name a hero whose card was not recognised",
                                "teach Saul roster.png"});

}  // namespace
}  // namespace shardwise
