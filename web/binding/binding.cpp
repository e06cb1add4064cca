#include "web/binding/binding.h"

#include <algorithm>
#include <array>
#include <utility>

#include "app/import.h"
#include "app/read.h"
#include "app/roadmap.h"
#include "app/set_values.h"
#include "app/teach.h"
#include "ocr/art/taught.h"
#include "support/input_error.h"
#include "web/binding/question.h"

namespace shardwise::web {
namespace {

app::Answer roadmap(const Question& question) {
  app::RoadmapRequest request{question.overrides(), question.plan_options()};
  if (question.text("depth") == "brief") request.depth = Depth::Advice;
  return app::roadmap(question.source(), request, question.context);
}

app::Answer import_account(const Question& question) {
  return app::import_account(question.source(), "", question.context);
}

app::Answer set_values(const Question& question) {
  return app::set_values(question.source(), {question.texts("settings"), question.texts("unset")}, question.context);
}

app::Answer read(const Question& question) {
  const app::Readings readings = app::read({question.source().files}, question.context);
  return {Json::array(readings.of_each, [](const app::Answer& each) { return each.json; })};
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
    Handler{"roadmap", roadmap}, Handler{"import", import_account}, Handler{"set", set_values},
    Handler{"read", read},       Handler{"teach", teach},
};

app::Answer answer_to(const Question& question) {
  const JsonInput name = question.request.at("question");
  const auto handler = std::ranges::find(kHandlers, name.text(), &Handler::first);
  if (handler == kHandlers.end()) name.fail("no such question");
  question.context.taught = question.source("user").files;
  std::erase_if(question.context.taught, [](const InputFile& file) { return file.name != ocr::kTaughtFileName; });
  return handler->second(question);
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
