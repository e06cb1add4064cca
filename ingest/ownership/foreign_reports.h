#pragma once

#include <optional>

#include "ingest/ownership/clues.h"

// Signs that a report or a panel is not of the player's own march. Each gives the reason to set it aside.
namespace shardwise {

// From the table alone: a trial lends its troops and gives every class the same bonuses.
std::optional<Remark> trial_sign(const Report& report);

// `own` sums the screens that are surely the player's, and `known` holds what was typed or saved.
std::optional<Remark> foreign_march_sign(const Report& report, const Clues& clues, const Clues& own,
                                         const Account& known);
std::optional<Remark> generation_sign(const Clues& clues, const Clues& own, const Account& known);
std::optional<Remark> foreign_leaders_sign(const Captured<ocr::ReportHeroes>& comparison, const Clues& own);

}  // namespace shardwise
