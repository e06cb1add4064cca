#include "account/notation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "game/upgrade_costs.h"
#include "support/input_error.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::string_view kDigits = "0123456789";

// "4 stars + 3" is the numbers 4 and 3, among the folded words "", "stars+" and "".
struct NumbersAndWords {
  std::vector<std::string_view> numbers;
  std::vector<std::string> words;  // one more than the numbers

  explicit NumbersAndWords(std::string_view text) {
    for (;;) {
      const std::size_t start = text.find_first_of(kDigits);
      words.push_back(folded(text.substr(0, start)));
      if (start == std::string_view::npos) return;
      numbers.push_back(text.substr(start, text.find_first_not_of(kDigits, start) - start));
      text.remove_prefix(start + numbers.back().size());
    }
  }
  int number(std::size_t index, int max) const { return static_cast<int>(parse_count(numbers[index], 0, max)); }
};

// Whether the word is a run of these pieces, in this order, each of which may be absent.
bool made_of(std::string_view word, std::initializer_list<std::string_view> pieces) {
  for (const std::string_view piece : pieces) {
    if (word.starts_with(piece)) word.remove_prefix(piece.size());
  }
  return word.empty();
}

}  // namespace

StarStep parse_stars(std::string_view text) {
  if (folded(text) == "max") return {StarStep::kMax};
  const NumbersAndWords typed(text);
  const std::size_t count = typed.numbers.size();
  const bool understood =
      (count == 1 || count == 2) && kDigits.contains(text[text.find_first_not_of(' ')]) &&
      made_of(typed.words[1], {"*", "★", "⭐", "star", "s", "+", ".", ",", "/", "and", "tier", "t"}) &&
      (count == 1 || made_of(typed.words[2], {"*", "★", "⭐", "star", "petal", "tier", "s"}));
  if (!understood) throw InputError(in_quotes(text) + " is not a number of stars; write 4, or 4+3 for 3 petals more");

  constexpr int kMaxStars = StarStep{StarStep::kMax}.stars();
  const int stars = typed.number(0, kMaxStars);
  const int petals = count == 2 ? typed.number(1, StarStep::kPetalsPerStar - 1) : 0;
  if (stars == kMaxStars && petals > 0) throw InputError(fmt::format("{} stars is the most", kMaxStars));
  if (petals == 5 && (typed.words[1] == "." || typed.words[1] == ",")) {
    throw InputError(fmt::format("{0} could mean {1} stars and a half, or {1} stars and 5 petals; write {1}+3 or {1}+5",
                                 in_quotes(text), stars));
  }
  return {StarStep::of_stars(stars).value + petals};
}

std::string stars_text(StarStep step) {
  const std::string stars = fmt::format("{} star{}", step.stars(), step.stars() == 1 ? "" : "s");
  return step.petals() == 0 ? stars : fmt::format("{} + {}", stars, step.petals());
}

GearPiece parse_gear(std::string_view text) {
  const NumbersAndWords typed(text);
  const std::size_t count = typed.numbers.size();
  if (count == 0 || count > 2 || !typed.words.back().empty() ||
      !made_of(typed.words[1], {",", ":", "/", "mastery", "lv", "."})) {
    throw InputError(in_quotes(text) + " is not a piece of gear; write it as its tile shows it: red +35 mastery 11");
  }
  std::string_view quality = typed.words[0];
  if (quality.ends_with('+')) quality.remove_suffix(1);
  const GearPiece piece = gear_as_shown(parse_choice<GearQuality>(quality), typed.number(0, GearLevel::kMax / 2),
                                        Mastery{count == 2 ? typed.number(1, Mastery::kMax) : 0});
  if (const auto fault = gear_fault(piece)) throw InputError(*fault);
  return piece;
}

std::string gear_text(const GearPiece& piece) {
  const int shown = piece.level.value - gear_as_shown(piece.quality, 0, piece.mastery).level.value;
  return fmt::format("{} +{} mastery {}", name_of(piece.quality), shown, piece.mastery.value);
}

