#include <fmt/core.h>

#include <algorithm>

#include "account/account_file.h"
#include "account/overwrite.h"
#include "cli/command.h"
#include "cli/source.h"
#include "ingest/merge.h"
#include "report/findings.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;

class ImportCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("FOLDER", folder_, "Screenshots, in any order and with any names", Options::Need::Required);
    options.text("-o,--out", out_, "The account file to write", Options::Need::Required);
  }

  int run(const Invocation& invocation) override {
    Findings findings{.source = load_folder(folder_)};
    const Account& account = findings.source.account;
    refuse_to_replace_an_input(findings.source);
    if (const auto earlier = earlier_account(out_)) findings.changes = changes_between(*earlier, account);
    protect_account_file(account, out_);
    write_file(out_, account_json(account).pretty());
    findings.checklist =
        account.owned_heroes().empty() ? make_checklist(account) : checklist_for(account, make_roadmap(account));
    if (invocation.json) {
      fmt::print("{}", findings_json(findings).set("account_file", out_).pretty());
    } else {
      fmt::print("{}Wrote {}\n", import_summary(findings), printable(out_));
    }
    return 0;
  }

 private:
  void refuse_to_replace_an_input(const Import& imported) const {
    const auto is_the_output = [&](const fs::path& path) {
      std::error_code unreachable;
      const fs::path target = fs::weakly_canonical(fs::absolute(out_), unreachable);
      return !unreachable && fs::weakly_canonical(fs::absolute(path), unreachable) == target;
    };
    const bool is_a_picture = std::ranges::any_of(imported.files, [&](const FileVerdict& file) {
      return !file.screen.empty() && is_the_output(fs::path(folder_) / file.file);
    });
    if (is_a_picture || is_the_output(corrections_path(folder_))) {
      throw InputError(printable(out_) +
                       ": this is one of the folder's own files; choose another name for the account");
    }
  }

  std::string folder_;
  std::string out_;
};

const Registered<ImportCommand> kImport({"import", CommandGroup::Screenshots,
                                         "Turn a folder of screenshots into an account file",
                                         "import screenshots -o account.json"});

}  // namespace
}  // namespace shardwise
