#include "ocr/art/stars.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "ocr/art/colours.h"

namespace shardwise::ocr::art {
namespace {

constexpr int kPetals = StarStep::kMax;
constexpr int kPerStar = StarStep::kPetalsPerStar;
constexpr int kStars = kPetals / kPerStar;

// Along the radius: a petal's middle, and the ground that shows between two tips.
constexpr float kPetalAt = 0.56F, kNotchAt = 0.88F;
// Everything is judged in the green channel, where both cream and cyan petals are bright and which JPEG keeps best.
constexpr float kLeastLitContrast = 20, kLeastUnlitContrast = 3, kLeastUnlitDarkening = 0.07F;
constexpr float kLeastDifferenceFromNotch = 4;
constexpr int kLeastPetalsSeen = 18, kLeastPetalsIfDistinct = 22;

template <class T>
using PerPetal = std::array<T, kPetals>;

struct Petal {
  cv::Vec3b colour;
  cv::Vec3b notch_before;
  cv::Vec3b notch_after;
  bool is_stripe = false;  // as bright as the gap between two stars at its height

  float green() const { return colour[1]; }
  float contrast() const { return green() - (notch_before[1] + notch_after[1]) / 2.F; }
  // What lies over a petal lies over the ground beside it too.
  bool merges_with_a_notch() const {
    return std::min(difference(colour, notch_before), difference(colour, notch_after)) < kLeastDifferenceFromNotch;
  }
  float lead_over_notches() const { return green() - std::max(notch_before[1], notch_after[1]); }
  bool stands_out() const {
    const float darker = std::min(notch_before[1], notch_after[1]) - green();
    return !is_stripe && (lead_over_notches() > kLeastLitContrast ||
                          darker > std::max(kLeastUnlitContrast, kLeastUnlitDarkening * green()));
  }
};

cv::Point2f place_in(const Area& row, int star, float radius, cv::Point2f direction) {
  return point_in(row, {(star + 0.5F + radius * direction.x) / kStars, 0.5F + radius * direction.y});
}

PerPetal<Petal> petals_in(const Picture& picture, const Area& row, float radius) {
  static const auto directions = [] {
    std::array<cv::Point2f, 2 * kPerStar + 1> all;  // notch, petal, notch...
    for (int i = 0; i < std::ssize(all); ++i) all[i] = petal_direction((i - 1) / 2.F) * (i % 2 ? kPetalAt : kNotchAt);
    return all;
  }();
  PerPetal<Petal> petals;
  for (int i = 0; i < kPetals; ++i) {
    const int star = i / kPerStar, first = 2 * (i % kPerStar);
    const auto at = [&](const cv::Point2f& direction) {
      return pixel_at(picture, place_in(row, star, radius, direction));
    };
    petals[i] = {at(directions[first + 1]), at(directions[first]), at(directions[first + 2])};
    if (i % (kPerStar / 2) == 0) {
      petals[i].is_stripe =
          std::abs(petals[i].green() - at({0.5F / radius, directions[first + 1].y})[1]) <= kLeastUnlitContrast;
    }
  }
  return petals;
}

int count_standing_out(const PerPetal<Petal>& petals) {
  return static_cast<int>(std::ranges::count_if(petals, &Petal::stands_out));
}

// A row of stars and its surroundings at one size, in which to try where the stars lie.
class RowSearch {
 public:
  RowSearch(const Picture& picture, const Area& row, float radius) : radius_(radius), best_(kExpected) {
    constexpr float kAcross = float{kMargin} / (kStars * kCell), kDown = float{kMargin} / kCell;
    around_ = part_of(row, {-kAcross, -kDown, 1 + 2 * kAcross, 1 + 2 * kDown});
    patch_ = patch_of(picture, around_, {kStars * kCell + 2 * kMargin, kCell + 2 * kMargin});
    cv::blur(patch_, patch_, {3, 3});
  }

  // Tries a row moved by up to `reach` steps each way.
  void try_shifts(const Area from, int reach, float step) {
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) try_row(from + cv::Point2f(x * step, y * step));
    }
  }

  const Area& best() const { return best_; }
  // How much darker than a petal the seams are that part it from its neighbours.
  float seam_depth(int petal) const {
    const auto green_at = [&](float turn) {
      const cv::Point2f direction = petal_direction(static_cast<float>(petal % kPerStar) + turn) * kPetalAt;
      return static_cast<float>(pixel_at(patch_, place_in(best_, petal / kPerStar, radius_, direction))[1]);
    };
    return green_at(0) - (green_at(-0.5F) + green_at(0.5F)) / 2;
  }
  PerPetal<Petal> petals() const { return petals_in(patch_, best_, radius_); }
  Area in_picture() const {
    const cv::Size2f size = patch_.size();
    return part_of(around_,
                   {best_.x / size.width, best_.y / size.height, best_.width / size.width, best_.height / size.height});
  }

