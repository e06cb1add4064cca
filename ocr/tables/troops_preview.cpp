#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "ocr/art/badge.h"
#include "ocr/tables/figures.h"
#include "ocr/tables/looks.h"
#include "ocr/tables/readers.h"
#include "ocr/tables/wordings.h"

namespace shardwise::ocr {
namespace {

constexpr float kWhitePanel = 238;

bool is_on_white(const Page& page, const Placed& troop) {
  return brightness_of(page.colour_of(troop["ground"])) > kWhitePanel;
}

// Blue patches shaped like a class badge, beside the white of the list's panel.
std::vector<Placed> blue_badges(const Page& page, const Layout& layout) {
  constexpr int kBlueOverRed = 25;
  constexpr int kSmallest = 6;
  constexpr std::size_t kEnough = 40;
  const Picture& picture = page.picture();
  cv::Mat1b blue(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    std::transform(picture[y], picture[y] + picture.cols, blue[y],
                   [](const cv::Vec3b& pixel) { return pixel[0] > pixel[2] + kBlueOverRed; });
  }
  std::vector<Placed> badges;
  for (const cv::Rect& patch : patches_of(blue, 0, picture.cols / 8)) {
    const double aspect = patch.size().aspectRatio();
    if (patch.height < kSmallest || aspect < 0.7 || aspect > 1.2) continue;
    const Placed troop{&layout, centre_of(patch), static_cast<float>(patch.height) / layout.length("blue_height")};
    if (is_on_white(page, troop) && art::may_be_badge(picture, troop["badge"])) badges.push_back(troop);
    if (badges.size() == kEnough) break;
  }
  return badges;
}

// The whole cells of the list's grid that are nearest to a distance; both are in page widths.
cv::Point2f in_cells(cv::Point2f apart, const Layout& layout) {
  const cv::Point2f pitch = layout.point("pitch");
  return {std::round(apart.x / pitch.x) * pitch.x, std::round(apart.y / pitch.y) * pitch.y};
}

// A badge is too small to give the scale well; the distances between badges do. Neighbours give it well enough to
// count the cells to the others.
float page_width_of(const std::vector<Placed>& badges) {
  struct Pass {
    float furthest;  // in page widths
    float slack;
  };
  std::vector<float> widths;
  std::vector<cv::Point2f> distances;
  for (const Placed& badge : badges) {
    widths.push_back(badge.page_width);
    for (const Placed& other : badges) distances.push_back(other.anchor - badge.anchor);
  }
  float width = median_of(widths);
  for (const Pass pass : {Pass{0.46F, 0.35F}, Pass{2, 0.03F}}) {
    widths.clear();
    for (const cv::Point2f& apart : distances) {
      const cv::Point2f cells = in_cells(apart / width, *badges[0].layout);
      const float length = std::hypot(cells.x, cells.y);
      if (length > 0 && length < pass.furthest && cv::norm(apart / width - cells) < pass.slack * length) {
        widths.push_back(std::hypot(apart.x, apart.y) / length);
      }
    }
    if (!widths.empty()) width = median_of(widths);
  }
  return width;
}

// One cell of the grid that most of the patches lie on; the rest are blue art.
Placed grid_of(const std::vector<Placed>& badges) {
  const Layout& layout = *badges[0].layout;
  const float width = page_width_of(badges);
  Placed best = badges[0];
  std::size_t most = 0;
  for (const Placed& badge : badges) {
    std::vector<float> xs;
    std::vector<float> ys;
    for (const Placed& other : badges) {
      const cv::Point2f vote = other.anchor - in_cells((other.anchor - badge.anchor) / width, layout) * width;
      if (cv::norm(vote - badge.anchor) > layout.length("grid_slack") * width) continue;
      xs.push_back(vote.x);
      ys.push_back(vote.y);
    }
    if (xs.size() <= most) continue;
    most = xs.size();
    best = {&layout, {median_of(xs), median_of(ys)}, width};
  }
  return best;
}

// "infantry.t10". The name says it in the languages that are known, the badge and numeral in any.
std::optional<std::string> kind_of(const Page& page, const Placed& troop, std::span<const Phrase> name) {
  const std::optional<art::Badge> badge = art::read_badge(page.picture(), troop["badge"]);
  const std::optional<std::string> tier = recognise(page.picture(), troop["numeral"], LookKind::Numeral);
  const std::string troop_class(badge ? name_of(badge->symbol->troop_class) : "");
  const std::optional<std::string> named = key_of(words_of(page, name), "troops");
  if (!named) return badge && tier ? std::optional(troop_class + "." + *tier) : std::nullopt;
  return named->starts_with(troop_class) && named->ends_with(tier.value_or("")) ? named : std::nullopt;
}

struct Entry {
  std::vector<Phrase> name;
  Phrase count;
};

// A name, and under it a figure that starts where the text column does.
std::optional<Entry> entry_at(const Page& page, const Placed& troop) {
  std::vector<Phrase> lines = page.phrases_in(troop["text"]);
  std::erase_if(lines, [&](const Phrase& line) { return line.ink.height < 0.7F * troop.length("digit_height"); });
  if (lines.size() < 2) return std::nullopt;
  const cv::Rect2f text = troop["text"];
  const cv::Rect2f last = lines.back().line;
  const std::optional<Phrase> count =
      page.phrase_in({text.x, last.y - last.height / 4, text.width, 1.75F * last.height});
  std::erase_if(lines, [&](const Phrase& line) { return line.centre().y > last.y; });
  if (!count || lines.empty()) return std::nullopt;
  const bool aligned =
      std::abs(count->left() - troop.anchor.x - troop.length("text_starts")) < troop.length("text_slack");
  if (!aligned || !resembles_count(glimpse_glyphs(page.picture(), count->line, Lettering::Plain))) return std::nullopt;
  return Entry{lines, *count};
}

// Every cell of the grid is tried, since blue art can swallow a badge.
std::vector<Placed> troops_around(const Page& page, const Placed& known) {
  const cv::Point2f pitch = known.layout->point("pitch");
  const float row_height = pitch.y * known.page_width;
  std::vector<Placed> troops;
  const int last_row = cvFloor((static_cast<float>(page.picture().rows) - known.anchor.y) / row_height);
  for (int row = -cvFloor(known.anchor.y / row_height); row <= last_row; ++row) {
    for (const float column : {-1.F, 0.F, 1.F}) {
      const Placed troop = known.moved({column * pitch.x, static_cast<float>(row) * pitch.y});
      if (is_on_white(page, troop) && art::may_be_badge(page.picture(), troop["badge"])) troops.push_back(troop);
    }
  }
  return troops;
}

}  // namespace

std::optional<ScreenReading> read_troops_preview(const Page& page) {
  const std::vector<Placed> badges = blue_badges(page, Layout::of("troops_preview"));
  if (badges.empty()) return std::nullopt;
  ScreenReading reading{Screen::TroopsPreview};
  int unknown = 0;
  int entries = 0;
  for (const Placed& troop : troops_around(page, grid_of(badges))) {
    reading.anchors.push_back(box_of(troop["badge"]));
    const std::optional<Entry> entry = entry_at(page, troop);
    if (entry) ++entries;
    const std::optional<std::string> kind = entry ? kind_of(page, troop, entry->name) : std::nullopt;
    if (!kind) {
      reading.fields.push_back({fmt::format("troops.unknown.{}", ++unknown),
                                Blank{entry ? BlankReason::UnknownWording : BlankReason::Unclear}});
      continue;
    }
    const std::string prefix = "troops." + *kind;
    add_labelled(reading.fields, read_whole_count(prefix + ".count", page, entry->count, troop.length("digit_height")));
    add_labelled(reading.fields, read_truegold(prefix + ".truegold", page, troop, page.colour_of(troop["ground"])));
  }
  const bool any_known = std::ssize(reading.fields) > unknown;
  return any_known || entries > 1 ? std::optional(reading) : std::nullopt;
}

}  // namespace shardwise::ocr
