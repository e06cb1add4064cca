#include "engine/batch/break_even.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace shardwise {
namespace {

// Fights of each pair, each at a better size than the last.
constexpr int kFights = 2;
// Times that the way to the next death is worked out again from the mean strike power along it.
constexpr int kRefinements = 3;
// Keeps a dead line from dividing 0 by 0.
constexpr float kTiny = 1e-30F;

using Flags = std::int32_t __attribute__((vector_size(16)));

Quad root_of(Quad value) {
  Quad root;
#pragma GCC unroll 4
  for (int lane = 0; lane < 4; ++lane) root[lane] = std::sqrt(value[lane]);
  return root;
}

Quad greater_of(Quad a, Quad b) { return a > b ? a : b; }

// In every lane.
Quad greatest_in(Quad value) {
  value = greater_of(value, __builtin_shufflevector(value, value, 2, 3, 0, 1));
  return greater_of(value, __builtin_shufflevector(value, value, 1, 0, 3, 2));
}

LineSet living(Quad troops) {
  const Flags bits = (troops > 0) & Flags{1, 2, 4, 0};
  return {static_cast<std::uint8_t>(bits[0] | bits[1] | bits[2])};
}

bool is_one_line(LineSet lines) { return (lines.bits & (lines.bits - 1)) == 0; }
float sum_of(Quad value) { return value[0] + value[1] + value[2]; }

Quad kills_by(const PairQuads& rates, Quad power) {
  return rates.infantry * power[0] + rates.cavalry * power[1] + rates.archers * power[2];
}

// The mean root of a count that falls steadily from root^2 to `left`.
Quad mean_power(Quad root, Quad left) {
  const Quad end = root_of(greater_of(left, Quad{}));
  const Quad both = root + end;
  return (root * both + end * end) / (both * 1.5F + kTiny);
}

// The cube root of a figure near 1. It lies between a half and 2 for any figure.
float gentle_cube_root(float value) { return (1 + 2 * value) / (2 + value); }

// The blows that a troop of each line takes to kill, up to a common factor.
Quad endurance_of(const SmoothArmy& army, const SmoothArmy& enemy) {
  return army.toughness / (kills_by(enemy.rates, Quad{} + 1) + Quad{0, 0, 0, 1});
}

// One side of a pair.
class Fighters {
 public:
  Fighters() = default;
  Fighters(const SmoothArmy& own, const SmoothArmy& enemy) : dealt_(own.dealt), taken_(enemy.taken) {
    const Quad softness = 1 / enemy.toughness;
    stats_ = {own.rates.infantry * softness * own.offence[0], own.rates.cavalry * softness * own.offence[1],
              own.rates.archers * softness * own.offence[2]};
  }

  PairQuads rates(LineSet own, LineSet enemy) const {
    const SkillTable::Hits& dealt = dealt_->in(own, enemy);
    const SkillTable::Hits& taken = taken_->in(enemy, own);
    const auto of = [&](Quad PairQuads::* line) {
      return stats_.*line * (dealt.normal.*line * taken.normal.*line + dealt.extra.*line * taken.extra.*line);
    };
    return {of(&PairQuads::infantry), of(&PairQuads::cavalry), of(&PairQuads::archers)};
  }

 private:
  PairQuads stats_;
  const SkillTable* dealt_ = nullptr;
  const SkillTable* taken_ = nullptr;
};

// Roughly what an army kills before it dies: each line strikes for as long as it and those in front of it live. By
// Lanchester's law this goes as size^1.5, and the difference between two sides' stays the same throughout a fight.
// Ambushes and counters make it inexact, so it only guides the choice of the next size.
struct FightingPower {
  Quad strike{};     // of each line
  Quad endurance{};  // of each troop

  float of(Quad troops) const {
    const Quad own = strike * root_of(troops);
    const Quad from_behind{own[1] + own[2], own[2], 0, 0};
    // A line that is being killed strikes with 2/3 of its power on average.
    return sum_of((own + 1.5F * from_behind) * troops * endurance);
  }

