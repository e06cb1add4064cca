// Trains one of the two glyph networks, and scores it on the screenshots that were left out of its training.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <numbers>
#include <opencv2/core/utility.hpp>

#include "ocr/files/decode.h"
#include "ocr/glyphs/spelling.h"
#include "ocr/tools/glyphs/forger.h"
#include "ocr/tools/glyphs/trainer.h"
#include "ocr/tools/load_picture.h"
#include "support/files.h"
#include "support/text.h"

namespace shardwise::ocr {
namespace {

constexpr std::string_view kUsage =
    "usage: train_glyphs [--continue] plain|outlined LINE_LISTS SCREENSHOTS ART OUTPUT LINES [LEAVE_OUT...]\n"
    "Learns from LINES lines, leaving out the screenshots whose names contain a LEAVE_OUT.\n"
    "With --continue it goes on, gently, from the weights in OUTPUT.\n";

constexpr int kBatch = 16;
constexpr double kHighestRate = 0.002;
constexpr double kHighestRateWhenContinuing = 0.0003;
constexpr double kShareOfStartKept = 0.4;  // so that a short course does not cost what a long one taught
constexpr double kWarmUpSteps = 300;

struct Course {
  Lettering lettering;
  std::vector<std::vector<LabelledLine>> real;  // by screenshot, so that one with few lines is not drowned out
  Forger forger;

  LabelledLine next(cv::RNG& random) const {
    const LabelledLine& sample = one_of(one_of(real, random), random);
    if (happens(0.25, random)) return sample;
    if (lettering == Lettering::Plain) return forger.plain(random);
    return !sample.printed.empty() && happens(0.35F, random) ? forger.overwritten(sample, random)
                                                             : forger.outlined(random);
  }
};

Network train(const Course& course, std::int64_t lines, const std::optional<Network>& start) {
  cv::RNG random(1);
  // Through its bytes, because a copied network shares its weights.
  Trainer trainer = start ? Trainer(Network::from_bytes(start->bytes())) : Trainer(random);
  const double highest_rate = start ? kHighestRateWhenContinuing : kHighestRate;
  const std::int64_t steps = lines / kBatch;
  const std::int64_t steps_a_report = std::max<std::int64_t>(1, steps / 10);
  double loss = 0;
  for (std::int64_t step = 1; step <= steps; ++step) {
    std::vector<Drill> batch(kBatch);
    for (Drill& lesson : batch) {
      const LabelledLine sample = worn(course.next(random), course.lettering, random);
      lesson = {network_input(sample.picture, sample.line, course.lettering), spelling_of(sample.printed)};
    }
    const auto done = static_cast<double>(step);
    const double cooling = (1 + std::cos(std::numbers::pi * done / static_cast<double>(steps))) / 2;
    loss += trainer.learn(batch, highest_rate * std::min(1.0, done / kWarmUpSteps) * cooling);
    if (step % steps_a_report != 0) continue;
    fmt::print(stderr, "{} lines, loss {:.3f}\n", step * kBatch, loss / static_cast<double>(steps_a_report));
    loss = 0;
  }
  Network learned = trainer.network();
  for (std::size_t i = 0; start && i < learned.layers.size(); ++i) {
    cv::Mat1f& weights = learned.layers[i].weights;
    weights = kShareOfStartKept * start->layers[i].weights + (1 - kShareOfStartKept) * weights;
  }
  return learned;
}

void score(const Network& network, Lettering lettering, const std::vector<LabelledLine>& left_out) {
  struct Copy {
    std::string_view name;
    float scale;
    int quality;
  };
  cv::RNG random(1);
  for (const Copy& copy : {Copy{"original", 1, 100}, {"jpeg60", 1, 60}, {"chat", 0.6F, 70}, {"ruined", 0.3F, 25}}) {
    int right = 0;
    int wrong = 0;
    for (const LabelledLine& original : left_out) {
      const LabelledLine sample = resaved(original, {copy.scale, copy.scale}, copy.quality, random);
      const GlyphLine read = network.read(sample.picture, sample.line, lettering);
      if (!read.certain) continue;
      const bool is_right = read.text == spelling_of(sample.printed);
      ++(is_right ? right : wrong);
      if (!is_right) fmt::print("  \"{}\" read as \"{}\" ({:.3f})\n", sample.printed, read.text, read.confidence);
    }
    fmt::print("{:9} {} lines left out: {} right, {} wrong\n", copy.name, left_out.size(), right, wrong);
  }
}

void run(Lettering lettering, std::span<const std::string> arguments, bool continues) {
  std::vector<std::vector<LabelledLine>> real;
  std::vector<LabelledLine> plain_lines;
  std::vector<LabelledLine> left_out;
  for (const LabelledScreenshot& screenshot : load_samples(arguments[0], arguments[1])) {
    const std::vector<LabelledLine>& lines = screenshot.samples[lettering];
    const auto named = [&](const std::string& part) { return screenshot.name.contains(part); };
    if (std::ranges::any_of(arguments.subspan(5), named)) {
      left_out.append_range(lines);
      continue;
    }
    plain_lines.append_range(screenshot.samples[Lettering::Plain]);
    if (!lines.empty()) real.push_back(lines);
  }
  std::vector<Picture> art;
  for (const std::filesystem::path& file : files_under(arguments[2])) art.push_back(load_picture(file));

  const Course course{lettering, std::move(real), {Typeface(plain_lines), std::move(art)}};
  const auto start = continues ? std::optional(Network::from_bytes(read_file(arguments[3]))) : std::nullopt;
  const std::string weights = train(course, parse_count(arguments[4], kBatch, 100'000'000), start).bytes();
  write_file(arguments[3], weights);
  if (!left_out.empty()) score(Network::from_bytes(weights), lettering, left_out);
}

}  // namespace
}  // namespace shardwise::ocr

int main(int argc, char** argv) try {
  using namespace shardwise;
  std::vector<std::string> arguments(argv + 1, argv + argc);
  const bool continues = std::erase(arguments, "--continue") > 0;
  const auto lettering = arguments.size() < 6 ? std::nullopt : enum_named<ocr::Lettering>(arguments[0]);
  if (!lettering) {
    fmt::print(stderr, "{}", ocr::kUsage);
    return 2;
  }
  cv::setNumThreads(0);
  ocr::run(*lettering, std::span(arguments).subspan(1), continues);
} catch (const std::exception& error) {
  std::fprintf(stderr, "train_glyphs: %s\n", error.what());
  return 1;
}
