#pragma once

#include <string>
#include <vector>

#include "game/units.h"
#include "support/json_output.h"

namespace shardwise {

struct ChartPoint {
  Shards shards;
  Percent gain;
  std::string mark;  // written in the point
  std::string tip;
};

// Gain against shards, for data/roadmap/chart.html. Places are in per cent of the chart, so that it stretches to any
// width while its text keeps its size.
Json chart_view(const std::vector<ChartPoint>& points, std::string_view across_title);

}  // namespace shardwise
