#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "game/units.h"

// When to spend general shards, and on whom. This search knows costs, days and scores, and nothing of fights.

namespace shardwise {

// A hero on whom general shards can be spent.
struct Recipient {
  int first_day = 0;                               // days from today until they can be
  int step = 0;                                    // where the hero's own shards leave them
  std::array<Shards, StarStep::kMax + 1> costs{};  // in general shards, from there to each later step
};

// Recipients who compete with each other. The account's score is the sum of its groups' scores.
struct RecipientGroup {
  static constexpr std::size_t kMostMembers = 12;

  std::vector<std::size_t> members;
  std::vector<int> change_days;  // those of the problem's period starts on which this group's score changes
  // With the members at these steps, in one period. No star may lower it, or add to what another member's star gains.
  std::function<double(std::span<const int> steps, std::size_t period)> score;
};

struct SpendingProblem {
  static constexpr std::size_t kMostGroups = 3;

  Shards in_hand;
  Shards monthly_income;
  int days = 1;                       // how far ahead to look
  std::vector<int> period_starts{0};  // the days on which scores change of themselves, as when a hero arrives
  std::vector<Recipient> recipients;
  std::vector<RecipientGroup> groups;

  Shards shards_by(int day) const;
  // The first day by which this many have arrived; `days` when they do not.
  int day_of(Shards total) const;
  // How much of the whole outlook lies on this day and after it. Each day counts a little less than the one before.
  double weight_from(int day) const;
  std::size_t period_of(int day) const;
};

struct ScheduledStep {
  std::size_t recipient = 0;
  int step = 0;
  int day = 0;
  bool operator==(const ScheduledStep&) const = default;
};

struct Schedule {
  std::vector<ScheduledStep> steps;  // by day
  double gain = 0;                   // in score over spending nothing, as a weighted mean over the days
};

struct ScheduleLimits {
  static constexpr std::size_t kUsualWidth = 12;

  std::vector<ScheduledStep> today;      // bought first
  std::vector<std::size_t> passed_over;  // get nothing more until the shards in hand have gone to others
  // Among part-schedules of about the same cost that have waited for the same heroes, this many are continued.
  std::size_t width = kUsualWidth;
};

Schedule best_schedule(const SpendingProblem& problem, const ScheduleLimits& limits = {});

}  // namespace shardwise
