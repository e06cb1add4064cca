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

const TroopsPreviewLayout& layout() { return layouts().troops_preview; }

// The list's panel is white, or a pale blue in the sister game.
bool is_on_panel(const Page& page, const Frame& troop) {
  constexpr float kWhitePanel = 238, kPalestBlue = 218, kFullBlue = 245;
  const cv::Vec3f ground = page.colour_of(troop[layout().ground]);
  return brightness_of(ground) > (ground[0] > kFullBlue ? kPalestBlue : kWhitePanel);
}

// On a blue panel the letters and the bare ground are blue as well, so there the symbol must show.
bool shows_badge(const Page& page, const Frame& troop) {
  const Area badge = troop[layout().badge];
  if (!art::may_be_badge(page.picture(), badge)) return false;
  const cv::Vec3f ground = page.colour_of(troop[layout().ground]);
  return is_like(ground, cv::Vec3f::all(ground[0])) || art::read_badge(page.picture(), badge);
}

// The whole cells of the list's grid that are nearest to a distance; both are in page widths.
cv::Point2f in_cells(cv::Point2f apart) {
  const cv::Point2f pitch = layout().pitch;
  return {std::round(apart.x / pitch.x) * pitch.x, std::round(apart.y / pitch.y) * pitch.y};
}

// A badge is too small to give the scale well; the distances between badges do. Neighbours give it well enough to
// count the cells to the others.
float page_width_of(const std::vector<Frame>& badges) {
  struct Pass {
    float furthest;  // in page widths
    float slack;
  };
  std::vector<float> widths;
  std::vector<cv::Point2f> distances;
  for (const Frame& badge : badges) {
    widths.push_back(badge.area.width);
    for (const Frame& other : badges) distances.push_back(other.anchor() - badge.anchor());
  }
  float width = median_of(widths);
  for (const Pass pass : {Pass{0.46F, 0.35F}, Pass{2, 0.03F}}) {
    widths.clear();
    for (const cv::Point2f& apart : distances) {
      const cv::Point2f cells = in_cells(apart / width);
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
Frame grid_of(const std::vector<Frame>& badges) {
  const float width = page_width_of(badges);
  Frame best = badges[0];
  std::size_t most = 0;
  for (const Frame& badge : badges) {
    std::vector<float> xs;
    std::vector<float> ys;
    for (const Frame& other : badges) {
      const cv::Point2f vote = other.anchor() - in_cells((other.anchor() - badge.anchor()) / width) * width;
      if (cv::norm(vote - badge.anchor()) > layout().grid_slack * width) continue;
      xs.push_back(vote.x);
      ys.push_back(vote.y);
    }
    if (xs.size() <= most) continue;
    most = xs.size();
    best = page_frame({median_of(xs), median_of(ys)}, width);
  }
  return best;
}

// The class and tier. The name says them in the languages that are known, the badge and numeral in any.
Seen<Meaning> kind_of(const Page& page, const Frame& troop, std::span<const Phrase> name, Seen<Game>& game) {
  Meaning pictured;
  if (const auto badge = art::read_badge(page.picture(), troop[layout().badge])) {
    pictured.troop_class = badge->symbol->troop_class;
  }
  pictured.tier = recognise_tier(page.picture(), troop[layout().numeral]);
  const Seen<std::string> words = words_of(page, name);
  note_game(words, game);
  Seen<Meaning> named = meaning_of(words, Wordings::Troops);
  if (!named) return pictured.troop_class && pictured.tier ? Seen<Meaning>{pictured} : named;
  if ((pictured.troop_class && pictured.troop_class != named->troop_class) ||
      (pictured.tier && pictured.tier != named->tier)) {
    return {BlankReason::Unclear, named.box};
  }
  return named;
}

struct Entry {
  std::vector<Phrase> name;
  Phrase count;
};

// A name, and under it a figure that starts where the text column does.
std::optional<Entry> entry_at(const Page& page, const Frame& troop) {
  std::vector<Phrase> lines = page.phrases_in(troop[layout().text]);
  std::erase_if(lines,
                [&](const Phrase& line) { return line.ink.height < 0.7F * troop.length(layout().digit_height); });
  if (lines.size() < 2) return std::nullopt;
  const cv::Rect2f text = troop[layout().text];
  const cv::Rect2f last = lines.back().line;
  const std::optional<Phrase> count =
      page.phrase_in({text.x, last.y - last.height / 4, text.width, 1.75F * last.height});
  std::erase_if(lines, [&](const Phrase& line) { return line.centre().y > last.y; });
  if (!count || lines.empty()) return std::nullopt;
  const bool aligned = std::abs(count->left() - troop.anchor().x - troop.length(layout().text_starts)) <
                       troop.length(layout().text_slack);
  if (!aligned || !resembles_count(glimpse_glyphs(page.picture(), count->line, Lettering::Plain))) return std::nullopt;
  return Entry{lines, *count};
}

// Every cell of the grid is tried, since blue art can swallow a badge.
std::vector<Frame> troops_around(const Page& page, const Frame& known) {
  const cv::Point2f pitch = layout().pitch;
  const float row_height = pitch.y * known.area.width;
  std::vector<Frame> troops;
  const int last_row = cvFloor((static_cast<float>(page.picture().rows) - known.anchor().y) / row_height);
  for (int row = -cvFloor(known.anchor().y / row_height); row <= last_row; ++row) {
    for (const float column : {-1.F, 0.F, 1.F}) {
      const Frame troop = known.moved(column * pitch.x, static_cast<float>(row) * pitch.y);
      if (is_on_panel(page, troop) && shows_badge(page, troop)) troops.push_back(troop);
    }
  }
  return troops;
}

OwnedTroops& place_for(const Meaning& kind, std::vector<OwnedTroops>& list) {
  const auto earlier = std::ranges::find_if(
      list, [&](const OwnedTroops& other) { return other.troop_class == kind.troop_class && other.tier == kind.tier; });
  return earlier == list.end() ? list.emplace_back(OwnedTroops{*kind.troop_class, *kind.tier}) : *earlier;
}

}  // namespace

std::vector<Frame> blue_badges(const Page& page) {
  constexpr int kBlueOverRed = 25;
  constexpr int kMostRed = 150;  // a pale blue panel has more
  constexpr int kSmallest = 6;
  constexpr std::size_t kEnough = 40;
  const Picture& picture = page.picture();
  cv::Mat1b blue(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    std::transform(picture[y], picture[y] + picture.cols, blue[y],
                   [](const cv::Vec3b& pixel) { return pixel[0] > pixel[2] + kBlueOverRed && pixel[2] < kMostRed; });
  }
  std::vector<Frame> badges;
  for (const cv::Rect& patch : patches_of(blue, 0, picture.cols / 8)) {
    const double aspect = patch.size().aspectRatio();
    if (patch.height < kSmallest || aspect < 0.7 || aspect > 1.2) continue;
    const Frame troop = page_frame(centre_of(patch), static_cast<float>(patch.height) / layout().blue_height);
    if (is_on_panel(page, troop) && shows_badge(page, troop)) badges.push_back(troop);
    if (badges.size() == kEnough) break;
  }
  return badges;
}

std::optional<SeenScreen> read_troops_preview(const Page& page) {
  const std::vector<Frame> badges = blue_badges(page);
  if (badges.empty()) return std::nullopt;
  TroopsPreview preview;
  std::vector<Box> anchors;
  Seen<Game> game;
  int entries = 0;
  for (const Frame& troop : troops_around(page, grid_of(badges))) {
    anchors.push_back(box_of(troop[layout().badge]));
    const std::optional<Entry> entry = entry_at(page, troop);
    if (entry) ++entries;
    const Seen<Meaning> kind = entry ? kind_of(page, troop, entry->name, game) : Seen<Meaning>{BlankReason::Unclear};
    if (!kind) {
      preview.unknown_troops.push_back({*kind.blank()});
      continue;
    }
    OwnedTroops& owned = place_for(*kind, preview.troops);
    set_labelled(owned.count,
                 read_whole_count(page, entry->count, troop.length(layout().digit_height), Margins::BelowAndAfter));
    set_labelled(owned.truegold, read_truegold(page, troop, layout().truegold, page.colour_of(troop[layout().ground])));
  }
  if (preview.troops.empty() && entries < 2) return std::nullopt;
  return SeenScreen{preview, anchors, game};
}

}  // namespace shardwise::ocr
