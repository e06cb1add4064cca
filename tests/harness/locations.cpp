#include "tests/harness/locations.h"

namespace shardwise::test {

std::filesystem::path source_path(const std::filesystem::path& relative) { return SHARDWISE_SOURCE_DIR / relative; }
std::filesystem::path built_path(const std::filesystem::path& relative) { return SHARDWISE_BINARY_DIR / relative; }
std::filesystem::path shared_path(const std::filesystem::path& relative) { return source_path("../shared") / relative; }

}  // namespace shardwise::test
