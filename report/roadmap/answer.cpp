#include "report/roadmap/answer.h"

#include <fmt/core.h>

#include <algorithm>

#include "account/assumptions.h"
#include "account/notation.h"
#include "game/wording.h"
#include "report/account_words.h"
#include "report/roadmap/phrases.h"
#include "report/template.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr std::size_t kMostTargetsInHeadline = 3;
constexpr std::size_t kMostQuestions = 2;
constexpr std::size_t kMostMovesInChat = 6;
// Fewer than this, left over beside today's moves, are change and no part of the headline.
constexpr Shards kWorthTheHeadline{40};
// Fewer epic shards than this, left over, are spoken of only among the reasons.
constexpr Shards kEpicPile{100};
// A departure from today's best that costs less needs no defence.
constexpr Percent kWorthDefending{1};

std::string headline_targets(const std::vector<Step>& moves) {
  const std::size_t named = moves.size() > kMostTargetsInHeadline ? kMostTargetsInHeadline - 1 : moves.size();
  std::vector<std::string> targets;
  targets.reserve(named + 1);
  for (std::size_t i = 0; i < named; ++i) targets.push_back(target_text(moves[i].hero, moves[i].to));
  if (named < moves.size()) {
    targets.push_back(say("advice.headline.more", Json::object({{"count", moves.size() - named}})));
  }
  return listed(targets);
}

// The next purchase continues one of today's.
bool goes_on(const Advice& advice) { return std::ranges::contains(advice.plan.steps, advice.next->hero, &Step::hero); }

std::string_view headline_case(const Advice& advice) {
  const bool buys = !advice.plan.steps.empty();
  if (!advice.next) return buys ? "spend" : "nothing";
  if (goes_on(advice) || (buys && advice.kept < kWorthTheHeadline)) return "spend";
  if (advice.kept.value == 0) return "next";
  return advice.plan.spent[Rarity::Mythic].value > 0 ? "spend_and_keep" : "keep";
}

std::string widget_text(HeroId hero, const WidgetRaise& raise) {
  return say("advice.move.widget", Json::object({{"hero", hero_of(hero).name},
                                                 {"to", raise.to},
                                                 {"widgets", raise.widgets},
                                                 {"essential", raise.essential}}));
}

bool is_typed_as_one_value(const Assumption& assumption) {
  const AssumptionKind kind = assumption.id.kind;
  return kind == AssumptionKind::MonthlyIncome ||
         (kind == AssumptionKind::OneValue && assumption.id.field.kind != FieldKind::Stars);
}

// Who gets the kept shards that the first purchase leaves.
std::vector<HeroId> later_heirs(const Advice& advice) {
  std::vector<HeroId> heirs;
  Shards left = advice.kept;
  for (const Purchase& purchase : advice.purchases) {
    if (purchase.first_day == 0 || left < kWorthTheHeadline) continue;
    left -= purchase.general_shards;
    if (purchase.hero != advice.next->hero && !std::ranges::contains(heirs, purchase.hero)) {
      heirs.push_back(purchase.hero);
    }
  }
  return heirs;
}

}  // namespace

std::string headline_of(const Roadmap& roadmap) {
  const Advice& advice = roadmap.advice;
  return say(fmt::format("advice.headline.{}", headline_case(advice)),
             Json::object({{"targets", headline_targets(moves_of(advice.plan))},
                           {"shards", shards_text(advice.kept, Rarity::Mythic)},
                           {"hero", advice.next ? hero_of(advice.next->hero).name : ""}}));
}

Card card_of(const Step& step) {
  const std::string change = change_text(step.unlock_shards.value > 0, step.from, step.to);
  const std::string cost = cost_text(step.hero, step.own_shards, step.general_shards);
  Card card{
      say("advice.move.title", Json::object({{"hero", hero_of(step.hero).name}, {"change", change}})),
      {say("advice.move.price", Json::object({{"gain", gain_text(step.gain)}, {"cost", cost}})), reason_text(step)}};
  if (step.needs_manuals) card.lines.push_back(say("advice.move.manuals", Json::object({{"level", step.skills[0]}})));
  return card;
}

