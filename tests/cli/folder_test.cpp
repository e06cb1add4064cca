#include <sys/stat.h>

#include <thread>

#include "ingest/files/arrivals.h"
#include "ingest/files/set_values.h"
#include "support/files.h"
#include "support/json_output.h"
#include "tests/harness/testing.h"
#include "tests/ingest/screens.h"

namespace shardwise::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> picture_names(const FolderListing& listing) {
  std::vector<std::string> found;
  std::ranges::transform(listing.pictures, std::back_inserter(found), &FolderFile::name);
  return found;
}

TEST(Listing, GoesIntoSubfoldersAndLinksOnceAndLeavesOutOurOwnOutput) {
  const ScratchFolder scratch;
  for (const char* name : {"in/b.PNG", "in/영웅/no extension", "in/.hidden.png", "in/.cache/x.png",
                           "in/c.jpg.crdownload", "in/out/roadmap.html", "in/account.json", "in/account.kept-1.json",
                           "in/Corrections.json", "in/corrections.json.txt", "elsewhere/d.png"}) {
    write_file(scratch / name, "x");
  }
  fs::create_directory_symlink("..", scratch / "in/up");
  fs::create_directory_symlink("영웅", scratch / "in/again");
  fs::create_directory_symlink("../elsewhere", scratch / "in/linked");
  fs::create_symlink("nowhere", scratch / "in/broken.png");
  ASSERT_EQ(mkfifo((scratch / "in/pipe").c_str(), 0600), 0);

  const FolderListing listing = list_folder(scratch / "in");
  EXPECT_EQ(picture_names(listing), (std::vector<std::string>{"b.PNG", "linked/d.png", "영웅/no extension"}));
  EXPECT_EQ(listing.settings.at(0).name, "Corrections.json");
  std::string skipped;
  for (const FileVerdict& file : listing.skipped) skipped += fmt::format("{} {}; ", file.file, name_of(file.use));
  EXPECT_EQ(skipped,
            ".cache unrelated; .hidden.png unrelated; broken.png unreadable; c.jpg.crdownload unreadable; "
            "corrections.json.txt not_used; pipe unrelated; again repeat; up repeat; ");
}

TEST(Shelf, ReadsEachPictureOnceHoweverItIsCopiedOrRenamed) {
  const ScratchFolder folder;
  PictureShelf shelf;
  const auto reads = [&] {
    shelf.captures_of(list_folder(folder.path()));
    return shelf.pictures_read();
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
}

TEST(Arrivals, AFileCountsOnceItHasStoppedGrowing) {
  Arrivals arrivals;
  const auto look = [&](std::vector<FolderFile> files) {
    const auto listing = arrivals.settled({.pictures = std::move(files)});
    return listing ? std::ssize(listing->pictures) : -1;
  };
  EXPECT_EQ(look({{"a", 5}}), -1);
  EXPECT_EQ(look({{"a", 5}, {"b", 1}}), 1);
  EXPECT_EQ(look({{"a", 5}, {"b", 2}}), -1);
  EXPECT_EQ(look({{"a", 5}, {"b", 2}}), 2);
  EXPECT_EQ(look({{"a", 5}, {"b", 2}}), -1);
  EXPECT_EQ(look({{"b", 2}}), 1);
}

std::string set(const fs::path& source, const std::vector<std::string>& settings,
                const std::vector<std::string>& unset = {}) {
  std::string text;
  for (const Setting& setting : set_values(source, settings, unset).typed)
    text += setting.key + "=" + setting.value + " ";
  return text;
}

TEST(SetValues, AddToAFoldersCorrectionsAndReplaceWhatTheyContradict) {
  const ScratchFolder folder;
  EXPECT_EQ(set(folder.path(), {}), "");
  EXPECT_TRUE(fs::is_empty(folder.path()));
  set(folder.path(), {"zoe.stars=4", "shards=1,200", "zoe.shards=3"});
  EXPECT_EQ(set(folder.path(), {"zoe.locked=yes"}, {"shards"}), "heroes.zoe.locked=true heroes.zoe.shards=3 ");
  EXPECT_EQ(set(folder / "corrections.json", {"Zoe.Widget=2"}), "heroes.zoe.widget=2 heroes.zoe.shards=3 ");
  EXPECT_EQ(set(folder.path(), {}, {"zoe"}), "");
}

TEST(SetValues, AtOnceLoseNothing) {
  const ScratchFolder folder;
  write_file(folder / "me.json", R"({"heroes": {"zoe": {}}})");
  for (const fs::path& source : {folder.path(), folder / "me.json"}) {
    const std::array<std::string, 5> settings{"shards=7", "income=11", "server_day=130", "march=1000", "tier=9"};
    {
      std::vector<std::jthread> setters;
      setters.reserve(settings.size());
      for (const std::string& setting : settings) setters.emplace_back([&] { set(source, {setting}); });
    }
    for (const char* value : {"=7 ", "=11 ", "server_day=130 ", "=1000 ", "tier=9 "}) {
      EXPECT_TRUE(mentions(set(source, {}), value));
    }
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
  write_file(folder / "me.json", "// mine\n{\"heroes\": {\"zoe\": {}}}");
  set(folder / "me.json", {"tier=9"});
  EXPECT_EQ(read_file(folder / "me.json"),
            Json::object({{"format", 1},
                          {"troops", Json::object({{"tier", 9}})},
                          {"heroes", Json::object({{"zoe", Json::object({{"locked", false}})}})}})
                .pretty());
  EXPECT_TRUE(read_file(folder / "me.kept-1.json").starts_with("// mine"));
}

}  // namespace
}  // namespace shardwise::test
