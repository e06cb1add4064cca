#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "support/json_input.h"

namespace shardwise::test {

// What tests/harness/inspect_page.html finds on a page in headless Chromium, with every fold open.
struct PageVisit {
  std::vector<std::string> console;
  std::vector<JsonInput> widths;    // at 360 and at 1280 pixels
  std::optional<JsonInput> zoomed;  // a phone at 200%
};

PageVisit visit_page(const std::filesystem::path& page);

// Checks what holds for every page: no overflow, console message, outside request or element made of a user's text.
void expect_sound(const PageVisit& visit);

// Markup for a file's or an account's name. `expect_sound` fails if it becomes an element.
inline constexpr const char* kMarkupName = "<img data-injected src=x onerror=alert(1)>\"'&amp;{{name}}";

}  // namespace shardwise::test
