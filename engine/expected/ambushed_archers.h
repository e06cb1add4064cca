#pragma once

#include "engine/battle/damage.h"

namespace shardwise {

// One side's archers in expected mode, while another line covers them. When ambushes reach them in a few large hits,
// they are soon gone in some fights and nearly whole in others, and their mean count alone misjudges them. So what is
// left of them is taken as spread evenly over a range, with the mean and the variance that the rolls give it. The part
// of the range below zero stands for the fights in which they are gone. Their count is the mean over all fights.
template <class Number>
class AmbushedArchers {
 public:
  // Without a chance of an ambush they are a line like any other.
  AmbushedArchers(const Number& brought, double ambush_chance)
      : chance_(ambush_chance), largest_ambush_(brought * Number(ambush_chance)) {}

  // The top of the range. The line is dead once this reaches zero, which the count only creeps up to.
  Number most(const Number& count) const { return any_spread_ ? select(is_spread(), most_, count) : count; }

  // The mean `strike_power` over the range, which is less than that of the mean count.
  Number power(const Number& count) const {
    using std::max;
    const Number high = strike_power(most(count));
    if (!any_spread_) return high;
    const Number low = strike_power(least());
    const Number mean_root = (high * high + high * low + low * low) / (Number(1.5) * max(high + low, Number(1)));
    return select(is_spread(), (Number(1) - gone_) * mean_root, high);
  }

  // Takes the enemy's hits off this side's lines, and corrects those of the cavalry. Overkill leaves a line below zero.
  void suffer(ByClass<Number>& lines, ByPair<Number>& hits) {
    using std::max, std::min;
    if (!any_spread_ && !is_large_ambush(lines, hits[TroopClass::Cavalry])) return take_off(lines, hits);
    Number& count = lines[TroopClass::Archer];
    const Number before = count;
    const Number width = width_after(correct(lines, hits[TroopClass::Cavalry]));
    count = most(count) + (width - width_) * Number(0.5);
    take_off(lines, hits);

    most_ = count;
    width_ = width;
    gone_ = max(width_ - most_, Number(0)) / max(width_, Number(kDust));
    count = min(before, select(most_ > Number(0), (Number(1) - gone_) * (most_ + least()) * Number(0.5), most_));

    // At the front they take every hit, and the mean count will do.
    const auto stays_spread = min(cover_of(lines), count) > Number(kDust);
    width_ = only_where(stays_spread, width_);
    gone_ = only_where(stays_spread, gone_);
    any_spread_ = any(is_spread());
  }

 private:
  // Shares of the archers brought. A hit up to the first counts at its plain mean, as in the published worked fights.
  // Its variance comes in by degrees up to the second, so that no result jumps.
  static constexpr double kSmallHit = 1.0 / 9;
  static constexpr double kLargeHit = 1.0 / 8;

  static Number cover_of(const ByClass<Number>& lines) {
    using std::max;
    return max(lines[TroopClass::Infantry], lines[TroopClass::Cavalry]);
  }
  // The mean ambush, or 0 where the archers are the front line.
  static Number ambush_of(const ByClass<Number>& lines, const ByClass<Number>& cavalry_hits) {
    return only_where(cover_of(lines) > Number(0), cavalry_hits[TroopClass::Archer]);
  }
  bool is_large_ambush(const ByClass<Number>& lines, const ByClass<Number>& cavalry_hits) const {
    return chance_ > 0 && any(ambush_of(lines, cavalry_hits) > largest_ambush_ * Number(kSmallHit));
  }
  auto is_spread() const { return width_ > Number(0); }
  Number least() const {
    using std::max;
    return max(most_ - width_, Number(0));
  }

  // An ambush kills no more archers than were brought, and where they are gone it falls on the front line. Gives the
  // mean ambush.
  Number correct(const ByClass<Number>& lines, ByClass<Number>& cavalry_hits) const {
    auto& [on_infantry, on_cavalry, on_archers] = cavalry_hits.values;
    const Number with_ambushes = Number(1) + gone_ * Number(chance_ / (1 - chance_));
    on_infantry = on_infantry * with_ambushes;
    on_cavalry = on_cavalry * with_ambushes;
    on_archers = select(ambush_of(lines, cavalry_hits) > largest_ambush_, largest_ambush_, on_archers);
    return ambush_of(lines, cavalry_hits);
  }

  // A hit of chance p has a variance of (1 - p) / p times its mean squared, and an even spread one of width^2 / 12.
  Number width_after(const Number& ambush) const {
    using std::max, std::min, std::sqrt;
    const Number share = ambush / max(largest_ambush_, Number(kDust));
    const Number weight =
        min(max(share - Number(kSmallHit), Number(0)) * Number(1 / (kLargeHit - kSmallHit)), Number(1));
    return sqrt(width_ * width_ + weight * ambush * ambush * Number(12 * (1 - chance_) / chance_));
  }

  double chance_;
  Number largest_ambush_;  // the mean of one that kills all who were brought
  Number most_{};
  Number width_{};
  Number gone_{};            // the share of the range that is below zero
  bool any_spread_ = false;  // most fights have none, and skip the work
};

}  // namespace shardwise
