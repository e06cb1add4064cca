#include <sys/resource.h>

#include <cstdio>

#include "app/roadmap.h"
#include "support/files.h"
#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

Source demo_in_memory() {
  Source source{.title = "Demo", .is_folder = true};
  for (const auto& entry : std::filesystem::directory_iterator(source_path("fixtures/demo"))) {
    source.files.push_back(file_in_memory(entry.path().filename(), read_file(entry.path())));
  }
  return source;
}

// The exit status says which check failed.
[[noreturn]] void plan_with_no_file_to_be_opened(const Source& source) {
  const rlimit none{0, 0};
  if (setrlimit(RLIMIT_NOFILE, &none) != 0 || std::fopen("/dev/null", "r") != nullptr) _exit(1);
  Progress progress;
  app::Context context(progress);
  const app::Answer answer = app::roadmap(source, {}, context);
  if (JsonInput::parse(answer.json.line(), "answer").at("steps").items().empty()) _exit(2);
  if (answer.files.size() != 3 || !mentions(answer.files[0].bytes, "</html>")) _exit(3);
  // The demo's roster is drawn with Zoe on it, so the pictures were read.
  const JsonInput account = JsonInput::parse(answer.files[2].bytes, "account");
  _exit(account.at("provenance").at("values").at("heroes.zoe.star_step").at("origin").text() == "read" ? 0 : 4);
}

TEST(MainJobDeathTest, RunsWithNoFileSystemAndPrintsNothing) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const Source source = demo_in_memory();
  EXPECT_EXIT(plan_with_no_file_to_be_opened(source), ::testing::ExitedWithCode(0), "^$");
}

class StopsAt final : public Progress {
 public:
  explicit StopsAt(std::string_view stage) : stage_(stage) {}
  bool stop_requested() const override { return reached_; }

 private:
  void show(std::string_view stage, double /*share_done*/) override {
    if (stage == stage_) reached_ = true;
  }

  std::string_view stage_;
  std::atomic<bool> reached_ = false;
};

TEST(MainJob, CanBeCancelledWhileItReadsAndWhileItPlans) {
  for (const char* stage : {"reading", "planning"}) {
    StopsAt progress(stage);
    app::Context context(progress);
    EXPECT_THROW(app::roadmap(demo_in_memory(), {}, context), Cancelled) << stage;
  }
}

}  // namespace
}  // namespace shardwise::test
