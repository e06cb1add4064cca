#include "app/read.h"

#include <fmt/core.h>

#include <filesystem>

#include "cli/command.h"
#include "cli/files.h"
#include "ingest/files/folder_contents.h"
#include "support/files.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

class Read final : public Command {
 public:
  void declare(Options& options) override {
    options.texts("IMAGE", names_, "Screenshots: PNG, JPEG, WebP or HEIC; or folders of them", Options::Need::Required);
    options.text("--debug", debug_folder_, "Write each picture to this folder, with its anchors and crops drawn on it");
  }

  int run(const Invocation& invocation) override {
    app::ReadRequest request{.pictures = files_named()};
    std::vector<std::filesystem::path> folders;
    folders.reserve(request.pictures.size());
    for (const InputFile& file : request.pictures) folders.push_back(std::filesystem::path(file.name).parent_path());
    invocation.context.taught = taught_files(folders);
    if (!debug_folder_.empty()) {
      request.take_annotated = [&](std::size_t index, const std::string& png) {
        write_file(debug_path(index, request.pictures[index].name), png);
      };
    }
    const app::Readings readings = app::read(request, invocation.context);
    invocation.print_warnings();
    for (const app::Answer& answer : readings.of_each) {
      fmt::print("{}", invocation.json ? answer.json.line() + "\n" : answer.text);
    }
    if (!readings.failure.empty()) throw InputError(readings.failure);
    return 0;
  }

 private:
  std::vector<InputFile> files_named() const {
    std::vector<InputFile> files;
    for (const std::string& name : names_) {
      const Source source = open_source(name);
      FolderContents contents = contents_of(source);
      for (InputFile& file : contents.pictures) {
        file.name = source.is_folder ? (std::filesystem::path(name) / file.name).string() : name;
        files.push_back(std::move(file));
      }
    }
    if (files.empty()) throw InputError(printable(names_[0]) + ": holds no files to read");
    return files;
  }

  // The number keeps files of one name apart, and no original is ever overwritten.
  std::filesystem::path debug_path(std::size_t index, const std::filesystem::path& file) const {
    return std::filesystem::path(debug_folder_) / fmt::format("{:03}-{}.debug.png", index + 1, file.stem().string());
  }

  std::vector<std::string> names_;
  std::string debug_folder_;
};

const Registered<Read> kRead({"read", CommandGroup::Screenshots, "Show what each screenshot says",
                              "read report.png roster.jpg"});

}  // namespace
}  // namespace shardwise
