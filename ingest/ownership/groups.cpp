#include "ingest/ownership/groups.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace shardwise {
namespace {

class Sorter {
 public:
  explicit Sorter(std::span<const Clues> sets) : sets_(sets) {}

  AccountGroup alone(std::size_t place) const { return {{place}, sets_[place]}; }

  // Cards that show each hero alike and have something in common are of one sitting. The closest pairs join first.
  std::vector<AccountGroup> sittings() const {
    std::vector<AccountGroup> groups(sets_.size());
    std::vector<std::size_t> group_of(sets_.size());
    std::vector<std::tuple<int, std::size_t, std::size_t>> pairs;
    for (std::size_t i = 0; i < sets_.size(); ++i) {
      if (!sets_[i].has_cards) continue;
      groups[group_of[i] = i] = alone(i);
      for (std::size_t j = 0; j < i; ++j) {
        const int score = sets_[j].has_cards ? closeness(sets_[i], sets_[j]) : 0;
        if (score > 0) pairs.emplace_back(score, j, i);
      }
    }
    std::ranges::sort(pairs, std::greater{});
    for (const auto& [score, first, second] : pairs) {
      const std::size_t kept = group_of[first];
      AccountGroup& other = groups[group_of[second]];
      if (kept == group_of[second] || heroes_differ(groups[kept].sum, other.sum)) continue;
      for (const std::size_t member : other.members) group_of[member] = kept;
      join(groups[kept], std::exchange(other, {}));
    }
    std::erase_if(groups, [](const AccountGroup& group) { return group.members.empty(); });
    return groups;
  }

  // Those of the parts that conflict with another become groups, and the rest are returned.
  std::vector<AccountGroup> split(const std::vector<AccountGroup>& parts) {
    std::vector<AccountGroup> rest;
    for (const AccountGroup& part : parts) {
      std::optional<Mismatch> found;
      for (const AccountGroup& other : parts) {
        if (!found && &other != &part) found = mismatch(part, other);
      }
      if (!found) {
        rest.push_back(part);
        continue;
      }
      if (result_.groups.empty()) result_.reason = *found;
      const auto fitting = fitting_groups(part);
      fitting.empty() ? result_.groups.push_back(part) : join(*fitting.front().second, part);
    }
    return rest;
  }

  // Clear cases go first, since what they bring helps to place the others. One weak sign, such as a width that many
  // phones have, places nothing.
  void place(std::vector<AccountGroup>& parts) {
    for (const int least_lead : {8, 4}) {
      std::erase_if(parts, [&](const AccountGroup& part) {
        const auto fitting = fitting_groups(part);
        if (fitting.empty() || (fitting.size() > 1 && fitting[0].first - fitting[1].first < least_lead)) return false;
        join(*fitting.front().second, part);
        return true;
      });
    }
  }

  bool has_groups() const { return !result_.groups.empty(); }

  Grouping finish(const std::vector<AccountGroup>& rest) && {
    for (const AccountGroup& part : rest) result_.others.append_range(part.members);
    std::ranges::stable_sort(result_.groups, std::greater{},
                             [](const AccountGroup& group) { return group.sum.screens.size(); });
    return std::move(result_);
  }

 private:
  static void join(AccountGroup& group, const AccountGroup& other) {
    group.members.append_range(other.members);
    group.sum.add(other.sum);
  }

  std::optional<Mismatch> mismatch(const AccountGroup& a, const AccountGroup& b) const {
    for (const std::size_t one : a.members) {
      for (const std::size_t other : b.members) {
        if (const auto found = mismatch_between(sets_[one], sets_[other])) return found;
      }
    }
    return gap_between(a.sum, b.sum);
  }

  // With their closeness, the closest first.
  std::vector<std::pair<int, AccountGroup*>> fitting_groups(const AccountGroup& part) {
    std::vector<std::pair<int, AccountGroup*>> fitting;
    for (AccountGroup& group : result_.groups) {
      if (!mismatch(part, group)) fitting.emplace_back(closeness(part.sum, group.sum), &group);
    }
    std::ranges::stable_sort(fitting, std::greater{}, [](const auto& each) { return each.first; });
    return fitting;
  }

  std::span<const Clues> sets_;
  Grouping result_;
};

}  // namespace

Grouping group_by_roster(std::span<const Clues> sets) {
  Sorter sorter(sets);
  std::vector<AccountGroup> rest = sorter.split(sorter.sittings());
  if (!sorter.has_groups()) return {};
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (!sets[i].has_cards) rest.push_back(sorter.alone(i));
  }
  sorter.place(rest);
  return std::move(sorter).finish(rest);
}

Grouping group_by_army(std::span<const Clues> sets) {
  Sorter sorter(sets);
  std::vector<AccountGroup> parts;
  parts.reserve(sets.size());
  for (std::size_t i = 0; i < sets.size(); ++i) parts.push_back(sorter.alone(i));
  const std::vector<AccountGroup> rest = sorter.split(parts);
  return std::move(sorter).finish(rest);
}

}  // namespace shardwise
