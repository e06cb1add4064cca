#pragma once

#include <array>
#include <atomic>
#include <utility>

#include "engine/expected/mean_skills.h"

namespace shardwise {

// The means of one side's skills. They cost several times a whole fight to work out and do not depend on stats or
// counts, so each is kept once it is asked for. For any number of threads; what is already known takes no lock.
class SideMeans {
 public:
  SideMeans(Fighter fighter, const Rules& rules);

  // The steady means while these lines live: of this side's strikes, and of the strikes that it takes.
  struct Halves {
    const Offence& offence;
    const Guard& guard;
  };
  Halves in(LineSet own, LineSet enemy) const;
  // How many plain hits each line lands on the bear in a whole hunt.
  const ByClass<double>& bear_hits(LineSet own) const;

  // Compiled skills are large and soon no longer needed, so they are not kept.
  SideSkills compile() const { return compile_skills(fighter_, army_, rules_); }
  const Rules& rules() const { return rules_; }

 private:
  // A value for each pair of sets of lines. Few pairs ever occur, so each set of own lines has a short list.
  template <class T>
  class Memo {
   public:
    Memo() = default;
    Memo(const Memo&) = delete;
    Memo& operator=(const Memo&) = delete;
    ~Memo() {
      for (const auto& newest : newest_) {
        for (const Entry* entry = newest.load(); entry != nullptr;) delete std::exchange(entry, entry->older);
      }
    }

    template <class WorkOut>
    const T& at(LineSet own, LineSet enemy, WorkOut work_out);

   private:
    struct Entry {
      LineSet enemy;
      T value;
      const Entry* older;
    };
    std::array<std::atomic<const Entry*>, LineSet::kCombinations> newest_{};
  };

  Fighter fighter_;
  Rules rules_;
  Army army_;
  bool curses_;
  mutable Memo<Offence> offences_;
  mutable Memo<Guard> guards_;
  mutable Memo<ByClass<double>> bear_hits_;
};

}  // namespace shardwise
