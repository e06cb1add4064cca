#include "benchmark/advice/schedule.h"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>

#include "account/account.h"

// No star lowers a score, so whatever is bought is best bought on the first day that the shards and the hero allow.
// That day depends only on what has been bought so far, not on its order. A schedule is therefore a path through the
// builds, in order of cost, and the best path to a build is part of every best path through it.

namespace shardwise {
namespace {

constexpr double kLeastGain = 1e-9;
constexpr int kCostBands = 64;
// Later heroes replace earlier ones, so about this share of what a build would gain from now on is never had.
constexpr double kShareReplaced = 0.35;
// About what a shard gains in score.
constexpr double kGainPerShard = 1e-4;
// A schedule need not pause between whole stars for fewer shards than this.
constexpr Shards kSmallChange{15};

// The builds of one group that the search has met, each scored once.
class GroupBuilds {
 public:
  using Id = std::uint32_t;

  GroupBuilds(const SpendingProblem& problem, const RecipientGroup& group, const std::vector<ScheduledStep>& required)
      : problem_(&problem), group_(&group) {
    assert(group.members.size() <= RecipientGroup::kMostMembers);
    std::uint64_t steps = 0;
    for (std::size_t member = 0; member < group.members.size(); ++member) {
      steps |= static_cast<std::uint64_t>(problem.recipients[group.members[member]].step) << (kBits * member);
    }
    for (const int day : problem.period_starts) {
      changes_.push_back(std::ranges::contains(group.change_days, day));
      weights_.push_back(problem.weight_from(day));
    }
    id_of(steps);
    for (std::size_t member = 0; member < group.members.size(); ++member) find_stops(member, required);
  }

  int step(Id build, std::size_t member) const {
    return static_cast<int>(steps_[build] >> (kBits * member) & ((1U << kBits) - 1));
  }
  // The next step at which a schedule may leave a member; 0 when there is none.
  int next_stop(Id build, std::size_t member) const { return next_stops_[member][step(build, member)]; }
  Id raised(Id build, std::size_t member) {
    const std::size_t place = build * group_->members.size() + member;
    if (raised_[place] == 0) {
      const std::uint64_t more = next_stop(build, member) - step(build, member);
      const Id next = id_of(steps_[build] + (more << (kBits * member)));
      raised_[place] = next;
    }
    return raised_[place];
  }
  double score(Id build, std::size_t period) const { return row(build, period).score; }
  // The score over the days that hold this much weight at the end of the outlook. They begin in `period`.
  double worth(Id build, std::size_t period, double weight) const {
    return row(build, period).later + row(build, period).score * weight;
  }

 private:
  static constexpr std::size_t kBits = 5;

  struct Row {
    double score = 0;
    double later = 0;  // what later periods add to that score, weighted
  };

  const Row& row(Id build, std::size_t period) const { return rows_[build * problem_->period_starts.size() + period]; }

  // A step that gains nothing while the other members stay low gains nothing ever.
  void find_stops(std::size_t member, const std::vector<ScheduledStep>& required) {
    const std::size_t who = group_->members[member];
    const Recipient& recipient = problem_->recipients[who];
    std::array<int, StarStep::kMax + 1>& next = next_stops_.emplace_back();
    int last = recipient.step;
    Id before = 0;
    for (int step = last + 1; step <= StarStep::kMax; ++step) {
      const Id build = id_of(steps_[0] + (static_cast<std::uint64_t>(step - recipient.step) << (kBits * member)));
      const bool gains = worth(build, 0, 1) > worth(before, 0, 1) + kLeastGain;
      const bool is_worth_a_pause =
          StarStep{step}.petals() == 0 || recipient.costs[step] - recipient.costs[step - 1] >= kSmallChange;
      if (!(gains && is_worth_a_pause) && !std::ranges::contains(required, ScheduledStep{who, step, 0})) continue;
      next[std::exchange(last, step)] = step;
      before = build;
    }
  }

  Id id_of(std::uint64_t packed) {
    const auto [found, is_new] = ids_.try_emplace(packed, static_cast<Id>(steps_.size()));
    if (!is_new) return found->second;
    steps_.push_back(packed);
    const std::size_t count = group_->members.size();
    raised_.resize(raised_.size() + count);
    std::array<int, RecipientGroup::kMostMembers> steps{};
    for (std::size_t member = 0; member < count; ++member) steps[member] = step(found->second, member);

    const std::vector<int>& starts = problem_->period_starts;
    rows_.resize(rows_.size() + starts.size());
    const std::span<Row> rows = std::span(rows_).last(starts.size());
    for (std::size_t period = starts.size(); period-- > 0;) {
      const bool is_last = period + 1 == starts.size();
      if (!is_last && !changes_[period + 1]) {
        rows[period] = rows[period + 1];
        continue;
      }
      rows[period].score = group_->score(std::span(steps).first(count), period);
      if (is_last) continue;
      const Row& next = rows[period + 1];
      rows[period].later = next.later + (next.score - rows[period].score) * weights_[period + 1];
    }
    return found->second;
  }

