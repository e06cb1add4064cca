#include "web/binding/binding.h"

#include <algorithm>
#include <array>
#include <utility>

#include "app/audit.h"
#include "app/battle_sources.h"
#include "app/bear.h"
#include "app/import.h"
#include "app/rank.h"
#include "app/read.h"
#include "app/roadmap.h"
#include "app/rules.h"
#include "app/set_values.h"
#include "app/teach.h"
#include "app/upgrades.h"
#include "app/why.h"
#include "ocr/art/taught.h"
#include "report/readings/reading_view.h"
#include "support/input_error.h"
#include "web/binding/battles.h"
#include "web/binding/catalogue.h"
#include "web/binding/question.h"

namespace shardwise::web {
namespace {

app::Answer catalogue(const Question& /*question*/) { return {catalogue_json()}; }

app::Answer rules(const Question& /*question*/) { return app::rules(); }

app::Answer roadmap(const Question& question) {
  const Source source = question.source();
  app::RoadmapRequest request{question.overrides(), question.plan_options()};
  if (question.text("depth") != "advice") return app::roadmap(source, request, question.context);
  // The player is waiting for this one, and needs no page yet.
  request.depth = Depth::Advice;
  Import imported = app::load_account(source, {}, question.context);
  return {briefing_json(app::plan_account(source, std::move(imported), request, question.context).briefing)};
}

app::Answer why(const Question& question) {
  const HeroId hero = hero_named(question.text("hero")).id;
  return app::why({question.source(), hero, question.overrides(), question.plan_options()}, question.context);
}

app::Answer rank(const Question& question) {
  const app::RankRequest request{question.overrides(), question.plan_options()};
  const auto generation = question.request.find("generation");
  if (!generation) return app::rank(question.source(), request, question.context);
  return app::tier_list(generation->integer(1, newest_generation()), StarStep{StarStep::kMax}, request);
}

app::Answer bear(const Question& question) {
  return app::bear(question.source(), {.overrides = question.overrides(), .options = {question.plan_options()}},
                   question.context);
}

app::Answer upgrades(const Question& question) {
  return app::upgrades(question.source(), question.overrides(), question.plan_options(), question.context);
}

app::Answer compare(const Question& question) {
  app::Overrides second = question.overrides();
  second.what_ifs = question.texts("second_what_ifs");
  return app::compare({question.source(), question.source("second")}, {question.overrides(), second},
                      question.plan_options(), question.context);
}

app::Answer audit(const Question& question) { return app::audit(question.source(), question.context); }

app::Answer import_account(const Question& question) {
  return app::import_account(question.source(), "", question.context);
}

app::Answer set_values(const Question& question) {
  return app::set_values(question.source(), {question.texts("settings"), question.texts("unset")}, question.context);
}

app::Answer bought(const Question& question) {
  return app::record_purchases(question.source(), question.texts("purchases"), question.context);
}

app::Answer read(const Question& question) {
  const Source source = question.source();
  if (source.files.size() != 1) question.request.fail("give one picture");
  // Under its own name it might be passed over, as a hidden file is. The context keeps it from being read twice.
  InputFile picture = source.files.front();
  const std::string name = std::exchange(picture.name, "picture");
  const std::vector<Capture> captures = app::read_captures({.files = {picture}}, question.context);
  return {
      json_of(name, captures.front().picture->reading), "", {{name, app::stored_reading(picture, question.context)}}};
}

app::Answer teach(const Question& question) {
  const std::vector<InputFile>& taught = question.context.taught;
  app::TeachRequest request{hero_named(question.text("hero")).id, taught.empty() ? InputFile{} : taught.front()};
  if (const Source picture = question.source(); !picture.files.empty()) request.picture = picture.files.front();
  if (const auto card = question.request.find("card")) request.card = card->integer(0, app::kLastCard);
  return app::teach(request);
}

using Handler = std::pair<std::string_view, app::Answer (*)(const Question&)>;

constexpr std::array kHandlers{
    Handler{"catalogue", catalogue}, Handler{"rules", rules},
    Handler{"read", read},           Handler{"teach", teach},
    Handler{"audit", audit},         Handler{"import", import_account},
    Handler{"set", set_values},      Handler{"bought", bought},
    Handler{"roadmap", roadmap},     Handler{"why", why},
    Handler{"rank", rank},           Handler{"bear", bear},
    Handler{"upgrades", upgrades},   Handler{"compare", compare},
    Handler{"counter", counter},     Handler{"fight", fight},
    Handler{"splits", splits},
};

app::Answer answer_to(const Question& question) {
  const JsonInput name = question.request.at("question");
  const auto handler = std::ranges::find(kHandlers, name.text(), &Handler::first);
  if (handler == kHandlers.end()) name.fail("no such question");
  question.context.taught = question.source("user").files;
  std::erase_if(question.context.taught, [](const InputFile& file) { return file.name != ocr::kTaughtFileName; });
  try {
    return handler->second(question);
  } catch (const app::NeedsAnswer& needs) {
    return needs.question();
  }
}

}  // namespace

Reply ask(std::string_view request, std::vector<InputFile> files, app::Context& context) {
  Json reply = Json::object();
  app::Answer answer;
  try {
    answer = answer_to({JsonInput::parse(request, "request"), std::move(files), context});
    reply.set("result", std::move(answer.json));
  } catch (const Cancelled&) {
    reply.set("cancelled", true);
  } catch (const InputError& refusal) {
    reply.set("refusal", refusal.what());
  } catch (const std::exception& failure) {
    reply.set("failure", failure.what());
  }
  reply.set("warnings", Json::array(std::exchange(context.warnings, {})));
  return {reply.line(), std::move(answer.files)};
}

}  // namespace shardwise::web
