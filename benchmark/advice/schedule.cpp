#include "benchmark/advice/schedule.h"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <queue>
#include <unordered_map>

#include "account/account.h"

// No star lowers a score, so whatever is bought is best bought on the first day that the shards and the hero allow.
// That day depends only on what has been bought so far, not on its order. A schedule is therefore a path through the
// builds, in order of cost, and the best path to a build is part of every best path through it.

namespace shardwise {
namespace {

constexpr double kLeastGain = 1e-9;
constexpr int kCostBands = 128;

// The builds of one group that the search has met, each scored once.
class GroupBuilds {
 public:
  using Id = std::uint32_t;

  GroupBuilds(const SpendingProblem& problem, const RecipientGroup& group) : problem_(&problem), group_(&group) {
    assert(group.members.size() <= RecipientGroup::kMostMembers);
    std::uint64_t steps = 0;
    for (std::size_t member = 0; member < group.members.size(); ++member) {
      steps |= static_cast<std::uint64_t>(problem.recipients[group.members[member]].step) << (kBits * member);
    }
    id_of(steps);
  }

  int step(Id build, std::size_t member) const {
    return static_cast<int>(steps_[build] >> (kBits * member) & ((1U << kBits) - 1));
  }
  Id raised(Id build, std::size_t member) {
    const std::size_t place = build * group_->members.size() + member;
    if (raised_[place] == 0) {
      const Id next = id_of(steps_[build] + (std::uint64_t{1} << (kBits * member)));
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
      rows[period].score = group_->score(std::span(steps).first(count), period);
      if (period + 1 == starts.size()) continue;
      const Row& next = rows[period + 1];
      rows[period].later = next.later + (next.score - rows[period].score) * problem_->weight_from(starts[period + 1]);
    }
    return found->second;
  }

  const SpendingProblem* problem_;
  const RecipientGroup* group_;
  std::unordered_map<std::uint64_t, Id> ids_;
  std::vector<std::uint64_t> steps_;
  std::vector<Id> raised_;  // 0 until it is asked for
  std::vector<Row> rows_;
};

// The best way found to one build.
struct Node {
  std::array<GroupBuilds::Id, SpendingProblem::kMostGroups> builds{};
  Shards cost;
  int waited = 0;  // the latest first day of a hero who was raised
  double gain = 0;
  std::size_t parent = 0;
  std::size_t group = 0;  // of the last purchase
  ScheduledStep last;

  std::uint64_t key() const {
    constexpr int kBitsPerGroup = 21;
    std::uint64_t packed = 0;
    for (const GroupBuilds::Id build : builds) packed = packed << kBitsPerGroup | build;
    return packed;
  }
};

class ScheduleSearch {
 public:
  ScheduleSearch(const SpendingProblem& problem, const ScheduleLimits& limits) : problem_(problem), limits_(limits) {
    assert(problem.groups.size() <= SpendingProblem::kMostGroups);
    for (const RecipientGroup& group : problem.groups) groups_.emplace_back(problem, group);
    Shards everything;
    for (const Recipient& recipient : problem.recipients) everything += recipient.costs.back();
    band_ = 1 + std::min(everything, problem.shards_by(problem.days)).value / kCostBands;
    best_gains_.resize((kCostBands + 1) * problem.period_starts.size());
    for (int day = 0; day < problem.days; ++day) days_.push_back({problem.period_of(day), problem.weight_from(day)});
  }

  Schedule run() {
    nodes_.emplace_back();
    for (const ScheduledStep& bought : limits_.today) buy_today(bought);
    std::size_t best = nodes_.size() - 1;
    open_.emplace(nodes_[best].cost, best);
    while (!open_.empty()) {
      const std::size_t index = open_.top().second;
      open_.pop();
      if (nodes_[index].gain > nodes_[best].gain + kLeastGain) best = index;
      if (index < 1 + limits_.today.size() || is_among_the_best(nodes_[index])) expand(index);
    }
    return schedule_to(best);
  }

 private:
  using LeastFirst = std::priority_queue<double, std::vector<double>, std::greater<>>;
  using Entry = std::pair<Shards, std::size_t>;
  struct Day {
    std::size_t period;
    double weight;
  };

  // One more step of a hero. False when there is none, or its shards never come.
  bool raise(Node& node, std::size_t group, std::size_t member) {
    const std::size_t who = problem_.groups[group].members[member];
    const Recipient& recipient = problem_.recipients[who];
    GroupBuilds& builds = groups_[group];
    const GroupBuilds::Id before = node.builds[group];
    const int step = builds.step(before, member) + 1;
    if (step > StarStep::kMax) return false;
    node.cost += recipient.costs[step] - recipient.costs[step - 1];
    node.waited = std::max(node.waited, recipient.first_day);
    const int day = std::max(node.waited, problem_.day_of(node.cost));
    if (day >= problem_.days) return false;
    node.builds[group] = builds.raised(before, member);
    const auto [period, weight] = days_[day];
    node.gain += builds.worth(node.builds[group], period, weight) - builds.worth(before, period, weight);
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
        if (node.cost < problem_.in_hand && std::ranges::count(limits_.passed_over, members[member]) > 0) continue;
        // Every later step is offered at once, since a benched hero's first ones gain little or nothing.
        for (double gain = node.gain; raise(node, group, member); gain = node.gain) {
          node.parent = index;
          if (node.gain > gain + kLeastGain) offer(node);
        }
      }
    }
  }

  LeastFirst& peers_of(const Node& node) {
    return best_gains_[days_[node.waited].period * (kCostBands + 1) + node.cost.value / band_];
  }
  bool is_among_the_best(const Node& node) {
    const LeastFirst& peers = peers_of(node);
    return peers.size() < limits_.width || node.gain >= peers.top();
  }

  void offer(const Node& node) {
    if (!is_among_the_best(node)) return;
    const auto [known, is_new] = places_.try_emplace(node.key(), nodes_.size());
    if (!is_new) {
      if (node.gain > nodes_[known->second].gain + kLeastGain) nodes_[known->second] = node;
      return;
    }
    nodes_.push_back(node);
    open_.emplace(node.cost, known->second);
    LeastFirst& peers = peers_of(node);
    peers.push(node.gain);
    if (peers.size() > limits_.width) peers.pop();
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
      for (double gain = node.gain; node.builds != end.builds && raise(node, end.group, member); gain = node.gain) {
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
  std::vector<Node> nodes_;
  std::unordered_map<std::uint64_t, std::size_t> places_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::vector<LeastFirst> best_gains_;  // by period waited for, then by band of cost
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