  const SpendingProblem* problem_;
  const RecipientGroup* group_;
  std::vector<bool> changes_;    // by period
  std::vector<double> weights_;  // from each period on
  std::vector<std::array<int, StarStep::kMax + 1>> next_stops_;
  std::unordered_map<std::uint64_t, Id> ids_;
  std::vector<std::uint64_t> steps_;
  std::vector<Id> raised_;  // 0 until it is asked for
  std::vector<Row> rows_;
};

// The best way found to one build.
struct Node {
  std::array<GroupBuilds::Id, SpendingProblem::kMostGroups> builds{};
  Shards cost;
  int waited = 0;            // the latest first day of a hero who was raised
  std::uint64_t raised = 0;  // a bit for each hero who was
  double gain = 0;           // if nothing more is bought
  double promise = 0;        // for comparing it with nodes of about the same cost
  std::size_t parent = 0;    // among the nodes that were continued
  bool continued = false;
  std::size_t group = 0;  // of the last purchase
  ScheduledStep last;
};

// The most promising nodes of one band of cost that have waited for the same period. When it is full, it keeps
// different choices of heroes before it keeps variations on one choice.
class Beam {
 public:
  std::vector<Node>& nodes() { return nodes_; }

  void offer(const Node& node, std::size_t width) {
    const bool is_last = nodes_.size() == width && node.promise <= nodes_.back().promise;
    if (is_last && (!has_variation_ || std::ranges::contains(nodes_, node.raised, &Node::raised))) return;
    if (const auto same = std::ranges::find(nodes_, node.builds, &Node::builds); same != nodes_.end()) {
      if (node.gain <= same->gain + kLeastGain) return;
      nodes_.erase(same);
    }
    nodes_.insert(std::ranges::upper_bound(nodes_, node.promise, std::greater{}, &Node::promise), node);
    if (nodes_.size() > width) nodes_.erase(nodes_.begin() + last_variation().value_or(width));
    has_variation_ = nodes_.size() == width && last_variation().has_value();
  }

 private:
  // The last node that raises the same heroes as one before it.
  std::optional<std::size_t> last_variation() const {
    for (std::size_t i = nodes_.size(); i-- > 1;) {
      if (std::ranges::contains(nodes_.begin(), nodes_.begin() + i, nodes_[i].raised, &Node::raised)) return i;
    }
    return {};
  }

  std::vector<Node> nodes_;  // by falling promise
  bool has_variation_ = false;
};

class ScheduleSearch {
 public:
  ScheduleSearch(const SpendingProblem& problem, const ScheduleLimits& limits) : problem_(problem), limits_(limits) {
    assert(problem.groups.size() <= SpendingProblem::kMostGroups);
    for (const RecipientGroup& group : problem.groups) groups_.emplace_back(problem, group, limits.today);
    Shards everything;
    for (const Recipient& recipient : problem.recipients) everything += recipient.costs.back();
    band_ = 1 + std::min(everything, problem.shards_by(problem.days)).value / kCostBands;
    beams_.resize((kCostBands + 1) * problem.period_starts.size());
    for (int day = 0; day < problem.days; ++day) days_.push_back({problem.period_of(day), problem.weight_from(day)});
  }

  Schedule run() {
    nodes_.emplace_back();
    for (const ScheduledStep& bought : limits_.today) buy_today(bought);
    std::size_t best = nodes_.size() - 1;
    expand(best);
    for (int band = 0; band <= kCostBands; ++band) {
      while (Node* next = cheapest_open(band)) {
        nodes_.push_back(*next);
        next->continued = true;
        if (nodes_.back().gain > nodes_[best].gain + kLeastGain) best = nodes_.size() - 1;
        expand(nodes_.size() - 1);
      }
    }
    return schedule_to(best);
  }

 private:
  struct Day {
    std::size_t period;
    double weight;
  };

  // A hero's next stop. False when there is none, or its shards never come.
  bool raise(Node& node, std::size_t group, std::size_t member) {
    const std::size_t who = problem_.groups[group].members[member];
    const Recipient& recipient = problem_.recipients[who];
    GroupBuilds& builds = groups_[group];
    const GroupBuilds::Id before = node.builds[group];
    const int step = builds.next_stop(before, member);
    if (step == 0) return false;
    node.cost += recipient.costs[step] - recipient.costs[builds.step(before, member)];
    node.waited = std::max(node.waited, recipient.first_day);
    const int day = std::max(node.waited, problem_.day_of(node.cost));
    if (day >= problem_.days) return false;
    node.builds[group] = builds.raised(before, member);
    const auto [period, weight] = days_[day];
    node.gain += builds.worth(node.builds[group], period, weight) - builds.worth(before, period, weight);
    node.raised |= std::uint64_t{1} << who;
    node.group = group;
    node.last = {who, step, day};
    return true;
  }

