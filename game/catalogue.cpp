#include "game/catalogue.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "support/input_error.h"
#include "support/json_lists.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr int kMaxGeneration = 99;
constexpr int kMaxServerDay = 100'000;
constexpr std::size_t kLongestName = 40;
constexpr Shards kUsualUnlockCost{10};

using StarCurve = std::array<Percent, StarStep::kMax + 1>;

ShardChannel read_channel(const JsonInput& record) {
  if (record.is_string()) return {record.text()};
  record.allow_only({"name", "first_generation", "last_generation"});
  ShardChannel channel{record.at("name").text()};
  if (const auto first = record.find("first_generation")) channel.first_generation = first->integer(1, kMaxGeneration);
  if (const auto last = record.find("last_generation")) channel.last_generation = last->integer(1, kMaxGeneration);
  return channel;
}

// Keys stand in `set` keys, lists and file names, where a dot, a comma or a slash would mean something else.
std::string read_key(const JsonInput& record) {
  const std::string& key = record.key();
  if (key.empty() || key.size() > kLongestName || key[0] < 'a' || key[0] > 'z' ||
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    record.fail("write a hero's key in small letters, digits and underscores, as in \"long_fei\"");
  }
  return key;
}

std::string read_name(const JsonInput& name) {
  std::string text = printable(name.text());
  if (text.empty() || text.size() > 2 * kLongestName) name.fail("give the name that the game shows");
  return text;
}

// Reads the records of one author. Star curves and the widget skill's ladder are always the built-in file's.
class HeroReader {
 public:
  HeroReader(JsonInput built_in, Author author) : built_in_(std::move(built_in)), author_(author) {}

  Hero read(const JsonInput& record) const {
    record.allow_only({"name", "aliases", "class", "rarity", "generation", "star_curve", "five_star_bonus", "shards",
                       "skills", "widget", "passive"});
    Hero hero{.key = read_key(record), .name = read_name(record.at("name")), .author = author_};
    if (const auto aliases = record.find("aliases")) hero.aliases = read_list(*aliases, read_name);
    hero.troop_class = record.at("class").choice<TroopClass>();
    hero.rarity = record.at("rarity").choice<Rarity>();
    hero.generation = record.at("generation").integer(1, kMaxGeneration);
    read_stars(record, hero);
    read_shards(record, hero);
    hero.skills = read_skills(record.at("skills"), hero.key);
    if (const auto widget = record.find("widget")) hero.widget = read_widget(*widget);
    if (hero.widget.has_value() != (hero.rarity == Rarity::Mythic)) {
      record.fail("mythic heroes, and only they, have a widget");
    }
    if (const auto passive = record.find("passive")) hero.passive = read_passive(*passive);
    return hero;
  }

 private:
  // All the game's curves have one shape, so the bonus at five stars gives the rest.
  void read_stars(const JsonInput& record, Hero& hero) const {
    const auto named = record.find("star_curve");
    const auto top = record.find("five_star_bonus");
    if (named.has_value() == top.has_value()) {
      record.fail("give either five_star_bonus, the hero's expedition Attack at five stars, or a star_curve");
    }
    const JsonInput curves = built_in_.at("star_curves");
    const auto curve = named ? curves.find(named->text()) : curves.members().back();
    if (!curve) named->fail("no star curve has this name; give five_star_bonus instead");
    hero.star_bonus_by_step = read_ladder<StarStep::kMax + 1>(curve->at("by_step"));
    hero.star_evidence = read_evidence(*curve, author_);
    if (!top) return;
    const double scale = top->percent(1).points / hero.star_bonus_by_step.back().points;
    for (Percent& bonus : hero.star_bonus_by_step) bonus = bonus * scale;
  }