std::optional<Card> keep_card(const Roadmap& roadmap) {
  const Advice& advice = roadmap.advice;
  if (!advice.next) return {};
  const Purchase& next = *advice.next;
  Json figures = Json::object({{"shards", shards_text(advice.kept, Rarity::Mythic)},
                               {"hero", hero_of(next.hero).name},
                               {"when", when_text(next.first_day)},
                               {"cost", cost_text(next.hero, next.own_shards, next.general_shards)},
                               {"stars", stars_text(next.to)},
                               {"gain", gain_text(advice.next_gain)}});
  Card card{say(advice.kept.value == 0 ? "advice.keep.title_next"
                : goes_on(advice)      ? "advice.keep.title_go_on"
                                       : "advice.keep.title",
                figures)};
  if (const auto& recruitment = next.recruitment) {
    const bool seen = std::ranges::find(roadmap.heroes, next.hero, &HeroAdvice::hero)->seen;
    if (next.first_day == recruitment->in_days) figures.set("when", "");
    const Shards more = next.own_shards - hero_of(next.hero).unlock_cost;
    figures.set("general", cost_text(next.hero, {}, next.general_shards))
        .set("own", more.value > 0 ? Json(more) : Json());
    card.lines = {recruitment_text(*recruitment, seen, roadmap.generation), say("advice.keep.then", figures)};
  } else {
    card.lines = {say(next.general_shards > advice.kept ? "advice.keep.saves_up" : "advice.keep.waits", figures)};
  }
  if (next.widget && next.widget->essential) card.lines.push_back(widget_text(next.hero, *next.widget));
  if (const std::vector<HeroId> heirs = later_heirs(advice); !heirs.empty()) {
    card.lines.push_back(say("advice.keep.rest", Json::object({{"heroes", listed_names(heirs)}})));
  }
  return card;
}

std::string keep_text(const Roadmap& roadmap, const Card& keep) {
  return joined_sentences(
      {headline_case(roadmap.advice) == "spend" ? keep.title + "." : "", joined_sentences(keep.lines)});
}

std::string close_call_text(const CloseCall& call) {
  return say("advice.close_call", call.kind, Json::object({{"heroes", listed_names(call.heroes)}}));
}

std::vector<std::string> answer_lines(const Roadmap& roadmap) {
  const Advice& advice = roadmap.advice;
  const Outlook& outlook = roadmap.outlook;
  std::vector<std::string> lines;
  if (const std::size_t moves = moves_of(advice.plan).size(); moves > 0) {
    lines.push_back(say("advice.gain", Json::object({{"count", moves}, {"gain", percent_text(advice.plan.gain)}})));
  }
  for (const Purchase& purchase : advice.purchases) {
    if (purchase.first_day == 0 && purchase.widget && purchase.widget->essential) {
      lines.push_back(widget_text(purchase.hero, *purchase.widget));
    }
  }
  if (advice.close_call) lines.push_back(close_call_text(*advice.close_call));
  const bool called_close = advice.close_call && advice.close_call->kind != CloseCall::Kind::KeepForOther;
  if (outlook.recommendation == Recommendation::Save && (!called_close || outlook.average_lead >= kWorthDefending) &&
      outlook.cost_now >= kWorthDefending && outlook.average_lead.points > 0) {
    lines.push_back(say("advice.departure", Json::object({{"gain", gain_text(roadmap.plan.gain)},
                                                          {"lead", percent_text(outlook.average_lead)}})));
  }
  if (!advice.next && advice.kept.value > 0) {
    lines.push_back(say("advice.keep.no_use", Json::object({{"shards", shards_text(advice.kept, Rarity::Mythic)}})));
  }
  if (const auto& [unspent, next] = advice.stops[Rarity::Epic]; unspent >= kEpicPile) {
    Json figures = Json::object({{"shards", shards_text(unspent, Rarity::Epic)}});
    if (next) figures.set("target", target_text(next->hero, next->to)).set("missing", grouped(next->missing.value));
    lines.push_back(say(next ? "advice.leftover.saves_up" : "advice.leftover.no_use", figures));
  }
  return lines;
}

std::string star_legend(const Roadmap& roadmap) {
  std::vector<StarStep> shown;
  const std::vector<Step> moves = moves_of(roadmap.advice.plan);
  shown.reserve(2 * moves.size());
  for (const Step& move : moves) shown.push_back(move.to);
  for (const Step& move : moves) shown.push_back(move.from);
  if (roadmap.advice.next) shown.push_back(roadmap.advice.next->to);
  const auto step = std::ranges::find_if(shown, [](StarStep each) { return each.petals() > 0; });
  if (step == shown.end()) return "";
  return say("advice.star_legend",
             Json::object({{"stars", stars_text(*step)},
                           {"whole", step->stars() > 0 ? stars_text(StarStep::of_stars(step->stars())) : ""},
                           {"parts", step->petals()}}));
}

