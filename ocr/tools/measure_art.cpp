// Rebuilds ocr/data/art/descriptors.json from a folder of portraits: heroes/HERO.* and gear/CLASS-SLOT-QUALITY.*

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "ocr/art/library.h"
#include "ocr/files/decode.h"
#include "ocr/tools/load_picture.h"
#include "support/files.h"
#include "support/input_error.h"

namespace shardwise::ocr {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> pictures_in(const fs::path& folder) {
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().has_extension()) files.insert(entry.path());
  }
  return files;
}

GearKind kind_named(const fs::path& file) {
  for (const TroopClass troop_class : kEvery<TroopClass>) {
    for (const GearSlot slot : kEvery<GearSlot>) {
      if (file.stem().string().starts_with(fmt::format("{}-{}-", name_of(troop_class), name_of(slot))))
        return {troop_class, slot};
    }
  }
  throw InputError(file.string() + ": expected a name like archer-helm-epic");
}

ArtLibrary measure_folder(const fs::path& portraits) {
  ArtLibrary library;
  for (const fs::path& file : pictures_in(portraits / "heroes")) {
    library.heroes.push_back({hero_named(file.stem().string()).id, measure_portrait(load_picture(file))});
  }
  for (const fs::path& file : pictures_in(portraits / "gear")) {
    library.gear.push_back({kind_named(file), measure_portrait(load_picture(file))});
  }
  return library;
}

}  // namespace
}  // namespace shardwise::ocr

int main(int argc, char** argv) try {
  if (argc != 3) {
    fmt::print(stderr, "usage: measure_art PORTRAITS_FOLDER OUTPUT_FILE\n");
    return 2;
  }
  shardwise::write_file(argv[2], shardwise::ocr::measure_folder(argv[1]).file_text());
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
