#include "ocr/tables/wordings.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <vector>

#include "ocr/words.h"
#include "support/embedded.h"
#include "support/json_input.h"

namespace shardwise::ocr {
namespace {

constexpr std::size_t kLettersASlip = 7;
constexpr std::size_t kMostSlips = 2;
constexpr std::size_t kMostLines = 4;

struct Wording {
  std::string words;
  std::string key;
};

struct Wordings {
  std::map<std::string, std::vector<Wording>, std::less<>> lists;
  std::vector<std::string> scored_special_groups;
};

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
void expand(const Wording& wording, const JsonInput& terms, std::vector<Wording>& list) {
  const std::size_t open = wording.words.find('{');
  if (open == std::string::npos) return list.push_back({letters_of(wording.words), wording.key});
  const std::string slot = wording.words.substr(open, wording.words.find('}') - open + 1);
  for (const JsonInput& term : terms.at(slot.substr(1, slot.size() - 2)).members()) {
    for (const std::string& word : term.texts()) {
      expand({replaced(wording.words, slot, word), replaced(wording.key, slot, term.key())}, terms, list);
    }
  }
}

const Wordings& wordings() {
  static const Wordings loaded = [] {
    const JsonInput file = JsonInput::parse(ocr_data()["tables/wordings.json"], "wordings.json");
    Wordings all{.scored_special_groups = file.at("scored_special_groups").texts()};
    for (const JsonInput& list : file.at("lists").members()) {
      for (const JsonInput& row : list.members()) {
        for (const std::string& words : row.texts())
          expand({words, row.key()}, file.at("terms"), all.lists[list.key()]);
      }
    }
    return all;
  }();
  return loaded;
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

std::string words_of(const Page& page, std::span<const Phrase> lines) {
  std::vector<cv::Rect2f> rows;
  for (const Phrase& phrase : lines) {
    if (rows.empty() || phrase.centre().y > rows.back().br().y) rows.emplace_back();
    rows.back() |= phrase.ink;
  }
  if (rows.size() > kMostLines) return {};
  std::string words;
  for (const cv::Rect2f& row : rows) words += read_words(page.picture(), row, Lettering::Plain) + ' ';
  return words;
}

std::optional<std::string> key_of(std::string_view words, std::string_view list) {
  const std::string letters = letters_of(words);
  const std::vector<Wording>& known = wordings().lists.at(std::string(list));
  for (std::size_t slips = 0; slips <= std::min(kMostSlips, letters.size() / kLettersASlip); ++slips) {
    const auto match =
        std::ranges::find_if(known, [&](const Wording& one) { return within_slips(letters, one.words, slips); });
    if (match == known.end()) continue;
    const bool rivalled = slips > 0 && std::ranges::any_of(known, [&](const Wording& other) {
                            return other.key != match->key && within_slips(letters, other.words, slips + 1);
                          });
    return rivalled ? std::nullopt : std::optional(match->key);
  }
  return std::nullopt;
}

bool is_scored_special(std::string_view key) {
  return std::ranges::count(wordings().scored_special_groups, key.substr(0, key.find('.'))) > 0;
}

}  // namespace shardwise::ocr
