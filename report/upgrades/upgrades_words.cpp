#include "report/upgrades/upgrades_words.h"

#include <algorithm>
#include <ranges>

#include "account/fields.h"
#include "account/notation.h"
#include "account/settings.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/template.h"
#include "report/terminal_words.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::size_t kNextShown = 3;
constexpr std::string_view kWidgets = "widgets";

// A step of either kind, as a value of the account that changes.
struct StepView {
  FieldId field;
  FieldValue from;
  FieldValue to;
  Price price;
  int widgets = 0;
};

StepView view_of(const UpgradeStep& step) {
  if (const auto* widget = std::get_if<WidgetUpgrade>(&step.upgrade)) {
    return {field::widget(widget->hero), widget->from, widget->to, {}, widget->widgets};
  }
  const auto& piece = std::get<PieceUpgrade>(step.upgrade);
  const auto value = [](const PieceLevel& level) {
    return std::visit([](auto held) -> FieldValue { return held; }, level);
  };
  return {piece.piece, value(piece.from), value(piece.to), piece.price};
}

std::string amount_text(std::string_view what, int amount) {
  return say("upgrades.amount." + std::string(what), Json::object({{"count", amount}, {"amount", grouped(amount)}}));
}

std::string materials_text(const Materials& materials) {
  std::vector<std::string> parts;
  for (const Material material : kEvery<Material>) {
    if (materials[material].value > 0) parts.push_back(amount_text(name_of(material), materials[material].value));
  }
  return listed(parts);
}

std::string cost_text(const StepView& view) {
  return view.widgets > 0 ? amount_text(kWidgets, view.widgets) : materials_text(view.price.materials);
}

std::string about(std::string_view sentence, const UpgradeStep& step) {
  const StepView view = view_of(step);
  return say(
      sentence,
      Json::object(
          {{"piece", label_of(view.field)},
           {"from", shown_text(view.field, view.from)},
           {"to", shown_text(view.field, view.to)},
           {"cost", cost_text(view)},
           {"doubt", view.price.doubt == PriceDoubt::None ? "" : say("upgrades.step.in_short", view.price.doubt)},
           {"gain", percent_text(step.gain)}}));
}

std::string doubt_text(const UpgradeStep& step) {
  const PriceDoubt doubt = view_of(step).price.doubt;
  return doubt == PriceDoubt::None ? "" : say("upgrades.step", doubt);
}

std::string step_line(const UpgradeStep& step) { return about("upgrades.step.line", step); }

Json step_json(const UpgradeStep& step) {
  const StepView view = view_of(step);
  Json lines = Json::array().push(about("upgrades.step.change", step)).push(about("upgrades.step.gain", step));
  if (view.price.doubt != PriceDoubt::None) lines.push(doubt_text(step));
  const Setting bought = short_setting_of({view.field, view.to});
  Json json = Json::object({{"key", key_of(view.field)},
                            {"from", value_text(view.from)},
                            {"to", value_text(view.to)},
                            {"gain_percent", step.gain},
                            {"cost", view.price.materials},
                            {"cost_doubt", view.price.doubt},
                            {"bought", bought.key + "=" + bought.value},
                            {"title", about("upgrades.step.title", step)},
                            {"lines", lines}});
  return view.widgets > 0 ? json.set("hero", hero_of(view.field.hero).key).set(kWidgets, view.widgets) : json;
}

// The best of each material's, the largest gain first.
std::vector<UpgradeStep> best_next_steps(const Upgrades& upgrades) {
  std::vector<UpgradeStep> steps;
  steps.reserve(upgrades.next.size());
  for (const NextSteps& next : upgrades.next) steps.push_back(next.steps.front());
  std::ranges::stable_sort(steps, std::ranges::greater(), &UpgradeStep::gain);
  return steps;
}

std::string headline_of(const Upgrades& upgrades) {
  if (!upgrades.steps.empty()) return about("upgrades.headline.plan", upgrades.steps.front());
  if (upgrades.next.empty()) {
    return say(upgrades.unknown_levels.empty() ? "upgrades.headline.all_done" : "upgrades.headline.nothing_known");
  }
  return about(upgrades.has_stock ? "upgrades.headline.nothing_affordable" : "upgrades.headline.next",
               best_next_steps(upgrades).front());
}

