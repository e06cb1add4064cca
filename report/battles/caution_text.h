#pragma once

#include <string>

#include "engine/fight.h"
#include "game/wording.h"
#include "report/template.h"

namespace shardwise {

inline std::string caution_text(const Caution& caution) {
  return say("caution", caution.kind,
             Json::object({{"round_limit", troops_text(caution.round_limit)},
                           {"attacker", caution.side == Side::Attacker},
                           {"counted", caution.counted},
                           {"listed", caution.listed},
                           {"places", kCountedJoiners}}));
}

}  // namespace shardwise
