#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ocr/tables/page.h"

namespace shardwise::ocr {

// The text of a label that may run over several lines.
std::string words_of(const Page& page, std::span<const Phrase> lines);

// The key of a label in one list of data/tables/wordings.json. A slip or two of the reader is forgiven, unless the
// label could then be another one.
std::optional<std::string> key_of(std::string_view words, std::string_view list);

inline std::optional<std::string> key_in(const Page& page, const cv::Rect2f& window, std::string_view list) {
  return key_of(words_of(page, page.phrases_in(window)), list);
}

// Whether labelled screenshots exist to score a special bonus, such as "pet.attack". The others are only extras.
bool is_scored_special(std::string_view key);

}  // namespace shardwise::ocr
