#pragma once

#include <optional>

#include "app/answer.h"
#include "game/heroes.h"
#include "support/input_file.h"

namespace shardwise::app {

inline constexpr int kLastCard = 999;

struct TeachRequest {
  HeroId hero{};
  InputFile taught;                  // what is taught so far; empty at first
  std::optional<InputFile> picture;  // without one, the hero is forgotten
  std::optional<int> card;           // needed only when several unknown cards fit the hero
};

// The one file is the new file of taught heroes; there is none when nothing changed. Throws InputError.
Answer teach(const TeachRequest& request);

}  // namespace shardwise::app
