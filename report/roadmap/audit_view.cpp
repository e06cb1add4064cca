#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "game/wording.h"
#include "report/account_words.h"
#include "report/axis.h"
#include "report/import/audit_lines.h"
#include "report/roadmap/views.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

Json crop_view(const Thumbnail& crop) {
  if (crop.jpeg.empty()) return {};
  return Json::object({{"base64", base64_of(crop.jpeg)}, {"width", crop.width}, {"height", crop.height}});
}

Json line_view(const AuditLine& line) {
  return line_json(line)
      .set("origin_text", say("import.origin", line.origin))
      .set("note", line.note)
      .set("setting", line.setting ? typed_text(*line.setting) : "")
      .set("crop", crop_view(line.crop));
}

// "12 read, 3 assumed"
std::string origins_text(const std::vector<AuditLine>& lines) {
  std::string text;
  for (const Origin origin : kEvery<Origin>) {
    const auto count = std::ranges::count(lines, origin, &AuditLine::origin);
    if (count > 0) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, say("import.origin", origin));
  }
  return text;
}

Json groups_view(const std::vector<AuditLine>& lines) {
  Json groups = Json::array();
  for (const AuditGroup group : kEvery<AuditGroup>) {
    std::vector<AuditLine> members;
    std::ranges::copy_if(lines, std::back_inserter(members),
                         [&](const AuditLine& each) { return each.group == group; });
    if (members.empty()) continue;
    groups.push(Json::object({{"title", say("import.group", group)},
                              {"origins", origins_text(members)},
                              {"of_heroes", group == AuditGroup::Heroes},
                              {"values", Json::array(members, line_view)}}));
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

  Json bars = Json::array().push(total_bar(say("import.page.on_the_report"), waterfall.displayed));
  for (const PeelStep& step : waterfall.steps) {
    bars.push(bar(say("import.layer", step.layer), fmt::format("{:+.1f}", (step.after - step.before).points),
                  step.before, step.after, false));
  }
  return Json::object(
      {{"stat", title_text(stat)}, {"bars", bars.push(total_bar(say("import.page.your_own"), waterfall.remainder))}});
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
    return Json::object({{"title", title_text(line)}, {"figures", figures}});
  };
  return Json::object({{"file", peel->file}, {"lines", Json::array(kEvery<TroopClass>, line_view)}});
}

}  // namespace

Json audit_view(const Briefing& briefing) {
  const Import& source = briefing.source;
  Json used = Json::array();
  int others = 0;
  for (const FileVerdict& verdict : source.files) {
    if (may_name(source, verdict.file, Audience::Shared)) {
      used.push(Json::object({{"file", verdict.file}, {"note", verdict_text(source, verdict, Audience::Shared)}}));
    } else if (verdict.use != FileUse::Used) {
      ++others;
    }
  }
  return findings_view(briefing, Audience::Shared)
      .set("groups", groups_view(audit_lines(source, Audience::Shared)))
      .set("peel", peel_view(source.peel))
      .set("files", std::move(used))
      .set("others", others > 0 ? Json::object({{"count", others}}) : Json());
}

}  // namespace shardwise
