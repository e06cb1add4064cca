#pragma once

#include <filesystem>

namespace shardwise::test {

std::filesystem::path source_path(const std::filesystem::path& relative);
std::filesystem::path built_path(const std::filesystem::path& relative);
// Real screenshots and battles belong to other people, so they lie beside the project, in ../shared.
std::filesystem::path shared_path(const std::filesystem::path& relative);

}  // namespace shardwise::test
