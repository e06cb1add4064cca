// Monte Carlo with a trial in each lane. Highway compiles this file once for each vector target.
#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "engine/batch/kernel_targets.h"
#include "engine/rolled/dice.h"
#include "engine/rolled/mode.h"
#include "engine/rolled/monte_carlo.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/batch/trials.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/batch/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {

// The script is followed once for all lanes, so AVX2 fills a FightSet as AVX-512 does.
using Trials = Lanes<double, HWY_TARGET == HWY_AVX2 ? 8 : 4>;
using TrialFlags = Flags<double, Trials::kParts>;

static_assert(std::endian::native == std::endian::little, "mask bytes are read as one word");

template <class Tag>
std::uint32_t bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return static_cast<std::uint32_t>(bits);
}

inline FightSet fights_where(const TrialFlags& flags) {
  FightSet fights;
#pragma GCC unroll 8
  for (std::size_t place = 0; place < Trials::kParts; ++place)
    fights.bits |= bits_of(Trials::Tag{}, flags.parts[place]) << place * Trials::kPerVector;
  return fights;
}

inline TrialFlags flags_of(FightSet fights) {
  const auto part = [&](std::size_t place) {
    const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(fights.bits >> place * Trials::kPerVector)};
    return hn::LoadMaskBits(Trials::Tag{}, bytes.data());
  };
  return from_parts<TrialFlags>(part);
}

inline Trials only_where(FightSet fights, const Trials& value) { return only_where(flags_of(fights), value); }
inline Trials select(FightSet fights, const Trials& yes, const Trials& no) { return select(flags_of(fights), yes, no); }

// A 32-bit word for each trial, with what `scramble` needs.
struct Words {
  using Tag = hn::ScalableTag<std::uint32_t>;
  static constexpr std::size_t kPerVector = hn::MaxLanes(Tag{});
  static constexpr std::size_t kVectors = Trials::kCount / kPerVector;

  hn::Vec<Tag> parts[kVectors];

  template <class PartAt>
  static Words of(PartAt part_at) {
    Words words;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kVectors; ++i) words.parts[i] = part_at(i);
    return words;
  }

  Words operator^(const Words& other) const {
    return of([&](std::size_t i) { return hn::Xor(parts[i], other.parts[i]); });
  }
  Words operator>>(int bits) const {
    return of([&](std::size_t i) { return hn::ShiftRightSame(parts[i], bits); });
  }
  Words operator*(std::uint32_t factor) const {
    return of([&](std::size_t i) { return hn::Mul(parts[i], hn::Set(Tag{}, factor)); });
  }

  FightSet below(std::uint32_t limit) const {
    FightSet fights;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kVectors; ++i)
      fights.bits |= bits_of(Tag{}, hn::Lt(parts[i], hn::Set(Tag{}, limit))) << i * kPerVector;
    return fights;
  }
};

// Rolls as a TrialDice for each lane would.
class LaneDice {
 public:
  LaneDice(std::uint64_t seed, std::int64_t first_trial) : keys_(seed) {
    for (std::uint32_t& key : trials_) key = keys_.of_trial(first_trial++);
  }

  void begin_round(int round) { keys_.begin_round(round); }
  FightSet roll(RollId id, double chance) const {
    const Words::Tag tag;
    const auto key = hn::Set(tag, keys_.of_roll(id));
    const auto keyed = [&](std::size_t i) { return hn::Xor(hn::LoadU(tag, &trials_[i * Words::kPerVector]), key); };
    return scramble(Words::of(keyed)).below(RollKeys::threshold(chance));
  }

 private:
  RollKeys keys_;
  std::array<std::uint32_t, Trials::kCount> trials_{};
};

inline void store_outcomes(const Ending<Trials>& ending, std::span<Outcome> outcomes) {
  std::array<double, Trials::kCount> values{};
  ending.rounds.store(values.data());
  for (std::size_t i = 0; i < outcomes.size(); ++i) outcomes[i].rounds = static_cast<int>(values[i]);
  ending.score.store(values.data());
  for (std::size_t i = 0; i < outcomes.size(); ++i) outcomes[i].score = values[i];
  for (const Side side : kEvery<Side>) {
    for (const TroopClass line : kEvery<TroopClass>) {
      ending.survivors[side][line].store(values.data());
      for (std::size_t i = 0; i < outcomes.size(); ++i) outcomes[i].survivors[side][line] = values[i];
    }
  }
}

// Flattened, because the shared templates get this target's instructions only by being inlined here.
SHARDWISE_FLATTEN inline void fight_trials(const Matchup& matchup, const Script& script, std::uint64_t seed,
                                           std::int64_t first, std::span<Outcome> outcomes) {
  NoObserver nobody;
  for (std::size_t done = 0; done < outcomes.size(); done += Trials::kCount) {
    LaneDice dice(seed, first + static_cast<std::int64_t>(done));
    store_outcomes(fight_rolled<Trials>(matchup, script, dice, nobody),
                   outcomes.subspan(done, std::min(Trials::kCount, outcomes.size() - done)));
  }
}

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shardwise {

HWY_EXPORT(fight_trials);
void run_trials(const Matchup& matchup, std::uint64_t seed, std::int64_t first, std::span<Outcome> outcomes) {
  HWY_DYNAMIC_DISPATCH(fight_trials)(matchup, write_script(matchup), seed, first, outcomes);
}

}  // namespace shardwise
#endif
