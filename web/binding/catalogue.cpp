#include "web/binding/catalogue.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "account/fields.h"
#include "account/settings.h"
#include "benchmark/scenario.h"
#include "game/buffs.h"
#include "report/account_words.h"
#include "report/template.h"

namespace shardwise::web {
namespace {

Json option(std::string_view value, std::string_view label) {
  return Json::object({{"value", value}, {"label", label}});
}

Json numbers(int first, int last) {
  Json options = Json::array();
  for (int number = first; number <= last; ++number)
    options.push(option(std::to_string(number), std::to_string(number)));
  return options;
}

template <NamedEnum Kind>
Json worded(std::string_view sentences) {
  return Json::array(kEvery<Kind>, [&](Kind kind) { return option(name_of(kind), say(sentences, kind)); });
}

Json governor_steps() {
  Json options = Json::array();
  for (int step = 0; step <= GovernorStep::kMax; ++step) {
    const std::string text = setting_of({{FieldKind::Governor}, GovernorStep{step}}).value;
    options.push(option(text, text));
  }
  return options;
}

Json editor(std::string_view name, Json options = Json::array()) {
  return Json::object({{"editor", name}, {"options", std::move(options)}});
}

Json editor_for(FieldKind kind) {
  using enum FieldKind;
  switch (kind) {
    case Stars:
      return editor("stars");
    case HeroGear:
      return editor("gear", Json::array(kEvery<GearQuality>,
                                        [](GearQuality each) { return option(name_of(each), name_of(each)); }));
    case ServerGeneration:
      return editor("choice", numbers(1, newest_generation()));
    case Style:
      return editor("choice", worded<PlayStyle>("account.style"));
    case TroopTruegold:
      return editor("choice", numbers(0, Truegold::kMax));
    case OwnWidget:
      return editor("choice", numbers(0, WidgetLevel::kMax));
    case Governor:
      return editor("choice", governor_steps());
    case Charm:
      return editor("choice", numbers(0, CharmLevel::kMax));
    case BearTrap:
      return editor("choice", numbers(0, TrapLevel::kMax));
    case TroopTier:
    case Bonus:
      return editor("decimal");
    case Name:
    case Locked:
    case Skills:
    case RecruitIn:
      return editor("text");
    default:
      return editor("count");
  }
}

Json field_json(FieldId id) {
  return Json::object(
             {{"key", key_of(id)}, {"short_key", short_key_of(id)}, {"label", label_of(id)}, {"kind", id.kind}})
      .merge(editor_for(id.kind));
}

Json hero_json(const Hero& hero) {
  return Json::object({{"key", hero.key},
                       {"name", hero.name},
                       {"class", hero.troop_class},
                       {"rarity", hero.rarity},
                       {"generation", hero.generation}});
}

Json buff_json(const Buff& buff) {
  return Json::object({{"key", buff.key}, {"name", buff.name}, {"sizes", Json::array(buff.size_by_level)}});
}

}  // namespace

Json catalogue_json() {
  std::vector<FieldId> fields = account_fields();
  std::erase_if(fields, [](FieldId id) {
    return (id.kind == FieldKind::OwnWidget || id.kind == FieldKind::WidgetsInHand) && !hero_of(id.hero).widget;
  });
  Json classes = Json::object();
  for (const TroopClass line : kEvery<TroopClass>) classes.set(name_of(line), say("army.class", line));
  return Json::object({{"heroes", Json::array(heroes(), hero_json)},
                       {"fields", Json::array(fields, field_json)},
                       {"classes", classes},
                       {"stats", worded<Stat>("army.stat")},
                       {"buffs", Json::array(buffs(), buff_json)},
                       {"scenarios", worded<Scenario>("scenario.title")}});
}

}  // namespace shardwise::web