GovernorStep parse_governor_step(std::string_view text) {
  const std::string typed = folded(text);
  if (typed == "none" || typed == "0") return {};
  for (GovernorStep step{1}; step.value <= GovernorStep::kMax; ++step.value) {
    const GovernorGrade grade = governor_grade(step);
    const std::string name = folded(grade.name);
    if (!typed.starts_with(name)) continue;
    const NumbersAndWords stars(std::string_view(typed).substr(name.size()));
    const bool is_plain = stars.numbers.size() <= 1 && made_of(stars.words.front(), {",", "+"}) &&
                          made_of(stars.words.back(), {"*", "★", "⭐", "star", "s"});
    const bool has_its_stars = stars.numbers.empty() ? grade.stars == 0 && stars.words.front().empty()
                                                     : stars.numbers[0] == std::to_string(grade.stars);
    if (is_plain && has_its_stars) return step;
  }
  throw InputError(in_quotes(text) +
                   " is not a grade of governor gear; write its colour (green, blue, purple, gold or red), its tier if "
                   "it has one, and its stars: gold T1 2 stars");
}

SkillList parse_skills(std::string_view text) {
  SkillList levels;
  for (const std::string& level : split_at(text, ",/")) {
    levels.push_back({static_cast<int>(parse_count(level, 0, SkillLevel::kMax))});
  }
  if (levels.size() > kSkillSlots)
    throw InputError(fmt::format("a hero has at most {} Expedition skills", kSkillSlots));
  return levels;
}

std::string skills_text(std::span<const SkillLevel> levels) {
  std::string text;
  for (const SkillLevel level : levels) text += (text.empty() ? "" : ",") + std::to_string(level.value);
  return text;
}

bool parse_yes_or_no(std::string_view text) {
  return parse_position(text, names("no", "yes", "false", "true", "0", "1")) % 2 == 1;
}

Tier parse_tier(std::string_view text) {
  if (text.starts_with('T') || text.starts_with('t')) text.remove_prefix(1);
  return {parse_decimal(text, 1, Tier::kMax)};
}

Percent parse_bonus(std::string_view text, double min, double max) {
  const double points = parse_percent(text, min, max);
  // Two or more digits before the point would make a bonus that nobody has.
  if (points < 1 || points >= 10) return {points};
  const NumbersAndWords typed(text);
  if (typed.numbers.size() == 2 && typed.numbers[1].size() == 3) {
    throw InputError(fmt::format("{0} could mean {1}{2}% or about {3:.2f}%; write {1}{2} or {3:.2f}", in_quotes(text),
                                 typed.numbers[0], typed.numbers[1], points));
  }
  // The game shows hundredths at most, and a third decimal that we wrote would not be read back.
  return {std::round(points * 100) / 100};
}

RecruitWait parse_recruit_wait(std::string_view text) {
  constexpr int kLongestWait = 3650;
  if (folded(text) == "never") return {};
  if (folded(text) == "now" || folded(text) == "today") return {0};
  const std::size_t end = text.find_last_of(kDigits) + 1;
  if (end == 0 || !made_of(folded(text.substr(end)), {"d", "ay", "s"})) {
    throw InputError(in_quotes(text) + " is not a wait; write a number of days, or never");
  }
  return {static_cast<int>(parse_count(text.substr(0, end), 0, kLongestWait))};
}

std::string parse_name(std::string_view text) {
  constexpr std::size_t kLongestName = 120;
  if (text.size() > kLongestName) throw InputError(fmt::format("a name has at most {} bytes", kLongestName));
  return printable(text);
}

std::string value_text(const FieldValue& value) {
  const auto text_of = []<class T>(const T& held) -> std::string {
    if constexpr (std::is_same_v<T, GearPiece>) {
      return gear_text(held);
    } else if constexpr (std::is_same_v<T, GovernorStep>) {
      const GovernorGrade grade = governor_grade(held);
      if (grade.stars == 0) return held.value == 0 ? "none" : grade.name;
      return fmt::format("{} {} star{}", grade.name, grade.stars, grade.stars == 1 ? "" : "s");
    } else if constexpr (std::is_same_v<T, SkillList>) {
      return skills_text(held);
    } else if constexpr (std::is_same_v<T, RecruitWait>) {
      return held.days ? std::to_string(*held.days) : "never";
    } else if constexpr (std::is_enum_v<T>) {
      return std::string(name_of(held));
    } else if constexpr (std::is_same_v<T, Percent>) {
      return fmt::format("{}", held.points);
    } else if constexpr (requires { held.value; }) {
      return fmt::format("{}", held.value);
    } else {
      return fmt::format("{}", held);
    }
  };
  return std::visit(text_of, value);
}

std::vector<std::string> split_at(std::string_view text, std::string_view marks) {
  std::vector<std::string> parts;
  for (;;) {
    const std::size_t end = text.find_first_of(marks);
    std::string& part = parts.emplace_back(text.substr(0, end));
    part.erase(part.find_last_not_of(' ') + 1).erase(0, part.find_first_not_of(' '));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string listed(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

}  // namespace shardwise
