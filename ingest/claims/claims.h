#pragma once

#include <map>
#include <vector>

#include "ingest/merge_log.h"

namespace shardwise {

// What one screenshot says of one value.
struct Claim {
  Assignment assignment;
  double rank = 0;  // the highest is the newest, since stars, widgets, gear and tiers only ever grow
  CapturedScreen from;
  ocr::Box box;
};

// Decides between screenshots that speak of the same value.
class Claims {
 public:
  explicit Claims(MergeLog& log) : log_(log) {}

  // A value that no account can hold becomes a remark on its file instead.
  void add(Claim claim);
  // Of a level or count, if it was read.
  template <class Unit>
  void add(FieldId id, const CapturedScreen& from, const ocr::Seen<Unit>& seen, const ocr::Box& box) {
    if (seen) add({{id, *seen}, static_cast<double>(seen->value), from, box});
  }
  // The claim that would win now.
  const Claim* best(FieldId id) const;
  void drop(FieldId id) { claims_.erase(id); }
  void note_loss(const Claim& loser, const Claim& winner, ConflictReason reason);

  // Records as read the winning claim to each value that is not known yet.
  void settle(Account& account);
  // After typed values are recorded: a conflict for each that differs from what was read.
  void note_corrections(const Account& account);

  MergeLog& log() { return log_; }

 private:
  MergeLog& log_;
  std::map<FieldId, std::vector<Claim>> claims_;
  std::vector<FieldId> settled_;
};

}  // namespace shardwise
