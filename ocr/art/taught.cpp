#include "ocr/art/taught.h"

#include <fmt/core.h>

#include "ocr/art/boxes.h"
#include "ocr/art/cards.h"
#include "ocr/art/comparison.h"
#include "ocr/files/decode.h"
#include "ocr/read_picture.h"
#include "support/files.h"
#include "support/input_error.h"

namespace shardwise::ocr {
namespace {

constexpr std::size_t kLeastSpots = 20;
constexpr std::ptrdiff_t kMostViewsOfAHero = 8;

void add_taught(const InputFile& file, ArtLibrary& library) {
  if (file.size == 0) return;
  library.add_file(at_place(file.name, [&] { return bytes_within(file, kMaxTextFileBytes); }), file.name);
}

// In the order that `read` lists them.
std::vector<art::Face> faces_in(const Picture& picture) {
  const art::Outlines outlines = art::find_outlines(picture, art::find_boxes(picture));
  std::vector<art::Face> faces;
  for (const art::Portrait& portrait : art::find_portraits(picture, outlines)) faces.push_back(portrait.face);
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
  throw InputError(fmt::format("cards {} could each be {}: say which card it is (they count from 0, row by row)",
                               numbers, hero.name));
}

Sample sample_in(const Picture& whole, const Lesson& lesson, const ArtLibrary& known) {
  constexpr double kMostOblong = 1.25;
  const Picture plain = whole(without_bars(whole));
  const double aspect = plain.size().aspectRatio();
  // A portrait is no page of the game, so nothing could tell how to restore it.
  if (!lesson.card && std::max(aspect, 1 / aspect) <= kMostOblong && faces_in(plain).empty())
    return {measure_portrait(plain)};
  const Picture page = restore_and_read(whole).main_page;
  const std::vector<art::Face> faces = faces_in(page);
  if (faces.empty()) {
    throw InputError(
        "it shows no hero card: give a screenshot of the roster, of Deploy or of Hero Comparison, or a square "
        "portrait");
  }
  return choose_card(page, faces, lesson, known);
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
        fmt::format("that art is already known as {0}; if it was taught by mistake, have {0} forgotten first",
                    hero_of(*recognised).name));
  }
}

}  // namespace

TaughtArt taught_art_in(std::span<const InputFile> files) {
  auto library = std::make_shared<ArtLibrary>();
  std::vector<std::string> faults;
  for (const InputFile& file : files) {
    try {
      add_taught(file, *library);
    } catch (const InputError& fault) {
      faults.emplace_back(fault.what());
    }
  }
  return {library, faults};
}

TaughtFile::TaughtFile(const InputFile& file) : library_(std::make_shared<ArtLibrary>()) {
  add_taught(file, *library_);
}

std::optional<int> TaughtFile::teach(const Lesson& lesson) {
  const Sample sample = at_place(lesson.picture.name, [&] {
    const Picture whole = decode_picture(bytes_within(lesson.picture, kMaxPictureFileBytes)).picture;
    Sample found = sample_in(whole, lesson, *library_);
    check(found, hero_of(lesson.hero), *library_);
    return found;
  });
  std::vector<Likeness<HeroId>>& views = library_->heroes;
  std::erase_if(views, [text = text_of(sample.features)](const Likeness<HeroId>& view) {
    return text_of(view.features) == text;
  });
  if (std::ranges::count(views, lesson.hero, &Likeness<HeroId>::subject) >= kMostViewsOfAHero) {
    views.erase(std::ranges::find(views, lesson.hero, &Likeness<HeroId>::subject));
  }
  views.push_back({lesson.hero, sample.features});
  return sample.card;
}

std::size_t TaughtFile::forget(HeroId hero) {
  return std::erase_if(library_->heroes, [&](const Likeness<HeroId>& view) { return view.subject == hero; });
}

std::string TaughtFile::text() const { return library_->file_text(); }

}  // namespace shardwise::ocr
