#include "ocr/tables/scout_total.h"

#include <algorithm>
#include <cctype>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "ocr/art/colours.h"
#include "ocr/glyphs/spelling.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/wordings.h"
#include "ocr/words.h"

namespace shardwise::ocr {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::string_view after_colon(std::string_view text) {
  const std::size_t colon = text.find(':');
  return colon == std::string_view::npos ? "" : text.substr(colon + 1);
}

// The glyph reader knows no letters, so Tesseract reads the ending, and must agree on the digits before it.
Seen<TroopRange> read_shortened(const Picture& picture, const Area& line, std::string_view digits) {
  const Seen<std::string> words = read_words(picture, line, Lettering::Outlined);
  if (!words) return {*words.blank(), words.box};
  const std::string_view figure = after_colon(*words);
  const auto is_letter = [](unsigned char symbol) { return std::isalpha(symbol) != 0; };
  const std::string_view::const_iterator start = std::ranges::find_if(figure, is_letter);
  if (spelling_of({figure.begin(), start}) != digits) return {BlankReason::Unclear, words.box};
  const std::optional<std::int64_t> multiple = multiple_of({start, std::find_if_not(start, figure.end(), is_letter)});
  if (!multiple) return {BlankReason::UnknownWording, words.box};
  return seen_or(as_range(digits, *multiple), BlankReason::Unclear, words.box);
}

// The white letters of a heading. They end before the button that follows them, whose mark is not as white.
Area letters_in(const Picture& picture, const Area& line) {
  constexpr int kWhite = 235;
  cv::Mat1b white;
  const cv::Rect inside = cv::Rect(line) & cv::Rect({}, picture.size());
  if (inside.empty()) return {};
  cv::inRange(picture(inside), cv::Scalar::all(kWhite), cv::Scalar::all(255), white);
  const cv::Rect letters = cv::boundingRect(white);
  if (letters.empty()) return {};
  return {static_cast<float>(inside.x + letters.x) - line.height / 4, line.y,
          static_cast<float>(letters.width) + line.height / 2, line.height};
}

}  // namespace

Seen<TroopRange> read_total(const Picture& picture, const Area& line) {
  const GlyphLine read = read_glyphs(picture, line, Lettering::Outlined);
  const std::string_view figure = after_colon(read.text);
  if (figure.ends_with(kWord)) return read_shortened(picture, line, figure.substr(0, figure.size() - 1));
  const std::optional<Troops> total = read.certain ? as_count(figure) : std::nullopt;
  return seen_or(total ? std::optional(TroopRange{*total, *total}) : std::nullopt, BlankReason::Unclear, box_of(line));
}

Seen<TroopRange> find_total(const Page& page) {
  constexpr float kShortestHeading = 0.05F, kTallestHeading = 0.09F;
  const ScoutLayout& layout = layouts().scout;
  const Picture& picture = page.picture();
  const float width = page_width(picture);
  const auto at = [&](float y) { return page_frame({static_cast<float>(picture.cols) / 2, y}, width); };
  const float step = std::max(1.F, layout.beside_total.height * width);
  int run = 0;
  for (int row = 0; static_cast<float>(row) * step < static_cast<float>(picture.rows); ++row) {
    const float y = static_cast<float>(row) * step;
    if (art::is_heading_colour(page.colour_of(at(y)[layout.beside_total]),
                               layouts().row_colours[Game::KingShot].light)) {
      ++run;
      continue;
    }
    const float height = static_cast<float>(std::exchange(run, 0)) * step;
    if (height < kShortestHeading * width || height > kTallestHeading * width) continue;
    const Area line = letters_in(picture, at(y - (height + step) / 2)[layout.total]);
    if (after_colon(glimpse_glyphs(picture, line, Lettering::Outlined)).find_first_of(kDigits) == std::string::npos)
      continue;
    const std::string words = read_words(picture, line, Lettering::Outlined).value().value_or("");
    if (meaning_of({words.substr(0, words.find(':'))}, Wordings::ScoutTotal)) return read_total(picture, line);
  }
  return {};
}

}  // namespace shardwise::ocr