  // The same for an army that goes on losing archers, from behind its front, as it does at first.
  float of(Quad troops, Quad first_losses) const {
    // The enemy's cavalry, who ambush, are mostly dying by the time that this army's are.
    constexpr float kAmbushLeft = 0.6F;
    const Quad harm = first_losses * endurance;
    const Quad life = troops * endurance + kTiny;
    const float ambush = harm[2] / (harm[0] + harm[1] + 1e-6F * harm[2]);
    // The share of the archers that could die behind the infantry, and behind the cavalry.
    const Quad exposed = life * Quad{ambush, ambush * kAmbushLeft, 0, 0} / life[2];
    const float after_infantry = std::max(0.F, 1 - exposed[0]);
    const float after_cavalry = std::max(0.F, after_infantry - exposed[1]);
    const Quad before{1, after_infantry, after_cavalry, 0};
    const Quad after{after_infantry, after_cavalry, 0, 0};
    const Quad lost = before - after;
    const Quad time_alive = exposed > before ? before / exposed : Quad{} + 1;
    const Quad own = strike * root_of(troops);
    const Quad others{own[0] + 1.5F * own[1], own[1], 0, 0};
    const Quad archers = 1.5F * own[2] * mean_power(root_of(before), after) * time_alive;
    return sum_of((others + archers) * (life * Quad{1, 1, 0, 0} + lost * life[2]));
  }
};

// The player against one opponent: a run of fights that closes in on the size at which neither wins.
class Pairing {
 public:
  Pairing() = default;
  Pairing(const SmoothArmy& player, const SmoothArmy& opponent)
      : player_(player, opponent), opponent_(opponent, player), shares_(player.shares), enemy_shares_(opponent.shares) {
    const LineSet own = living(shares_);
    const LineSet enemy = living(enemy_shares_);
    const Quad endurance = endurance_of(player, opponent);
    const Quad enemy_endurance = endurance_of(opponent, player);
    const auto strikes = [](const PairQuads& rates, Quad weights) {
      return Quad{sum_of(rates.infantry * weights), sum_of(rates.cavalry * weights), sum_of(rates.archers * weights),
                  0};
    };
    const PairQuads rates = player_.rates(own, enemy);
    const PairQuads enemy_rates = opponent_.rates(enemy, own);
    power_ = {strikes(rates, enemy_endurance), endurance};
    enemy_power_ = {strikes(enemy_rates, endurance), enemy_endurance};
    unit_power_ = enemy_power_.of(enemy_shares_, kills_by(rates, root_of(shares_)));
    root_of_size_ = std::cbrt(power_.of(shares_, kills_by(enemy_rates, root_of(enemy_shares_))) / unit_power_);
  }

  float size() const { return root_of_size_ * root_of_size_; }

  void begin_fight() {
    troops_ = shares_;
    enemy_troops_ = enemy_shares_ * size();
  }

  // It does nothing once the winner is known. The step keeps Lanchester's law exactly, so one reaches all the way to a
  // death.
  void fight_to_next_death() {
    const LineSet own = living(troops_);
    const LineSet enemy = living(enemy_troops_);
    if (own.empty() || enemy.empty() || (is_one_line(own) && is_one_line(enemy))) return;
    const PairQuads rates = player_.rates(own, enemy);
    const PairQuads enemy_rates = opponent_.rates(enemy, own);
    const Quad root = root_of(troops_);
    const Quad enemy_root = root_of(enemy_troops_);
    const Quad per_troop = 1 / (troops_ + kTiny);
    const Quad per_enemy_troop = 1 / (enemy_troops_ + kTiny);
    Quad power = root;
    Quad enemy_power = enemy_root;
    for (int refinement = 0;; ++refinement) {
      const Quad dying = kills_by(enemy_rates, enemy_power) * per_troop;
      const Quad enemy_dying = kills_by(rates, power) * per_enemy_troop;
      const Quad fastest = greatest_in(greater_of(dying, enemy_dying));
      const Quad time = 1 / fastest;
      const Quad left = troops_ * (fastest - dying) * time;
      const Quad enemy_left = enemy_troops_ * (fastest - enemy_dying) * time;
      if (refinement == kRefinements) {
        troops_ = left;
        enemy_troops_ = enemy_left;
        return;
      }
      power = mean_power(root, left);
      enemy_power = mean_power(enemy_root, enemy_left);
    }
  }

