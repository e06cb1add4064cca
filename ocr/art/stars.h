#pragma once

#include <optional>

#include "ocr/layouts.h"
#include "ocr/screen_readings.h"

namespace shardwise::ocr::art {

struct Stars {
  std::optional<StarStep> step;
  std::optional<Game> game;  // told by the colour of lit petals
  bool is_distinct = false;  // most petals show, so the row is where it was expected
};

// From a star's middle towards a petal, for a radius of 1. Petals light anticlockwise from the top.
cv::Point2f petal_direction(float petal);

// How many of the 30 petals stand out from the notches beside them, darker or lighter. Quick enough to search with.
int count_petals(const Picture& picture, const Area& row, float radius);

// Where the stars really are, given a row that may be an eighth too large or a quarter of a star out of place.
Area fit_stars(const Picture& picture, const Area& row, float radius);

// Nothing when there is no row of five stars at or very near `row`.
std::optional<Stars> read_stars(const Picture& picture, const Area& row, float radius);

}  // namespace shardwise::ocr::art
