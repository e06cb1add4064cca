#include "report/search/battle_plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

#include "account/assumptions.h"
#include "account/notation.h"
#include "benchmark/usual.h"
#include "engine/battle/battle_file.h"
#include "game/sources.h"
#include "report/account_words.h"
#include "report/battles/army_words.h"
#include "report/rules_view.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

enum class Force { Rally, March, Garrison, Defence, Trial };
constexpr auto enum_names(Force /*tag*/) { return names("rally", "march", "garrison", "defence", "trial"); }

// A fact that moves the chance by less than this is not worth a scout.
constexpr double kSwingWorthAsking = 0.05;
constexpr int kShownOfLostFight = 3;

Force force_of(const PreparedSearch& search) {
  if (!search.account) return Force::Trial;
  if (search.request.own_side() == Side::Defender) return search.alone ? Force::Defence : Force::Garrison;
  return search.alone ? Force::March : Force::Rally;
}

// A mean loss, without the digits that it cannot vouch for.
std::string about_text(double troops) {
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(troops, 1.0))) - 2));
  return troops_text(std::round(troops / unit) * unit);
}

std::vector<std::string> assumed_of_own_side(const PreparedSearch& search) {
  const SearchRequest& request = search.request;
  std::vector<std::string> lines{say("lineup.size_origin", search.size_origin,
                                     Json::object({{"marches", usual_rally_marches()},
                                                   {"march", grouped(request.holdings.troops.march.value)},
                                                   {"troops", grouped(request.troops.value)},
                                                   {"defends", request.own_side() == Side::Defender}}))};
  std::erase(lines, "");
  if (search.sizes_taken_as_equal) lines.push_back(say("army.guess.equal_sizes"));
  lines.append_range(buff_lines(search.buffs));
  if (!search.account) return lines;
  if (search.buffs.own == SideBuffs{}) lines.push_back(say("lineup.assumed.no_buffs"));
  if (!search.alone) lines.push_back(say("lineup.assumed.members_like_you"));
  if (search.any_joiner) lines.push_back(say("lineup.assumed.any_joiner"));
  for (const Assumption& assumption : search.account->assumptions) {
    if (!bears_on_fights(assumption)) continue;
    const AssumptionWords words = words_of(assumption);
    lines.push_back(
        say("lineup.assumed.of_account", Json::object({{"subject", words.subject}, {"value", words.assumed}})));
  }
  return lines;
}

class PlanWriter {
 public:
  PlanWriter(const PreparedSearch& search, const SearchResult& result, const Assessment& assessment)
      : search_(search),
        request_(search.request),
        result_(result),
        best_(result.best.front()),
        assessment_(assessment),
        enemy_(request_.enemies[best_.worst_enemy]),
        force_(force_of(search)),
        stays_home_(assessment.risk == FightRisk::Hopeless && request_.own_side() == Side::Attacker &&
                    force_ != Force::Trial) {}

  Words words() const {
    Words words{.headline = headline(), .lines = answer(), .chat = chat(), .questions = questions()};
    if (result_.interrupted) words.warnings.push_back(say("lineup.interrupted"));
    describe(search_, words);
    // Where nothing wins, nothing is told by comparing chances.
    const bool can_win = best_.odds.win_rate >= kSwingWorthAsking;
    for (Section section : {can_win ? usual_way() : Section{}, can_win ? stand_ins() : Section{},
                            other_lineups(can_win ? kMaxShown : kShownOfLostFight)}) {
      if (!section.lines.empty()) words.sections.push_back(std::move(section));
    }
    for (const Enemy& enemy : request_.enemies) {
      const Json figures = Json::object({{"name", enemy.name}, {"likeliest", enemy.plausible.size() > 1}});
      words.sections.push_back(army_section(say("lineup.enemy_title", figures), enemy.likeliest()));
    }
    return words;
  }

