#include "ingest/capture.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace shardwise {
namespace {

using ocr::Screen;

ocr::Box joined(ocr::Box box, const ocr::Field* other) {
  if (other == nullptr || other->box.width == 0) return box;
  if (box.width == 0) return other->box;
  const int left = std::min(box.x, other->box.x);
  const int top = std::min(box.y, other->box.y);
  return {left, top, std::max(box.x + box.width, other->box.x + other->box.width) - left,
          std::max(box.y + box.height, other->box.y + other->box.height) - top};
}

// Year to second as fourteen digits, whatever marks or words stand between them.
std::optional<std::chrono::sys_seconds> time_in(std::string_view text) {
  using namespace std::chrono;
  constexpr std::size_t kDigitsOfATime = 14;
  const std::size_t start = text.find("20");
  if (start == std::string_view::npos) return std::nullopt;
  std::string digits;
  std::ranges::copy_if(text.substr(start), std::back_inserter(digits), [](char c) { return c >= '0' && c <= '9'; });
  // A run of digits that merely holds a "20" is a counter or a hash.
  const bool stands_alone = start == 0 || std::string_view(" _-").find(text[start - 1]) != std::string_view::npos;
  if (digits.size() < kDigitsOfATime || !stands_alone) return std::nullopt;
  const auto pair_at = [&](std::size_t at) { return (digits[at] - '0') * 10 + digits[at + 1] - '0'; };
  const year_month_day date = year(2000 + pair_at(2)) / pair_at(4) / pair_at(6);
  if (!date.ok() || pair_at(8) > 23 || pair_at(10) > 59 || pair_at(12) > 59) return std::nullopt;
  return sys_days(date) + hours(pair_at(8)) + minutes(pair_at(10)) + seconds(pair_at(12));
}

}  // namespace

std::optional<ocr::Box> crop_box(const ocr::ScreenReading& panel, const ocr::Field& field) {
  const std::string& key = field.key;
  const bool of_enemy = key.starts_with("right.") && panel.screen != Screen::ReportSpecial;
  if (field.value() == nullptr || of_enemy || panel.screen == Screen::Scout || panel.screen == Screen::ReportOverview) {
    return std::nullopt;
  }
  const std::string item = key.substr(0, key.rfind('.') + 1);
  const std::string_view part = std::string_view(key).substr(item.size());
  if (part == "star_step" || part == "locked") return joined(field.box, panel.find(item + "hero"));
  if (part == "quality") return joined(joined(field.box, panel.find(item + "level")), panel.find(item + "mastery"));
  constexpr auto kNeverShown = names("hero", "class", "rarity", "level", "mastery", "slot", "count", "share");
  // From the badge to the count, with the tier's name between them.
  if (panel.screen == Screen::TroopsPreview && part == "count") return joined(field.box, panel.find(item + "truegold"));
  const bool shown = key == "widget.level" || std::ranges::find(kNeverShown, part) == kNeverShown.end();
  return shown ? std::optional(field.box) : std::nullopt;
}

std::optional<std::chrono::sys_seconds> time_taken(const Capture& capture) {
  if (const auto exif = time_in(capture.picture->reading.taken_at.value_or(""))) return exif;
  return time_in(std::filesystem::path(capture.file).filename().string());
}

std::optional<double> Shot::number(std::string_view key) const {
  const ocr::Field* field = panel->find(key);
  return field == nullptr ? std::nullopt : field->number();
}

std::optional<int> Shot::integer(std::string_view key) const {
  const auto value = number(key);
  return value && std::abs(*value) <= INT32_MAX ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<std::string> Shot::text(std::string_view key) const {
  const ocr::Field* field = panel->find(key);
  return field == nullptr ? std::nullopt : field->text();
}

bool Shot::is_true(std::string_view key) const {
  const ocr::Field* field = panel->find(key);
  return field != nullptr && field->value() != nullptr && *field->value() == ocr::Value(true);
}

Thumbnail Shot::crop(std::string_view key) const {
  const ocr::Field* field = panel->find(key);
  const auto box = field == nullptr ? std::nullopt : crop_box(*panel, *field);
  if (!box) return {};
  const auto& crops = capture->picture->crops;
  const auto found = crops.find({box->x, box->y, box->width, box->height});
  return found == crops.end() ? Thumbnail{} : found->second;
}

std::vector<const ocr::Field*> Shot::all_fields() const {
  std::vector<const ocr::Field*> fields;
  for (const auto* list : {&panel->fields, &panel->extras}) {
    for (const ocr::Field& field : *list) fields.push_back(&field);
  }
  return fields;
}

std::vector<std::string> Shot::items(std::string_view list) const {
  const std::string start = fmt::format("{}.", list);
  std::vector<std::string> prefixes;
  for (const ocr::Field* field : all_fields()) {
    const std::size_t end = field->key.find('.', start.size());
    if (!field->key.starts_with(start) || end == std::string::npos) continue;
    const std::string prefix = field->key.substr(0, end + 1);
    if (std::ranges::find(prefixes, prefix) == prefixes.end()) prefixes.push_back(prefix);
  }
  return prefixes;
}

std::vector<Shot> shots_of(std::span<const Capture> captures) {
  std::vector<Shot> shots;
  std::set<const ReadPicture*> seen;
  for (const Capture& capture : captures) {
    const ocr::Reading& reading = capture.picture->reading;
    if (reading.error || !seen.insert(capture.picture.get()).second) continue;
    shots.push_back({&capture, &reading});
    for (const ocr::ScreenReading& panel : reading.further) shots.push_back({&capture, &panel});
  }
  return shots;
}

std::vector<Shot> shots_showing(std::span<const Shot> shots, Screen screen) {
  std::vector<Shot> showing;
  std::ranges::copy_if(shots, std::back_inserter(showing), [&](const Shot& shot) { return shot.screen() == screen; });
  return showing;
}

const Shot* first_with(std::span<const Shot> shots, std::string_view key) {
  const auto found = std::ranges::find_if(shots, [&](const Shot& shot) { return shot.number(key).has_value(); });
  return found == shots.end() ? nullptr : &*found;
}

std::optional<double> first_number(std::span<const Shot> shots, std::string_view key) {
  const Shot* shot = first_with(shots, key);
  return shot == nullptr ? std::nullopt : shot->number(key);
}

}  // namespace shardwise
