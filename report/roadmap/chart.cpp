#include "report/roadmap/chart.h"

#include <fmt/core.h>

#include "report/axis.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr int kMostTicks = 5;

struct Axis {
  double step;
  int ticks;
  Scale scale;

  Axis(double most, double least_step, double from, double to)
      : step(round_step(std::max(most / kMostTicks, least_step))),
        ticks(std::max(1, static_cast<int>(std::ceil(most / step)))),
        scale{0, step * ticks, from, to} {}

  std::string place(double value) const { return fmt::format("{:.2f}%", scale(value)); }

  template <class Label>
  Json view(Label label) const {
    Json result = Json::array();
    for (int i = 0; i <= ticks; ++i) result.push(Json::object({{"at", place(i * step)}, {"label", label(i * step)}}));
    return result;
  }
};

}  // namespace

Json chart_view(const std::vector<ChartPoint>& points, std::string_view across_title) {
  if (points.size() < 2) return {};
  const Axis across(std::ranges::max(points, {}, &ChartPoint::shards).shards.value, 1, 0, 100);
  const Axis up(std::ranges::max(points, {}, &ChartPoint::gain).gain.points, 0.01, 100, 0);

  Json dots = Json::array();
  const ChartPoint* previous = points.data();
  for (const ChartPoint& point : points) {
    dots.push(Json::object({{"x", across.place(point.shards.value)},
                            {"y", up.place(point.gain.points)},
                            {"from_x", across.place(previous->shards.value)},
                            {"from_y", up.place(previous->gain.points)},
                            {"mark", point.mark},
                            {"tip", point.tip}}));
    previous = &point;
  }
  return Json::object({{"across_title", across_title},
                       {"across", across.view([](double shards) { return grouped(std::llround(shards)); })},
                       {"up", up.view([](double gain) { return fmt::format("+{:g}%", gain); })},
                       {"dots", dots}});
}

}  // namespace shardwise