  Json figures() const {
    const auto enemy_json = [](const Enemy& enemy) {
      return Json::object({{"name", enemy.name},
                           {"source", enemy.source},
                           {"plausible", enemy.plausible.size()},
                           {"troops", total_of(troops_of(enemy.likeliest()))},
                           {"unknown", Json::array(enemy.known.unknowns())},
                           {"assumptions", Json::array(assumed_of(enemy))}});
    };
    const auto other_json = [](const std::optional<OtherLineup>& other) {
      return other ? deployment_json(other->lineup).merge(to_json(other->odds)) : Json();
    };
    const Orders& orders = assessment_.orders;
    return Json::object(
        {{"role", request_.role},
         {"troops", request_.troops},
         {"prospect", assessment_.risk},
         {"smallest_safe_troops", assessment_.smallest_safe},
         {"with_all_buffs", assessment_.with_all_buffs ? to_json(*assessment_.with_all_buffs) : Json()},
         {"usual_split", other_json(assessment_.usual_split)},
         {"usual_joiners", other_json(assessment_.usual_joiners)},
         {"orders",
          Json::object(
              {{"captain", orders.captain}, {"members", orders.members}, {"each_member", orders.each_member}})},
         {"seed", request_.plan.seed},
         {"safe_share", request_.plan.safe_share},
         {"candidates", result_.candidates},
         {"trios", result_.trios},
         {"joiner_sets", result_.joiner_sets},
         {"splits", result_.splits},
         {"screen_fights", result_.expected_fights},
         {"trials", result_.trials},
         {"interrupted", result_.interrupted},
         {"enemies", Json::array(request_.enemies, enemy_json)},
         {"assumptions", Json::array(assumed_of_own_side(search_))},
         {"best", Json::array(result_.best, [this](const RankedLineup& ranked) { return lineup_json(ranked); })},
         {"rules", to_json(request_.rules)}});
  }

 private:
  static Json deployment_json(const Deployment& lineup) {
    return Json::object({{"leaders", keys_of(lineup.leaders)},
                         {"joiners", keys_of(heroes_of(lineup.joiners))},
                         {"split", lineup.split}});
  }

  // What every sentence about a lineup may use.
  Json view_of(const Deployment& lineup, const FightOdds& odds) const {
    return Json::object({{"defends", request_.own_side() == Side::Defender},
                         {"force", say("lineup.force", force_)},
                         {"troops", grouped(request_.troops.value)},
                         {"leaders", lineup.leaders.empty() ? "" : names_text(lineup.leaders)},
                         {"joiners", lineup.joiners.empty() ? "" : names_text(heroes_of(lineup.joiners))},
                         {"split", split_text(lineup.split)},
                         {"shares", shares_text(lineup.split)},
                         {"army", army_text(request_.troops_at(lineup.split))},
                         {"chance", chance_text(odds.win_rate)},
                         {"range", has_wide_range(odds) ? chance_range_text(odds.win_rate_range) : ""},
                         {"own_losses", about_text(odds.mean_losses.own)},
                         {"enemy_losses", about_text(odds.mean_losses.enemy)}});
  }

  bool counts_on_buffs() const { return search_.buffs.own != SideBuffs{}; }

  Json best_view() const { return view_of(best_.lineup, best_.odds); }

  std::string headline() const {
    const std::optional<SizeRange>& size = enemy_.known.size;
    const Interval troops{static_cast<double>(size->least.value), static_cast<double>(size->most.value)};
    Json view = best_view().set("enemy", troops.low == troops.high ? troops_text(troops.low) : range_text(troops));
    if (force_ == Force::Trial) return say("lineup.headline.trial", view);
    return say(request_.own_side() == Side::Attacker ? "lineup.headline.attack" : "lineup.headline.defence",
               assessment_.risk, view);
  }

  std::string size_line() const {
    const std::optional<Troops>& safe = assessment_.smallest_safe;
    if (!safe) return say("lineup.size.none");
    const std::int64_t march = request_.holdings.troops.march.value;
    const Json figures = Json::object({{"troops", grouped(safe->value)}, {"count", (safe->value + march - 1) / march}});
    return say(assessment_.risk == FightRisk::Safe ? "lineup.size.smallest" : "lineup.size.needed", figures);
  }