  // A step along the secant in size^1.5, in which the lead is nearly linear.
  void learn_from_fight() {
    const float bulk = size() * root_of_size_;
    const float lead = final_lead() / unit_power_;
    // The slope over a short step is mostly the fights' own error, so there the law's slope of 1 is trusted instead.
    constexpr float kShortStep = 0.05F;
    const float step = last_bulk_ == 0 ? 0 : 1 - last_bulk_ / bulk;
    const float fall =
        ((last_lead_ - lead) / bulk * step + kShortStep * kShortStep) / (step * step + kShortStep * kShortStep);
    last_bulk_ = bulk;
    last_lead_ = lead;
    root_of_size_ *= gentle_cube_root(std::max(0.F, 1 + lead / (std::clamp(fall, 0.4F, 2.5F) * bulk)));
  }

 private:
  // The fighting power that the player has left, or less that of the opponent.
  float final_lead() const {
    const LineSet own = living(troops_);
    const LineSet enemy = living(enemy_troops_);
    const float power = power_.of(troops_);
    const float enemy_power = enemy_power_.of(enemy_troops_);
    if (own.empty() || enemy.empty()) return power - enemy_power;
    // Between two last lines, the difference in rate x count^1.5 never changes.
    const float kills = sum_of(kills_by(player_.rates(own, enemy), root_of(troops_))) * sum_of(troops_);
    const float losses = sum_of(kills_by(opponent_.rates(enemy, own), root_of(enemy_troops_))) * sum_of(enemy_troops_);
    return kills > losses ? power * (1 - losses / kills) : enemy_power * (kills / (losses + kTiny) - 1);
  }

  Fighters player_;
  Fighters opponent_;
  Quad shares_{};
  Quad enemy_shares_{};
  FightingPower power_;
  FightingPower enemy_power_;
  Quad troops_{};
  Quad enemy_troops_{};
  float unit_power_ = 0;  // of an opponent of the player's size
  float root_of_size_ = 0;
  float last_bulk_ = 0;
  float last_lead_ = 0;
};

}  // namespace

void SmoothArmy::set_panel(const Panel& bonus) {
  const auto product = [&](Stat one, Stat other) {
    ByClass<double> factors;
    for (const TroopClass line : kEvery<TroopClass>) {
      factors[line] = (to_factor(bonus[line][one]) * to_factor(bonus[line][other])).value;
    }
    return quad_of(factors) + Quad{0, 0, 0, 1};
  };
  offence = product(Stat::Attack, Stat::Lethality);
  toughness = product(Stat::Defense, Stat::Health);
}

[[gnu::flatten]] std::array<float, kOpponentsAtOnce> break_even(
    const SmoothArmy& player, std::span<const SmoothArmy, kOpponentsAtOnce> opponents) {
  std::array<Pairing, kOpponentsAtOnce> pairings{
      {{player, opponents[0]}, {player, opponents[1]}, {player, opponents[2]}}};
  for (int fight = 0; fight < kFights; ++fight) {
    for (Pairing& pairing : pairings) pairing.begin_fight();
    // A line dies at each step, so after four each side is down to one at most.
    for (std::size_t death = 0; death < 2 * (kCountOf<TroopClass> - 1); ++death) {
      for (Pairing& pairing : pairings) pairing.fight_to_next_death();
    }
    for (Pairing& pairing : pairings) pairing.learn_from_fight();
  }
  return {pairings[0].size(), pairings[1].size(), pairings[2].size()};
}

}  // namespace shardwise
