#include "report/bear/bear_words.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>

#include "account/assumptions.h"
#include "account/settings.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/rules_view.h"
#include "report/template.h"
#include "search/troop_splits.h"
#include "support/text.h"

namespace shardwise {
namespace {

// A smaller gain or loss is shown as none.
constexpr Percent kTooSmallToTell{0.05};

// Three digits, since the points are no surer than that.
std::string rough_text(double points) {
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(points, 1.0))) - 2));
  return troops_text(std::round(points / unit) * unit);
}

Json troops_view(const ByClass<Troops>& troops) {
  Json view = Json::object();
  for (const TroopClass line : kEvery<TroopClass>) view.set(name_of(line), grouped(troops[line].value));
  return view;
}

std::string shares_text(const Split& split) { return say("bear.shares", split); }

std::string class_text(TroopClass line) { return say("bear.class", line); }

std::string wish_text(const JoinerWish& wish) {
  return say(
      "bear.wish",
      Json::object({{"count", wish.places},
                    {"hero", hero_of(wish.heroes.front()).name},
                    {"stand_ins", wish.heroes.size() > 1 ? names_text(std::span(wish.heroes).subspan(1)) : ""}}));
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(text.empty() ? "" : separator).append(part);
  return text;
}

std::string wishes_text(const std::vector<JoinerWish>& wishes) {
  std::vector<std::string> texts(wishes.size());
  std::ranges::transform(wishes, texts.begin(), wish_text);
  return joined(texts, ", ");
}

std::string headline_of(const BearPlan& plan) {
  const BearMarch& own = plan.marches.front();
  return say(own.heroes.empty() ? "bear.headline_without_heroes" : "bear.headline",
             Json::object({{"leaders", names_text(own.heroes)}, {"shares", shares_text(split_of(own.troops))}}));
}

std::string troops_verdict(const BearPlan& plan) {
  if (plan.run_out.empty()) {
    const SplitGain& usual = plan.over_usual_splits.front();
    return say(usual.gain < kTooSmallToTell ? "bear.like_usual_split" : "bear.over_usual_split",
               Json::object({{"gain", percent_text(usual.gain)}, {"split", split_text(usual.split)}}));
  }
  std::vector<std::string> classes(plan.run_out.size());
  std::ranges::transform(plan.run_out, classes.begin(), class_text);
  const bool gains = plan.marches.size() > 1 && plan.over_even_shares >= kTooSmallToTell;
  return say("bear.run_out",
             Json::object({{"classes", classes.size() < kCountOf<TroopClass> ? joined(classes, say("bear.and")) : ""},
                           {"gain", gains ? percent_text(plan.over_even_shares) : ""}}));
}

std::string joiners_verdict(const BearPlan& plan) {
  const HeroGain& usual = plan.over_one_kind;
  return say("bear.ask_for", Json::object({{"wishes", wishes_text(plan.wishes)},
                                           {"gain", usual.gain < kTooSmallToTell ? "" : percent_text(usual.gain)},
                                           {"usual", hero_of(usual.hero).name}}));
}

std::vector<std::string> joining_advice(const BearPlan& plan) {
  std::vector<HeroId> first_heroes;
  for (const BearMarch& march : std::span(plan.marches).subspan(1)) {
    first_heroes.append_range(march.heroes);
  }
  const std::size_t without = plan.marches.size() - 1 - first_heroes.size();
  std::vector<std::string> sentences;
  if (!first_heroes.empty()) {
    sentences.push_back(
        say("bear.join_under", Json::object({{"count", first_heroes.size()}, {"heroes", names_text(first_heroes)}})));
  }
  if (without > 0) sentences.push_back(say("bear.join_without_hero", Json::object({{"count", without}})));
  return sentences.empty() ? sentences : std::vector{joined(sentences, " ")};
}

std::string points_verdict(const BearPlan& plan) {
  return say(plan.scale ? "bear.points_scaled" : "bear.points",
             Json::object({{"own", rough_text(plan.marches.front().points)},
                           {"total", plan.marches.size() > 1 ? rough_text(plan.total_points) : ""}}));
}

std::string chat_of(const BearPlan& plan) {
  const Json view = Json::object({{"wishes", wishes_text(plan.wishes)},
                                  {"also_good", plan.also_good.empty() ? "" : names_text(plan.also_good)},
                                  {"shares", shares_text(plan.members_split)},
                                  {"limit", plan.members_limit ? grouped(plan.members_limit->value) : ""}});
  std::vector<std::string> lines;
  for (const char* key : {"bear.chat.heroes", "bear.chat.others", "bear.chat.troops"}) lines.push_back(say(key, view));
  return joined(lines, "\n");
}

