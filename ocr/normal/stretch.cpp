#include "ocr/normal/stretch.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "ocr/art/boxes.h"
#include "ocr/tables/columns.h"
#include "ocr/tables/figures.h"

namespace shardwise::ocr {
namespace {

// Beyond this a card could be taken for a square, and a row of a list for the next but one.
constexpr float kMostStretch = 1.32F;

bool is_possible(float stretch) { return stretch < kMostStretch && stretch * kMostStretch > 1; }

// The counts of Troops Preview start at the corners of a grid.
std::optional<float> stretch_of_troop_list(const Page& page) {
  constexpr std::size_t kMostCounts = 60;
  const TroopsPreviewLayout& layout = layouts().troops_preview;
  std::vector<Phrase> counts;
  for (const Phrase& phrase : page.phrases()) {
    const float length = phrase.line.width / phrase.height();
    if (length > 2 && length < 8 && counts.size() < kMostCounts && resembles_count(page.glimpse(phrase))) counts.push_back(phrase);
  }
  std::vector<float> stretches;
  for (const Phrase& corner : counts) {
    const auto beside = std::ranges::find_if(counts, [&](const Phrase& other) {
      return on_one_line(corner, other) && other.left() > corner.right();
    });
    const auto below = std::ranges::find_if(counts, [&](const Phrase& other) {
      return other.line.y > corner.line.br().y && 4 * std::abs(other.left() - corner.left()) < corner.height();
    });
    if (beside == counts.end() || below == counts.end()) continue;
    const float down = (below->centre().y - corner.centre().y) / layout.pitch.y;
    const float stretch = down / ((beside->left() - corner.left()) / layout.pitch.x);
    if (is_possible(stretch) && is_possible(corner.height() / (down * layout.digit_height))) stretches.push_back(stretch);
  }
  return stretches.empty() ? std::nullopt : std::optional(median_of(stretches));
}

struct Vote {
  float stretch = 1;
  float weight = 0;
  bool is_card = false;
};

std::vector<Vote> votes_of_boxes(const Page& page) {
  constexpr float kSmallest = 0.06F;  // of the page's width
  constexpr float kLargestCard = 0.3F;
  const float width = page_width(page.picture());
  const float widest = is_wider_than_phone(page.picture()) ? 2 * width : kLargestCard * width;
  std::vector<Vote> votes;
  for (const Area& box : art::best_apart(page.boxes(), [&](const Area& one) { return one.width > kSmallest * width && one.width < widest; })) {
    for (const float aspect : {1.F, layouts().card.aspect}) {
      const float stretch = box.height / box.width / aspect;
      if (is_possible(stretch)) votes.push_back({stretch, box.area(), aspect > 1});
    }
  }
  return votes;
}

// The votes near a stretch, as one.
Vote votes_near(const std::vector<Vote>& votes, float stretch) {
  constexpr float kNear = 0.02F;  // an outline may take in a lip or a rim
  Vote sum{0, 0};
  for (const Vote& vote : votes) {
    if (std::abs(vote.stretch / stretch - 1) > kNear) continue;
    sum.weight += vote.weight;
    sum.stretch += (vote.stretch - sum.stretch) * vote.weight / sum.weight;
  }
  return sum;
}

}  // namespace

std::optional<float> likely_stretch(const Page& page) {
  constexpr float kGridSlack = 0.015F;
  constexpr float kBoxSlack = 0.025F;
  if (const std::optional<float> stretch = stretch_of_troop_list(page)) {
    return std::abs(*stretch - 1) > kGridSlack ? stretch : std::nullopt;
  }
  const std::vector<Vote> votes = votes_of_boxes(page);
  Vote best;
  for (const Vote& vote : votes) {
    best = std::ranges::max(best, votes_near(votes, vote.stretch), {}, &Vote::weight);
  }
  if (std::abs(best.stretch - 1) < kBoxSlack || 2 * votes_near(votes, 1).weight > best.weight) return std::nullopt;
  return best.stretch;
}

bool has_card_shapes(const Page& page) { return std::ranges::count_if(votes_of_boxes(page), &Vote::is_card) >= 3; }

Picture unstretched(const Picture& picture, float stretch) {
  Picture own;
  cv::resize(picture, own, {}, std::max(1.F, stretch), std::max(1.F, 1 / stretch), cv::INTER_CUBIC);
  return own;
}

}  // namespace shardwise::ocr
