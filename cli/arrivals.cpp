#include "cli/arrivals.h"

#include <algorithm>
#include <utility>

#include "support/text.h"

namespace shardwise {

std::optional<Source> Arrivals::settled(Source listing, const std::vector<InputFile>& taught) {
  const auto stamp_of = [](const InputFile& file) { return Stamps::value_type(file.name, file.size, file.changed); };
  const auto stamps = [&] {
    Stamps all;
    std::ranges::transform(listing.files, std::inserter(all, all.end()), stamp_of);
    std::ranges::transform(taught, std::inserter(all, all.end()), stamp_of);
    return all;
  };
  const std::optional<Stamps> before = std::exchange(previous_, stamps());
  if (!before) return std::nullopt;
  const auto is_unsettled = [&](const InputFile& file) { return !before->contains(stamp_of(file)); };
  // Without its typed values the account would be another one.
  const auto is_being_typed = [&](const InputFile& file) {
    return is_unsettled(file) && folded(file.name).ends_with(".json");
  };
  if (std::ranges::any_of(listing.files, is_being_typed)) return std::nullopt;
  std::erase_if(listing.files, is_unsettled);
  const Stamps now = stamps();
  if (std::exchange(imported_, now) == now) return std::nullopt;
  return listing;
}

}  // namespace shardwise
