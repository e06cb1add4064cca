#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/answer.h"
#include "app/sources.h"
#include "benchmark/plan_options.h"
#include "support/json_input.h"

namespace shardwise::web {

// One request with its files, in the terms of app/. Each call throws InputError for a key of the wrong kind.
struct Question {
  JsonInput request;
  std::vector<InputFile> files;
  app::Context& context;

  // The files named "GROUP/...". A lone account or battle file stands by itself; else it is a folder.
  Source source(std::string_view group = "source") const;

  // These are empty when the key is absent.
  bool flag(std::string_view key) const;
  std::string text(std::string_view key) const;
  std::vector<std::string> texts(std::string_view key) const;
  std::vector<HeroId> heroes(std::string_view key) const;

  app::Overrides overrides() const;
  Rules rules() const;
  PlanOptions plan_options() const;
};

}  // namespace shardwise::web
