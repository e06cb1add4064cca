#include "ocr/normal/attempt.h"

#include <iterator>
#include <tuple>
#include <utility>
#include <variant>

#include "ocr/members.h"

namespace shardwise::ocr {
namespace {

bool is_colour_lost(std::optional<BlankReason> flaw) {
  return flaw == BlankReason::Grey || flaw == BlankReason::HdrClipped;
}

}  // namespace

void Attempt::add(Attempt other) {
  std::ranges::move(other.pages, std::back_inserter(pages));
  if (!doubt) doubt = other.doubt;
  values += other.values;
  unclear += other.unclear;
}

Attempt better_of(Attempt first, Attempt second) {
  const auto worth = [](const Attempt& one) {
    return std::tuple(one.doubt == BlankReason::Mirrored, one.values, one.is_settled(), one.doubt.has_value());
  };
  return worth(second) > worth(first) ? std::move(second) : std::move(first);
}

Attempt attempt_of(const View& view, Reading reading) {
  std::vector<SeenScreen>& screens = reading.screens;
  // Clipping makes gear of a widget's ground, and burns out troop counts and the marks whose absence means zero.
  const bool is_clipped = view.flaw == BlankReason::HdrClipped;
  if (is_clipped &&
      std::erase_if(screens, [](const SeenScreen& screen) { return screen.kind() == Screen::Gear; }) > 0) {
    return {.doubt = view.flaw};
  }
  Attempt attempt{.doubt = reading.doubt};
  for (SeenScreen& screen : screens) {
    if (auto* stats = std::get_if<ReportStats>(&screen.content); is_clipped && stats != nullptr) {
      for_each_seen(stats->troops, [](auto& seen) { seen.withdraw(BlankReason::HdrClipped); });
    }
    for_each_seen(screen, [&](auto& seen) {
      if (is_clipped && seen.is_implied) seen.withdraw(BlankReason::HdrClipped);
      const std::optional<BlankReason> blank = seen.blank();
      const bool is_unclear = blank == BlankReason::Unclear || blank == BlankReason::UnknownArt ||
                              blank == BlankReason::ColoursDisagree ||
                              (blank == BlankReason::UnknownHero && is_colour_lost(view.flaw));
      attempt.values += static_cast<int>(!blank && !seen.is_implied);
      attempt.unclear += static_cast<int>(is_unclear);
      if (is_unclear && view.flaw) seen.content = *view.flaw;
    });
  }
  if (!screens.empty()) attempt.pages.push_back({view.picture, std::move(screens)});
  return attempt;
}

}  // namespace shardwise::ocr
