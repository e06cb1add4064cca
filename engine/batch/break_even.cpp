#include "engine/batch/break_even.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>

#include "engine/batch/smooth_rounds.h"
#include "engine/battle/damage.h"

namespace shardwise {
namespace {

constexpr Side kPlayer = Side::Attacker;
constexpr Side kDummy = Side::Defender;

BySide<LineSet> alive_in(const Counts<double>& troops) {
  return {{lines_of(troops[kPlayer]), lines_of(troops[kDummy])}};
}

// The rates of a duel while certain lines are alive.
struct Phase {
  BySide<LineSet> alive;
  BySide<ByPair<double>> rates;  // without the army factor
  BySide<double> onslaught;      // the share of the enemy's front line that a full army kills in a round, likewise
};

Phase phase_of(const Duel& duel, const BySide<LineSet>& alive) {
  const SideMeans::Halves player = duel.skills[kPlayer]->in(alive[kPlayer], alive[kDummy]);
  const SideMeans::Halves dummy = duel.skills[kDummy]->in(alive[kDummy], alive[kPlayer]);
  Phase phase{alive,
              {{kill_rates(duel.stats[kPlayer], player.offence, dummy.guard),
                kill_rates(duel.stats[kDummy], dummy.offence, player.guard)}}};
  for (const Side side : kEvery<Side>) {
    const TroopClass front = alive[enemy_of(side)].front();
    for (const TroopClass line : kEvery<TroopClass>) {
      phase.onslaught[side] += phase.rates[side][line][front] * std::sqrt(duel.troops[side][line]);
    }
    phase.onslaught[side] /= duel.troops[enemy_of(side)][front];
  }
  return phase;
}

// Roughly what an army can kill before it dies: each line strikes for as long as it and those in front of it live.
// Only for a single line is it exact, and only there does it decide a result.
struct Might {
  ByClass<double> strike;     // of each line, on the enemy's first front line
  ByClass<double> endurance;  // under that line's blows

  Might() = default;
  Might(const Duel& duel, const Phase& opening, Side side) {
    const TroopClass enemy = opening.alive[enemy_of(side)].front();
    for (const TroopClass line : kEvery<TroopClass>) {
      strike[line] = opening.rates[side][line][enemy];
      endurance[line] = 1 / duel.stats[enemy_of(side)][enemy][line];
    }
  }

  double of_line(TroopClass line) const { return strike[line] * endurance[line]; }
  double of(const ByClass<double>& troops) const {
    constexpr double kSparedOverDying = 1.5;  // a line that is being killed strikes with 2/3 of its power on average
    double sum = 0;
    double from_behind = 0;
    for (const TroopClass line : {TroopClass::Archer, TroopClass::Cavalry, TroopClass::Infantry}) {
      const double own = strike[line] * std::sqrt(troops[line]);
      sum += (own + kSparedOverDying * from_behind) * troops[line] * endurance[line];
      from_behind += own;
    }
    return sum;
  }
};

// Finds where a falling function of the dummy's size is 0: by secants in size^1.5, in which might is linear, kept
// within the sizes known to win and lose.
class SizeSearch {
 public:
  explicit SizeSearch(double first_size) : size_(first_size) {}
  double size() const { return size_; }

  // `lead` is the attacker's might left over, in size^1.5. True once `size` is the answer.
  bool report(double lead) {
    if (lead == 0) return true;
    (lead > 0 ? beaten_ : unbeaten_) = size_;
    const Point now{size_ * std::sqrt(size_), lead};
    const double slope = last_ ? (now.lead - last_->lead) / (now.bulk - last_->bulk) : -1;
    const double bulk = now.bulk - now.lead / (slope < 0 ? slope : -1);
    double next = std::clamp(std::cbrt(bulk * std::abs(bulk)), size_ / kWidestLeap, size_ * kWidestLeap);
    const bool bracketed = beaten_ > 0 && std::isfinite(unbeaten_);
    const bool within_bracket = next > beaten_ && next < unbeaten_;
    const bool stalled = ++fights_ > kFightsBeforeHalving;
    const bool close = !stalled && last_ && std::abs(next - size_) < kLastSecantStep * size_;
    if (!close && (stalled || !within_bracket)) {
      next = bracketed ? std::sqrt(beaten_ * unbeaten_) : size_ * (lead > 0 ? kWidestLeap : 1 / kWidestLeap);
    }
    last_ = now;
    size_ = next;
    return close || unbeaten_ - beaten_ < kPrecision * beaten_;
  }

 private:
  static constexpr double kPrecision = 1e-6;
  static constexpr double kLastSecantStep = 1e-5;  // the one after it would be a hundred times smaller
  static constexpr double kWidestLeap = 4;
  static constexpr int kFightsBeforeHalving = 12;

  struct Point {
    double bulk;
    double lead;
  };

  double size_;
  double beaten_ = 0;
  double unbeaten_ = std::numeric_limits<double>::infinity();
  std::optional<Point> last_;
  int fights_ = 0;
};

// One duel's run of fights, in one lane. The vector kernel has the rounds; this has what follows each death.
class Bout {
 public:
  Bout(SmoothFights& fights, std::size_t lane) : fights_(&fights), lane_(lane) {}

