#include "app/read.h"

#include <algorithm>

#include "app/sources.h"
#include "ingest/files/stored_reading.h"
#include "ocr/art/taught.h"
#include "ocr/read_files.h"
#include "report/readings/reading_view.h"
#include "report/template.h"

namespace shardwise::app {

Readings read(const ReadRequest& request, Context& context) {
  const ocr::TaughtArt taught = ocr::taught_art_in(context.taught);
  context.warnings.append_range(taught.faults);
  const auto visit = [&](std::size_t index, const ocr::Reading& reading, const ocr::Pixels& pixels) {
    if (request.take_annotated) request.take_annotated(index, pixels.annotated_png(reading));
  };
  const std::vector<ocr::Reading> readings =
      ocr::read_files(request.pictures, context.progress, {.art = taught.library.get()}, visit);
  Readings result;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const std::string& name = request.pictures[i].name;
    result.of_each.push_back({shardwise::json_of(name, readings[i]), shardwise::text_of(name, readings[i])});
  }
  const auto has_failed = [](const ocr::Reading& reading) { return reading.error.has_value(); };
  if (!readings.empty() && std::ranges::all_of(readings, has_failed)) {
    result.failure = say("source.nothing_read", result.of_each.front().json);
  }
  return result;
}

std::string stored_reading(const InputFile& picture, Context& context) {
  return stored_reading_of(*read_captures({.files = {picture}}, context).front().picture);
}

}  // namespace shardwise::app
