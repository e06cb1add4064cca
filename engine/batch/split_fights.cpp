// Expected mode with a split in each lane. Highway compiles this file once for each vector target.
#include "engine/batch/split_fights.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "engine/batch/kernel_targets.h"
#include "engine/expected/mean_rounds.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/batch/split_fights.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/batch/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace shardwise::HWY_NAMESPACE {

// Four vectors in flight do not fit AVX2's sixteen registers.
template <class T>
using SplitLanes = Lanes<T, HWY_TARGET == HWY_AVX2 ? 3 : 4>;

// Every lane holds the kill rates for its own living lines. They change only when a line dies, so the common round is
// the damage formula and one test.
template <class T, RuleSet Set>
class SplitBlock {
 public:
  using Number = SplitLanes<T>;

  SplitBlock(RateTable& table, const ByClass<double>& defender, std::span<SplitFight> fights)
      : troops_(troops_of(defender, fights)),
        rounds_(troops_, table.ambush_chances()),
        table_(table),
        fights_(fights),
        close_call_(kCloseCallTroops + kCloseCallShare * std::max(total_of(defender), total_of(fights[0].attacker))) {}

  void fight() {
    const bool varies_by_round = table_.varies_by_round();
    const int round_limit = table_.round_limit();
    bool running = drop_dead_lines(1);
    nearest_ = Number(HUGE_VAL);
    for (int round = 1; running && round <= round_limit; ++round) {
      if (varies_by_round) read_rates(state_, round);
      if (fight_round(round)) running = drop_dead_lines(round + 1);
    }
    report();
  }

 private:
  // A line within this many troops of death, plus this share of the larger army, is a close call.
  static constexpr double kCloseCallTroops = 2;
  static constexpr double kCloseCallShare = 2e-5;
  // A state is the attacker's living lines, then the defender's, as bits. This bit keeps it above zero.
  static constexpr int kStateMark = LineSet::kCombinations * LineSet::kCombinations;

  // Spare lanes repeat the last fight.
  static Counts<Number> troops_of(const ByClass<double>& defender, std::span<const SplitFight> fights) {
    Counts<Number> troops;
    for (const TroopClass line : kEvery<TroopClass>) {
      std::array<T, Number::kCount> counts;
      for (std::size_t lane = 0; lane < counts.size(); ++lane) {
        counts[lane] = static_cast<T>(fights[std::min(lane, fights.size() - 1)].attacker[line]);
      }
      troops[Side::Attacker][line] = Number::load(counts.data());
      troops[Side::Defender][line] = Number(defender[line]);
    }
    return troops;
  }

  // Whether any line died, or nearly did.
  bool fight_round(int round) {
    rounds_.template fight<Set>(troops_, rates_, Number(round));
    const auto weakest = [&](Side side) {
      const auto of = [&](TroopClass line) { return troops_[side][line] + dead_offset_[side][line]; };
      return min(of(TroopClass::Infantry), min(of(TroopClass::Cavalry), of(TroopClass::Archer)));
    };
    return any(Number(close_call_) > min(weakest(Side::Attacker), weakest(Side::Defender)));
  }

  // Drops overkill, notes close calls and gives new rates to the lanes that lost a line. Whether any fight goes on.
  bool drop_dead_lines(int next_round) {
    BySide<Number> alive;
    for (const Side side : kEvery<Side>) {
      Number lines;
      for (const TroopClass line : kEvery<TroopClass>) {
        Number& count = troops_[side][line];
        const auto lives = count > Number(kDust);
        const Number to_take = rounds_.kills_to_take(troops_, side, line);
        nearest_ = min(nearest_, max(to_take, Number(0) - to_take) + dead_offset_[side][line]);
        dead_offset_[side][line] = select(lives, Number(0), Number(HUGE_VAL));
        count = only_where(lives, count);
        lines = lines + only_where(lives, Number(LineSet::only(line).bits));
      }
      alive[side] = lines;
    }
    const auto& [attacker, defender] = alive.values;
    const Number state = Number(kStateMark) + attacker * Number(LineSet::kCombinations) + defender;
    read_rates(select(state == state_, Number(0), state), next_round);
    state_ = state;
    return any(attacker * defender > Number(0));
  }

  // One state at a time, since a block holds few. A lane at zero keeps its rates.
  void read_rates(Number pending, int round) {
    while (const int state = highest(pending)) {
      const auto lines = [](int bits) { return LineSet{static_cast<std::uint8_t>(bits % LineSet::kCombinations)}; };
      const BySide<LineSet> alive{{lines(state / LineSet::kCombinations), lines(state)}};
      const KillRates& rates = table_.at(alive, round);
      const auto in_state = pending == Number(state);
      for (const Side side : kEvery<Side>) {
        for (const TroopClass striker : kEvery<TroopClass>) {
          for (const TroopClass target : kEvery<TroopClass>) {
            Number& rate = rates_[side][striker][target];
            rate = select(in_state, Number(rates[side][striker][target]), rate);
          }
        }
      }
      pending = select(in_state, Number(0), pending);
    }
  }

  static int highest(const Number& x) {
    return static_cast<int>(hn::GetLane(
        hn::MaxOfLanes(typename Number::Tag{}, folded_parts(x, [](auto... part) { return hn::Max(part...); }))));
  }

  void report() const {
    Number margin;
    for (const TroopClass line : kEvery<TroopClass>) {
      margin = margin + whole_troops(troops_[Side::Attacker][line]) - whole_troops(troops_[Side::Defender][line]);
    }
    std::array<T, Number::kCount> margins;
    std::array<T, Number::kCount> nearest;
    margin.store(margins.data());
    nearest_.store(nearest.data());
    for (std::size_t lane = 0; lane < fights_.size(); ++lane) {
      fights_[lane].margin = margins[lane];
      fights_[lane].close_call = nearest[lane] < close_call_;
    }
  }

  Counts<Number> troops_;
  MeanRounds<Number> rounds_;
  BySide<ByPair<Number>> rates_;
  Number state_;
  Number nearest_;              // that any line came to zero
  Counts<Number> dead_offset_;  // infinite for a dead line, which is no longer a close call
  RateTable& table_;
  std::span<SplitFight> fights_;
  double close_call_;
};

template <class T, RuleSet Set>
SHARDWISE_FLATTEN void fight_blocks(RateTable& rates, const ByClass<double>& defender, std::span<SplitFight> fights) {
  for (std::size_t first = 0; first < fights.size(); first += SplitLanes<T>::kCount) {
    const std::size_t count = std::min(SplitLanes<T>::kCount, fights.size() - first);
    SplitBlock<T, Set>(rates, defender, fights.subspan(first, count)).fight();
  }
}

inline void split_rounds(RateTable& rates, const ByClass<double>& defender, Precision precision,
                         std::span<SplitFight> fights) {
  const bool single = precision == Precision::Single;
  if (rates.rule_set() == RuleSet::Observed) {
    (single ? fight_blocks<float, RuleSet::Observed> : fight_blocks<double, RuleSet::Observed>)(rates, defender,
                                                                                                fights);
  } else {
    (single ? fight_blocks<float, RuleSet::Published> : fight_blocks<double, RuleSet::Published>)(rates, defender,
                                                                                                  fights);
  }
}

}  // namespace shardwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shardwise {

HWY_EXPORT(split_rounds);
void fight_splits(RateTable& rates, const ByClass<double>& defender, Precision precision,
                  std::span<SplitFight> fights) {
  HWY_DYNAMIC_DISPATCH(split_rounds)(rates, defender, precision, fights);
}

}  // namespace shardwise
#endif
