#include "ingest/files/stored_reading.h"

#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <vector>

#include "ocr/reading_bytes.h"

namespace shardwise {
namespace {

constexpr std::string_view kMark = "\x89SHARDWISE READING\n";

}  // namespace

std::string stored_reading_of(const ReadPicture& picture) {
  nlohmann::json crops = nlohmann::json::array();
  for (const auto& [box, crop] : picture.crops) {
    crops.push_back({std::array{box.x, box.y, box.width, box.height}, crop.width, crop.height,
                     nlohmann::json::binary({crop.jpeg.begin(), crop.jpeg.end()})});
  }
  std::string bytes(kMark);
  nlohmann::json::to_cbor({{"reading", ocr::bytes_of(picture.reading)}, {"crops", crops}, {"width", picture.width}},
                          bytes);
  return bytes;
}

std::optional<ReadPicture> picture_from_stored(std::string_view bytes) try {
  if (!bytes.starts_with(kMark)) return std::nullopt;
  const nlohmann::json stored = nlohmann::json::from_cbor(bytes.substr(kMark.size()));
  std::optional<ocr::Reading> reading = ocr::reading_from_bytes(stored.at("reading").get<std::string>());
  if (!reading) return std::nullopt;
  ReadPicture picture{.reading = std::move(*reading), .width = stored.at("width")};
  for (const nlohmann::json& crop : stored.at("crops")) {
    const std::vector<std::uint8_t>& jpeg = crop.at(3).get_binary();
    const nlohmann::json& box = crop.at(0);
    picture.crops[{box.at(0), box.at(1), box.at(2), box.at(3)}] = {{jpeg.begin(), jpeg.end()}, crop.at(1), crop.at(2)};
  }
  return picture;
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

}  // namespace shardwise
