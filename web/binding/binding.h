#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/answer.h"
#include "app/context.h"

namespace shardwise::web {

struct Reply {
  std::string json;
  std::vector<app::OutputFile> files;
};

// Answers one question of the browser app (docs/web-binding.md). A refusal is a reply too: nothing is thrown.
Reply ask(std::string_view request, std::vector<InputFile> files, app::Context& context);

}  // namespace shardwise::web
