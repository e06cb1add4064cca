#pragma once

#include <string>

#include "search/result.h"

namespace shardwise {

// The page of `counter` or `defend`: one self-contained file in the roadmap's style.
std::string search_page(const SearchResult& result);
// The same for a terminal.
std::string search_text(const SearchResult& result);

}  // namespace shardwise