 private:
  static constexpr int kCell = 24, kMargin = 12;
  static inline const Area kExpected{kMargin, kMargin, kStars * kCell, kCell};

  void try_row(const Area& row) {
    float contrast = 0;
    for (const Petal& petal : petals_in(patch_, row, radius_))
      contrast += petal.stands_out() ? std::abs(petal.contrast()) : 0;
    if (contrast > most_contrast_) std::tie(best_, most_contrast_) = std::pair(row, contrast);
  }

  float radius_;
  Area around_;
  Picture patch_;
  Area best_;
  float most_contrast_ = 0;
};

struct Palette {
  Colour lit;
  Colour unlit;
  std::optional<Game> game;
};

// The row's own colours where it has them, since blur dulls the lit petals by an amount that varies.
Palette palette_of(const PerPetal<Petal>& petals) {
  constexpr float kUnlitShare = 0.72F, kDullestLit = 150, kCyanRedShare = 0.65F;
  constexpr std::size_t kEnough = 3;
  std::vector<cv::Vec3b> lit, unlit, notches;
  for (const Petal& petal : petals) {
    notches.push_back(petal.notch_before);
    if (petal.contrast() > kLeastLitContrast && petal.green() > kDullestLit) lit.push_back(petal.colour);
    if (petal.contrast() < 0 && petal.stands_out()) unlit.push_back(petal.colour);
  }
  Palette palette{Colour(170, 225, 235), median_colour(notches) * kUnlitShare};
  if (unlit.size() >= kEnough) palette.unlit = median_colour(unlit);
  if (!lit.empty()) palette.lit = median_colour(lit);
  if (lit.size() >= kEnough)
    palette.game = palette.lit[2] < kCyanRedShare * palette.lit[1] ? Game::Whiteout : Game::KingShot;
  return palette;
}

// A pointer or a touch dot is white, and would light the next petal. A lit one is cream or cyan, like its fellows.
bool is_whitened(const Petal& petal, const Palette& palette) {
  constexpr float kLeastTint = 14, kLeastShareOfTint = 0.35F;
  const auto tint_of = [](const Colour& colour) { return std::abs(colour[2] - colour[0]); };
  return tint_of(petal.colour) < (palette.game ? kLeastShareOfTint * tint_of(palette.lit) : kLeastTint) &&
         (!palette.game || petal.colour[0] + petal.colour[2] > palette.lit[0] + palette.lit[2]);
}

enum class Light { Lit, Unlit, Unknown };

// From 0 for an unlit petal to 1 for a lit one.
float share_of_light(const Petal& petal, const Palette& palette) {
  return (petal.green() - palette.unlit[1]) / std::max(1.F, palette.lit[1] - palette.unlit[1]);
}

// How far a petal's colour is from any blend of the two kinds.
float strangeness(const Petal& petal, const Palette& palette) {
  const float share = std::clamp(share_of_light(petal, palette), 0.F, 1.F);
  return difference(petal.colour, palette.unlit + (palette.lit - palette.unlit) * share);
}

Light light_of(const Petal& petal, const Palette& palette) {
  constexpr float kLitAbove = 0.62F, kUnlitBelow = 0.3F, kLeastRange = 50;
  constexpr float kStrangest = 62;  // more is a pen stroke or a pointer
  if (palette.lit[1] - palette.unlit[1] < kLeastRange || petal.merges_with_a_notch() ||
      strangeness(petal, palette) > kStrangest)
    return Light::Unknown;
  const float share = share_of_light(petal, palette);
  if (share > kLitAbove && petal.contrast() > 0) return is_whitened(petal, palette) ? Light::Unknown : Light::Lit;
  return share < kUnlitBelow ? Light::Unlit : Light::Unknown;
}

bool is_cream_or_cyan(const Colour& colour) {
  constexpr float kSlack = 15;
  const float blue = colour[0], green = colour[1], red = colour[2];
  return green + kSlack > std::min(red, blue) && green - kSlack < std::max(red, blue);
}

