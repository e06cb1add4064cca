#include "ocr/tables/report_page.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "ocr/art/badge.h"
#include "ocr/art/colours.h"

namespace shardwise::ocr {
namespace {

cv::Mat1b whiteness_of(const Picture& patch) {
  cv::Mat1b white(patch.size());
  std::transform(patch.begin(), patch.end(), white.begin(),
                 [](const cv::Vec3b& pixel) { return std::min({pixel[0], pixel[1], pixel[2]}); });
  return white;
}

// The white icon that lies within half its size of an area, if it is clearly one role's.
std::optional<BattleRole> role_icon_near(const Picture& picture, const Area& area) {
  constexpr int kSide = 24, kFine = 4 * kSide;
  constexpr double kLeastLikeness = 0.55, kLeastLead = 0.12;
  if (!contains(picture, area)) return std::nullopt;
  const cv::Mat1b seen = whiteness_of(patch_of(picture, grown(area, 0.5F), {2 * kSide, 2 * kSide}));
  EnumArray<BattleRole, double> likeness;
  for (const BattleRole role : kEvery<BattleRole>) {
    cv::Mat icon = cv::Mat::zeros(kFine, kFine, CV_8U), correlation;
    art::draw_strokes(icon, layouts().role_icons[role], {0, 0, kFine, kFine}, 255, 0);
    cv::resize(icon, icon, {kSide, kSide}, 0, 0, cv::INTER_AREA);
    cv::GaussianBlur(icon, icon, {}, 0.7);
    cv::matchTemplate(seen, icon, correlation, cv::TM_CCOEFF_NORMED);
    cv::minMaxLoc(correlation, nullptr, &likeness[role]);
  }
  const double lead = likeness[BattleRole::Attacker] - likeness[BattleRole::Defender];
  if (std::ranges::max(likeness.values) < kLeastLikeness || std::abs(lead) < kLeastLead) return std::nullopt;
  return lead > 0 ? BattleRole::Attacker : BattleRole::Defender;
}

}  // namespace

bool is_under_heading(const Page& page, const Frame& row, const HeadingLayout& layout) {
  // Each must be tan: text on a row, or a dark bar beside a light margin, only averages to it.
  constexpr int kStrips = 3;
  const cv::Rect2f heading = row[layout.above];
  if (!contains(page.picture(), heading)) return false;
  const cv::Vec3f ground = page.colour_of(row[layout.row_ground]);
  const float height = heading.height / kStrips;
  for (int strip = 0; strip < kStrips; ++strip) {
    const cv::Vec3f colour =
        page.colour_of({heading.x, heading.y + static_cast<float>(strip) * height, heading.width, height});
    if (!art::is_heading_colour(colour, ground)) return false;
  }
  return true;
}

Seen<Game> game_by_rows(const Page& page, std::span<const Area> grounds) {
  constexpr float kMostOff = 4;
  for (const Game game : kEvery<Game>) {
    const auto count_of = [&](const cv::Vec3f& colour) {
      return std::ranges::count_if(
          grounds, [&](const Area& ground) { return art::difference(page.colour_of(ground), colour) <= kMostOff; });
    };
    const RowColours& colours = layouts().row_colours[game];
    if (count_of(colours.light) > 0 && std::ranges::any_of(colours.dark, count_of)) return {game};
  }
  return {};
}

bool is_under_trial_title(const Page& page, const Frame& below) {
  constexpr float kLightestBar = 110, kDullestIcon = 190;
  const TitleBarLayout& layout = layouts().title_bar;
  const auto is_dark = [&](const Area& area) {
    return contains(page.picture(), area) && brightness_of(page.colour_of(area)) < kLightestBar;
  };
  const auto holds_icon = [&](const Area& area) {
    const Picture cells = patch_of(page.picture(), area, {12, 12});
    return std::any_of(cells.begin(), cells.end(), [](const cv::Vec3b& cell) { return cell[1] > kDullestIcon; });
  };
  for (Frame foot = below; foot.anchor().y > 0; foot = foot.moved(0, -layout.foot.height)) {
    if (!is_dark(foot[layout.foot]) || !is_dark(foot[layout.after_title])) continue;
    return holds_icon(foot[layout.arrow]) && is_dark(foot[layout.cross]) && !holds_icon(foot[layout.cross]);
  }
  return false;
}

Seen<BattleRole> read_role(const Picture& picture, const Frame& first_row) {
  const Area left = first_row[layouts().overview.role_icons[Column::Left]];
  const std::optional<BattleRole> own = role_icon_near(picture, left);
  const std::optional<BattleRole> other =
      role_icon_near(picture, first_row[layouts().overview.role_icons[Column::Right]]);
  // No box: the icons lie on the players' own pictures.
  if (own && other && own != other) return {*own};
  return {contains(picture, left) ? BlankReason::UnknownArt : BlankReason::CutOff};
}

}  // namespace shardwise::ocr
