#include "web/binding/binding.h"

#include <string>
#include <utility>
#include <vector>

#include "support/files.h"
#include "support/json_input.h"
#include "tests/harness/testing.h"

namespace shardwise::test {
namespace {

web::Reply ask(std::string_view request, std::vector<InputFile> files = {}) {
  Progress progress;
  app::Context context(progress);
  return web::ask(request, std::move(files), context);
}

TEST(Binding, ARefusalIsAReply) {
  for (const char* request : {"not JSON", R"({"question": "none"})", R"({"question": "roadmap"})"}) {
    EXPECT_TRUE(JsonInput::parse(ask(request).json, "reply").find("refusal")) << request;
  }
}

TEST(Binding, AStoredReadingGivesTheAccountThatItsPictureGives) {
  const InputFile picture = file_in_memory("source/a.png", read_file(source_path("fixtures/demo/report-stats.png")));
  const web::Reply read = ask(R"({"question": "read"})", {picture});
  ASSERT_EQ(read.files.size(), 1U);
  const web::Reply direct = ask(R"({"question": "audit"})", {picture});
  EXPECT_TRUE(mentions(direct.json, R"("origin":"read")"));
  EXPECT_EQ(ask(R"({"question": "audit"})", {file_in_memory(picture.name, read.files[0].bytes)}).json, direct.json);
}

TEST(Binding, AFightWithNoFileAsksForWhatIsMissing) {
  const web::Reply reply = ask(R"({"question": "fight", "enemy": ["troops=1000", "bonus=100"]})");
  const JsonInput questions = JsonInput::parse(reply.json, "reply").at("result").at("words").at("questions");
  EXPECT_EQ(questions.items().at(0).at("key").text(), "own.troops");
}

}  // namespace
}  // namespace shardwise::test