  void read_shards(const JsonInput& record, Hero& hero) const {
    hero.unlock_cost = kUsualUnlockCost;
    if (author_ == Author::User && !record.find("shards")) return;
    const JsonInput shards = record.at("shards");
    shards.allow_only({"unlock", "general", "channels", "grade", "sources"});
    if (const auto unlock = shards.find("unlock")) hero.unlock_cost = unlock->as<Shards>(1);
    if (const auto general = shards.find("general")) hero.takes_general_shards = general->boolean();
    if (const auto channels = shards.find("channels")) hero.channels = read_list(*channels, read_channel);
    hero.shard_evidence = read_evidence(shards, author_);
  }

  std::vector<Skill> read_skills(const JsonInput& list, const std::string& hero_key) const {
    std::vector<Skill> skills;
    for (const JsonInput& record : list.items()) {
      const bool can_link = !skills.empty() && skills.back().trigger.trigger.when == When::Attack;
      skills.push_back(read_skill(record, fmt::format("{}.{}", hero_key, skills.size() + 1), author_));
      if (skills.back().trigger.trigger.when == When::Linked && !can_link) {
        record.fail("a linked skill follows one that an attack sets off");
      }
    }
    if (skills.empty() || skills.size() > kSkillSlots) list.fail("a hero has one to three skills");
    return skills;
  }

  Widget read_widget(const JsonInput& record) const {
    record.allow_only({"name", "max_bonus", "role", "skill_stat", "grade", "sources"});
    Widget widget{.name = read_name(record.at("name")),
                  .max_bonus = record.at("max_bonus").percent(0),
                  .role = record.at("role").choice<Role>(),
                  .skill_stat = record.at("skill_stat").choice<Stat>(),
                  .skill_bonus_by_level = read_ladder<WidgetLevel::kMax + 1>(built_in_.at("widget_skill_by_level")),
                  .evidence = read_evidence(record, author_)};
    if (widget.role == Role::Solo) record.at("role").fail("a widget's skill works in a rally or for a defender");
    return widget;
  }

  AccountPassive read_passive(const JsonInput& record) const {
    record.allow_only({"name", "stats", "by_star", "grade", "sources"});
    return {.name = read_name(record.at("name")),
            .stats = read_list(record.at("stats"), [](const JsonInput& stat) { return stat.choice<Stat>(); }),
            .bonus_by_star = read_ladder<6>(record.at("by_star")),
            .evidence = read_evidence(record, author_)};
  }

  JsonInput built_in_;
  Author author_;
};

void refuse_a_taken_name(const Hero& hero, std::span<const Hero> heroes, const JsonInput& record) {
  std::vector<std::string> spellings = hero.aliases;
  spellings.insert(spellings.end(), {hero.key, hero.name});
  for (const std::string& spelling : spellings) {
    const Hero* other = find_hero(spelling, heroes);
    if (other != nullptr && other->key != hero.key) {
      record.fail(fmt::format("{} already names {}; to replace that hero, use the key \"{}\"", in_quotes(spelling),
                              other->name, other->key));
    }
  }
}

void add_hero(std::vector<Hero>& heroes, Hero hero, const JsonInput& record) {
  if (hero.author == Author::User) refuse_a_taken_name(hero, heroes, record);
  const auto place = static_cast<std::size_t>(std::ranges::find(heroes, hero.key, &Hero::key) - heroes.begin());
  if (place == kMaxHeroes) record.fail(fmt::format("the catalogue holds at most {} heroes", kMaxHeroes));
  if (place == heroes.size()) heroes.emplace_back();
  hero.id = static_cast<HeroId>(place);
  heroes[place] = std::move(hero);
}