// The last lit petal and the first unlit one decide, so they are held to more than the rest. A pale stroke or a touch
// dot that looks like a lit petal spills into a notch or a seam, and few covers have the very colour of either kind.
bool are_beyond_doubt(const RowSearch& row, StarStep step, const Palette& palette, float star_size) {
  constexpr float kLargeStar = 24, kSmallestWithSeams = 14;  // pixels
  constexpr float kStrangest = 38, kStrangestIfLargeAndUnlit = 26, kLeastSeam = 20;
  const PerPetal<Petal> petals = row.petals();
  const auto is_lit = [&](int petal) {
    return petals[petal].lead_over_notches() >= kLeastLitContrast &&
           strangeness(petals[petal], palette) <= kStrangest &&
           (star_size < kSmallestWithSeams || row.seam_depth(petal) >= kLeastSeam);
  };
  const auto is_unlit = [&](int petal) {
    return strangeness(petals[petal], palette) <= (star_size < kLargeStar ? kStrangest : kStrangestIfLargeAndUnlit);
  };
  // With no second star to compare it with, the lit colour may be that of a stroke across the first.
  if (step.value > 0 && step.value <= kPerStar && !is_cream_or_cyan(palette.lit)) return false;
  return (step.value == 0 || is_lit(step.value - 1)) && (step.value == kPetals || is_unlit(step.value));
}

// Petals light in one unbroken run, so only those at its end need be seen, and every other one checks them.
std::optional<StarStep> step_of(const PerPetal<Light>& lights) {
  const auto first_unlit = std::ranges::find(lights, Light::Unlit);
  if (std::find(first_unlit, lights.end(), Light::Lit) != lights.end()) return std::nullopt;
  if (first_unlit != lights.begin() && first_unlit[-1] != Light::Lit) return std::nullopt;
  // A stroke can darken a petal or two, so half of the next star's worth must be seen dark.
  const std::ptrdiff_t following = std::min<std::ptrdiff_t>(kPerStar, lights.end() - first_unlit);
  if (2 * std::count(first_unlit, first_unlit + following, Light::Unlit) < following) return std::nullopt;
  return StarStep{static_cast<int>(first_unlit - lights.begin())};
}

}  // namespace

cv::Point2f petal_direction(float petal) {
  const float angle = 2 * std::numbers::pi_v<float> * petal / kPerStar;
  return {-std::sin(angle), -std::cos(angle)};
}

int count_petals(const Picture& picture, const Area& row, float radius) {
  return count_standing_out(petals_in(picture, row, radius));
}

Area fit_stars(const Picture& picture, const Area& row, float radius) {
  RowSearch search(picture, row, radius);
  const Area expected = search.best();
  for (const float growth : {0.F, -0.02F, -0.04F, -0.06F, 0.02F}) search.try_shifts(grown(expected, growth), 3, 2);
  const Area rough = search.best();
  for (const float growth : {-0.01F, -0.005F, 0.F, 0.005F, 0.01F}) search.try_shifts(grown(rough, growth), 2, 0.6F);
  return search.in_picture();
}

std::optional<Stars> read_stars(const Picture& picture, const Area& row, float radius) {
  constexpr float kSmallestStar = 9;  // pixels: below it a petal's light spills over its neighbours
  RowSearch search(picture, row, radius);
  search.try_shifts(search.best(), 3, 1);
  const Area shifted = search.best();
  for (const float growth : {-0.012F, 0.012F}) search.try_shifts(grown(shifted, growth), 1, 1);
  const PerPetal<Petal> petals = search.petals();
  if (count_standing_out(petals) < kLeastPetalsSeen) return std::nullopt;
  const Palette palette = palette_of(petals);
  PerPetal<Light> lights{};
  std::ranges::transform(petals, lights.begin(), [&](const Petal& petal) { return light_of(petal, palette); });
  const bool is_dark = std::ranges::count(lights, Light::Unlit) == kPetals;
  const float star_size = std::min(row.width / kStars, row.height);
  const bool is_too_small = !is_dark && star_size < kSmallestStar;
  std::optional<StarStep> step = is_too_small ? std::nullopt : step_of(lights);
  if (step && !are_beyond_doubt(search, *step, palette, star_size)) step.reset();
  // Something bright that lies over the first stars is as light as lit petals, but has none of their shape.
  if (step &&
      2 * std::count_if(petals.begin(), petals.begin() + step->value, std::mem_fn(&Petal::stands_out)) < step->value)
    step.reset();
  return Stars{step, palette.game, count_standing_out(petals) >= kLeastPetalsIfDistinct};
}

}  // namespace shardwise::ocr::art
