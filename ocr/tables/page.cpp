#include "ocr/tables/page.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "ocr/art/boxes.h"

namespace shardwise::ocr {
namespace {

// Sizes are in pixels of the shrunken picture.
constexpr int kWidestPage = 1000;
constexpr int kThickestStroke = 11;
constexpr int kTallestMark = 64;
constexpr int kShortestPhrase = 4;
constexpr int kThinnestLetter = 8;  // height over width
constexpr int kDarkestGround = 150;
constexpr int kFaintestInk = 36;
constexpr double kWidestGap = 0.55;  // within a phrase, in heights: a little more than a space

// The game's page is upright, so in a wide picture it takes only part of the width.
int shrink_for(cv::Size size) {
  const int page_width = std::min(size.width, size.height * 9 / 16);
  return page_width / kWidestPage + 1;
}

cv::Mat1b ink_of(const Picture& picture, int shrink) {
  cv::Mat1b grey;
  const cv::Size size = picture.size() / shrink;
  cv::cvtColor(picture(cv::Rect({}, size * shrink)), grey, cv::COLOR_BGR2GRAY);
  if (shrink > 1) cv::resize(grey, grey, size, 0, 0, cv::INTER_AREA);
  cv::Mat1b ground;
  cv::morphologyEx(grey, ground, cv::MORPH_CLOSE, cv::Mat1b::ones(kThickestStroke, kThickestStroke));
  cv::threshold(ground, ground, kDarkestGround, 0, cv::THRESH_TOZERO);
  cv::subtract(ground, grey, grey);
  return grey;
}

std::vector<cv::Rect> marks_of(const cv::Mat1b& ink) {
  std::vector<cv::Rect> marks = patches_of(ink, kFaintestInk, kTallestMark);
  std::erase_if(marks, [](const cv::Rect& mark) {
    const bool rule = mark.width > kTallestMark / 2 && mark.height < kShortestPhrase;
    const bool border = mark.height > kThinnestLetter * mark.width && mark.height > 2 * kThickestStroke;
    return rule || border || mark.area() == 1;
  });
  std::ranges::stable_sort(marks, {}, &cv::Rect::y);
  return marks;
}

bool continues(const cv::Rect& phrase, const cv::Rect& mark) {
  const int shared = std::min(phrase.br().y, mark.br().y) - std::max(phrase.y, mark.y);
  const auto [lower, taller] = std::minmax(phrase.height, mark.height);
  // A comma hangs below the line, so a small mark need only touch it.
  const bool aligned = 2 * lower <= taller ? shared > 0 : 2 * shared > lower;
  // An icon must not reach further for being tall.
  return aligned && mark.x - phrase.br().x <= kWidestGap * std::min(taller, 5 * lower / 4 + kShortestPhrase);
}

// Where a profile first rises through a level, to a fraction of a pixel.
float rise_through(const cv::Mat1f& profile, float level) {
  float before = 0;
  for (int i = 0; i < profile.rows; ++i) {
    if (profile(i) >= level) return static_cast<float>(i) - 0.5F + (level - before) / (profile(i) - before);
    before = profile(i);
  }
  return 0;
}

}  // namespace

std::vector<cv::Rect> patches_of(const cv::Mat1b& values, int level, int tallest) {
  constexpr int kBand = 1024;  // tracing a band at a time bounds the memory that a noisy picture takes
  std::vector<cv::Rect> patches;
  for (int top = 0; top < values.rows; top += kBand) {
    const cv::Range rows(std::max(0, top - 1), std::min(values.rows, top + kBand + tallest + 1));
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(values.rowRange(rows) > level, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE, {0, rows.start});
    for (const std::vector<cv::Point>& outline : outlines) {
      const cv::Rect patch = cv::boundingRect(outline);
      const bool hole = cv::contourArea(outline, true) > 0;
      if (!hole && patch.y >= top && patch.y < top + kBand && patch.height <= tallest) patches.push_back(patch);
    }
  }
  return patches;
}

Page::Page(const Picture& picture)
    : picture_(picture),
      shrink_(shrink_for(picture.size())),
      ink_(ink_of(picture, shrink_)),
      marks_(marks_of(ink_)),
      phrases_(phrases_of(marks_)),
      glimpses_(phrases_.size()) {}

std::vector<Phrase> Page::phrases_of(std::vector<cv::Rect> marks) const {
  std::ranges::stable_sort(marks, {}, &cv::Rect::x);
  std::vector<cv::Rect> open;
  std::vector<Phrase> phrases;
  const auto close_before = [&](int x) {
    std::erase_if(open, [&](const cv::Rect& phrase) {
      if (phrase.br().x + kTallestMark >= x) return false;
      if (phrase.height >= kShortestPhrase) phrases.push_back(measured(phrase));
      return true;
    });
  };
  for (const cv::Rect& mark : marks) {
    close_before(mark.x);
    cv::Rect joined = mark;
    std::erase_if(open, [&](const cv::Rect& phrase) {
      const bool joins = continues(phrase, mark);
      if (joins) joined |= phrase;
      return joins;
    });
    open.push_back(joined);
  }
  close_before(ink_.cols + kTallestMark + 1);
  std::ranges::stable_sort(phrases, {}, [](const Phrase& phrase) { return phrase.centre().y; });
  return phrases;
}

// Commas and tails hold little ink, so the line is where a row has a fair share of the usual amount.
Phrase Page::measured(const cv::Rect& marks) const {
  constexpr float kFairShare = 0.4F;
  cv::Mat1f profile;
  cv::reduce(ink_(marks), profile, 1, cv::REDUCE_SUM, CV_32F);
  const float level = kFairShare * static_cast<float>(cv::mean(profile)[0]);
  const float above = rise_through(profile, level);
  cv::flip(profile, profile, 0);
  const float below = rise_through(profile, level);
  const cv::Rect2f ink(marks.tl() * shrink_, marks.size() * shrink_);
  const auto scale = static_cast<float>(shrink_);
  return {ink,
          {ink.x, ink.y + above * scale, ink.width, std::max(1.0F, ink.height - (above + below) * scale)},
          static_cast<float>(cv::norm(ink_(marks), cv::NORM_INF))};
}

std::vector<cv::Rect> Page::marks_in(const cv::Rect2f& window) const {
  const auto scale = static_cast<float>(shrink_);
  const cv::Rect area(cv::Point(window.tl() / scale), cv::Point(window.br() / scale));
  std::vector<cv::Rect> inside;
  for (auto mark = std::ranges::lower_bound(marks_, area.y, {}, &cv::Rect::y);
       mark != marks_.end() && mark->y < area.br().y; ++mark) {
    if ((*mark & area) == *mark) inside.push_back(*mark);
  }
  return inside;
}

std::optional<Phrase> Page::phrase_in(const cv::Rect2f& window, float faintest) const {
  const std::vector<cv::Rect> marks = marks_in(window);
  if (marks.empty()) return std::nullopt;
  const cv::Rect boldest = std::ranges::max(marks, {}, [&](const cv::Rect& mark) { return cv::sum(ink_(mark))[0]; });
  const auto depth_of = [&](const cv::Rect& mark) { return cv::norm(ink_(mark), cv::NORM_INF); };
  const double least_depth = faintest * depth_of(boldest);
  cv::Rect all = boldest;
  for (const cv::Rect& mark : marks) {
    if (mark.y < boldest.br().y && mark.br().y > boldest.y && depth_of(mark) >= least_depth) all |= mark;
  }
  return all.height < kShortestPhrase ? std::nullopt : std::optional(measured(all));
}

std::vector<Phrase> Page::phrases_in(const cv::Rect2f& window) const { return phrases_of(marks_in(window)); }

const std::string& Page::glimpse(const Phrase& phrase) const {
  std::optional<std::string>& text = glimpses_.at(&phrase - phrases_.data());
  if (!text) text = glimpse_glyphs(picture_, phrase.line, Lettering::Plain);
  return *text;
}

const std::vector<cv::Rect2f>& Page::boxes() const {
  if (!boxes_) boxes_ = art::find_boxes(picture_);
  return *boxes_;
}

cv::Vec3f Page::colour_of(const cv::Rect2f& area) const {
  const cv::Rect inside = cv::Rect(area) & cv::Rect({}, picture_.size());
  if (inside.empty()) return {};
  return cv::Vec3d(cv::mean(picture_(inside)).val);
}

}  // namespace shardwise::ocr
