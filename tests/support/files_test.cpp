#include "support/files.h"

#include <sys/resource.h>

#include <csignal>

#include "tests/harness/testing.h"

namespace shardwise {
namespace {

namespace fs = std::filesystem;
using test::mentions;
using test::refusal_of;

// A cap on file size fails a write half-way, as a full disk does, or with the signal left on kills the writer there.
void cap_file_size(rlim_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(Files, FullDiskLeavesEveryEarlierFileWhole) {
  const test::ScratchFolder folder;
  write_files({{folder / "small", "old small"}, {folder / "large", "old large"}});
  const std::string large(8192, 'x');

  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  cap_file_size(4096);
  const std::string refusal = refusal_of([&] { write_files({{folder / "small", "new"}, {folder / "large", large}}); });
  cap_file_size(RLIM_INFINITY);
  std::signal(SIGXFSZ, handler);

  EXPECT_TRUE(mentions(refusal, "large: cannot be written: File too large"));
  EXPECT_EQ(read_file(folder / "small"), "old small");
  EXPECT_EQ(read_file(folder / "large"), "old large");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(FilesDeathTest, KillDuringAWriteLeavesTheEarlierFileWhole) {
  const test::ScratchFolder folder;
  write_file(folder / "account.json", "old");
  const auto killed_write = [&] {
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    cap_file_size(4096);
    write_file(folder / "account.json", std::string(8192, 'x'));
  };
  EXPECT_EXIT(killed_write(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read_file(folder / "account.json"), "old");
}

TEST(FilesDeathTest, ReadOnlyFolderIsNamedWithTheCause) {
  const test::ScratchFolder folder;
  write_file(folder / "account.json", "old");
  fs::permissions(folder.path(), fs::perms{0555});
  const auto write_as_user = [&] {
    constexpr uid_t kNobody = 65534;  // root may write anywhere
    if (geteuid() == 0 && seteuid(kNobody) != 0) std::_Exit(1);
    std::fputs(refusal_of([&] { write_file(folder / "account.json", "new"); }).c_str(), stderr);
    std::_Exit(0);
  };
  EXPECT_EXIT(write_as_user(), testing::ExitedWithCode(0), "account.json: cannot be written: Permission denied");
  fs::permissions(folder.path(), fs::perms::owner_all);
  EXPECT_EQ(read_file(folder / "account.json"), "old");
}

TEST(Files, RewritingKeepsLinksAndPermissions) {
  const test::ScratchFolder folder;
  write_file(folder / "real", "old");
  fs::permissions(folder / "real", fs::perms{0600});
  fs::create_symlink("real", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(read_file(folder / "real"), "new");
  EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms{0600});
}

TEST(Files, OversizedAndMissingFilesAreNamed) {
  const test::ScratchFolder folder;
  write_file(folder / "big", "");
  fs::resize_file(folder / "big", kMaxTextFileBytes + 1);
  EXPECT_TRUE(mentions(refusal_of([&] { read_file(folder / "big"); }), "big: larger than the limit of 16 MB"));
  EXPECT_TRUE(mentions(refusal_of([&] { read_file(folder / "gone"); }), "gone: cannot be opened: No such file"));
  EXPECT_TRUE(mentions(refusal_of([&] { read_file(folder.path()); }), "Is a directory"));
}

}  // namespace
}  // namespace shardwise