// A generation that is already known keeps what the record leaves out.
void add_generation(HeroCatalogue& catalogue, const JsonInput& record, int number, Author author) {
  record.allow_only({"number", "first_day", "roulette_hero", "grade", "sources"});
  std::vector<Generation>& all = catalogue.generations;
  const bool is_new = number > std::ssize(all);
  if (is_new) all.push_back({number});
  Generation& generation = all.at(number - 1);
  if (is_new || record.find("first_day")) {
    const int earliest = number == 1 ? 0 : all.at(number - 2).first_day + 1;
    const int latest = number == std::ssize(all) ? kMaxServerDay : all.at(number).first_day - 1;
    generation.first_day = record.at("first_day").integer(earliest, number == 1 ? 0 : latest);
  }
  generation.evidence = read_evidence(record, author);
  if (const auto name = record.find("roulette_hero")) {
    const Hero* hero = find_hero(name->text(), catalogue.heroes);
    if (hero == nullptr || hero->generation != number) name->fail("name a hero of this generation");
    generation.roulette_hero = hero->id;
  }
}

HeroCatalogue read_built_in(const JsonInput& file) {
  file.allow_only({"widget_skill_by_level", "star_curves", "heroes"});
  HeroCatalogue catalogue;
  const HeroReader reader(file, Author::Project);
  for (const JsonInput& record : file.at("heroes").members()) add_hero(catalogue.heroes, reader.read(record), record);
  for (const JsonInput& record : game_file("progression.json").at("generations").items()) {
    add_generation(catalogue, record, static_cast<int>(catalogue.generations.size()) + 1, Author::Project);
  }
  return catalogue;
}

void refuse_a_gap(const HeroCatalogue& catalogue, const JsonInput& record) {
  const JsonInput typed = record.at("generation");
  const int number = typed.integer(1, kMaxGeneration);
  if (number > std::ssize(catalogue.generations)) {
    typed.fail(fmt::format("generation {} has no first day; add it under \"generations\"", number));
  }
  if (number > 1 && !std::ranges::contains(catalogue.heroes, number - 1, &Hero::generation)) {
    typed.fail(fmt::format("generation {} has no hero yet, and comes first", number - 1));
  }
}

// What `use_catalogue_with` was given.
struct UserCatalogue {
  std::optional<std::string> bytes;
  HeroCatalogue catalogue;
  bool too_late = false;
};

UserCatalogue& user_catalogue() {
  static UserCatalogue given;
  return given;
}

}  // namespace

HeroCatalogue read_catalogue_with(std::string_view bytes, const std::string& file_name) {
  const JsonInput file = JsonInput::parse(bytes, file_name);
  file.allow_only({"heroes", "generations"});
  const JsonInput built_in = game_file("heroes.json");
  HeroCatalogue catalogue = read_built_in(built_in);
  const HeroReader reader(built_in, Author::User);
  const auto heroes = file.find("heroes");
  const std::vector<JsonInput> records = heroes ? heroes->members() : std::vector<JsonInput>{};
  for (const JsonInput& record : records) add_hero(catalogue.heroes, reader.read(record), record);
  if (const auto generations = file.find("generations")) {
    for (const JsonInput& record : generations->items()) {
      const int next = static_cast<int>(catalogue.generations.size()) + 1;
      add_generation(catalogue, record, record.at("number").integer(1, std::min(next, kMaxGeneration)), Author::User);
    }
  }
  for (const JsonInput& record : records) refuse_a_gap(catalogue, record);
  return catalogue;
}

void use_catalogue_with(std::string_view bytes, const std::string& file_name) {
  UserCatalogue& given = user_catalogue();
  if (given.bytes == bytes) return;
  HeroCatalogue catalogue = read_catalogue_with(bytes, file_name);
  if (given.too_late) throw InputError(file_name + ": heroes can be added only as Shardwise starts; start it again");
  given = {std::string(bytes), std::move(catalogue)};
}

const HeroCatalogue& hero_catalogue() {
  static const HeroCatalogue kCatalogue = [] {
    UserCatalogue& given = user_catalogue();
    given.too_late = true;
    return given.bytes ? std::move(given.catalogue) : read_built_in(game_file("heroes.json"));
  }();
  return kCatalogue;
}

}  // namespace shardwise
