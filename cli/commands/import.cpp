#include "app/import.h"

#include <fmt/core.h>

#include "cli/command.h"
#include "cli/files.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

class ImportCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("FOLDER", folder_, "Screenshots, in any order and with any names", Options::Need::Required);
    options.text("-o,--out", out_, "The account file to write", Options::Need::Required);
  }

  int run(const Invocation& invocation) override {
    const Source source = open_source(folder_);
    if (!source.is_folder)
      throw InputError(printable(folder_) + ": this is no folder; give the one that holds your screenshots");
    // It would be read as corrections by the next import.
    if (real_path(out_) == real_path(std::filesystem::path(folder_) / kCorrectionsFileName)) {
      throw InputError(printable(out_) + ": this is one of the folder's own files; choose another name");
    }
    app::Answer answer = app::import_account(source, text_if_present(out_), invocation.context);
    save({}, {{out_, answer.files.front().bytes}});
    answer.json.set("account_file", out_);
    answer.text += fmt::format("Wrote {}\n", printable(out_));
    invocation.print(answer);
    return 0;
  }

 private:
  std::string folder_;
  std::string out_;
};

const Registered<ImportCommand> kImport({"import", CommandGroup::Screenshots,
                                         "Turn a folder of screenshots into an account file",
                                         "import screenshots -o account.json"});

}  // namespace
}  // namespace shardwise
