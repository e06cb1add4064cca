#include "report/search_page.h"

#include <fmt/core.h>

#include "game/sources.h"
#include "game/wording.h"
#include "report/search/wording.h"
#include "report/template.h"
#include "search/troop_splits.h"
#include "support/text.h"

namespace shardwise {
namespace {

Json showing_view(const Showing& showing) {
  return Json::object({{"win_rate", share_text(showing.win_rate)},
                       {"low", share_text(showing.win_rate_low)},
                       {"high", share_text(showing.win_rate_high)},
                       {"trials", grouped(showing.trials)},
                       {"own_losses", troops_text(showing.mean_losses.own)},
                       {"enemy_losses", troops_text(showing.mean_losses.enemy)},
                       {"safe_win", showing.safe_win},
                       {"safe_own", troops_text(showing.safe_losses.own)},
                       {"safe_enemy", troops_text(showing.safe_losses.enemy)}});
}

Json stand_in_view(const StandIn& stand_in) {
  return showing_view(stand_in.showing)
      .set("missing", hero_of(stand_in.missing).name)
      .set("same_skill", stand_in.same_skill.empty() ? "" : names_text(stand_in.same_skill))
      .set("joiners", members_text(stand_in.joiners));
}

Json lineup_view(const RankedLineup& ranked, const SearchResult& result) {
  const auto line_view = [&](TroopClass line) {
    return Json::object({{"class", line}, {"count", grouped(ranked.troops[line].value)}});
  };
  return showing_view(ranked.showing)
      .set("rank", ranked.rank)
      .set("tied", ranked.tied)
      .set("leaders", names_text(ranked.lineup.leaders))
      .set("joiners", ranked.lineup.joiners.empty() ? "" : members_text(ranked.lineup.joiners))
      .set("split", split_text(ranked.lineup.split))
      .set("army", army_text(ranked.troops))
      .set("lines", Json::array(kEvery<TroopClass>, line_view))
      .set("worst_enemy", result.enemies.size() > 1 ? result.enemies.at(ranked.worst_enemy).name : "")
      .set("stand_ins", Json::array(ranked.stand_ins, stand_in_view));
}

Json enemy_view(const Enemy& enemy) {
  const ByClass<Troops> troops = troops_of(enemy.fighter);
  const auto line_view = [&](TroopClass line) {
    const auto bonus = [](Percent each) { return fmt::format("{:.1f}", each.points); };
    return Json::object({{"class", title_text(line)},
                         {"count", grouped(troops[line].value)},
                         {"bonuses", Json::array(enemy.fighter.bonus[line], bonus)}});
  };
  return Json::object({{"name", enemy.name},
                       {"leaders", members_text(enemy.fighter.leaders)},
                       {"joiners", members_text(enemy.fighter.joiners)},
                       {"lines", Json::array(kEvery<TroopClass>, line_view)},
                       {"assumptions", Json::array(enemy.assumptions)}});
}

Json search_view(const SearchResult& result) {
  constexpr EnumArray<Role, std::string_view> kTitles{names("Best solo attack", "Best rally", "Best defence")};
  const auto lineup = [&](const RankedLineup& ranked) { return lineup_view(ranked, result); };
  return Json::object({{"title", kTitles[result.role]},
                       {"troops", grouped(result.troops.value)},
                       {"rules", result.rules.set},
                       {"seed", result.seed},
                       {"safe_share", fmt::format("{:g}%", result.safe_share.points)},
                       {"candidates", grouped(result.candidates)},
                       {"interrupted", result.interrupted},
                       {"top", result.best.empty() ? Json() : lineup(result.best.front())},
                       {"lineups", Json::array(result.best, lineup)},
                       {"enemies", Json::array(result.enemies, enemy_view)},
                       {"own_assumptions", Json::array(result.assumptions)},
                       {"data_date", catalogue_date()}});
}

}  // namespace

std::string search_page(const SearchResult& result) { return render("search/page.html", search_view(result)); }

std::string search_text(const SearchResult& result) { return render("search/lineups.txt", search_view(result)); }

}  // namespace shardwise
