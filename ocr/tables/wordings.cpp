#include "ocr/tables/wordings.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "ocr/words.h"
#include "support/embedded.h"
#include "support/json_input.h"
#include "support/text.h"

namespace shardwise::ocr {
namespace {

constexpr std::size_t kLettersASlip = 7;
constexpr std::size_t kMostSlips = 2;
constexpr std::size_t kMostLines = 4;

struct Wording {
  std::string letters;
  Meaning meaning;
};

// "enemy_pet.health" or "archer.t10". Nothing if a part names nothing known.
std::optional<Meaning> meaning_of_key(std::string_view key) {
  Meaning meaning;
  for (std::size_t start = 0; start < key.size();) {
    const std::string_view part = key.substr(start, key.find('.', start) - start);
    start += part.size() + 1;
    if (enum_named<TroopClass>(part)) {
      meaning.troop_class = enum_named<TroopClass>(part);
    } else if (enum_named<Stat>(part)) {
      meaning.stat = enum_named<Stat>(part);
    } else if (enum_named<SpecialKind>(part)) {
      meaning.special = enum_named<SpecialKind>(part);
    } else if (enum_named<OverviewRow>(part)) {
      meaning.overview_row = enum_named<OverviewRow>(part);
    } else if (part == "deployment_capacity") {
      meaning.is_capacity = true;
    } else if (part.starts_with('t')) {
      meaning.tier = static_cast<int>(parse_count(part.substr(1), 1, Tier::kMax));
    } else if (part != "ignored") {
      return std::nullopt;
    }
  }
  return meaning;
}

std::string letters_of(std::string_view words) {
  std::string letters;
  for (const unsigned char byte : words) {
    if (std::isalnum(byte) != 0) letters += static_cast<char>(std::tolower(byte));
  }
  return letters;
}

std::string replaced(std::string text, std::string_view part, std::string_view by) {
  const std::size_t at = text.find(part);
  return at == std::string::npos ? text : text.replace(at, part.size(), by);
}

// Adds the wording once for every choice of its terms.
void expand(const std::string& words, const std::string& key, const JsonInput& file, std::vector<Wording>& list) {
  const std::size_t open = words.find('{');
  if (open == std::string::npos) {
    const std::optional<Meaning> meaning = meaning_of_key(key);
    if (!meaning) file.fail("unknown key " + key);
    return list.push_back({letters_of(words), *meaning});
  }
  const std::string slot = words.substr(open, words.find('}') - open + 1);
  for (const JsonInput& term : file.at("terms").at(slot.substr(1, slot.size() - 2)).members()) {
    for (const std::string& word : term.texts()) {
      expand(replaced(words, slot, word), replaced(key, slot, term.key()), file, list);
    }
  }
}

const JsonInput& wordings_file() {
  static const JsonInput file = JsonInput::parse(ocr_data()["tables/wordings.json"], "wordings.json");
  return file;
}

const std::vector<Wording>& wordings_in(Wordings list) {
  static const auto loaded = [] {
    const JsonInput& file = wordings_file();
    EnumArray<Wordings, std::vector<Wording>> all;
    for (const Wordings name : kEvery<Wordings>) {
      for (const JsonInput& row : file.at("lists").at(name_of(name)).members()) {
        for (const std::string& words : row.texts()) expand(words, row.key(), file, all[name]);
      }
    }
    return all;
  }();
  return loaded[list];
}

// A slip is a letter changed, lost or added.
bool within_slips(std::string_view a, std::string_view b, std::size_t slips) {
  const auto [a_rest, b_rest] = std::ranges::mismatch(a, b);
  a = {a_rest, a.end()};
  b = {b_rest, b.end()};
  if (a.empty() || b.empty()) return a.size() + b.size() <= slips;
  return slips > 0 && (within_slips(a.substr(1), b.substr(1), slips - 1) || within_slips(a.substr(1), b, slips - 1) ||
                       within_slips(a, b.substr(1), slips - 1));
}

}  // namespace

std::optional<int> Meaning::stat_row() const {
  if (!troop_class || !stat) return std::nullopt;
  return static_cast<int>(index_of(*troop_class) * kCountOf<Stat> + index_of(*stat));
}

Seen<std::string> words_of(const Page& page, std::span<const Phrase> lines) {
  std::vector<cv::Rect2f> rows;
  for (const Phrase& phrase : lines) {
    if (rows.empty() || phrase.centre().y > rows.back().br().y) rows.emplace_back();
    rows.back() |= phrase.ink;
  }
  if (rows.size() > kMostLines) rows.clear();
  std::string words;
  cv::Rect2f all;
  for (const cv::Rect2f& row : rows) {
    Seen<std::string> line = read_words(page.picture(), row, Lettering::Plain);
    if (!line) return line;
    words += *line + ' ';
    all |= row;
  }
  return {words, box_of(all)};
}

Seen<Meaning> meaning_of(const Seen<std::string>& words, Wordings list) {
  if (!words) return {*words.blank(), words.box};
  const std::string letters = letters_of(*words);
  const std::vector<Wording>& known = wordings_in(list);
  for (std::size_t slips = 0; slips <= std::min(kMostSlips, letters.size() / kLettersASlip); ++slips) {
    const auto match =
        std::ranges::find_if(known, [&](const Wording& one) { return within_slips(letters, one.letters, slips); });
    if (match == known.end()) continue;
    const bool rivalled = slips > 0 && std::ranges::any_of(known, [&](const Wording& other) {
                            return other.meaning != match->meaning && within_slips(letters, other.letters, slips + 1);
                          });
    if (rivalled) break;
    return {match->meaning, words.box};
  }
  return {BlankReason::UnknownWording, words.box};
}

void note_game(const Seen<std::string>& words, Seen<Game>& game) {
  if (!words) return;
  const std::string letters = letters_of(*words);
  for (const JsonInput& list : wordings_file().at("only_in").members()) {
    const auto is_used = [&](const std::string& word) { return letters.contains(letters_of(word)); };
    if (std::ranges::any_of(list.texts(), is_used)) game = {list.key_choice<Game>()};
  }
}

std::optional<std::int64_t> multiple_of(std::string_view ending) {
  for (const JsonInput& list : wordings_file().at("shortened").members()) {
    if (std::ranges::contains(list.texts(), ending)) return parse_count(list.key(), 1, Troops::kMax);
  }
  return std::nullopt;
}

}  // namespace shardwise::ocr
