#include "app/teach.h"

#include "ocr/art/taught.h"
#include "report/template.h"

namespace shardwise::app {

Answer teach(const TeachRequest& request) {
  const Hero& hero = hero_of(request.hero);
  Answer answer{Json::object({{"hero", hero.key}, {"file", request.taught.name}})};
  ocr::TaughtFile taught(request.taught);
  std::string_view sentence;
  bool changed = true;
  if (request.picture) {
    const std::optional<int> card = taught.teach({hero.id, *request.picture, request.card});
    answer.json.set("card", card);
    sentence = card ? "teach.learned_card" : "teach.learned_portrait";
  } else {
    const std::size_t views = taught.forget(hero.id);
    answer.json.set("forgotten", views);
    changed = views > 0;
    sentence = changed ? "teach.forgot" : "teach.nothing_to_forget";
  }
  answer.text = say(sentence, Json(answer.json).set("name", hero.name)) + "\n";
  if (changed) answer.files.push_back({std::string(ocr::kTaughtFileName), taught.text()});
  return answer;
}

}  // namespace shardwise::app
