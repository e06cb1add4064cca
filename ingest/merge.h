#pragma once

#include <filesystem>
#include <span>

#include "ingest/capture.h"
#include "ingest/corrections.h"
#include "ingest/files/source.h"

namespace shardwise {

// Readings and typed values to one account. `skipped` are the verdicts on files that were never opened. Throws
// InputError for a wrong correction; a wrong screenshot gives a warning.
Import merge(std::span<const Capture> captures, const Corrections& corrections, std::vector<FileVerdict> skipped = {});

// Whether it says anything about heroes, bonuses or troops.
bool is_usable(const Import& imported);

}  // namespace shardwise
