#pragma once

#include "search/request.h"
#include "support/progress.h"

namespace shardwise {

// The best lineups against the request's enemies, of which there must be one. The same request gives the same result
// on any number of threads.
SearchResult search_lineups(const SearchRequest& request, Progress& progress);

}  // namespace shardwise
