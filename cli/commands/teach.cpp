#include "app/teach.h"

#include <fmt/core.h>

#include "cli/command.h"
#include "cli/files.h"
#include "ocr/art/taught.h"
#include "support/files.h"
#include "support/input_error.h"

namespace shardwise {
namespace {

class Teach final : public Command {
 public:
  void declare(Options& options) override {
    options.text("HERO", hero_, "The hero's name", Options::Need::Required);
    options.text("IMAGE", picture_, "A screenshot that shows the hero's card, or a square portrait");
    options.count("--card", card_, 0, app::kLastCard,
                  "Which card, counting from 0 row by row, if several could be the hero");
    options.text("--into", folder_, "Keep it in this folder of screenshots, not in your data folder");
    options.flag("--forget", forget_, "Remove what was taught about the hero");
  }

  int run(const Invocation& invocation) override {
    if (forget_ == !picture_.empty() || (forget_ && card_)) throw UsageError("give either IMAGE or --forget");
    const Hero& hero = hero_named(hero_);
    const std::filesystem::path folder = folder_.empty() ? user_data_folder() : std::filesystem::path(folder_);
    if (folder.empty()) throw InputError("there is no home folder to keep it in: give --into FOLDER");
    const std::filesystem::path file = folder / ocr::kTaughtFileName;
    std::error_code left_for_the_write;
    if (!forget_) create_directories(folder, left_for_the_write);
    const EditLock lock(file);
    app::TeachRequest request{.hero = hero.id, .taught = file_on_disk(file, file.string()), .card = card_};
    if (!forget_) request.picture = file_on_disk(picture_, picture_);
    const app::Answer answer = app::teach(request);
    if (!answer.files.empty()) write_file(file, answer.files.front().bytes);
    fmt::print("{}", invocation.json ? answer.json.line() + "\n" : answer.text);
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
