#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "engine/expected/mean_skills.h"

namespace shardwise {

// The steady means of one side's skills. They cost several times a whole fight to work out and do not depend on stats,
// so each is kept once it is asked for. For any number of threads.
class SideMeans {
 public:
  SideMeans(Fighter fighter, const Rules& rules) : fighter_(std::move(fighter)), rules_(rules) {}

  // The means for one state of the field: of this side's strikes, and of the strikes that it takes.
  struct Halves {
    Offence offence;
    Guard guard;
  };
  Halves in(LineSet own, LineSet enemy);

  bool describes(const Fighter& fighter, const Rules& rules) const;

 private:
  Fighter fighter_;
  Rules rules_;
  std::mutex mutex_;
  std::vector<std::pair<std::pair<LineSet, LineSet>, Offence>> offences_;
  std::vector<std::pair<LineSet, Guard>> guards_;
};

// Gives fighters with the same skills the same SideMeans, which lives as long as the book. For any number of threads.
class SkillBook {
 public:
  SideMeans& means_of(const Fighter& fighter, const Rules& rules);

 private:
  std::mutex mutex_;
  std::unordered_multimap<std::uint64_t, SideMeans> pages_;
};

}  // namespace shardwise
