#include "ocr/tables/columns.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "ocr/tables/figures.h"

namespace shardwise::ocr {
namespace {

constexpr float kLongestFigure = 9.5;  // in digit heights
constexpr float kSmallestFigure = 3.5;
constexpr float kColumnSlack = 0.6F;  // in digit heights
constexpr float kRowSlack = 0.1F;     // in pitches
constexpr int kMostRowsMissed = 3;
// No table has more phrases to a line; a texture does, and would take long to look through.
constexpr std::size_t kMostNeighbours = 24;

// One that the picture's side may have cut would put its column in the wrong place.
bool may_be_figure(const Page& page, const Phrase& phrase) {
  return stands_clear(page, phrase) && phrase.height() >= kSmallestFigure &&
         phrase.line.width <= kLongestFigure * phrase.height() && phrase.line.width >= phrase.height() / 5 &&
         phrase.ink.height <= 2 * phrase.height();
}

struct Facing {
  const Phrase* left;
  const Phrase* right;
};

std::vector<Facing> facing_pairs(const Page& page, Resemblance resembles, DigitsApart range) {
  std::vector<Facing> pairs;
  const std::vector<Phrase>& phrases = page.phrases();
  for (std::size_t i = 0; i < phrases.size(); ++i) {
    if (!may_be_figure(page, phrases[i])) continue;
    for (std::size_t j = i + 1; j < std::min(phrases.size(), i + kMostNeighbours); ++j) {
      Facing pair{&phrases[i], &phrases[j]};
      if (pair.left->left() > pair.right->left()) std::swap(pair.left, pair.right);
      const float apart = (pair.right->centre().x - pair.left->centre().x) / pair.left->height();
      if (may_be_figure(page, phrases[j]) && on_one_line(*pair.left, *pair.right) && apart >= range.least &&
          apart <= range.most && resembles(page.glimpse(*pair.left)) && resembles(page.glimpse(*pair.right))) {
        pairs.push_back(pair);
      }
    }
  }
  return pairs;
}

// Puts each item with the first earlier one that it `matches`. The largest group comes first.
template <class Item, class Matches>
std::vector<std::vector<Item>> grouped_by(const std::vector<Item>& items, Matches matches) {
  std::vector<std::vector<Item>> groups;
  for (const Item& item : items) {
    const auto group = std::ranges::find_if(groups, [&](const auto& members) { return matches(members.back(), item); });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(item);
  }
  std::ranges::stable_sort(groups, std::greater{}, &std::vector<Item>::size);
  return groups;
}

FacingColumns columns_of(const std::vector<Facing>& rows) {
  std::vector<float> lefts;
  std::vector<float> rights;
  std::vector<float> heights;
  std::vector<float> ys;
  for (const auto [left, right] : rows) {
    lefts.push_back(left->centre().x);
    rights.push_back(right->centre().x);
    heights.insert(heights.end(), {left->height(), right->height()});
    ys.push_back((left->centre().y + right->centre().y) / 2);
  }
  return {median_of(lefts), median_of(rights), median_of(heights), ys};
}

// Each row as (its number, its y), going down from one of them.
std::vector<cv::Point2f> run_from(const std::vector<float>& ys, std::size_t first, float pitch) {
  std::vector<cv::Point2f> run{{0, ys[first]}};
  for (std::size_t i = first + 1; i < ys.size(); ++i) {
    const float steps = (ys[i] - run.back().y) / pitch;
    const float whole = std::round(steps);
    if (whole > kMostRowsMissed + 1) break;
    if (whole >= 1 && std::abs(steps - whole) <= kRowSlack) run.emplace_back(run.back().x + whole, ys[i]);
  }
  return run;
}

}  // namespace

bool on_one_line(const Phrase& a, const Phrase& b) {
  const float taller = std::max(a.height(), b.height());
  return std::abs(a.centre().y - b.centre().y) < 0.3F * taller && std::abs(a.height() - b.height()) < 0.3F * taller;
}

std::vector<FacingColumns> facing_columns(const Page& page, Resemblance resembles, DigitsApart range) {
  const auto aligned = [](const Facing& a, const Facing& b) {
    const float slack = kColumnSlack * std::max(a.left->height(), b.left->height());
    return std::abs(a.left->centre().x - b.left->centre().x) < slack &&
           std::abs(a.right->centre().x - b.right->centre().x) < slack;
  };
  std::vector<FacingColumns> tables;
  for (const auto& rows : grouped_by(facing_pairs(page, resembles, range), aligned)) {
    tables.push_back(columns_of(rows));
  }
  return tables;
}

std::vector<std::vector<Phrase>> percent_columns(const Page& page) {
  constexpr float kShortestPercent = 1.5;  // in digit heights
  const auto aligned = [](const Phrase& a, const Phrase& b) {
    return std::abs(a.right() - b.right()) < kColumnSlack * std::max(a.height(), b.height());
  };
  std::vector<Phrase> percents;
  for (const Phrase& phrase : page.phrases()) {
    if (may_be_figure(page, phrase) && phrase.line.width > kShortestPercent * phrase.height() &&
        resembles_percent(page.glimpse(phrase))) {
      percents.push_back(phrase);
    }
  }
  return grouped_by(percents, aligned);
}

std::optional<EvenRows> even_rows(const std::vector<float>& ys, float pitch) {
  std::vector<cv::Point2f> best;
  for (std::size_t first = 0; first < ys.size(); ++first) {
    std::vector<cv::Point2f> run = run_from(ys, first, pitch);
    if (run.size() > best.size()) best = std::move(run);
  }
  if (best.size() < 2) return std::nullopt;

  cv::Point2f mean;
  for (const cv::Point2f& row : best) mean += row / static_cast<float>(best.size());
  cv::Point2f moments;
  for (const cv::Point2f& row : best) moments += (row - mean) * (row.x - mean.x);
  const float slope = moments.y / moments.x;
  return EvenRows{mean.y - slope * mean.x, slope, cvRound(best.back().x) + 1, static_cast<int>(best.size())};
}

}  // namespace shardwise::ocr
