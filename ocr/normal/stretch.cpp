#include "ocr/normal/stretch.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <opencv2/imgproc.hpp>
#include <optional>
#include <vector>

#include "ocr/art/boxes.h"
#include "ocr/art/colours.h"
#include "ocr/median.h"
#include "ocr/tables/columns.h"
#include "ocr/tables/readers.h"

namespace shardwise::ocr {
namespace {

// Beyond this a card could be taken for a square, and a row of a list for the next but one.
constexpr float kMostStretch = 1.32F;

bool is_possible(float stretch) { return stretch < kMostStretch && stretch * kMostStretch > 1; }

// The class badges of Troops Preview lie on a grid.
std::optional<float> stretch_of_troop_list(const Page& page) {
  constexpr float kSlack = 0.01F;  // in page widths
  const cv::Point2f pitch = layouts().troops_preview.pitch;
  const std::vector<Frame> badges = blue_badges(page);
  std::vector<float> across;
  std::vector<float> down;
  for (const Frame& badge : badges) {
    for (const Frame& other : badges) {
      const cv::Point2f apart = other.anchor() - badge.anchor();
      const cv::Point2f widths(apart.x / pitch.x, apart.y / pitch.y);
      if (std::abs(apart.y) < badge.length(kSlack) && is_possible(widths.x / badge.area.width))
        across.push_back(widths.x);
      if (std::abs(apart.x) < badge.length(kSlack) && is_possible(widths.y / badge.area.width))
        down.push_back(widths.y);
    }
  }
  if (across.empty() || down.empty()) return std::nullopt;
  return median_of(down) / median_of(across);
}

// Lists of percentages have no second measure, but their lettering has its proportions, to within a few percent.
std::optional<float> stretch_of_lettering(const Page& page) {
  constexpr float kHeightInSymbols = 1.28F;
  constexpr std::size_t kFewestFigures = 3;
  const std::vector<std::vector<Phrase>> columns = percent_columns(page);
  if (columns.empty() || columns[0].size() < kFewestFigures) return std::nullopt;
  std::vector<float> stretches;
  for (const Phrase& figure : columns[0]) {
    const auto symbols = static_cast<float>(glimpse_glyphs(page.picture(), figure.line, Lettering::Plain).size());
    stretches.push_back(figure.height() * symbols / figure.line.width / kHeightInSymbols);
  }
  return median_of(stretches);
}

struct Vote {
  float stretch = 1;
  float weight = 0;
  int boxes = 1;
  bool is_hero = false;
};

// Height over width. Any side of a portrait's outline but its foot may be the outside of its white rim.
float aspect_within_rim(const Picture& picture, const Area& box) {
  constexpr float kRim = 0.066F;      // of the portrait
  constexpr int kDullestWhite = 210;  // in green, which JPEG keeps best
  const auto rim_at = [&](const Area& side) {
    return art::median_colour(picture, part_of(box, side))[1] > kDullestWhite ? kRim : 0;
  };
  return box.height / (1 + rim_at({0.35F, 0.02F, 0.5F, 0.015F})) /
         (box.width / (1 + rim_at({0.02F, 0.35F, 0.015F, 0.4F}) + rim_at({0.965F, 0.35F, 0.015F, 0.4F})));
}

std::vector<Vote> votes_of_boxes(const Page& page) {
  constexpr float kSmallest = 0.06F;  // of the page's width
  constexpr float kLargestCard = 0.3F;
  const float width = page_width(page.picture());
  const float widest = is_wider_than_phone(page.picture()) ? 2 * width : kLargestCard * width;
  std::vector<Vote> votes;
  for (const Area& box : art::best_apart(
           page.boxes(), [&](const Area& one) { return one.width > kSmallest * width && one.width < widest; })) {
    const float aspect = box.height / box.width;
    const float within_rim = aspect_within_rim(page.picture(), box);
    if (is_possible(within_rim)) votes.push_back({within_rim, box.area(), 1, within_rim != aspect});
    if (const float of_card = aspect / layouts().card.aspect; is_possible(of_card))
      votes.push_back({of_card, box.area(), 1, true});
  }
  return votes;
}

// The votes near a stretch, as one.
Vote votes_near(const std::vector<Vote>& votes, float stretch) {
  constexpr float kNear = 0.016F;  // an outline may take in a lip or a rim
  Vote sum{0, 0, 0};
  for (const Vote& vote : votes) {
    if (std::abs(vote.stretch / stretch - 1) > kNear) continue;
    ++sum.boxes;
    sum.weight += vote.weight;
    sum.stretch += (vote.stretch - sum.stretch) * vote.weight / sum.weight;
  }
  return sum;
}

}  // namespace

std::vector<float> likely_stretches(const Page& page, Screen read_as) {
  const bool is_unread = read_as == Screen::Other;
  constexpr float kGridSlack = 0.015F;
  constexpr float kBoxSlack = 0.025F;
  constexpr float kLetteringSlack = 0.07F;
  constexpr std::size_t kMost = 2;
  if (const std::optional<float> stretch = is_unread ? stretch_of_lettering(page) : std::nullopt) {
    return std::abs(*stretch - 1) > kLetteringSlack && is_possible(std::sqrt(*stretch)) ? std::vector{*stretch}
                                                                                        : std::vector<float>{};
  }
  if (const std::optional<float> stretch =
          is_unread || read_as == Screen::TroopsPreview ? stretch_of_troop_list(page) : std::nullopt) {
    return std::abs(*stretch - 1) > kGridSlack ? std::vector{*stretch} : std::vector<float>{};
  }
  const std::vector<Vote> votes = votes_of_boxes(page);
  std::vector<Vote> groups;
  groups.reserve(votes.size());
  for (const Vote& vote : votes) groups.push_back(votes_near(votes, vote.stretch));
  std::ranges::stable_sort(groups, std::greater{}, &Vote::weight);
  std::vector<float> stretches;
  for (const Vote& group : groups) {
    // Buttons and empty slots have shapes of their own, so the game's proportions need less support than any other.
    if (stretches.size() == kMost || group.weight < std::max(2 * votes_near(votes, 1).weight, groups[0].weight / 3))
      break;
    const auto is_near = [&](float other) { return std::abs(group.stretch / other - 1) < kBoxSlack; };
    if (group.boxes > 1 && !is_near(1) && std::ranges::none_of(stretches, is_near)) stretches.push_back(group.stretch);
  }
  return stretches;
}

bool has_hero_shapes(const Page& page) {
  std::vector<Vote> votes = votes_of_boxes(page);
  std::erase_if(votes, [](const Vote& vote) { return !vote.is_hero; });
  return std::ranges::any_of(votes, [&](const Vote& vote) { return votes_near(votes, vote.stretch).boxes >= 3; });
}

Picture unstretched(const Picture& picture, float stretch) {
  constexpr std::size_t kAmplePixels = 8'000'000;
  const bool changes_width = (stretch > 1) == (picture.total() < kAmplePixels);
  Picture own;
  cv::resize(picture, own, {}, changes_width ? stretch : 1, changes_width ? 1 : 1 / stretch, cv::INTER_CUBIC);
  return own;
}

}  // namespace shardwise::ocr
