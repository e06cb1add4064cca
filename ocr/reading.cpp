#include "ocr/reading.h"

#include <algorithm>

#include "ocr/values.h"

namespace shardwise::ocr {
namespace {

std::string_view advice_for(BlankReason reason) {
  switch (reason) {
    case BlankReason::Unclear:
      return "too small or blurred to be sure: re-upload the original screenshot";
    case BlankReason::CutOff:
      return "cut off: re-upload the original screenshot, or scroll it into view and capture it again";
    case BlankReason::Covered:
      return "covered by something: capture it again, or type it";
    case BlankReason::UnknownHero:
      return "unknown hero: name it once with `shardwise teach`";
    case BlankReason::UnknownArt:
      return "unknown picture: re-upload the original screenshot, or type the value";
    case BlankReason::UnknownWording:
      return "unknown wording: re-upload the original screenshot, with the game set to English";
    default:
      return "does not agree with the rest of the screen: re-upload the original screenshot";
  }
  return {};
}

template <class T>
std::optional<T> value_as(const Field& field) {
  const T* value = std::get_if<T>(field.value());
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

}  // namespace

void add_string_fields(Reading& reading) {
  if (reading.doubt) reading.fields.push_back({"screen", Blank{*reading.doubt}});
  for (const SeenScreen& screen : reading.screens) {
    ScreenReading& panel = &screen == reading.screens.data() ? reading : reading.further.emplace_back();
    panel = {.screen = screen.kind(), .anchors = screen.anchors};
    for (const auto& [key, is_extra, seen] : list_values(screen)) {
      if (key == "game" || key == "opponent" || (seen.is_implied && panel.screen == Screen::ReportStats)) continue;
      Field field{key, Blank{seen.blank().value_or(BlankReason::Unclear)}, seen.box};
      const auto take = [&field]<class T>(const T& value) {
        if constexpr (!std::same_as<T, TroopRange>) field.outcome = Value(value);
      };
      if (seen) std::visit(take, *seen);
      (is_extra ? panel.extras : panel.fields).push_back(std::move(field));
    }
  }
}

std::string explain(const Blank& blank) {
  const std::string advice(advice_for(blank.reason));
  return blank.detail.empty() ? advice : advice + " (" + blank.detail + ")";
}

std::optional<double> Field::number() const {
  if (const auto whole = integer()) return static_cast<double>(*whole);
  return value_as<double>(*this);
}

std::optional<std::int64_t> Field::integer() const { return value_as<std::int64_t>(*this); }

std::optional<std::string> Field::text() const { return value_as<std::string>(*this); }

const Field* ScreenReading::find(std::string_view key) const {
  for (const std::vector<Field>* list : {&fields, &extras}) {
    const auto found = std::ranges::find(*list, key, &Field::key);
    if (found != list->end()) return &*found;
  }
  return nullptr;
}

}  // namespace shardwise::ocr
