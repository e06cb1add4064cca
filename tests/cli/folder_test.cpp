#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <thread>

#include "app/set_values.h"
#include "cli/arrivals.h"
#include "cli/files.h"
#include "ingest/files/folder_contents.h"
#include "support/files.h"
#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_of(const std::vector<InputFile>& files) {
  std::vector<std::string> found;
  std::ranges::transform(files, std::back_inserter(found), &InputFile::name);
  return found;
}

TEST(Listing, GoesIntoSubfoldersAndLinksOnceAndLeavesOutOurOwnOutput) {
  const ScratchFolder scratch;
  for (const char* name : {"in/b.PNG", "in/영웅/no extension", "in/.hidden.png", "in/.cache/x.png", "in/.e.png.icloud",
                           "in/c.jpg.crdownload", "in/out/roadmap.html", "in/account.json", "in/account.kept-1.json",
                           "in/Corrections.json", "in/corrections.json.txt", "elsewhere/d.png"}) {
    write_file(scratch / name, "x");
  }
  fs::create_directory_symlink("..", scratch / "in/up");
  fs::create_directory_symlink("영웅", scratch / "in/again");
  fs::create_directory_symlink("../elsewhere", scratch / "in/linked");
  fs::create_symlink("nowhere", scratch / "in/broken.png");
  ASSERT_EQ(mkfifo((scratch / "in/pipe").c_str(), 0600), 0);

  const FolderContents contents = contents_of(open_source(scratch / "in"));
  EXPECT_EQ(names_of(contents.pictures), (std::vector<std::string>{"b.PNG", "linked/d.png", "영웅/no extension"}));
  EXPECT_EQ(names_of(contents.json_files), std::vector<std::string>{"account.json"});
  EXPECT_EQ(contents.corrections->name, "Corrections.json");
  std::string skipped;
  for (const SkippedFile& file : contents.skipped) skipped += fmt::format("{} {}; ", file.name, name_of(file.reason));
  EXPECT_EQ(skipped,
            ".cache hidden; broken.png cannot_open; pipe not_a_file; again link_back; up link_back; "
            ".e.png.icloud in_cloud; .hidden.png hidden; c.jpg.crdownload still_copying; "
            "corrections.json.txt misplaced_corrections; ");
}

TEST(PictureCache, ReadsEachPictureOnceHoweverItIsCopiedOrRenamed) {
  const ScratchFolder folder;
  PictureCache cache;
  Progress progress;
  const auto reads = [&](const std::vector<InputFile>& taught = {}) {
    cache.captures_of(open_source(folder.path()).files, taught, progress);
    return cache.pictures_read();
  };
  write_file(folder / "a.png", "one");
  write_file(folder / "copy.png", "one");
  EXPECT_EQ(reads(), 1U);
  fs::rename(folder / "a.png", folder / "b.png");
  write_file(folder / "c.png", "two");
  EXPECT_EQ(reads(), 2U);
  write_file(folder / "c.png", "three");
  EXPECT_EQ(reads(), 3U);
  EXPECT_EQ(reads(), 3U);
  EXPECT_EQ(reads({file_in_memory("taught", "{}")}), 5U);
}

TEST(Arrivals, AFileCountsOnceItHasStoppedGrowing) {
  Arrivals arrivals;
  const auto look = [&](std::vector<InputFile> files) {
    const auto source = arrivals.settled({.files = std::move(files)});
    return source ? std::ssize(source->files) : -1;
  };
  EXPECT_EQ(look({{"a", 5}}), -1);
  EXPECT_EQ(look({{"a", 5}, {"b", 1}}), 1);
  EXPECT_EQ(look({{"a", 5}, {"b", 2}}), -1);
  EXPECT_EQ(look({{"a", 5}, {"b", 2}}), 2);
  EXPECT_EQ(look({{"a", 5}, {"b", 2}}), -1);
  EXPECT_EQ(look({{"b", 2}}), 1);
}

// All that is then typed.
JsonInput set(const fs::path& path, const std::vector<std::string>& settings,
              const std::vector<std::string>& unset = {}) {
  Progress progress;
  app::Context context(progress);
  const auto edit = [&](const Source& source) { return app::set_values(source, {settings, unset}, context); };
  return JsonInput::parse(edit_source(path, edit).json.line(), "answer").at("values");
}

TEST(SetValues, AddToAFoldersCorrectionsAndReplaceWhatTheyContradict) {
  const ScratchFolder folder;
  EXPECT_FALSE(set(folder.path(), {}).find("heroes"));
  EXPECT_TRUE(fs::is_empty(folder.path()));
  set(folder.path(), {"zoe.stars=4", "shards=1,200", "zoe.shards=3"});

  const JsonInput locked = set(folder.path(), {"zoe.locked=yes"}, {"shards"});
  EXPECT_FALSE(locked.find("general_shards"));
  EXPECT_FALSE(locked.at("heroes").at("zoe").find("star_step"));
  EXPECT_EQ(locked.at("heroes").at("zoe").at("shards").text(), "3");

  const JsonInput zoe = set(folder / "corrections.json", {"Zoe.Widget=2"}).at("heroes").at("zoe");
  EXPECT_EQ(zoe.at("widget").text(), "2");
  EXPECT_FALSE(zoe.find("locked"));
  EXPECT_FALSE(set(folder.path(), {}, {"zoe"}).find("heroes"));
}

TEST(SetValues, AtOnceLoseNothing) {
  const ScratchFolder folder;
  write_file(folder / "me.json", R"({"heroes": {"zoe": {"stars": 1}}})");
  fs::create_directory(folder / "shots");
  for (const fs::path& source : {folder / "shots", folder / "me.json"}) {
    const std::array<std::string, 5> settings{"shards=7", "income=11", "server_day=130", "march=1000", "tier=9"};
    {
      std::vector<std::jthread> setters;
      setters.reserve(settings.size());
      for (const std::string& setting : settings) setters.emplace_back([&] { set(source, {setting}); });
    }
    const JsonInput values = set(source, {});
    EXPECT_EQ(values.at("general_shards").at("mythic").text(), "7");
    EXPECT_EQ(values.at("monthly_income").at("mythic").text(), "11");
    EXPECT_EQ(values.at("server_day").text(), "130");
    EXPECT_EQ(values.at("troops").at("march").text(), "1000");
    EXPECT_EQ(values.at("troops").at("tier").number(), 9);
  }
}

TEST(SetValues, LeaveTheFileAsItWasOnAnyRefusal) {
  const ScratchFolder folder;
  for (const char* text : {R"({"shards": 5})", R"({"format": 2})", R"({"shard": 5})"}) {
    write_file(folder / "corrections.json", text);
    EXPECT_NE(refusal_of([&] { set(folder.path(), {"zoe.stars=1", "zoe.skills=5,5,5"}); }), "accepted");
    EXPECT_NE(refusal_of([&] { set(folder.path(), {"report.role=rally"}); }), "accepted");
    EXPECT_EQ(read_file(folder / "corrections.json"), text);
  }
}

TEST(SetValues, KeepATypedAccountShortAndItsCommentsSafe) {
  const ScratchFolder folder;
  write_file(folder / "me.json", "// mine\n{\"shards\": 4}");
  set(folder / "me.json", {"tier=9"});
  EXPECT_EQ(read_file(folder / "me.json"), Json::object({{"format", 1},
                                                         {"general_shards", Json::object({{"mythic", 4}})},
                                                         {"troops", Json::object({{"tier", 9}})}})
                                               .pretty());
  EXPECT_TRUE(read_file(folder / "me.kept-1.json").starts_with("// mine"));
}

}  // namespace
}  // namespace shardwise::test
