#include "search/assessment.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "benchmark/usual.h"
#include "engine/battle/side_skills.h"
#include "support/parallel.h"

namespace shardwise {
namespace {

constexpr double kFavouredWinRate = 0.65;
constexpr double kGambleWinRate = 0.25;
constexpr int kSizingTrials = 512;
constexpr std::size_t kArmiesPerQuestion = 8;
constexpr int kTrialsPerArmy = 64;
constexpr int kExactEnough = 100;  // a size known to one part in this many is not asked for
constexpr int kMostMembers = 14;

// Sizes of two digits, from 10 up: the next is a step on.
std::int64_t round_size(int step) {
  constexpr int kPerDecade = 90;
  std::int64_t size = 10 + step % kPerDecade;
  for (int decade = step / kPerDecade; decade > 0; --decade) size *= 10;
  return size;
}

int step_at_or_above(Troops size) {
  int step = 0;
  while (round_size(step) < size.value) ++step;
  return step;
}

std::optional<Troops> smallest_safe_size(SearchRequest request, const RankedLineup& best) {
  constexpr std::int64_t kReach = 32;
  const Troops planned = request.troops;
  const bool safe_as_planned = best.odds.win_rate >= kSafeWinRate;
  if (!safe_as_planned) request.limits = {};
  // The split that kills most in a lost fight may be a poor one for winning it.
  const Deployment usual{best.lineup.leaders, best.lineup.joiners, usual_formations(request.own_side()).front()};
  const auto is_safe = [&](int step) {
    request.troops = {round_size(step)};
    const auto wins = [&](const Deployment& lineup) {
      return odds_of(request, lineup, kSizingTrials).win_rate >= kSafeWinRate;
    };
    return wins(best.lineup) || (risk_of(best.odds) == FightRisk::Hopeless && wins(usual));
  };
  // Steps that are known to be unsafe and safe, or that are out of reach.
  int unsafe = step_at_or_above(safe_as_planned ? Troops{planned.value / kReach / kReach} : planned + Troops{1}) - 1;
  const int beyond =
      step_at_or_above(safe_as_planned ? planned : Troops{std::min(planned.value * kReach, Troops::kMax)});
  int safe = beyond;
  while (safe - unsafe > 1) {
    const int middle = (safe + unsafe) / 2;
    (is_safe(middle) ? safe : unsafe) = middle;
  }
  if (safe < beyond) return Troops{round_size(safe)};
  return safe_as_planned ? std::optional(planned) : std::nullopt;
}

std::optional<FightOdds> with_all_buffs(SearchRequest request, const RankedLineup& best) {
  const SideBuffs all = all_buffs();
  const BuffSizes buffs = larger_of(request.buffs, all.own);
  if (!request.given.empty() || buffs == request.buffs) return std::nullopt;
  request.buffs = buffs;
  for (Enemy& enemy : request.enemies) {
    enemy.setting.penalties_suffered = larger_of(enemy.setting.penalties_suffered, all.against_enemy);
    enemy.plausible = plausible_armies(enemy.known, enemy.setting);
  }
  return odds_of(request, best.lineup, kSizingTrials);
}

std::optional<OtherLineup> if_other(const SearchRequest& request, const RankedLineup& best, const Deployment& lineup) {
  if (lineup.split == best.lineup.split && std::ranges::is_permutation(lineup.joiners, best.lineup.joiners)) {
    return std::nullopt;
  }
  return OtherLineup{lineup, odds_of(request, lineup, best.odds.trials)};
}

std::vector<OpenQuestion> questions_about(const SearchRequest& request, const RankedLineup& best) {
  const Enemy& enemy = request.enemies[best.worst_enemy];
  std::vector<OpenQuestion> questions;
  for (const ArmyFact fact : enemy.known.unknowns()) {
    const std::optional<SizeRange>& size = enemy.known.size;
    if (fact == ArmyFact::Size && (size->most - size->least).value < size->least.value / kExactEnough) continue;
    OpenQuestion question{best.worst_enemy, fact, {1, 0}};
    Interval balance{HUGE_VAL, -HUGE_VAL};
    for (Fighter& army : plausible_armies(enemy.known, enemy.setting, fact, kArmiesPerQuestion)) {
      const Enemy one{.plausible = {std::move(army)}};
      const FightOdds odds =
          odds_of(request.battles_of(best.lineup, one), request.rules, {kTrialsPerArmy, request.plan.seed});
      const auto widen = [](Interval& range, double value) {
        range = {std::min(range.low, value), std::max(range.high, value)};
      };
      widen(question.win_rate, odds.win_rate);
      widen(balance, odds.mean_losses.enemy - odds.mean_losses.own -
                         static_cast<double>(total_of(troops_of(one.likeliest())).value));
    }
    question.swing = balance.high - balance.low;
    if (question.swing > 0) questions.push_back(question);
  }
  std::ranges::stable_sort(questions, std::greater(), [](const OpenQuestion& question) {
    return std::pair(question.win_rate.high - question.win_rate.low, question.swing);
  });
  return questions;
}

}  // namespace

FightRisk risk_of(const FightOdds& odds) {
  if (odds.win_rate >= kSafeWinRate) return FightRisk::Safe;
  if (odds.win_rate >= kFavouredWinRate) return FightRisk::Favoured;
  return odds.win_rate >= kGambleWinRate ? FightRisk::Gamble : FightRisk::Hopeless;
}

Assessment assess(const SearchRequest& request, const RankedLineup& best) {
  const Deployment& lineup = best.lineup;
  const int generation = request.holdings.generation;
  Assessment assessment{.risk = risk_of(best.odds),
                        .orders = orders_for(best.troops, request.holdings.troops, !lineup.joiners.empty())};
  const std::vector<std::function<void()>> parts{
      [&] { assessment.smallest_safe = smallest_safe_size(request, best); },
      [&] { assessment.questions = questions_about(request, best); },
      [&] {
        if (assessment.risk != FightRisk::Safe) assessment.with_all_buffs = with_all_buffs(request, best);
      },
      [&] {
        const Split usual = request.possible(usual_formations(request.own_side()).front());
        assessment.usual_split = if_other(request, best, {lineup.leaders, lineup.joiners, usual});
      },
      [&] {
        if (lineup.joiners.empty()) return;
        assessment.usual_joiners =
            if_other(request, best, {lineup.leaders, usual_joiners(request.own_side(), generation), lineup.split});
      }};
  parallel_for(parts.size(), [&](std::size_t part) { parts[part](); });
  return assessment;
}

Troops group_size(const AccountTroops& troops) {
  return troops.rally_capacity.value_or(Troops{std::min(troops.march.value * usual_rally_marches(), Troops::kMax)});
}

Orders orders_for(const ByClass<Troops>& troops, const AccountTroops& captain, bool has_members) {
  if (!has_members) return {troops};
  const Troops total = total_of(troops);
  const std::int64_t marches = (total.value + captain.march.value - 1) / captain.march.value;
  Orders orders{.members = static_cast<int>(std::clamp<std::int64_t>(marches - 1, kCountedJoiners, kMostMembers))};
  const Troops own = std::min(captain.march, Troops{total.value / (orders.members + 1)});
  // Members make up for a class that the captain lacks.
  orders.captain = divide_troops(own, counts_of(troops));
  for (const TroopClass line : kEvery<TroopClass>) {
    orders.captain[line] = std::min(orders.captain[line], captain.owned[line].value_or(own));
    orders.each_member[line] = {(troops[line] - orders.captain[line]).value / orders.members};
  }
  return orders;
}

}  // namespace shardwise