  std::vector<std::string> answer() const {
    const Json view = best_view();
    if (force_ == Force::Trial) return {say("lineup.trial_troops", view), say("lineup.trial_note")};
    std::vector<std::string> lines{size_line()};
    if (const auto& buffed = assessment_.with_all_buffs) {
      lines.push_back(say("lineup.all_buffs", Json(view).set("chance", chance_text(*buffed))));
    }
    if (counts_on_buffs()) lines.push_back(say("lineup.buffs_first"));
    lines.push_back(say(stays_home_ ? "lineup.leaders_if_sent" : "lineup.leaders", view));
    if (!best_.lineup.joiners.empty()) lines.push_back(say("lineup.joiners", view));
    lines.push_back(say("lineup.troops", view));
    lines.push_back(say("lineup.losses", view));
    if (request_.enemies.size() > 1) lines.push_back(say("lineup.hardest", Json::object({{"name", enemy_.name}})));
    return lines;
  }

  std::string slot_line(std::size_t slot) const {
    const Joiner& joiner = best_.lineup.joiners[slot];
    std::vector<HeroId> same;
    std::vector<HeroId> others;
    const auto found = std::ranges::find(best_.stand_ins, joiner.hero, &StandIn::missing);
    if (found != best_.stand_ins.end()) std::tie(same, others) = std::tie(found->same_skill, found->replacements);
    return say("lineup.chat.slot",
               Json::object({{"number", slot + 1},
                             {"hero", hero_of(joiner.hero).name},
                             {"level", joiner.skill_level.value < SkillLevel::kMax ? Json(joiner.skill_level) : Json()},
                             {"same", same.empty() ? "" : names_text(same)},
                             {"others", others.empty() ? "" : names_text(others)}}));
  }

  std::string chat() const {
    const Orders& orders = assessment_.orders;
    const std::optional<Troops>& safe = assessment_.smallest_safe;
    const Json view = best_view()
                          .set("title", say("lineup.chat.title", force_))
                          .set("safe", safe ? grouped(safe->value) : "")
                          .set("captain", army_text(orders.captain))
                          .set("buffs", counts_on_buffs())
                          .set("members", orders.members)
                          .set("each", army_text(orders.each_member));
    if (stays_home_) return say("lineup.chat.do_not_send", view);
    if (force_ == Force::Trial) return say("lineup.chat.trial", view);
    std::vector<std::string> lines{say("lineup.chat.head", view)};
    if (orders.members == 0) return lines.front() + "\n" + say("lineup.chat.alone", view);
    lines.push_back(say("lineup.chat.captain", view));
    lines.push_back(say("lineup.chat.slots"));
    for (std::size_t slot = 0; slot < best_.lineup.joiners.size(); ++slot) lines.push_back(slot_line(slot));
    lines.push_back(say("lineup.chat.others"));
    lines.push_back(say("lineup.chat.members", view));
    return fmt::format("{}", fmt::join(lines, "\n"));
  }

  std::vector<Question> questions() const {
    std::vector<Question> asked;
    for (const OpenQuestion& open : assessment_.questions) {
      const bool matters = open.win_rate.high - open.win_rate.low >= kSwingWorthAsking;
      if (!matters && !asked.empty()) break;
      Question& question = asked.emplace_back(question_about(open.fact, Whose::Enemy, &enemy_.likeliest()));
      question.why = say(matters ? "lineup.question.moves_chance" : "lineup.question.moves_size",
                         Json::object({{"range", chance_range_text(open.win_rate)}}));
    }
    return asked;
  }

  Section usual_way() const {
    Section section{say("lineup.usual.title")};
    if (const auto& usual = assessment_.usual_split) {
      section.lines.push_back(say("lineup.usual.split", view_of(usual->lineup, usual->odds)));
    }
    if (const auto& usual = assessment_.usual_joiners) {
      section.lines.push_back(say("lineup.usual.joiners", view_of(usual->lineup, usual->odds)));
      section.lines.push_back(say("lineup.usual.why_joiners"));
    }
    if (result_.enemy_scale > 1) {
      section.lines.push_back(
          say("lineup.usual.sure_win", Json::object({{"scale", fmt::format("{:.1f}", result_.enemy_scale)}})));
    }
    return section;
  }

  Section stand_ins() const {
    Section section{say("lineup.stand_in.title")};
    for (const StandIn& stand_in : best_.stand_ins) {
      section.lines.push_back(say("lineup.stand_in.line",
                                  view_of(best_.lineup, stand_in.odds)
                                      .set("missing", hero_of(stand_in.missing).name)
                                      .set("same", stand_in.same_skill.empty() ? "" : names_text(stand_in.same_skill))
                                      .set("other", hero_of(stand_in.replacements.front()).name)));
    }
    return section;
  }