std::string march_title(const BearPlan& plan, std::size_t march) {
  const std::vector<HeroId>& heroes = plan.marches[march].heroes;
  return say(march == 0 ? "bear.march.own" : "bear.march.joining",
             Json::object({{"hero", heroes.empty() ? "" : hero_of(heroes.front()).name}}));
}

WordTable marches_table(const BearPlan& plan) {
  WordTable table{{say("bear.head.march")}};
  for (const TroopClass line : kEvery<TroopClass>) table.head.push_back(say("bear.head", line));
  table.head.push_back(say("bear.head.points"));
  for (std::size_t march = 0; march < plan.marches.size(); ++march) {
    std::vector<std::string>& row = table.rows.emplace_back(1, march_title(plan, march));
    for (const Troops count : plan.marches[march].troops) row.push_back(grouped(count.value));
    row.push_back(rough_text(plan.marches[march].points));
  }
  return table;
}

Section marches_section(const BearPlan& plan) {
  Section section{say("bear.title.marches"), {}, marches_table(plan)};
  if (plan.marches.size() > 1) section.lines.push_back(say("bear.spare_slots"));
  const auto remark_on = [&](const std::vector<HeroId>& heroes, std::string_view key) {
    if (heroes.empty()) return;
    section.lines.push_back(say(key, Json::object({{"count", heroes.size()}, {"heroes", names_text(heroes)}})));
  };
  remark_on(plan.seldom_asked_for, "bear.seldom_asked_for");
  remark_on(plan.below_top_level, "bear.below_top_level");
  if (const auto idle = plan.marches_allowed - std::ssize(plan.marches); idle > 0) {
    section.lines.push_back(say("bear.stay_home", Json::object({{"count", idle}})));
  }
  return section;
}

Section comparisons_section(const BearPlan& plan) {
  Section section{say("bear.title.comparisons")};
  for (const SplitGain& usual : plan.over_usual_splits) {
    section.lines.push_back(say("bear.split_against", Json::object({{"best", split_text(plan.members_split)},
                                                                    {"gain", percent_text(usual.gain)},
                                                                    {"usual", split_text(usual.split)}})));
  }
  for (const auto& [hero, gain] : plan.runners_up) {
    const Percent loss = Percent{} - gain;
    section.lines.push_back(say(loss < kTooSmallToTell ? "bear.runner_up_level" : "bear.runner_up",
                                Json::object({{"hero", hero_of(hero).name},
                                              {"class", class_text(hero_of(hero).troop_class)},
                                              {"loss", percent_text(loss)}})));
  }
  return section;
}

// Heroes who add the same share a row.
Section first_heroes_section(const BearPlan& plan) {
  Section section{say("bear.title.first_heroes"), {say("bear.four_count")}};
  section.table.head = {say("bear.head.adds"), say("bear.head.first_hero")};
  for (const auto& [hero, gain] : plan.fourth_joiners) {
    const std::string adds = gain < kTooSmallToTell ? say("bear.nothing") : gain_text(gain);
    auto& rows = section.table.rows;
    if (rows.empty() || rows.back().front() != adds) rows.push_back({adds, ""});
    rows.back().back().append(rows.back().back().empty() ? "" : ", ").append(hero_of(hero).name);
  }
  if (!plan.rarer_joiners.empty()) {
    section.lines.push_back(say("bear.rarer_joiners", Json::object({{"heroes", wishes_text(plan.rarer_joiners)},
                                                                    {"gain", percent_text(plan.rarer_joiners_gain)}})));
  }
  return section;
}

Section trust_section(const BearPlan& plan) {
  Section section{say("bear.title.trust"), {say("bear.speculative")}};
  const std::string low = rough_text(plan.likely_points.low);
  const std::string high = rough_text(plan.likely_points.high);
  if (low != high) section.lines.push_back(say("bear.luck", Json::object({{"low", low}, {"high", high}})));
  if (plan.scale) {
    section.lines.push_back(say("bear.scaled", Json::object({{"typed", grouped(plan.scale->typed)},
                                                             {"predicted", rough_text(plan.scale->predicted)}})));
  }
  return section;
}

