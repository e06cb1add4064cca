#include "ocr/normal/cast.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <opencv2/core.hpp>
#include <span>
#include <vector>

#include "ocr/normal/palette.h"

namespace shardwise::ocr {
namespace {

constexpr float kFull = 255;

struct FlatColour {
  cv::Vec3f colour;
  float share = 0;  // of the picture
};

struct Colours {
  cv::Vec3f darkest;
  cv::Vec3f lightest;
  float coloured_share = 0;
  float burnt_share = 0;         // with green at its limit, as no paper of the game has it
  std::vector<FlatColour> flat;  // the commonest first
};

using Histogram = std::array<int, 256>;

// How many levels it takes to hold more than `count` pixels.
float levels_holding(const auto& first, const auto& last, int count) {
  return static_cast<float>(std::find_if(first, last, [&](int level) { return (count -= level) < 0; }) - first);
}

// Joins runs of one colour into the colours that cover most.
std::vector<FlatColour> commonest(std::vector<FlatColour> runs) {
  constexpr std::size_t kMostTried = 96;
  constexpr std::size_t kMostKept = 20;
  constexpr float kSame = 2.5F;
  constexpr float kLeastShare = 0.001F;
  std::ranges::stable_sort(runs, std::greater{}, &FlatColour::share);
  std::vector<FlatColour> colours;
  for (const FlatColour& run : runs) {
    const auto same = std::ranges::find_if(colours, [&](const FlatColour& other) {
      const cv::Vec3f apart = other.colour - run.colour;
      return apart.dot(apart) <= 3 * kSame * kSame;
    });
    if (same != colours.end()) {
      same->share += run.share;
      same->colour += (run.colour - same->colour) * (run.share / same->share);
    } else if (colours.size() < kMostTried) {
      colours.push_back(run);
    }
  }
  std::erase_if(colours, [](const FlatColour& colour) { return colour.share < kLeastShare; });
  std::ranges::stable_sort(colours, std::greater{}, &FlatColour::share);
  colours.resize(std::min(colours.size(), kMostKept));
  return colours;
}

std::vector<FlatColour> flat_colours(const Picture& pixels) {
  constexpr int kRowStep = 4;
  constexpr int kShortestRun = 4;
  constexpr int kNoise = 3;
  std::vector<FlatColour> runs;
  for (int y = 0; y < pixels.rows; y += kRowStep) {
    const cv::Vec3b* row = pixels[y];
    for (int first = 0, end = 0; first < pixels.cols; first = end) {
      while (end < pixels.cols && contrast(row[first], row[end]) <= kNoise) ++end;
      if (end - first < kShortestRun) continue;
      runs.push_back({row[(first + end) / 2], static_cast<float>((end - first) * kRowStep) / pixels.total()});
    }
  }
  return commonest(std::move(runs));
}

Colours colours_of(const Picture& sample) {
  constexpr int kBarShare = 30;  // the phone's own bars, at the top and the foot, may lie above a dimmer
  constexpr int kPixelsToAWhite = 900;
  constexpr int kPixelsToABlack = 3000;
  constexpr int kFaintestColour = 14;
  const Picture pixels = sample.rowRange(sample.rows / kBarShare, sample.rows - sample.rows / kBarShare);
  std::array<Histogram, 3> levels{};
  int coloured = 0;
  int count = 0;
  for (int y = 0; y < pixels.rows; y += 2) {
    count += pixels.cols;
    for (const uchar *pixel = pixels.ptr(y), *end = pixel + 3 * pixels.cols; pixel != end; pixel += 3) {
      for (int channel = 0; channel < 3; ++channel) ++levels[channel][pixel[channel]];
      coloured += static_cast<int>(std::abs(pixel[0] - pixel[1]) + std::abs(pixel[1] - pixel[2]) > kFaintestColour);
    }
  }
  Colours colours{.coloured_share = static_cast<float>(coloured) / count, .flat = flat_colours(pixels)};
  colours.burnt_share = static_cast<float>(levels[1].back()) / count;
  for (int channel = 0; channel < 3; ++channel) {
    const Histogram& one = levels[channel];
    colours.darkest[channel] = levels_holding(one.begin(), one.end(), count / kPixelsToABlack);
    colours.lightest[channel] = kFull - levels_holding(one.rbegin(), one.rend(), count / kPixelsToAWhite);
  }
  return colours;
}

// About how many of the page's colours undoing the cast brings back. A small patch counts for less.
float colours_restored(const Colours& seen, const ColourCast& cast) {
  constexpr float kSpread = 4.5F;
  constexpr float kAmpleShare = 0.02F;
  const std::vector<cv::Vec3f>& page = palette().page_colours;
  std::vector<float> found(page.size());
  std::vector<float> distances(page.size());
  // Undoing a tint magnifies the rounding of each channel.
  cv::Vec3f trust;
  for (int i = 0; i < 3; ++i) trust[i] = std::sqrt(std::min(1.F, std::abs(cast.white[i] - cast.black[i]) / kFull));
  for (const FlatColour& flat : seen.flat) {
    const cv::Vec3f colour = cast.undone(flat.colour);
    std::ranges::transform(page, distances.begin(), [&](const cv::Vec3f& own) {
      const cv::Vec3f apart = (own - colour).mul(trust);
      return apart.dot(apart);
    });
    const auto nearest = std::ranges::min_element(distances);
    float& best = found[nearest - distances.begin()];
    best =
        std::max(best, std::sqrt(std::min(1.F, flat.share / kAmpleShare)) * std::exp(-*nearest / (kSpread * kSpread)));
  }
  return std::accumulate(found.begin(), found.end(), 0.F);
}

float least_of(const cv::Vec3f& colour) { return std::min({colour[0], colour[1], colour[2]}); }
float most_of(const cv::Vec3f& colour) { return std::max({colour[0], colour[1], colour[2]}); }

bool is_page_colour(const cv::Vec3f& colour) {
  constexpr double kMostApart = 20;
  return std::ranges::any_of(palette().page_colours,
                             [&](const cv::Vec3f& own) { return cv::norm(own - colour, cv::NORM_INF) < kMostApart; });
}

// How far the darkest pixels would be from what the darkest of a page can be.
float black_misfit(const Colours& seen, const ColourCast& tint) {
  constexpr float kLightestBlack = 45;
  constexpr float kOvershoot = 15;  // of compression, in the picture's own levels
  const cv::Vec3f darkest = tint.undone(seen.darkest);
  return std::max({0.F, most_of(darkest) - kLightestBlack, most_of(tint.black - seen.darkest) - kOvershoot});
}

// A night light or a dimmer scales each channel, and leaves black alone. A veil narrows all three alike, toward its own
// colour. The first is the one that the lightest and darkest pixels alone suggest.
std::vector<ColourCast> tints_for(const Colours& seen) {
  constexpr float kNarrowestRange = 40;
  const float range = std::min(most_of(seen.lightest - seen.darkest), least_of(seen.lightest));
  if (range < kNarrowestRange) return {};
  std::vector<ColourCast> tints{{.white = seen.lightest},
                                {.black = seen.lightest - cv::Vec3f::all(range), .white = seen.lightest}};
  if (black_misfit(seen, tints[0]) > black_misfit(seen, tints[1])) std::swap(tints[0], tints[1]);

  // Compression overshoots white and shrinking dulls it, but a large flat colour is exact. Each page colour that it
  // could be gives a tint.
  constexpr float kOvershootShare = 0.2F;  // of what a channel has lost
  constexpr float kMostDulling = 14;
  constexpr float kMostBlackMisfit = 20;
  constexpr std::size_t kColoursTried = 3;
  const auto add_if_possible = [&](const ColourCast& tint) {
    const cv::Vec3f overshoot = seen.lightest - tint.white;
    if (most_of(overshoot - (cv::Vec3f::all(kFull) - tint.white) * kOvershootShare) < kMostDulling &&
        least_of(overshoot) > -kMostDulling && least_of(tint.black) > -kMostDulling &&
        least_of(tint.white - tint.black) >= kNarrowestRange && black_misfit(seen, tint) < kMostBlackMisfit) {
      tints.push_back(tint);
    }
  };
  for (const FlatColour& flat : std::span(seen.flat).first(std::min(seen.flat.size(), kColoursTried))) {
    for (const cv::Vec3f& own : palette().page_colours) {
      // A channel that is dark in the page's colour says little about its gain.
      constexpr float kDarkestTelling = 50;
      ColourCast gain{.white = seen.lightest};
      for (int i = 0; i < 3; ++i)
        gain.white[i] = own[i] < kDarkestTelling ? gain.white[i] : flat.colour[i] * kFull / own[i];
      add_if_possible(gain);
      for (const float wider : {0.88F, 0.94F, 1.F, 1.06F, 1.13F}) {
        const cv::Vec3f black = flat.colour - own * (range * wider / kFull);
        add_if_possible({.black = black, .white = black + cv::Vec3f::all(range * wider)});
      }
    }
  }
  return tints;
}

// HDR code values that were taken for sRGB, with white wherever the screen's brightness put it.
ColourCast washed_hdr(const Colours& seen, float white_error) {
  const float white = light_of_pq(std::clamp(seen.lightest[1] + white_error, 1.F, kFull) / kFull);
  return {.flaw = BlankReason::HdrWashed, .coding = ColourCoding{light_of_pq, from_rec2020() * (1 / white)}};
}

ColourCast inversion() { return {.flaw = BlankReason::ColourFilter, .black = cv::Vec3f::all(kFull), .white = {}}; }

// The filters of a phone's accessibility settings.
std::vector<ColourCast> recolourings() {
  std::vector<ColourCast> casts{inversion()};
  for (const ColourMatrix& filter : palette().filters) {
    for (const float strength : {1.F, 0.85F, 0.7F, 0.55F, 0.4F}) {
      const ColourMatrix back = (ColourMatrix::eye() + filter * strength).inv();
      casts.push_back({.flaw = BlankReason::ColourFilter, .coding = ColourCoding{light_of_srgb, back}});
    }
  }
  return casts;
}

// An HDR desktop that was captured as if it were not one is too bright by some factor, and its paper is pure white.
ColourCast clipping(float boost) {
  return {.flaw = BlankReason::HdrClipped, .coding = ColourCoding{light_of_srgb, ColourMatrix::eye() * (1 / boost)}};
}

std::vector<ColourCast> clippings() {
  constexpr int kSteps = 32;
  constexpr float kLeastBoost = 1.2F;
  constexpr float kStep = 1.055F;
  std::vector<ColourCast> casts;
  casts.reserve(kSteps);
  for (int step = 0; step < kSteps; ++step)
    casts.push_back(clipping(kLeastBoost * std::pow(kStep, static_cast<float>(step))));
  return casts;
}

class Choice {
 public:
  Choice(const Colours& seen, const std::optional<ColourCast>& first)
      : seen_(seen), best_(first), restored_(colours_restored(seen, first.value_or(ColourCast{}))) {}

