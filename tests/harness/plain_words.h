#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace shardwise::test {

// Those of the words that new players did not understand which the text has, with commas between them. The names of a
// template's figures, in braces or before a colon, are no part of its text.
inline std::string hard_words_in(std::string_view text) {
  std::string words = " ";
  int braces = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    braces += text.substr(i).starts_with("{{") ? 1 : text.substr(i).starts_with("}}") && braces > 0 ? -1 : 0;
    if (text.substr(i).starts_with("\":")) words.erase(words.rfind(' ') + 1);
    const auto letter = static_cast<unsigned char>(text[i]);
    words += braces == 0 && std::isalpha(letter) != 0 ? static_cast<char>(std::tolower(letter)) : ' ';
  }
  std::string found;
  for (const std::string word : {"observed rules", "petal", "petals", "points of", "tie", "with dice", "rival reading",
                                 "op", "wall", "in thirds", "peeled", "additive", "vector", "passive", "passives",
                                 "audit", "seed", "candidates", "gets nothing"}) {
    if ((words + " ").contains(" " + word + " ")) found += (found.empty() ? "" : ", ") + word;
  }
  return found;
}

}  // namespace shardwise::test
