#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/source.h"
#include "ingest/files/folder.h"
#include "ocr/art/taught.h"
#include "ocr/read_files.h"
#include "ocr/reading_output.h"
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
    const std::vector<std::filesystem::path> files = files_named();
    const ocr::TaughtArt taught = ocr::load_taught_art(files);
    print_warnings(taught.faults);
    std::vector<InputFile> inputs;
    inputs.reserve(files.size());
    for (const std::filesystem::path& file : files) inputs.push_back(file_on_disk(file, file.string()));
    Progress unseen;
    const std::vector<ocr::Reading> readings =
        ocr::read_files(inputs, unseen, {.art = taught.library.get()},
                        [&](std::size_t i, const ocr::Reading& reading, const ocr::Pixels& pixels) {
                          if (!debug_folder_.empty())
                            write_file(debug_path(i, files[i]), pixels.annotated_png(reading));
                        });
    for (std::size_t i = 0; i < files.size(); ++i) {
      const ocr::Reading& reading = readings[i];
      const std::string name = files[i].string();
      fmt::print("{}", invocation.json ? json_of(name, reading).line() + "\n" : text_of(name, reading));
    }
    if (std::ranges::any_of(readings, [](const ocr::Reading& reading) { return !reading.error; })) return 0;
    throw InputError(printable(fmt::format("no file could be read. {}: {}", files[0].string(), *readings[0].error)));
  }

 private:
  std::vector<std::filesystem::path> files_named() const {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path name : names_) {
      std::error_code unreadable;
      if (!std::filesystem::is_directory(name, unreadable)) {
        files.push_back(name);
        continue;
      }
      for (const FolderFile& file : list_folder(name).pictures) files.push_back(name / file.name);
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
