#include "tests/harness/browser.h"

#include <unistd.h>

#include <sstream>

#include "tests/harness/testing.h"

namespace shardwise::test {

PageVisit visit_page(const std::filesystem::path& page) {
  const ScratchFolder profile;
  std::vector<std::string> command{
      "chromium",
      "--headless",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--hide-scrollbars",
      "--allow-file-access-from-files",
      "--enable-logging=stderr",
      "--dump-dom",
      "--user-data-dir=" + profile.path().string(),
      "file://" + source_path("tests/harness/inspect_page.html").string() + "#" + page.string()};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");  // Chromium does not start as root otherwise
  const ProgramRun run = run_program(command);

  const std::string opening = "<title>";
  const std::size_t title = run.out.find(opening);
  if (title == std::string::npos) throw std::runtime_error("Chromium did not inspect the page: " + run.err);
  const std::size_t start = title + opening.size();
  PageVisit visit{.widths = JsonInput::parse(run.out.substr(start, run.out.find('<', start) - start), "page").items()};
  visit.zoomed = visit.widths.back();
  visit.widths.pop_back();
  std::istringstream log(run.err);
  for (std::string line; std::getline(log, line);) {
    if (line.contains(":CONSOLE")) visit.console.push_back(line);
  }
  return visit;
}

void expect_sound(const PageVisit& visit) {
  const std::vector<std::string> none;
  EXPECT_EQ(visit.console, none);
  ASSERT_EQ(visit.widths.size(), 2);
  EXPECT_EQ(visit.widths[0].at("width").text(), "360");
  for (const JsonInput& found : visit.widths) {
    SCOPED_TRACE("at " + found.at("width").text() + " pixels");
    for (const char* faults : {"overflowing", "outside", "dead_anchors"}) {
      EXPECT_EQ(found.at(faults).texts(), none) << faults;
    }
    for (const char* faults : {"injected", "broken_pictures"}) EXPECT_EQ(found.at(faults).text(), "0") << faults;
  }
}

}  // namespace shardwise::test
