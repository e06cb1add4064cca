#include "ocr/art/library.h"

#include <fmt/core.h>

#include "ocr/art/colours.h"
#include "support/embedded.h"
#include "support/json_input.h"
#include "support/json_output.h"

namespace shardwise::ocr {
namespace {

constexpr int kVersion = 1;

// Two unrelated faces share an eye or a nose, which is worth up to about 3.
constexpr float kLeastLikeness = 4;
constexpr float kLeastLead = 1.7F;

art::Features features_in(const JsonInput& view) {
  const JsonInput text = view.at("descriptors");
  std::optional<art::Features> features = art::features_from(text.text());
  if (!features) text.fail("damaged: delete this entry and teach the hero again");
  return std::move(*features);
}

template <class Subject>
class Contest {
 public:
  explicit Contest(const art::Features& seen) : seen_(seen) {}

  void enter(const Likeness<Subject>& view) {
    const float likeness = art::likeness(view.features, seen_);
    if (leader_ == nullptr || view.subject != *leader_) runner_up_ = std::max(runner_up_, std::min(likeness, best_));
    if (likeness > best_) std::tie(leader_, best_) = std::pair(&view.subject, likeness);
  }

  std::optional<Subject> winner() const {
    if (leader_ == nullptr || best_ < kLeastLikeness || best_ < kLeastLead * runner_up_) return std::nullopt;
    return *leader_;
  }

 private:
  const art::Features& seen_;
  const Subject* leader_ = nullptr;
  float best_ = 0;
  float runner_up_ = 0;
};

}  // namespace

const ArtLibrary& ArtLibrary::built_in() {
  static const ArtLibrary loaded = [] {
    ArtLibrary library;
    library.add_file(ocr_data()["art/descriptors.json"], "art/descriptors.json");
    return library;
  }();
  return loaded;
}

void ArtLibrary::add_file(std::string_view text, const std::string& file_name) {
  const JsonInput file = JsonInput::parse(text, file_name);
  const JsonInput version = file.at("version");
  if (version.text() != std::to_string(kVersion)) {
    version.fail(fmt::format("this program reads version {}: delete the file and teach its heroes again", kVersion));
  }
  file.allow_only({"version", "heroes", "gear"});
  for (const JsonInput& view : file.at("heroes").items()) {
    view.allow_only({"hero", "descriptors"});
    heroes.push_back({hero_named(view.at("hero").text(), view).id, features_in(view)});
  }
  if (!file.find("gear")) return;
  for (const JsonInput& view : file.at("gear").items()) {
    gear.push_back({{view.at("class").choice<TroopClass>(), view.at("slot").choice<GearSlot>()}, features_in(view)});
  }
}

std::string ArtLibrary::file_text() const {
  Json file = Json::object({{"version", kVersion}});
  file.set("heroes", Json::array(heroes, [](const Likeness<HeroId>& view) {
             return Json::object({{"hero", hero_of(view.subject).key}, {"descriptors", text_of(view.features)}});
           }));
  if (gear.empty()) return file.pretty();
  file.set("gear", Json::array(gear, [](const Likeness<GearKind>& view) {
             return Json::object({{"class", view.subject.troop_class},
                                  {"slot", view.subject.slot},
                                  {"descriptors", text_of(view.features)}});
           }));
  return file.pretty();
}

std::optional<HeroId> recognise_hero(const art::Features& seen, const HeroClues& clues, const ArtLibrary* taught) {
  Contest<HeroId> contest(seen);
  for (const ArtLibrary* library : {clues.is_sister_game ? nullptr : &ArtLibrary::built_in(), taught}) {
    if (library == nullptr) continue;
    for (const Likeness<HeroId>& view : library->heroes) {
      if (clues.fit(hero_of(view.subject))) contest.enter(view);
    }
  }
  return contest.winner();
}

std::optional<GearKind> recognise_gear(const art::Features& seen) {
  Contest<GearKind> contest(seen);
  for (const Likeness<GearKind>& view : ArtLibrary::built_in().gear) contest.enter(view);
  return contest.winner();
}

art::Features measure_portrait(const Picture& picture) {
  constexpr float kRim = 0.11F, kWhite = 225;
  const Area whole({}, cv::Size2f(picture.size()));
  const art::Colour edge = art::median_colour(picture, part_of(whole, {0.2F, 0.05F, 0.6F, 0.02F}));
  const bool has_rim = std::min({edge[0], edge[1], edge[2]}) > kWhite;
  const Frame frame{grown(whole, has_rim ? -kRim : 0), whole.height / whole.width};
  return art::measure(picture, frame, {0, 0, 1, 1}, 1);
}

}  // namespace shardwise::ocr
