#pragma once

#include <optional>
#include <vector>

#include "ingest/reports/displayed.h"

namespace shardwise {

// Who led one class in a report, and how well that is known.
struct ClassLeader {
  std::optional<LeaderBuild> build;  // none for an empty slot
  Provenance provenance;
  Thumbnail crop;
  bool stars_known = false;
  bool widget_known = false;
  bool stand_in = false;  // a hero whom the account is not known to own
  bool unrecognised = false;
  bool looks_vacant = false;
  // Where the leader or the stars are assumed: the strongest and a weaker one that the figures also allow.
  std::optional<LeaderBuild> strongest;
  std::optional<LeaderBuild> weaker;
};

struct ReportLeaders {
  ByClass<ClassLeader> by_class;
  ByClass<GearSet> gear;
};

// Typed leaders come first, then those of the Hero Comparison. For any other class it is the account's strongest hero
// who leaves the vector at `floor` or above. `layers` holds everything but leaders and gear.
ReportLeaders leaders_of(const Report& report, const ReportCorrections& typed, const Account& account,
                         const DisplayedPanel& displayed, Layers layers, const Panel& floor);

// The layers with this class's leader replaced.
Layers led_by(Layers layers, TroopClass line, const std::optional<LeaderBuild>& leader);

}  // namespace shardwise