Question question_about(FieldId id, std::string_view topic, std::int64_t example,
                        const Json& figures = Json::object()) {
  const std::string group = "bear.ask." + std::string(topic);
  const std::string key = short_key_of(id);
  return {say(group + ".text", figures), say(group + ".why", figures), key, key + "=" + std::to_string(example)};
}

std::vector<Question> questions_of(const BearPlan& plan, const Account& account) {
  std::vector<Question> questions;
  // A class is worth asking about once the plan uses more than half a march of it.
  for (const TroopClass line : {TroopClass::Archer, TroopClass::Cavalry, TroopClass::Infantry}) {
    Troops needed;
    for (const BearMarch& march : plan.marches) needed += march.troops[line];
    if (account.troops.owned[line] || 2 * needed.value < account.troops.march.value) continue;
    questions.push_back(question_about(field::troops_owned(line), "troops", needed.value / 2000 * 1000,
                                       Json::object({{"class", class_text(line)}, {"needed", grouped(needed.value)}})));
  }
  if (!account.troops.marches) {
    questions.push_back(question_about(field::kMarches, "marches", plan.marches_allowed + 1,
                                       Json::object({{"marches", plan.marches_allowed}})));
  }
  if (!plan.scale) questions.push_back(question_about(field::kBearPoints, "points", 25'000'000));
  return questions;
}

std::vector<std::string> assumptions_of(const BearPlan& plan, const Account& account) {
  std::vector<std::string> assumed;
  if (!account.bear.trap_level) assumed.push_back(say("bear.assumed.trap", Json::object({{"level", plan.trap}})));
  if (plan.marches.size() > 1) {
    assumed.push_back(say("bear.assumed.captains", Json::object({{"generation", account.generation}})));
  }
  for (const Assumption& assumption : account.assumptions) {
    if (bears_on_fights(assumption)) assumed.push_back(say("bear.assumed.value", assumption_json(assumption)));
  }
  return assumed;
}

}  // namespace

Words bear_words(const BearPlan& plan, const Account& account, const Rules& rules) {
  Words words{
      .headline = headline_of(plan),
      .lines = {troops_verdict(plan), joiners_verdict(plan)},
      .chat = chat_of(plan),
      .warnings = rules_notices(rules),
      .assumed = assumptions_of(plan, account),
      .questions = questions_of(plan, account),
      .sections = {marches_section(plan), comparisons_section(plan), first_heroes_section(plan), trust_section(plan)}};
  words.lines.append_range(joining_advice(plan));
  words.lines.push_back(points_verdict(plan));
  if (const std::string notice = what_if_notice(account); !notice.empty()) {
    words.warnings.insert(words.warnings.begin(), notice);
  }
  if (plan.scale && plan.scale->is_suspect()) {
    words.warnings.push_back(
        say("bear.suspect_result",
            Json::object({{"typed", grouped(plan.scale->typed)}, {"predicted", rough_text(plan.scale->predicted)}})));
  }
  return words;
}

Words bear_words(const BearScore& score, const Rules& rules) {
  const Json view = troops_view(score.best_troops)
                        .set("points", troops_text(whole_troops(score.points)))
                        .set("trap", score.trap.value > 0 ? Json(score.trap) : Json())
                        .set("gain", percent_text(score.best_gain))
                        .set("low", rough_text(score.likely_points.low))
                        .set("high", rough_text(score.likely_points.high));
  Words words{.headline = say("bear.score.headline", view),
              .lines = {say(score.best_gain < kTooSmallToTell ? "bear.score.best_already" : "bear.score.better", view)},
              .warnings = rules_notices(rules)};
  if (score.likely_points.low < score.likely_points.high) words.lines.push_back(say("bear.score.luck", view));
  words.lines.push_back(say("bear.speculative"));
  return words;
}

Section march_card(const BearPlan& plan, std::size_t march) {
  const BearMarch& sent = plan.marches[march];
  return {march_title(plan, march),
          {say("bear.march.troops", troops_view(sent.troops)),
           say("bear.march.points", Json::object({{"points", rough_text(sent.points)}}))}};
}

Section bear_section(const BearPlan& plan) {
  Section section{
      say("bear.title.section"), {headline_of(plan), troops_verdict(plan), joiners_verdict(plan)}, marches_table(plan)};
  section.lines.append_range(joining_advice(plan));
  section.lines.push_back(points_verdict(plan));
  return section;
}

}  // namespace shardwise