std::string total_text(const Upgrades& upgrades) {
  return say("upgrades.plan_gain",
             Json::object({{"count", upgrades.steps.size()}, {"gain", percent_text(upgrades.gain)}}));
}

std::vector<std::string> answer_lines(const Upgrades& upgrades) {
  if (upgrades.steps.empty()) {
    if (upgrades.has_stock || upgrades.next.empty()) return {};
    return {say("upgrades.no_stock")};
  }
  std::vector<std::string> lines{total_text(upgrades)};
  if (const std::string left = materials_text(upgrades.left_over); !left.empty()) {
    lines.push_back(say("upgrades.left_over", Json::object({{"materials", left}})));
  }
  return lines;
}

Section next_section(const Upgrades& upgrades) {
  Section section{say(upgrades.steps.empty() ? "upgrades.next.title" : "upgrades.next.title_after"),
                  {say("upgrades.next.gist")}};
  for (const NextSteps& next : upgrades.next) {
    const std::string_view paid_with = next.paid_with ? name_of(*next.paid_with) : kWidgets;
    section.lines.push_back(say("upgrades.next.for." + std::string(paid_with)));
    int place = 0;
    for (const UpgradeStep& step : next.steps | std::views::take(upgrades.steps.empty() ? kNextShown : 1)) {
      section.lines.push_back(std::to_string(++place) + ". " + step_line(step));
    }
  }
  return section;
}

Section worth_section(const StatWorth& worth) {
  Section section{say("upgrades.worth.title")};
  section.table.head.push_back(say("upgrades.worth.head.class"));
  for (const Stat stat : kEvery<Stat>) {
    section.table.head.push_back(say("upgrades.worth.head.points", Json::object({{"stat", title_text(stat)}})));
  }
  section.table.head.push_back(say("upgrades.worth.head.tier"));
  section.table.head.push_back(say("upgrades.worth.head.truegold"));
  FieldId best = field::bonus(TroopClass::Infantry, Stat::Attack);
  for (const TroopClass line : kEvery<TroopClass>) {
    std::vector<std::string>& row = section.table.rows.emplace_back(1, title_text(line));
    for (const Stat stat : kEvery<Stat>) {
      row.push_back(gain_text(worth.of_more_points[line][stat]));
      if (worth.of_more_points[line][stat] > worth.of_more_points[best.line][best.stat])
        best = field::bonus(line, stat);
    }
    for (const auto& gain : {worth.of_next_tier[line], worth.of_next_truegold[line]}) {
      row.push_back(gain ? gain_text(*gain) : say("upgrades.worth.at_top"));
    }
  }
  const Json figures = Json::object(
      {{"class", best.line}, {"stat", best.stat}, {"gain", percent_text(worth.of_more_points[best.line][best.stat])}});
  section.lines = {say("upgrades.worth.gist", figures), say("upgrades.worth.use")};
  return section;
}

std::vector<Question> questions_of(const Upgrades& upgrades) {
  std::vector<Question> questions;
  if (!upgrades.unknown_stock.empty()) {
    std::vector<std::string> labels;
    labels.reserve(upgrades.unknown_stock.size());
    for (const Material material : upgrades.unknown_stock) labels.push_back(label_of(field::stock(material)));
    const std::string key = short_key_of(field::stock(upgrades.unknown_stock.front()));
    questions.push_back({say("upgrades.ask.stock", Json::object({{"materials", listed(labels)}})),
                         say("upgrades.ask.why_stock"), key, key + "=500"});
  }
  const auto ask = [&](FieldKind kind, std::string_view sentence, const FieldValue& example) {
    std::vector<FieldId> unknown;
    std::ranges::copy_if(upgrades.unknown_levels, std::back_inserter(unknown),
                         [&](FieldId id) { return id.kind == kind; });
    if (unknown.empty()) return;
    std::vector<std::string> whose;
    for (const FieldId id : unknown) {
      const std::string name = id.is_of_a_hero() ? hero_of(id.hero).name : std::string(name_of(id.line));
      if (whose.empty() || whose.back() != name) whose.push_back(name);
    }
    const Setting typed = short_setting_of({unknown.front(), example});
    const bool is_shown = kind == FieldKind::HeroGear || kind == FieldKind::OwnWidget;
    questions.push_back({say(sentence, Json::object({{"whose", listed(whose)}, {"count", unknown.size()}})),
                         say("upgrades.ask.why_level"), typed.key, typed_text(typed),
                         is_shown ? screenshot_text(Screenshot::HeroComparison) : ""});
  };
  ask(FieldKind::HeroGear, "upgrades.ask.hero_gear", parse_gear("mythic +60 mastery 3"));
  ask(FieldKind::OwnWidget, "upgrades.ask.widget", WidgetLevel{3});
  ask(FieldKind::Governor, "upgrades.ask.governor_gear", parse_governor_step("gold T1 2 stars"));
  ask(FieldKind::Charm, "upgrades.ask.charms", CharmLevel{5});
  return questions;
}

