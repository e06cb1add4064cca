#include "game/heroes.h"

#include <fmt/core.h>

#include <algorithm>

#include "game/sources.h"
#include "support/input_error.h"
#include "support/json_lists.h"
#include "support/text.h"

namespace shardwise {
namespace {

constexpr int kMaxGeneration = 99;

Widget read_widget(const JsonInput& record, const JsonInput& skill_ladder) {
  record.allow_only({"name", "max_bonus", "role", "skill_stat", "grade", "sources"});
  return {.name = record.at("name").text(),
          .max_bonus = record.at("max_bonus").percent(0),
          .role = record.at("role").choice<Role>(),
          .skill_stat = record.at("skill_stat").choice<Stat>(),
          .skill_bonus_by_level = read_ladder<WidgetLevel::kMax + 1>(skill_ladder),
          .evidence = read_evidence(record)};
}

AccountPassive read_passive(const JsonInput& record) {
  record.allow_only({"name", "stats", "by_star", "grade", "sources"});
  return {.name = record.at("name").text(),
          .stats = read_list(record.at("stats"), [](const JsonInput& stat) { return stat.choice<Stat>(); }),
          .bonus_by_star = read_ladder<6>(record.at("by_star")),
          .evidence = read_evidence(record)};
}

ShardChannel read_channel(const JsonInput& record) {
  if (record.is_string()) return {record.text()};
  record.allow_only({"name", "first_generation", "last_generation"});
  ShardChannel channel{record.at("name").text()};
  if (const auto first = record.find("first_generation")) channel.first_generation = first->integer(1, kMaxGeneration);
  if (const auto last = record.find("last_generation")) channel.last_generation = last->integer(1, kMaxGeneration);
  return channel;
}

std::vector<Skill> read_skills(const JsonInput& list, const std::string& hero_key) {
  std::vector<Skill> skills;
  for (const JsonInput& record : list.items()) {
    const bool can_link = !skills.empty() && skills.back().trigger.trigger.when == When::Attack;
    skills.push_back(read_skill(record, fmt::format("{}.{}", hero_key, skills.size() + 1)));
    if (skills.back().trigger.trigger.when == When::Linked && !can_link) {
      record.fail("a linked skill follows one that an attack sets off");
    }
  }
  if (skills.empty() || skills.size() > kSkillSlots) list.fail("a hero has one to three skills");
  return skills;
}

Hero read_hero(const JsonInput& record, const JsonInput& file) {
  record.allow_only(
      {"name", "aliases", "class", "rarity", "generation", "star_curve", "shards", "skills", "widget", "passive"});
  Hero hero{.key = record.key(), .name = record.at("name").text()};
  if (const auto aliases = record.find("aliases")) hero.aliases = aliases->texts();
  hero.troop_class = record.at("class").choice<TroopClass>();
  hero.rarity = record.at("rarity").choice<Rarity>();
  hero.generation = record.at("generation").integer(1, kMaxGeneration);

  const JsonInput curve = file.at("star_curves").at(record.at("star_curve").text());
  hero.star_bonus_by_step = read_ladder<StarStep::kMax + 1>(curve.at("by_step"));
  hero.star_evidence = read_evidence(curve);

  const JsonInput shards = record.at("shards");
  shards.allow_only({"unlock", "general", "channels", "grade", "sources"});
  hero.unlock_cost = shards.at("unlock").as<Shards>(1);
  hero.takes_general_shards = shards.at("general").boolean();
  hero.channels = read_list(shards.at("channels"), read_channel);
  hero.shard_evidence = read_evidence(shards);

  hero.skills = read_skills(record.at("skills"), hero.key);
  if (const auto widget = record.find("widget")) hero.widget = read_widget(*widget, file.at("widget_skill_by_level"));
  if (hero.widget.has_value() != (hero.rarity == Rarity::Mythic))
    record.fail("mythic heroes, and only they, have a widget");
  if (const auto passive = record.find("passive")) hero.passive = read_passive(*passive);
  return hero;
}

std::string unknown_hero(std::string_view name) {
  std::vector<std::string_view> keys;
  for (const Hero& hero : heroes()) keys.emplace_back(hero.key);
  const auto guess = nearest(name, keys);
  return fmt::format("unknown hero {}{}", in_quotes(name), guess ? fmt::format("; did you mean \"{}\"?", *guess) : "");
}

}  // namespace

std::vector<Hero> parse_heroes(const JsonInput& file) {
  file.allow_only({"widget_skill_by_level", "star_curves", "heroes"});
  std::vector<Hero> result;
  for (const JsonInput& record : file.at("heroes").members()) {
    result.push_back(read_hero(record, file));
    result.back().id = static_cast<HeroId>(result.size() - 1);
  }
  return result;
}

std::span<const Hero> heroes() {
  static const std::vector<Hero> kHeroes = parse_heroes(game_file("heroes.json"));
  return kHeroes;
}

const Hero& hero_of(HeroId id) { return heroes()[static_cast<std::size_t>(id)]; }

const Hero* find_hero(std::string_view name) {
  const std::string wanted = folded(name);
  const auto is_wanted = [&](const std::string& spelling) { return folded(spelling) == wanted; };
  for (const Hero& hero : heroes()) {
    if (is_wanted(hero.key) || is_wanted(hero.name) || std::ranges::any_of(hero.aliases, is_wanted)) return &hero;
  }
  return nullptr;
}

const Hero& hero_named(std::string_view name) {
  if (const Hero* hero = find_hero(name)) return *hero;
  throw InputError(unknown_hero(name));
}

const Hero& hero_named(std::string_view name, const JsonInput& place) {
  if (const Hero* hero = find_hero(name)) return *hero;
  place.fail(unknown_hero(name));
}

}  // namespace shardwise
