// The rounds of smooth fights. smooth_rounds.cpp includes this once for each vector target.

// Written out, so that the vectors stay in registers.
template <class Action>
void for_each_line(Action action) {
  const auto of = [&](Side side) {
    action(side, TroopClass::Infantry);
    action(side, TroopClass::Cavalry);
    action(side, TroopClass::Archer);
  };
  of(Side::Attacker);
  of(Side::Defender);
}

// The planner asks for a handful of fights at a time, so this works on single vectors; a round's six roots keep the
// processor busy without more in flight.
using SmoothTag = hn::CappedTag<double, SmoothFights::kLanes>;
using SmoothVector = hn::Vec<SmoothTag>;

inline Counts<SmoothVector> losses_in_a_round(const SmoothFights& fights, std::size_t first_lane,
                                              const Counts<SmoothVector>& troops) {
  Counts<SmoothVector> power;
  Counts<SmoothVector> losses;
  for_each_line([&](Side side, TroopClass line) { power[side][line] = hn::Sqrt(troops[side][line]); });
  for_each_line([&](Side side, TroopClass target) {
    const auto hit = [&](TroopClass striker) {
      return power[enemy_of(side)][striker] *
             hn::Load(SmoothTag{}, &fights.rates[enemy_of(side)][striker][target][first_lane]);
    };
    losses[side][target] = hit(TroopClass::Infantry) + hit(TroopClass::Cavalry) + hit(TroopClass::Archer);
  });
  return losses;
}

// The part of a round that comes before its first death, or the whole round in a lane that has none.
inline void fight_to_the_instant(Counts<SmoothVector>& troops, const Counts<SmoothVector>& losses) {
  const SmoothVector one = hn::Set(SmoothTag{}, 1.0);
  Counts<SmoothVector> lasts;
  SmoothVector part = one;
  for_each_line([&](Side side, TroopClass line) {
    lasts[side][line] =
        hn::IfThenElse(losses[side][line] > troops[side][line], troops[side][line] / losses[side][line], one + one);
    part = hn::Min(part, lasts[side][line]);
  });
  for_each_line([&](Side side, TroopClass line) {
    const SmoothVector left = hn::Max(hn::Zero(SmoothTag{}), troops[side][line] - part * losses[side][line]);
    troops[side][line] = hn::IfThenZeroElse(lasts[side][line] == part, left);
  });
}

[[gnu::flatten]] inline unsigned smooth_rounds(SmoothFights& fights) {
  const SmoothTag tag;
  const SmoothVector zero = hn::Zero(tag);
  unsigned lanes_with_a_death = 0;
  for (std::size_t first = 0; first < SmoothFights::kLanes; first += hn::Lanes(tag)) {
    Counts<SmoothVector> troops;
    SmoothVector all_troops = zero;
    for_each_line([&](Side side, TroopClass line) {
      troops[side][line] = hn::Load(tag, &fights.troops[side][line][first]);
      all_troops += troops[side][line];
    });
    if (hn::AllTrue(tag, all_troops == zero)) continue;
    for (;;) {
      const Counts<SmoothVector> losses = losses_in_a_round(fights, first, troops);
      SmoothVector least_left = zero;
      for_each_line([&](Side side, TroopClass line) {
        least_left = hn::Min(least_left, troops[side][line] - losses[side][line]);
      });
      if (!hn::AllFalse(tag, least_left < zero)) {
        fight_to_the_instant(troops, losses);
        std::array<std::uint8_t, sizeof(std::uint64_t)> bits{};
        hn::StoreMaskBits(tag, least_left < zero, bits.data());
        lanes_with_a_death |= unsigned{bits[0]} << first;
        break;
      }
      for_each_line([&](Side side, TroopClass line) { troops[side][line] -= losses[side][line]; });
    }
    for_each_line(
        [&](Side side, TroopClass line) { hn::Store(troops[side][line], tag, &fights.troops[side][line][first]); });
  }
  return lanes_with_a_death;
}
