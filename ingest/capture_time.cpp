#include "ingest/capture_time.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "support/enums.h"
#include "support/text.h"

namespace shardwise {
namespace {

using namespace std::chrono;

constexpr std::string_view kDigits = "0123456789";

struct Moment {
  sys_days day;
  std::optional<seconds> time_of_day;
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Takes numbers of one or two digits off a text, whether marks part them ("9.05.35") or not ("090535").
class NumberReader {
 public:
  explicit NumberReader(std::string_view text) : rest_(text) {}

  // Nothing when more than `longest_gap` bytes come first.
  std::optional<int> next(std::size_t longest_gap) {
    const std::size_t start = rest_.find_first_of(kDigits);
    if (start > longest_gap) return std::nullopt;
    gap_ = rest_.substr(0, start);
    const std::size_t length = start + 1 < rest_.size() && is_digit(rest_[start + 1]) ? 2 : 1;
    const int number = std::stoi(std::string(rest_.substr(start, length)));
    rest_.remove_prefix(start + length);
    return number;
  }
  std::string_view last_gap() const { return gap_; }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::string_view gap_;
};

// Western names put the half of the day after the time, and East Asian ones before it.
int on_the_24_hour_clock(int hour, std::string_view before, std::string_view after) {
  std::string suffix = folded(after);
  for (const std::string_view mark : {".", "\u202f"}) {
    for (std::size_t at = 0; (at = suffix.find(mark)) != std::string::npos;) suffix.erase(at, mark.size());
  }
  const auto is_marked = [&](const auto& marks) {
    return std::ranges::any_of(
        marks, [&](std::string_view mark) { return suffix.starts_with(mark) || before.contains(mark); });
  };
  if (hour > 12) return hour;
  if (is_marked(names("pm", "nachm", "오후", "下午", "晚上", "午後"))) return hour % 12 + 12;
  return is_marked(names("am", "vorm", "오전", "上午", "凌晨", "午前")) ? hour % 12 : hour;
}

std::optional<seconds> time_of_day(NumberReader numbers) {
  constexpr std::size_t kLongestWords = 16;  // " at ", " a las ", " 오후 "
  const auto hour = numbers.next(kLongestWords);
  const std::string_view words = numbers.last_gap();
  const auto minute = hour ? numbers.next(1) : std::nullopt;
  const bool is_parted = !numbers.last_gap().empty();
  const auto second = minute ? numbers.next(is_parted ? 1 : 0) : std::nullopt;
  // Four digits in a row are a counter, as in "IMG-20270103-WA0012".
  if (!minute || (!second && !is_parted) || *hour > 23 || *minute > 59 || second > 59) return std::nullopt;
  return hours(on_the_24_hour_clock(*hour, words, numbers.rest())) + minutes(*minute) + seconds(second.value_or(0));
}

std::optional<Moment> moment_in(std::string_view text) {
  for (std::size_t start = text.find("20"); start != std::string_view::npos; start = text.find("20", start + 1)) {
    // A run of digits or letters that merely holds a "20" is a counter or a hash.
    if (start > 0 && !std::string_view(" _-(").contains(text[start - 1])) continue;
    NumberReader numbers(text.substr(start + 2));
    const std::array parts{numbers.next(0), numbers.next(1), numbers.next(1)};
    if (!parts[0] || !parts[1] || !parts[2]) continue;
    const year_month_day date = year(2000 + *parts[0]) / *parts[1] / *parts[2];
    constexpr year kEarliest{2020};
    if (date.ok() && date.year() >= kEarliest) return Moment{date, time_of_day(numbers)};
  }
  return std::nullopt;
}

std::optional<Moment> moment_of(const Capture& capture) {
  if (const auto exif = moment_in(capture.picture->reading.taken_at.value_or(""))) return exif;
  return moment_in(std::string_view(capture.file).substr(capture.file.rfind('/') + 1));
}

}  // namespace

std::optional<sys_seconds> time_taken(const Capture& capture) {
  const auto moment = moment_of(capture);
  return moment && moment->time_of_day ? std::optional(moment->day + *moment->time_of_day) : std::nullopt;
}

std::optional<sys_days> day_taken(const Capture& capture) {
  const auto moment = moment_of(capture);
  return moment ? std::optional(moment->day) : std::nullopt;
}

std::string folder_of(std::string_view file) { return std::string(file.substr(0, file.rfind('/') + 1)); }

}  // namespace shardwise