  // Among many casts one fits a little better by chance, so the best must lead by a margin.
  void consider(const std::vector<ColourCast>& casts, float margin) {
    float to_beat = restored_ + margin;
    for (const ColourCast& cast : casts) {
      const float restored = colours_restored(seen_, cast);
      if (restored <= to_beat) continue;
      best_ = cast;
      to_beat = restored_ = restored;
    }
  }
  float restored() const { return restored_; }
  const std::optional<ColourCast>& best() const { return best_; }

 private:
  const Colours& seen_;
  std::optional<ColourCast> best_;
  float restored_;
};

}  // namespace

cv::Vec3f ColourCast::undone(const cv::Vec3f& colour) const {
  if (coding) return coding->convert(colour);
  cv::Vec3f own;
  for (int i = 0; i < 3; ++i) own[i] = kFull * (colour[i] - black[i]) / (white[i] - black[i]);
  return own;
}

Picture ColourCast::undone(const Picture& picture) const {
  if (!coding && black == ColourCast{}.black && white == ColourCast{}.white) return picture;
  if (coding && flaw != BlankReason::HdrClipped) return coding->convert(picture);
  // What was clipped lay anywhere up to white. It is given the brightness of paper, which most of it was.
  constexpr float kClippedFrom = 243;
  constexpr float kPaper = 240;
  Picture table(1, 256);
  for (int code = 0; code < table.cols; ++code) {
    const auto level = static_cast<float>(code);
    const cv::Vec3f own = undone(cv::Vec3f::all(level));
    const float clipped = coding ? std::max(0.F, level - kClippedFrom) / (kFull - kClippedFrom) : 0;
    table(code) = own + (cv::Vec3f::all(kPaper) - own) * clipped;
  }
  Picture result;
  cv::LUT(picture, table, result);
  return result;
}

std::optional<ColourCast> cast_of(const Sample& sample) {
  constexpr float kLeastColoured = 0.005F;
  constexpr float kDullestWhite = 244;
  constexpr float kDullestPaper = 180;
  constexpr float kDarkestVeiled = 45;
  constexpr float kLightestBlack = 70;
  constexpr float kSurelyOwn = 3.5F;
  constexpr float kMostBurnt = 0.35F;
  constexpr float kUsualBoost = 2;  // for a page that has no colour left to measure it by
  constexpr float kSmallLead = 0.3F;
  constexpr float kClearLead = 0.7F;
  const Colours seen = colours_of(sample.pixels);
  if (seen.coloured_share < kLeastColoured) return ColourCast{.flaw = BlankReason::Grey};

  const std::vector<ColourCast> tints = tints_for(seen);
  if (least_of(seen.lightest) < kDullestWhite && !tints.empty()) {
    Choice choice(seen, tints.front());
    choice.consider({washed_hdr(seen, 0), washed_hdr(seen, -0.5F), washed_hdr(seen, 0.5F), washed_hdr(seen, -1.5F)},
                    kSmallLead);
    // Each of these is made to fit one colour, so that one shows nothing.
    choice.consider(tints, 1 + kSmallLead);
    if (least_of(seen.lightest) < kDullestPaper) return choice.best();
    choice.consider({inversion()}, kClearLead);
    // A crop may hold no white, but then it holds paper or black.
    const bool may_be_own = is_page_colour(seen.lightest) || most_of(seen.darkest) < kDarkestVeiled;
    if (may_be_own && colours_restored(seen, {}) > std::max(kClearLead, choice.restored() - kSmallLead))
      return std::nullopt;
    return choice.best();
  }
  Choice choice(seen, std::nullopt);
  if (choice.restored() >= kSurelyOwn) return std::nullopt;
  if (most_of(seen.darkest) > kLightestBlack) choice.consider(tints, kSmallLead);
  const float lead = std::min(kClearLead + choice.restored(), 2 * kClearLead);
  choice.consider(recolourings(), lead);
  choice.consider(clippings(), 2 * kClearLead);
  if (!choice.best() && choice.restored() < 1 && seen.burnt_share > kMostBurnt) return clipping(kUsualBoost);
  return choice.best();
}

}  // namespace shardwise::ocr
