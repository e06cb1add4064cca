#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "account/assumption_record.h"
#include "ingest/merge.h"
#include "report/import/remark_words.h"

// Readings built in code.
namespace shardwise::test {

inline constexpr auto kLeft = ocr::Column::Left;
inline constexpr auto kRight = ocr::Column::Right;

struct Drawn {
  std::string file;
  ocr::Reading reading;
  int width = 0;

  template <class Content>
  Drawn(std::string name, Content content) : file(std::move(name)) {
    reading.screens.push_back({std::move(content)});
  }

  // A copy with its first screen changed.
  template <class Content, class Change>
  Drawn edited(Change change) const {
    Drawn copy = *this;
    change(std::get<Content>(copy.reading.screens.front().content));
    return copy;
  }
  Drawn of_game(ocr::Game game) const {
    Drawn copy = *this;
    copy.reading.screens.front().game = {game};
    return copy;
  }
  Drawn on_phone(int pixels) const {
    Drawn copy = *this;
    copy.width = pixels;
    return copy;
  }
};

inline HeroId id(std::string_view name) { return hero_named(name).id; }

using Rows = std::array<std::array<double, 4>, 3>;  // attack, defense, lethality and health of each class

inline ocr::SeenPanel panel_of(const Rows& rows) {
  ocr::SeenPanel panel;
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) panel[line][stat] = {Percent{rows[index_of(line)][index_of(stat)]}};
  }
  return panel;
}

inline Rows flat(double value) {
  Rows rows;
  rows.fill({value, value, value, value});
  return rows;
}

inline Drawn table(std::string file, const Rows& left, ocr::Seen<ocr::Opponent> opponent = {ocr::Opponent::Player}) {
  return {std::move(file), ocr::ReportStats{.bonuses = {{panel_of(left), panel_of(flat(500))}}, .opponent = opponent}};
}

inline Drawn with_tiles(const Drawn& drawn, int count, double tier = 10, int truegold = 3) {
  return drawn.edited<ocr::ReportStats>([&](ocr::ReportStats& stats) {
    stats.troops[kLeft].values.fill({.count = {Troops{count}}, .tier = {Tier{tier}}, .truegold = {Truegold{truegold}}});
  });
}

inline Drawn without_figure(const Drawn& drawn, TroopClass line, Stat stat) {
  return drawn.edited<ocr::ReportStats>(
      [&](auto& stats) { stats.bonuses[kLeft][line][stat] = {ocr::BlankReason::Unclear}; });
}

struct Card {
  const char* hero;
  int step;  // negative for a locked card
  int widget = 0;
  std::vector<std::pair<int, int>> gear;  // level and mastery of helm, gloves, chest and boots; over 100 is red
};

inline ocr::HeroFace face_of(const Card& card, int level) {
  const Hero& hero = hero_named(card.hero);
  if (card.step < 0) return {.hero = {hero.id}};
  return {{hero.id}, {hero.troop_class}, {hero.rarity}, {level}, {StarStep{card.step}}};
}

inline Drawn roster(std::string file, const std::vector<Card>& cards, int level = 80) {
  ocr::HeroCards list;
  for (const Card& card : cards) {
    list.cards.push_back(card.step < 0 ? ocr::HeroCard{face_of(card, level), {true}, {Shards{4}}}
                                       : ocr::HeroCard{face_of(card, level)});
  }
  return {std::move(file), std::move(list)};
}

inline ocr::GearTile gear_tile(GearSlot slot, int level, int mastery) {
  const bool is_red = level > 100;
  return {{is_red ? ocr::TileQuality::Red : ocr::TileQuality::Mythic},
          {is_red ? level - 100 : level},
          {Mastery{mastery}},
          {slot}};
}

inline Drawn comparison(std::string file, const std::vector<Card>& leaders) {
  ocr::ReportHeroes panel;
  for (std::size_t row = 0; row < leaders.size(); ++row) {
    ocr::ComparedHero hero{face_of(leaders[row], 80), {WidgetLevel{leaders[row].widget}}};
    for (const auto& [level, mastery] : leaders[row].gear)
      hero.gear.push_back(gear_tile(kEvery<GearSlot>[hero.gear.size()], level, mastery));
    panel.heroes[kLeft][row] = hero;
  }
  return {std::move(file), std::move(panel)};
}

inline Drawn unrecognised(const Drawn& drawn) {
  return drawn.edited<ocr::ReportHeroes>([](ocr::ReportHeroes& panel) {
    for (auto& row : panel.heroes[kLeft]) {
      if (row) row->hero = {ocr::BlankReason::UnknownHero};
    }
  });
}

struct PopupRow {
  ocr::SpecialKind kind;
  Stat stat;
  double size;
  ocr::Column column = kLeft;
};

inline Drawn popup(std::string file, const std::vector<PopupRow>& rows) {
  ocr::ReportSpecial special;
  if (rows.empty()) special.has_none = {true};
  for (const PopupRow& row : rows) special.columns[row.column].rows[row.kind][row.stat] = {Percent{row.size}};
  return {std::move(file), std::move(special)};
}

inline Drawn preview(std::string file, int tier, int truegold) {
  ocr::TroopsPreview troops;
  for (const TroopClass line : kEvery<TroopClass>)
    troops.troops.push_back({line, tier, {Troops{200'000}}, {Truegold{truegold}}});
  return {std::move(file), std::move(troops)};
}

inline std::vector<Capture> captures_of(const std::vector<Drawn>& pictures) {
  std::vector<Capture> captures;
  captures.reserve(pictures.size());
  for (const Drawn& each : pictures) {
    captures.push_back(
        {each.file, std::make_shared<ReadPicture>(ReadPicture{.reading = each.reading, .width = each.width})});
  }
  std::ranges::sort(captures, {}, &Capture::file);
  return captures;
}

inline Import merged(const std::vector<Drawn>& pictures, std::string_view corrections = "",
                     std::optional<AccountInFolder> account = {}) {
  return merge(captures_of(pictures), {parse_corrections(corrections, "corrections.json"), std::move(account)});
}

inline FileVerdict verdict_on(const Import& imported, std::string_view file) {
  return imported.files.at(std::ranges::find(imported.files, file, &FileVerdict::file) - imported.files.begin());
}

inline std::string note_on(const Import& imported, std::string_view file) {
  return verdict_text(imported, verdict_on(imported, file), Audience::Owner);
}

inline std::string warnings_in(const Import& imported) {
  std::string all;
  for (const std::string& warning : source_warnings(imported, Audience::Owner)) all += warning + "\n";
  return all;
}

inline const Assumption* assumption(const Import& imported, std::string_view key) {
  const auto found =
      std::ranges::find(imported.account.assumptions, key, [](const Assumption& each) { return key_of(each.id); });
  return found == imported.account.assumptions.end() ? nullptr : &*found;
}

inline const AccountHero& hero(const Account& account, std::string_view name) { return account.heroes.at(id(name)); }

inline double infantry(const Account& account, Stat stat) { return account.bonus[TroopClass::Infantry][stat].points; }

}  // namespace shardwise::test