  std::string title_of(const RankedLineup& ranked) const {
    return say("lineup.other.heroes", view_of(ranked.lineup, ranked.odds));
  }

  Section other_lineups(std::size_t most) const {
    if (result_.best.size() == 1) return {};
    Section section{say("lineup.other.title"), {say("lineup.other.legend")}};
    for (const char* column : {"heroes", "split", "wins", "losses", "kills"}) {
      section.table.head.push_back(say(std::string("lineup.other.head.") + column));
    }
    for (const RankedLineup& ranked : std::span(result_.best).first(std::min(most, result_.best.size()))) {
      section.table.rows.push_back({fmt::format("{}. {}", ranked.rank, title_of(ranked)),
                                    split_text(ranked.lineup.split), chance_text(ranked.odds.win_rate),
                                    about_text(ranked.odds.mean_losses.own),
                                    about_text(ranked.odds.mean_losses.enemy)});
    }
    return section;
  }

  Json lineup_json(const RankedLineup& ranked) const {
    const auto stand_in_json = [](const StandIn& stand_in) {
      return Json::object({{"missing", hero_of(stand_in.missing).key},
                           {"same_skill", keys_of(stand_in.same_skill)},
                           {"replacements", keys_of(stand_in.replacements)},
                           {"joiners", keys_of(heroes_of(stand_in.joiners))}})
          .merge(to_json(stand_in.odds));
    };
    const Json view = view_of(ranked.lineup, ranked.odds);
    return Json::object({{"rank", ranked.rank}, {"tied", ranked.tied}})
        .merge(deployment_json(ranked.lineup))
        .set("troops", ranked.troops)
        .merge(to_json(ranked.odds))
        .set("worst_enemy", ranked.worst_enemy)
        .set("by_enemy", Json::array(ranked.by_enemy, [](const FightOdds& odds) { return to_json(odds); }))
        .set("stand_ins", Json::array(ranked.stand_ins, stand_in_json))
        .set("title", title_of(ranked))
        .set("lines", Json::array().push(say("lineup.troops", view)).push(say("lineup.other.odds", view)))
        .set("battle", to_json(ranked.battle));
  }

  const PreparedSearch& search_;
  const SearchRequest& request_;
  const SearchResult& result_;
  const RankedLineup& best_;
  const Assessment& assessment_;
  const Enemy& enemy_;
  Force force_;
  bool stays_home_;
};

}  // namespace

void describe(const PreparedSearch& search, Words& words) {
  if (const std::string notice = search.account ? what_if_notice(*search.account) : ""; !notice.empty()) {
    words.warnings.push_back(notice);
  }
  words.warnings.append_range(rules_notices(search.request.rules));
  for (const Enemy& enemy : search.request.enemies) {
    for (const std::string& line : assumed_of(enemy)) {
      const Json figures = Json::object({{"name", enemy.name}, {"sentence", line}});
      words.assumed.push_back(search.request.enemies.size() > 1 ? say("lineup.assumed.of_enemy", figures) : line);
    }
  }
  words.assumed.append_range(assumed_of_own_side(search));
}

BattleAnswer battle_plan(const PreparedSearch& search, const SearchResult& result, const Assessment& assessment) {
  const PlanWriter writer(search, result, assessment);
  return {writer.words(), writer.figures()};
}

std::string battle_page(const Words& words, Side own, FightRisk risk) {
  std::vector<Section> sections = words.sections;
  if (words.questions.size() > 1) {
    Section& others = sections.emplace_back(Section{say("answer.also_unknown")});
    for (const Question& question : std::span(words.questions).subspan(1)) {
      others.lines.push_back(question.text + " " + question.why);
    }
  }
  sections.push_back({say("answer.assumed"), words.assumed});
  sections.back().lines.insert(sections.back().lines.begin(), say("answer.assumed_gist"));
  return render("search/page.html",
                to_json(words)
                    .set("page_title", say("lineup.page.title", own))
                    .set("risk", risk)
                    .set("first_question", words.questions.empty() ? Json() : to_json(words.questions.front()))
                    .set("orders", Json::array(split_at(words.chat, "\n")))
                    .set("sections", Json::array(sections, section_view))
                    .set("data_date", catalogue_date()));
}

}  // namespace shardwise
