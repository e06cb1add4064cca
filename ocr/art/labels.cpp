#include "ocr/art/labels.h"

#include <charconv>
#include <map>

#include "ocr/art/colours.h"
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

// A frame that is too narrow turns "+100" into a perfectly clear "+10", so a wider look must find no more digits.
GlyphLine whole_label_in(const Picture& picture, const Frame& frame, const Area& area) {
  const auto count_digits = [](const std::string& text) {
    return std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; });
  };
  GlyphLine line = glyphs_in(picture, frame, area);
  if (!line.certain || count_digits(line.text) == 0) return line;
  const float digit = area.height * frame.squash();
  const Area wider(area.x - digit / 4, area.y, area.width + 1.25F * digit, area.height);
  line.certain = count_digits(glyphs_in(picture, frame, wider).text) <= count_digits(line.text);
  return line;
}

bool holds_number(const Picture& picture, const Frame& frame, const Area& part, const Label& label,
                  const LabelKind& kind) {
  return number_in(glyphs_in(picture, frame, part).text, kind) == label.number;
}

// What several looks at one label say.
class Votes {
 public:
  explicit Votes(const LabelKind& kind) : kind_(kind) {}

  void add(const GlyphLine& line) {
    constexpr float kWorthHeeding = 0.6F;
    const std::optional<int> number = number_in(line.text, kind_);
    any_ = any_ || number.has_value();
    if (number && line.confidence > kWorthHeeding) certain_[*number] += line.certain;
  }

  bool any() const { return any_; }
  std::optional<int> winner(int least_certain) const {
    if (certain_.size() != 1 || certain_.begin()->second < least_certain) return std::nullopt;
    return certain_.begin()->first;
  }

 private:
  const LabelKind& kind_;
  std::map<int, int> certain_;  // for each number seen, how many looks were certain of it
  bool any_ = false;
};

}  // namespace

std::optional<int> number_in(std::string_view text, const LabelKind& kind) {
  for (const std::string_view form : kind.forms) {
    const std::optional<int> number = number_in_form(text, form);
    if (number && *number >= kind.least && *number <= kind.most) return number;
  }
  return std::nullopt;
}

Label read_label(const Picture& picture, const Frame& frame, std::span<const Area> places, const LabelKind& kind) {
  constexpr float kSurelyEmpty = 0.85F;
  Votes votes(kind);
  bool is_absent = true, is_something_else = true;
  for (const Area& place : places) {
    const GlyphLine line = whole_label_in(picture, frame, frame[place]);
    votes.add(line);
    is_absent = is_absent && line.text.empty() && line.confidence > kSurelyEmpty;
    is_something_else = is_something_else && line.certain && line.text.find_first_of("0123456789") != std::string::npos;
  }
  std::optional<int> number = votes.winner(1);
  if (!number && !is_absent && !is_something_else) {
    // A frame is only as exact as its outline. More looks give more chances to err, so more of them must agree.
    constexpr int kAgreeingAfterSearch = 2;
    for (const float down : {-0.5F, -0.25F, 0.25F, 0.5F}) {
      for (const float height : {0.92F, 1.08F}) {
        votes.add(whole_label_in(picture, frame,
                                 part_of(frame[places.front()], {-0.04F, down + (1 - height) / 2, 1.08F, height})));
      }
    }
    number = votes.winner(kAgreeingAfterSearch);
  }
  return {number, is_absent, votes.any(), frame[places.front()]};
}

Label read_label(const Picture& picture, const Frame& frame, const Area& place, const LabelKind& kind) {
  return read_label(picture, frame, std::span(&place, 1), kind);
}

Label checked_at_end(const Picture& picture, const Frame& frame, Label label, const LabelKind& kind) {
  constexpr float kLastDigit = 0.95F;  // in its heights, with the margin after it
  if (!may_lack_a_digit(label, kind)) return label;
  const float digit = label.area.height * frame.squash();
  // Without its last place, a whole label is a digit short, and one that has lost that digit is the same.
  const Area rest(label.area.x, label.area.y, label.area.width - kLastDigit * digit, label.area.height);
  const GlyphLine shorter = glyphs_in(picture, frame, rest);
  if (shorter.certain && number_in(shorter.text, kind) == label.number && !shorter.text.ends_with(kWord))
    label.number.reset();
  return label;
}

Label checked_at_start(const Picture& picture, const Frame& frame, Label label, const Area& own_place,
                       const LabelKind& kind) {
  if (is_lone_digit(label) && !holds_number(picture, frame, frame[own_place], label, kind)) label.number.reset();
  return label;
}

Label checked_at_middle(const Picture& picture, const Frame& frame, Label label, const LabelKind& kind) {
  constexpr float kSeenBeyond = 0.42F;  // in digit heights: the reader looks a little past a line's ends
  constexpr float kBesideOne = 0.6F, kBesideTwo = 0.95F, kLightestGround = 0.5F, kMostUnlike = 40;
  const Area& whole = label.area;
  const auto beside = [&](float side) {
    const float digit = whole.height * frame.squash();
    return median_colour(picture,
                         centred_at(centre_of(whole) + cv::Point2f(side * digit, 0), {digit / 4, whole.height}));
  };
  const auto is_ground = [&](float side) { return shade_of(beside(side)).brightness < kLightestGround; };
  const bool is_clear = is_lone_digit(label) ? is_ground(-kBesideOne) || is_ground(kBesideOne)
                                             : difference(beside(-kBesideTwo), beside(kBesideTwo)) < kMostUnlike;
  if (!is_clear) label.number.reset();
  if (!is_lone_digit(label)) return label;
  const float width = whole.width / 2 - kSeenBeyond * whole.height * frame.squash();
  for (const float left : {whole.x, whole.br().x - width}) {
    if (holds_number(picture, frame, {left, whole.y, width, whole.height}, label, kind)) label.number.reset();
  }
  return label;
}

}  // namespace shardwise::ocr::art