Words words_of(const Upgrades& upgrades, const Account& account) {
  Words words{.headline = headline_of(upgrades), .lines = answer_lines(upgrades), .questions = questions_of(upgrades)};
  if (const std::string notice = what_if_notice(account); !notice.empty()) words.warnings.push_back(notice);
  if (!upgrades.next.empty()) words.sections.push_back(next_section(upgrades));
  words.sections.push_back(worth_section(upgrades.worth));
  return words;
}

}  // namespace

Json upgrades_json(const Upgrades& upgrades, const Account& account) {
  Json next = Json::array();
  for (const NextSteps& group : upgrades.next) {
    for (const UpgradeStep& step : group.steps)
      next.push(step_json(step).set("paid_with", group.paid_with ? name_of(*group.paid_with) : kWidgets));
  }
  const StatWorth& worth = upgrades.worth;
  return Json::object(
      {{"strength", Json::object({{"before", upgrades.strength_before}, {"after", upgrades.strength_after}})},
       {"gain_percent", upgrades.gain},
       {"steps", Json::array(upgrades.steps, step_json)},
       {"left_over", upgrades.left_over},
       {"next_steps", next},
       {"worth", Json::object({{"ten_points", worth.of_more_points},
                               {"next_tier", worth.of_next_tier},
                               {"next_truegold", worth.of_next_truegold}})},
       {"unknown", Json::array(upgrades.unknown_levels, key_of)},
       {"words", to_json(words_of(upgrades, account))}});
}

std::string upgrades_text(const Upgrades& upgrades, const Account& account, const std::string& source) {
  Words words = words_of(upgrades, account);
  std::vector<std::string> steps;
  steps.reserve(upgrades.steps.size());
  for (const UpgradeStep& step : upgrades.steps)
    steps.push_back(std::to_string(steps.size() + 1) + ". " + step_line(step));
  words.lines.insert(words.lines.begin(), steps.begin(), steps.end());
  Section asked{say("upgrades.terminal.questions")};
  for (const Question& question : std::exchange(words.questions, {})) {
    asked.lines.push_back(question.text + " " + question.why);
    asked.lines.push_back("  " + say("upgrades.terminal.answer", to_json(question).set("source", source)));
  }
  // With nothing to go on, the questions are the answer.
  const bool is_answered = !upgrades.steps.empty() || !upgrades.next.empty();
  if (!asked.lines.empty()) words.sections.insert(is_answered ? words.sections.end() : words.sections.begin(), asked);
  return terminal_text(words, {});
}

Section upgrades_section(const Upgrades& upgrades) {
  Section section{say("upgrades.section.title"), {headline_of(upgrades)}};
  const std::vector<UpgradeStep> steps = upgrades.steps.empty() ? best_next_steps(upgrades) : upgrades.steps;
  std::ranges::transform(steps | std::views::take(kNextShown), std::back_inserter(section.lines), step_line);
  if (!upgrades.steps.empty()) section.lines.push_back(total_text(upgrades));
  section.lines.push_back(worth_section(upgrades.worth).lines.front());
  return section;
}

}  // namespace shardwise
