#include "ocr/art/taught.h"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

#include "ocr/art/cards.h"
#include "ocr/art/comparison.h"
#include "ocr/files/decode.h"
#include "support/files.h"
#include "support/input_error.h"

namespace shardwise::ocr {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLeastSpots = 20;
constexpr std::ptrdiff_t kMostViewsOfAHero = 8;

void add_taught(const fs::path& folder, ArtLibrary& library) {
  const fs::path file = folder / kTaughtFileName;
  std::error_code unreachable;
  if (fs::is_regular_file(file, unreachable)) library.add_file(read_file(file), file.string());
}

// In the order that `read` lists them.
std::vector<art::Face> faces_in(const Picture& picture) {
  const art::Outlines outlines = art::find_outlines(picture);
  std::vector<art::Face> faces;
  for (const art::Leader& leader : art::find_leaders(picture, outlines)) faces.push_back(leader.face);
  return faces.empty() ? art::find_cards(picture, outlines) : faces;
}

struct Sample {
  art::Features features;
  HeroClues clues;
  std::optional<int> card;
};

Sample sample_of(const Picture& picture, const std::vector<art::Face>& faces, int card) {
  return {art::measure_face(picture, faces[card]), faces[card].clues(), card};
}

std::string described(const HeroClues& clues) {
  return fmt::format("{} {}", clues.rarity ? name_of(*clues.rarity) : "unclear",
                     clues.troop_class ? name_of(*clues.troop_class) : "hero");
}

// Unless told which, the card meant is the only one that fits the hero and is not known to be another.
Sample choose_card(const Picture& picture, const std::vector<art::Face>& faces, const Lesson& lesson,
                   const ArtLibrary& known) {
  const Hero& hero = hero_of(lesson.hero);
  if (lesson.card) {
    if (*lesson.card >= std::ssize(faces))
      throw InputError(fmt::format("there is no card {}: its cards are 0 to {}", *lesson.card, faces.size() - 1));
    return sample_of(picture, faces, *lesson.card);
  }
  std::vector<Sample> candidates;
  std::string numbers;
  for (int card = 0; card < std::ssize(faces); ++card) {
    if (!faces[card].clues().fit(hero)) continue;
    Sample sample = sample_of(picture, faces, card);
    const std::optional<HeroId> recognised = recognise_hero(sample.features, sample.clues, &known);
    if (recognised == hero.id) return sample;
    if (recognised) continue;
    numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", card);
    candidates.push_back(std::move(sample));
  }
  if (candidates.size() == 1) return candidates.front();
  if (candidates.empty())
    throw InputError(
        fmt::format("no unknown card there is {}, as {} is", described({hero.troop_class, hero.rarity}), hero.name));
  throw InputError(fmt::format("cards {} could each be {}: say which with --card (they count from 0, row by row)",
                               numbers, hero.name));
}

Sample sample_in(const Picture& picture, const Lesson& lesson, const ArtLibrary& known) {
  constexpr double kMostOblong = 1.25;
  const std::vector<art::Face> faces = faces_in(picture);
  if (!faces.empty()) return choose_card(picture, faces, lesson, known);
  const double aspect = picture.size().aspectRatio();
  if (lesson.card || std::max(aspect, 1 / aspect) > kMostOblong) {
    throw InputError(
        "it shows no hero card: give a screenshot of the roster, of Deploy or of Hero Comparison, or a square "
        "portrait");
  }
  return {measure_portrait(picture)};
}

void check(const Sample& sample, const Hero& hero, const ArtLibrary& known) {
  if (!sample.clues.fit(hero)) {
    throw InputError(fmt::format("card {} is {}, but {} is {}", *sample.card, described(sample.clues), hero.name,
                                 described({hero.troop_class, hero.rarity})));
  }
  if (sample.features.spots.size() < kLeastSpots)
    throw InputError("the art has too little detail to be recognised by: use the original screenshot");
  const std::optional<HeroId> recognised = recognise_hero(sample.features, sample.clues, &known);
  if (recognised && recognised != hero.id) {
    throw InputError(
        fmt::format("that art is already known as {0}; if it was taught by mistake, run `shardwise teach {1} --forget`",
                    hero_of(*recognised).name, hero_of(*recognised).key));
  }
}

}  // namespace

fs::path user_data_folder() {
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && fs::path(data).is_absolute()) return fs::path(data) / "shardwise";
  const char* home = std::getenv("HOME");
  return home != nullptr && *home != '\0' ? fs::path(home) / ".local/share/shardwise" : fs::path();
}

TaughtArt load_taught_art(std::span<const fs::path> pictures) {
  std::set<fs::path> folders;
  for (const fs::path& picture : pictures) folders.insert(picture.parent_path());
  if (const fs::path user = user_data_folder(); !user.empty()) folders.insert(user);
  auto library = std::make_shared<ArtLibrary>();
  std::vector<std::string> faults;
  for (const fs::path& folder : folders) {
    try {
      add_taught(folder, *library);
    } catch (const InputError& fault) {
      faults.emplace_back(fault.what());
    }
  }
  return {library, faults};
}

std::optional<int> teach(const Lesson& lesson, const fs::path& folder) {
  std::error_code left_for_the_write;
  fs::create_directories(folder, left_for_the_write);
  const EditLock lock(folder / kTaughtFileName);
  ArtLibrary library;
  add_taught(folder, library);
  const Picture whole = load_picture(lesson.picture);
  Sample sample;
  try {
    sample = sample_in(whole(without_bars(whole)), lesson, library);
    check(sample, hero_of(lesson.hero), library);
  } catch (const InputError& refusal) {
    throw InputError(fmt::format("{}: {}", lesson.picture.string(), refusal.what()));
  }
  std::erase_if(library.heroes,
                [text = text_of(sample.features)](const View<HeroId>& view) { return text_of(view.features) == text; });
  if (std::ranges::count(library.heroes, lesson.hero, &View<HeroId>::subject) >= kMostViewsOfAHero) {
    library.heroes.erase(std::ranges::find(library.heroes, lesson.hero, &View<HeroId>::subject));
  }
  library.heroes.push_back({lesson.hero, sample.features});
  write_file(folder / kTaughtFileName, library.file_text());
  return sample.card;
}

std::size_t forget(HeroId hero, const fs::path& folder) {
  const EditLock lock(folder / kTaughtFileName);
  ArtLibrary library;
  add_taught(folder, library);
  const std::size_t forgotten =
      std::erase_if(library.heroes, [&](const View<HeroId>& view) { return view.subject == hero; });
  if (forgotten > 0) write_file(folder / kTaughtFileName, library.file_text());
  return forgotten;
}

}  // namespace shardwise::ocr
