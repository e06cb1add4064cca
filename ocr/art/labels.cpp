#include "ocr/art/labels.h"

#include <charconv>

#include "ocr/glyphs/glyphs.h"

namespace shardwise::ocr::art {
namespace {

std::optional<int> number_in_form(std::string_view text, std::string_view form) {
  std::optional<int> number;
  for (const char wanted : form) {
    if (wanted != '#' && wanted != '*') {
      if (!text.starts_with(wanted)) return std::nullopt;
      text.remove_prefix(1);
      continue;
    }
    unsigned short value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const auto digits = end - text.data();
    if (error != std::errc{} || (digits > 1 && text.front() == '0')) return std::nullopt;
    if (wanted == '#') number = value;
    text.remove_prefix(digits);
  }
  return text.empty() ? number : std::nullopt;
}

GlyphLine glyphs_in(const Picture& picture, const Frame& frame, const Area& line) {
  constexpr float kNoticeableSquash = 0.08F;
  if (std::abs(frame.squash() - 1) < kNoticeableSquash) return read_glyphs(picture, line, Lettering::Outlined);
  const Area around = grown(line, 0.5F);
  const cv::Size size(cvCeil(around.width), cvCeil(around.height * frame.squash()));
  const Area within = part_of({{}, cv::Size2f(size)}, {0.25F, 0.25F, 0.5F, 0.5F});
  return read_glyphs(patch_of(picture, around, size), within, Lettering::Outlined);
}

}  // namespace

Field Label::field(std::string key) const {
  return {std::move(key), number ? Outcome(Value(std::int64_t{*number})) : Blank{}, box_of(grown(area, 0.1F))};
}

std::optional<int> number_in(std::string_view text, const LabelKind& kind) {
  for (const std::string_view form : kind.forms) {
    const std::optional<int> number = number_in_form(text, form);
    if (number && *number >= kind.least && *number <= kind.most) return number;
  }
  return std::nullopt;
}

Label read_label(const Picture& picture, const Frame& frame, std::span<const Area> places, const LabelKind& kind) {
  Label label{.is_absent = true, .area = frame[places.front()]};
  for (const Area& place : places) {
    const GlyphLine line = glyphs_in(picture, frame, frame[place]);
    const std::optional<int> number = number_in(line.text, kind);
    label.is_absent = label.is_absent && line.certain && line.text.empty();
    label.is_likely = label.is_likely || number.has_value();
    if (!line.certain || !number) continue;
    if (label.number && label.number != number) return {.is_likely = true, .area = label.area};
    label.number = number;
  }
  return label;
}

Label read_label(const Picture& picture, const Frame& frame, const Area& place, const LabelKind& kind) {
  return read_label(picture, frame, std::span(&place, 1), kind);
}

}  // namespace shardwise::ocr::art