  void buy_today(const ScheduledStep& bought) {
    Node node = nodes_.back();
    node.parent = nodes_.size() - 1;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      const std::vector<std::size_t>& members = problem_.groups[group].members;
      const std::size_t member = std::ranges::find(members, bought.recipient) - members.begin();
      if (member == members.size()) continue;
      while (groups_[group].step(node.builds[group], member) < bought.step && raise(node, group, member)) {
      }
    }
    nodes_.push_back(node);
  }

  void expand(std::size_t index) {
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      const std::vector<std::size_t>& members = problem_.groups[group].members;
      for (std::size_t member = 0; member < members.size(); ++member) {
        Node node = nodes_[index];
        if (node.cost < problem_.in_hand && std::ranges::contains(limits_.passed_over, members[member])) continue;
        // Every later step is offered at once, since a benched hero's first ones gain little or nothing.
        double gain = node.gain;
        while (raise(node, group, member)) {
          node.parent = index;
          if (node.gain > std::exchange(gain, node.gain) + kLeastGain) offer(node);
        }
      }
    }
  }

  std::span<Beam> beams_of(int band) {
    const std::size_t periods = problem_.period_starts.size();
    return std::span(beams_).subspan(band * periods, periods);
  }

  Node* cheapest_open(int band) {
    Node* cheapest = nullptr;
    for (Beam& beam : beams_of(band)) {
      for (Node& node : beam.nodes()) {
        if (!node.continued && (cheapest == nullptr || node.cost < cheapest->cost)) cheapest = &node;
      }
    }
    return cheapest;
  }

  void offer(Node& node) {
    const int band = node.cost.value / band_;
    const auto [period, weight] = days_[std::max(node.waited, problem_.day_of({band * band_}))];
    node.promise = node.gain - kGainPerShard * weight * (node.cost.value - band * band_);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      node.promise -= kShareReplaced * groups_[group].worth(node.builds[group], period, weight);
    }
    beams_of(band)[days_[node.waited].period].offer(node, limits_.width);
  }

  // A purchase that gains nothing until a later period waits for it: the shards stay free until then at no cost.
  int first_useful_day(const Node& node) const {
    const GroupBuilds& builds = groups_[node.group];
    const GroupBuilds::Id before = nodes_[node.parent].builds[node.group];
    for (std::size_t period = days_[node.last.day].period; period < problem_.period_starts.size(); ++period) {
      if (builds.score(node.builds[node.group], period) > builds.score(before, period) + kLeastGain) {
        return std::max(node.last.day, problem_.period_starts[period]);
      }
    }
    return node.last.day;
  }

  // The steps of a run of purchases that are paid for on different days are listed apart.
  Schedule schedule_to(std::size_t index) {
    Schedule schedule{.gain = nodes_[index].gain};
    for (; index != 0; index = nodes_[index].parent) {
      const Node& end = nodes_[index];
      const std::vector<std::size_t>& members = problem_.groups[end.group].members;
      const std::size_t member = std::ranges::find(members, end.last.recipient) - members.begin();
      std::vector<ScheduledStep> run;
      Node node = nodes_[end.parent];
      double gain_so_far = node.gain;
      while (node.builds != end.builds && raise(node, end.group, member)) {
        const double gain = std::exchange(gain_so_far, node.gain);
        node.parent = end.parent;
        if (index <= limits_.today.size()) {
          run.push_back(node.last);
        } else if (node.gain > gain + kLeastGain) {
          run.push_back({node.last.recipient, node.last.step, first_useful_day(node)});
        }
      }
      schedule.steps.insert(schedule.steps.begin(), run.begin(), run.end());
    }
    std::ranges::stable_sort(schedule.steps, {}, &ScheduledStep::day);
    return schedule;
  }

  const SpendingProblem& problem_;
  const ScheduleLimits& limits_;
  std::vector<GroupBuilds> groups_;
  std::vector<Day> days_;
  int band_ = 1;
  std::vector<Node> nodes_;  // those that were continued
  std::vector<Beam> beams_;
};

}  // namespace

Shards SpendingProblem::shards_by(int day) const {
  return {in_hand.value + static_cast<int>(std::int64_t{monthly_income.value} * day / kDaysPerMonth)};
}

int SpendingProblem::day_of(Shards total) const {
  if (total <= in_hand) return 0;
  if (monthly_income.value == 0) return days;
  const int missing = (total - in_hand).value;
  return std::min(days, (missing * kDaysPerMonth + monthly_income.value - 1) / monthly_income.value);
}

double SpendingProblem::weight_from(int day) const {
  const double left = std::max(0, days - day) / static_cast<double>(days);
  return left * left;
}

std::size_t SpendingProblem::period_of(int day) const {
  return std::ranges::upper_bound(period_starts, day) - period_starts.begin() - 1;
}

Schedule best_schedule(const SpendingProblem& problem, const ScheduleLimits& limits) {
  return ScheduleSearch(problem, limits).run();
}

}  // namespace shardwise