std::string chat_message(const Roadmap& roadmap) {
  std::string message = joined_sentences({say("advice.chat.title"), headline_of(roadmap)});
  const auto add = [&](const std::string& text) {
    message += "\n" + say("advice.chat.line", Json::object({{"text", text}}));
  };
  std::vector<Step> moves = moves_of(roadmap.advice.plan);
  moves.resize(std::min(moves.size(), kMostMovesInChat));
  for (const Step& move : moves) {
    const Card card = card_of(move);
    add(card.title + ", " + card.lines.front());
  }
  if (const std::optional<Card> keep = keep_card(roadmap)) add(keep_text(roadmap, *keep));
  if (roadmap.advice.close_call) message += "\n" + close_call_text(*roadmap.advice.close_call);
  return message;
}

std::vector<Question> questions_of(const Account& account, const Roadmap& roadmap) {
  std::vector<Question> questions;
  const auto ask = [&](const Assumption& assumption, std::string text, std::string why) {
    const AssumptionWords words = words_of(assumption);
    questions.push_back({std::move(text), std::move(why), key_to_settle(assumption), words.example, words.screenshot});
  };
  const auto ask_for_shards = [&](Rarity rarity) {
    const AssumptionId id{AssumptionKind::OneValue, field::general_shards(rarity)};
    const auto assumption = std::ranges::find(account.assumptions, id, &Assumption::id);
    if (assumption == account.assumptions.end()) return;
    ask(*assumption, say("advice.question.shards", Json::object({{"rarity", say("advice.rarity", rarity)}})),
        say("advice.question.shards_why"));
  };
  ask_for_shards(Rarity::Mythic);
  const auto unseen =
      std::ranges::find(account.assumptions, AssumptionId{AssumptionKind::UnseenHeroes}, &Assumption::id);
  const auto ask_if_owned = [&](const Assumption& assumption, HeroId hero, std::string why) {
    ask(assumption, say("advice.question.owned", Json::object({{"hero", hero_of(hero).name}})), std::move(why));
  };
  const std::optional<Purchase>& next = roadmap.advice.next;
  const bool waits_for_unseen =
      next && unseen != account.assumptions.end() && std::ranges::contains(unseen->heroes, next->hero);
  if (waits_for_unseen) {
    ask_if_owned(narrowed_to(*unseen, next->hero), next->hero,
                 say("advice.question.owned_why", Json::object({{"hero", hero_of(next->hero).name}})));
  }
  for (const Doubt& doubt : roadmap.doubts) {
    if (!doubt.changes_advice || !doubt.assumption) continue;
    const Assumption& assumption = *doubt.assumption;
    const std::string why = doubt_text(doubt, roadmap.options.rules);
    if (assumption.id.kind != AssumptionKind::UnseenHeroes) {
      const AssumptionWords words = words_of(assumption);
      ask(assumption,
          say("advice.question.assumed", Json::object({{"subject", words.subject}, {"assumed", words.assumed}})), why);
      const std::optional<FieldValue>& supposed = assumption.ends[doubt.end].value;
      if (supposed && is_typed_as_one_value(assumption)) {
        questions.back().example = typed_text({key_to_settle(assumption), value_text(*supposed)});
      }
    } else if (!waits_for_unseen) {
      ask_if_owned(assumption, assumption.heroes.front(), why);
    }
  }
  if (roadmap.advice.stops[Rarity::Epic].next) ask_for_shards(Rarity::Epic);
  questions.resize(std::min(questions.size(), kMostQuestions));
  return questions;
}

std::vector<std::string> roadmap_warnings(const Holdings& holdings) {
  std::vector<std::string> warnings;
  if (newer_generation_out(holdings)) {
    warnings.push_back(say("advice.warning.generation_out", Json::object({{"generation", newest_generation() + 1}})));
  }
  const std::vector<HeroId> owned = holdings.owned_heroes();
  for (const TroopClass line : kEvery<TroopClass>) {
    if (std::ranges::none_of(owned, [&](HeroId hero) { return hero_of(hero).troop_class == line; })) {
      warnings.push_back(say("advice.warning.empty_class", Json::object({{"class", say("advice.class", line)}})));
    }
  }
  for (const HeroId id : owned) {
    if (const Hero& hero = hero_of(id); hero.generation > holdings.generation) {
      warnings.push_back(
          say("advice.warning.hero_too_new",
              Json::object({{"hero", hero.name}, {"generation", hero.generation}, {"server", holdings.generation}})));
    }
  }
  return warnings;
}

}  // namespace shardwise
