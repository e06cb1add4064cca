#include <fmt/core.h>

#include <algorithm>

#include "game/wording.h"
#include "report/axis.h"
#include "report/roadmap/views.h"
#include "support/text.h"

namespace shardwise {
namespace {

Json crop_view(const Thumbnail& crop) {
  if (crop.jpeg.empty()) return {};
  return Json::object({{"base64", base64_of(crop.jpeg)}, {"width", crop.width}, {"height", crop.height}});
}

Json value_view(const AuditValue& value) {
  return value_json(value).set("note", value.note).set("crop", crop_view(value.crop));
}

// "12 read, 3 assumed"
std::string origins_text(const std::vector<AuditValue>& values) {
  std::string text;
  for (const Origin origin : kEvery<Origin>) {
    const auto count =
        std::ranges::count(values, origin, [](const AuditValue& each) { return each.provenance.origin; });
    if (count > 0) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, name_of(origin));
  }
  return text;
}

Json groups_view(const std::vector<AuditValue>& values) {
  Json groups = Json::array();
  for (const AuditGroup group : kEvery<AuditGroup>) {
    std::vector<AuditValue> members;
    std::ranges::copy_if(values, std::back_inserter(members),
                         [&](const AuditValue& each) { return each.group == group; });
    if (members.empty()) continue;
    groups.push(Json::object({{"title", title_text(group)},
                              {"origins", origins_text(members)},
                              {"values", Json::array(members, value_view)}}));
  }
  return groups;
}

Json waterfall_view(const Waterfall& waterfall, Stat stat) {
  Scale scale{.high = waterfall.displayed.points};
  for (const PeelStep& step : waterfall.steps) scale.high = std::max(scale.high, step.after.points);
  const auto bar = [&](std::string_view label, const std::string& figure, Percent from, Percent to, bool total) {
    const auto [left, right] = std::minmax({scale(std::max(from.points, 0.0)), scale(std::max(to.points, 0.0))});
    return Json::object({{"label", label},
                         {"figure", figure},
                         {"total", total},
                         {"left", fmt::format("{:.1f}", left)},
                         {"width", fmt::format("{:.1f}", right - left)}});
  };
  const auto total_bar = [&](std::string_view label, Percent figure) {
    return bar(label, fmt::format("{:.1f}%", figure.points), {}, figure, true);
  };

  Json bars = Json::array().push(total_bar("On the report", waterfall.displayed));
  for (const PeelStep& step : waterfall.steps) {
    bars.push(bar(title_text(step.layer), fmt::format("{:+.1f}", (step.after - step.before).points), step.before,
                  step.after, false));
  }
  return Json::object({{"stat", title_text(stat)}, {"bars", bars.push(total_bar("Your own", waterfall.remainder))}});
}

Json peel_view(const std::optional<ReportPeel>& peel) {
  if (!peel) return {};
  const auto line_view = [&](TroopClass line) {
    Json figures = Json::array();
    for (const Stat stat : kEvery<Stat>) {
      const Waterfall& waterfall = peel->peeled.waterfalls[line][stat];
      const bool was_read = waterfall.displayed != Percent{} || !waterfall.steps.empty();
      if (was_read) figures.push(waterfall_view(waterfall, stat));
    }
    return Json::object({{"title", title_text(line)}, {"first", line == TroopClass::Infantry}, {"figures", figures}});
  };
  return Json::object({{"file", peel->file}, {"lines", Json::array(kEvery<TroopClass>, line_view)}});
}

}  // namespace

Json audit_view(const Briefing& briefing) {
  const Import& source = briefing.source;
  return findings_view(briefing)
      .set("origins", origins_text(source.values))
      .set("groups", groups_view(source.values))
      .set("peel", peel_view(source.peel));
}

}  // namespace shardwise