  void begin(const Duel& duel, double& answer) {
    duel_ = duel;
    answer_ = &answer;
    const double dummy_total = total_of(duel.troops[kDummy]);
    for (double& share : duel_.troops[kDummy]) share /= dummy_total;
    const BySide<LineSet> alive = alive_in(duel.troops);
    phases_.assign(1, phase_of(duel_, alive));

    for (const Side side : kEvery<Side>) might_[side] = Might(duel_, phases_[0], side);
    unit_might_ = might_[kDummy].of(duel_.troops[kDummy]);
    const double odds = as_dummy_might(might_[kPlayer].of(duel_.troops[kPlayer]), phases_[0]) / unit_might_;
    search_ = SizeSearch(std::cbrt(odds * odds));
    begin_fight();
  }

  // True when the duel is solved, which leaves the lane idle.
  bool follow_a_death() {
    const Counts<double> troops{{troops_of(kPlayer), troops_of(kDummy)}};
    const BySide<LineSet> alive = alive_in(troops);
    if (!alive[kPlayer].empty() && !alive[kDummy].empty()) {
      enter_phase(alive);
      // Between two last lines, the greater of rate x count^1.5 gains on the other every round, so the winner is known.
      if (!std::has_single_bit(alive[kPlayer].bits) || !std::has_single_bit(alive[kDummy].bits)) return false;
    }
    const double lead =
        as_dummy_might(might_[kPlayer].of(troops[kPlayer]), phases_[phase_]) - might_[kDummy].of(troops[kDummy]);
    if (!search_.report(lead / unit_might_)) {
      begin_fight();
      return false;
    }
    *answer_ = search_.size();
    put_troops(0, 0);
    return true;
  }

 private:
  ByClass<double> troops_of(Side side) const {
    const auto& [infantry, cavalry, archers] = fights_->troops[side].values;
    return {{infantry[lane_], cavalry[lane_], archers[lane_]}};
  }

  // At the rate at which the two front lines of a phase trade, by Lanchester's law.
  double as_dummy_might(double player_might, const Phase& phase) const {
    const TroopClass own = phase.alive[kPlayer].front();
    const TroopClass enemy = phase.alive[kDummy].front();
    return player_might / might_[kPlayer].of_line(own) * phase.rates[kPlayer][own][enemy] /
           phase.rates[kDummy][enemy][own] * might_[kDummy].of_line(enemy);
  }

  void put_troops(double player_scale, double dummy_scale) {
    for (const TroopClass line : kEvery<TroopClass>) {
      fights_->troops[kPlayer][line][lane_] = duel_.troops[kPlayer][line] * player_scale;
      fights_->troops[kDummy][line][lane_] = duel_.troops[kDummy][line] * dummy_scale;
    }
  }

  void begin_fight() {
    put_troops(1, search_.size());
    root_of_size_ = std::sqrt(search_.size());
    army_scale_ = std::min(std::sqrt(total_of(duel_.troops[kPlayer])), root_of_size_);
    enter_phase(phases_[0].alive);
  }

  void enter_phase(BySide<LineSet> alive) {
    phase_ = std::ranges::find(phases_, alive, &Phase::alive) - phases_.begin();
    const Phase& phase = phase_ < phases_.size() ? phases_[phase_] : phases_.emplace_back(phase_of(duel_, alive));
    // Between armies that can barely hurt each other a round stands for several, so that no input takes for ever.
    const double fastest = std::max(phase.onslaught[kPlayer] / search_.size(), phase.onslaught[kDummy] * root_of_size_);
    const double scale = std::max(army_scale_, 1 / (fastest * kRoundLimit));
#pragma GCC unroll 2
    for (const Side side : kEvery<Side>) {
#pragma GCC unroll 3
      for (const TroopClass line : kEvery<TroopClass>) {
#pragma GCC unroll 3
        for (const TroopClass target : kEvery<TroopClass>) {
          fights_->rates[side][line][target][lane_] = phase.rates[side][line][target] * scale;
        }
      }
    }
  }

  SmoothFights* fights_;
  std::size_t lane_;
  Duel duel_;  // with a dummy of size 1
  double* answer_ = nullptr;
  std::vector<Phase> phases_;  // those met so far, the opening first
  std::size_t phase_ = 0;
  SizeSearch search_{1};
  BySide<Might> might_;
  double unit_might_ = 0;  // of a dummy of size 1
  double root_of_size_ = 0;
  double army_scale_ = 0;
};

}  // namespace

std::vector<double> break_even(std::span<const Duel> duels) {
  std::vector<double> sizes(duels.size());
  SmoothFights fights{};
  std::vector<Bout> bouts;
  bouts.reserve(SmoothFights::kLanes);
  std::size_t begun = 0;
  for (; begun < std::min(duels.size(), SmoothFights::kLanes); ++begun) {
    bouts.emplace_back(fights, begun).begin(duels[begun], sizes[begun]);
  }
  for (std::size_t solved = 0; solved < duels.size();) {
    for (unsigned lanes = fight_until_a_death(fights); lanes != 0; lanes &= lanes - 1) {
      Bout& bout = bouts[std::countr_zero(lanes)];
      if (!bout.follow_a_death()) continue;
      ++solved;
      if (begun == duels.size()) continue;
      bout.begin(duels[begun], sizes[begun]);
      ++begun;
    }
  }
  return sizes;
}

}  // namespace shardwise
