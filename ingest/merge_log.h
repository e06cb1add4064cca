#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "ingest/import.h"

namespace shardwise {

// Collects what became of each file during a merge.
class MergeLog {
 public:
  // Remarks of one kind about one file become one, with all their fields.
  void note(const std::string& file, FileUse use, Remark remark);
  void note(std::span<const CapturedScreen> screens, FileUse use, const Remark& remark);
  // A value of the account came from these pixels.
  void gave(FieldId id, const CapturedScreen& from, const ocr::Box& box);
  void show_crop(FieldId id, const CapturedScreen& from, const ocr::Box& box);
  void add(const Conflict& conflict);
  void warn(Remark warning) { warnings_.push_back(std::move(warning)); }

  // Fills in the crops, conflicts and warnings, and a verdict for each capture and each file that was noted.
  void write_to(Import& result, std::span<const Capture> captures) const;

 private:
  FileVerdict verdict_on(const Capture& capture) const;

  std::map<std::string, FileVerdict> files_;
  std::map<FieldId, ValueCrop> crops_;
  std::vector<Conflict> conflicts_;
  std::vector<Remark> warnings_;
};

}  // namespace shardwise
