#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "ingest/capture.h"

namespace shardwise {

// Keeps the books of a merge: what each screenshot claims, which claim wins, and what became of each file.
class Ledger {
 public:
  struct Claim {
    Assignment setting;
    double size = 0;  // stars, widgets, gear and troops only ever grow, so the largest claim is the newest
    Shot shot;
    std::string field;  // of the shot, for the crop
  };

  // A value that no account can hold becomes a remark on its file instead.
  void claim(Claim claim);
  void claim(FieldId key, const Shot& shot, const std::string& field);
  // The claim that would win now.
  const Claim* largest(FieldId key) const;
  void drop(FieldId key) { claims_.erase(key); }
  // Lists the conflict between two claims.
  void lose(const Claim& loser, const Claim& winner, const std::string& reason);
  // Records as read the winning claim to each value that is not known yet.
  void settle(Account& account);
  // After corrections are recorded: a conflict for each that differs from what was read.
  void note_corrections(const Account& account, const std::string& file);

  void gave(const Shot& shot, const std::string& what);
  void remark(const Shot& shot, FileUse use, const std::string& text);
  void show_crop(FieldId key, const Shot& shot, const std::string& field);
  void add(Conflict conflict) { conflicts_.push_back(std::move(conflict)); }
  void warn(std::string warning) { warnings_.push_back(std::move(warning)); }

  // Fills in the crops, conflicts, verdicts and warnings.
  void close(Import& result, std::span<const Capture> captures) const;

 private:
  struct FileNotes {
    FileUse use = FileUse::NotUsed;
    std::vector<std::string> gave;
    std::vector<std::string> outdated;
    std::vector<std::string> remarks;
  };

  FileVerdict verdict_on(const Capture& capture) const;

  std::map<FieldId, std::vector<Claim>> claims_;
  std::set<FieldId> settled_;
  std::map<std::string, FileNotes> files_;
  std::map<std::string, std::pair<std::string, Thumbnail>> crops_;  // by key, with the file
  std::vector<Conflict> conflicts_;
  std::vector<std::string> warnings_;
};

}  // namespace shardwise
