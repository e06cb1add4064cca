#include "report/plots/sweep_plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/axis.h"
#include "report/plots/svg.h"
#include "report/search/survey_views.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr Point kSize{760, 690};
constexpr double kLeft = 104;
constexpr double kRight = kSize.x - 48;
constexpr std::size_t kMostLabelsAcross = 7;
constexpr int kMostTicksUp = 6;

class SweepPlot {
 public:
  explicit SweepPlot(const Sweep& sweep)
      : sweep_(sweep),
        svg_(kSize, say("survey.sweep.title", Json::object({{"input", input_text(sweep)}})), turning_point_text(sweep)),
        across_{sweep.points.front().value, sweep.points.back().value, kLeft, kRight} {}

  std::string drawn() {
    draw_margins();
    draw_win_rates();
    svg_.text({(kLeft + kRight) / 2, kSize.y - 18}, "strong middle", input_text(sweep_));
    return svg_.finished();
  }

 private:
  template <class Read>
  std::vector<Point> curve(const Scale& up, Read read) const {
    std::vector<Point> points;
    points.reserve(sweep_.points.size());
    for (const SweepPoint& point : sweep_.points) points.push_back({across_(point.value), up(read(point))});
    return points;
  }

  void draw_curve(const std::vector<Point>& points) {
    svg_.line(points, "curve");
    for (std::size_t i = 0; i < points.size(); ++i) {
      const SweepPoint& point = sweep_.points[i];
      svg_.circle(points[i], 3.5, "dot",
                  say("survey.plot.tip", Json::object({{"value", value_text(sweep_, point)},
                                                       {"margin", margin_text(point.margin)},
                                                       {"chance", chance_text(point.odds)}})));
    }
  }

  void draw_tick(const Scale& up, double value, std::string_view label) {
    svg_.line({kLeft, up(value)}, {kRight, up(value)}, value == 0 ? "axis" : "grid");
    svg_.text({kLeft - 10, up(value) + 4}, "quiet end", label);
  }

  void draw_frame(const Scale& up, std::string_view heading) {
    svg_.text({24, up.to - 26}, "strong", heading);
    const std::size_t stride = (sweep_.points.size() - 2 + kMostLabelsAcross - 1) / (kMostLabelsAcross - 1);
    for (std::size_t i = 0; i < sweep_.points.size(); i += std::max<std::size_t>(stride, 1)) {
      const double x = across_(sweep_.points[i].value);
      svg_.line({x, up.from}, {x, up.to}, "grid");
      svg_.text({x, up.from + 20}, "quiet middle", value_text(sweep_, sweep_.points[i]));
    }
    if (sweep_.present < across_.low || sweep_.present > across_.high) return;
    svg_.line({across_(sweep_.present), up.from}, {across_(sweep_.present), up.to}, "guide");
    svg_.text({across_(sweep_.present), up.to - 6}, "quiet middle", say("survey.plot.now"));
  }

  void draw_margins() {
    const auto [least, most] = std::ranges::minmax(sweep_.points, {}, &SweepPoint::margin);
    const double step = round_step(std::max(1.0, static_cast<double>(most.margin - least.margin) / kMostTicksUp));
    const auto first = std::llround(std::floor(least.margin / step));
    const auto last = std::llround(std::ceil(most.margin / step));
    const Scale up{first * step, last * step, 350, 124};
    draw_frame(up, say("survey.plot.margins", Json::object({{"side", sweep_.side}})));
    for (auto tick = first; tick <= last; ++tick) draw_tick(up, tick * step, signed_text(std::llround(tick * step)));
    draw_curve(curve(up, [](const SweepPoint& point) { return point.margin; }));
  }

  void draw_win_rates() {
    const Scale up{0, 1, 620, 440};
    draw_frame(up, say("survey.plot.chances", Json::object({{"trials", grouped(sweep_.points.front().odds.trials)}})));
    for (const int percent : {0, 25, 50, 75, 100}) draw_tick(up, percent / 100.0, fmt::format("{}%", percent));
    std::vector<Point> band = curve(up, [](const SweepPoint& point) { return point.odds.win_rate_range.low; });
    const std::vector<Point> upper = curve(up, [](const SweepPoint& point) { return point.odds.win_rate_range.high; });
    band.insert(band.end(), upper.rbegin(), upper.rend());
    svg_.polygon(band, "band");
    draw_curve(curve(up, [](const SweepPoint& point) { return point.odds.win_rate; }));
  }

  const Sweep& sweep_;
  Svg svg_;
  Scale across_;
};

}  // namespace

std::string sweep_plot(const Sweep& sweep) { return SweepPlot(sweep).drawn(); }

}  // namespace shardwise
