#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "ingest/merge.h"
#include "ingest/reports/reports.h"

// Readings built in code, under the keys that the readers use.
namespace shardwise::test {

struct Screenshot {
  std::string file;
  ocr::Reading reading;

  Screenshot(std::string name, ocr::Screen screen) : file(std::move(name)) { reading.screen = screen; }

  Screenshot& with(const std::string& key, ocr::Outcome outcome) {
    std::erase_if(reading.fields, [&](const ocr::Field& field) { return field.key == key; });
    reading.fields.push_back({key, std::move(outcome)});
    return *this;
  }
  Screenshot& with(const std::string& key, double value) { return with(key, ocr::Value(value)); }
  Screenshot& with(const std::string& key, int value) { return with(key, ocr::Value(std::int64_t{value})); }
  Screenshot& with(const std::string& key, const char* text) { return with(key, ocr::Value(std::string(text))); }
  Screenshot& flag(const std::string& key) { return with(key, ocr::Value(true)); }
  Screenshot& blank(const std::string& key) { return with(key, ocr::Blank{}); }
};

using Rows = std::array<std::array<double, 4>, 3>;  // attack, defense, lethality and health of each class

inline Screenshot& with_rows(Screenshot& shot, std::string_view column, const Rows& rows) {
  for (const TroopClass line : kEvery<TroopClass>) {
    for (const Stat stat : kEvery<Stat>) {
      shot.with(fmt::format("{}.{}.{}", column, name_of(line), name_of(stat)), rows[index_of(line)][index_of(stat)]);
    }
  }
  return shot;
}

inline Rows flat(double value) {
  Rows rows;
  rows.fill({value, value, value, value});
  return rows;
}

inline Screenshot table(std::string file, const Rows& left, const Rows& right = flat(500)) {
  Screenshot shot(std::move(file), ocr::Screen::ReportStats);
  return with_rows(with_rows(shot, "left", left), "right", right);
}

inline Screenshot with_tiles(Screenshot shot, ocr::Side side, int count, double tier = 10, int truegold = 3) {
  for (const TroopClass line : kEvery<TroopClass>) {
    shot.with(table_key(side, line, "count"), count).with(table_key(side, line, "tier"), tier);
    shot.with(table_key(side, line, "truegold"), truegold);
  }
  return shot;
}

struct Card {
  const char* hero;
  int step;  // negative for a locked card
  int widget = 0;
  std::vector<std::pair<int, int>> gear;  // level and mastery of helm, gloves, chest and boots; over 100 is red
};

inline Screenshot roster(std::string file, const std::vector<Card>& cards) {
  Screenshot shot(std::move(file), ocr::Screen::HeroCards);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const std::string item = fmt::format("card.{}.", i);
    shot.with(item + "hero", cards[i].hero);
    if (cards[i].step < 0) shot.flag(item + "locked").with(item + "shards", 4);
    if (cards[i].step >= 0) shot.with(item + "level", 80).with(item + "star_step", cards[i].step);
  }
  return shot;
}

inline Screenshot comparison(std::string file, const std::vector<Card>& leaders, std::string_view side = "left") {
  Screenshot shot(std::move(file), ocr::Screen::ReportHeroes);
  for (std::size_t i = 0; i < leaders.size(); ++i) {
    const std::string row = fmt::format("{}.hero.{}.", side, i);
    shot.with(row + "hero", leaders[i].hero)
        .with(row + "star_step", leaders[i].step)
        .with(row + "widget", leaders[i].widget);
    for (std::size_t slot = 0; slot < leaders[i].gear.size(); ++slot) {
      const auto [level, mastery] = leaders[i].gear[slot];
      const std::string piece = fmt::format("{}gear.{}.", row, slot);
      shot.with(piece + "slot", ocr::Value(std::string(kNamesOf<GearSlot>[slot])));
      shot.with(piece + "quality", level > 100 ? "red" : "mythic").with(piece + "mastery", mastery);
      shot.with(piece + "level", level > 100 ? level - 100 : level);
    }
  }
  return shot;
}

inline Screenshot popup(std::string file, const std::vector<std::pair<const char*, double>>& rows) {
  Screenshot shot(std::move(file), ocr::Screen::ReportSpecial);
  for (const auto& [key, value] : rows) shot.with(key, value);
  return shot;
}

inline std::vector<Capture> captures_of(const std::vector<Screenshot>& shots) {
  std::vector<Capture> captures;
  captures.reserve(shots.size());
  for (const Screenshot& shot : shots)
    captures.push_back({shot.file, std::make_shared<ReadPicture>(ReadPicture{shot.reading})});
  std::ranges::sort(captures, {}, &Capture::file);
  return captures;
}

inline Import merged(const std::vector<Screenshot>& shots, std::string_view corrections = "") {
  return merge(captures_of(shots), parse_corrections(corrections, "corrections.json"));
}

inline FileVerdict verdict_on(const Import& imported, std::string_view file) {
  return imported.files.at(std::ranges::find(imported.files, file, &FileVerdict::file) - imported.files.begin());
}

inline const Assumption* assumption(const Import& imported, std::string_view id) {
  const auto found = std::ranges::find(imported.account.assumptions, id, &Assumption::id);
  return found == imported.account.assumptions.end() ? nullptr : &*found;
}

inline const AccountHero& hero(const Account& account, std::string_view name) {
  return account.heroes.at(hero_named(name).id);
}

inline double infantry(const Account& account, Stat stat) { return account.bonus[TroopClass::Infantry][stat].points; }

}  // namespace shardwise::test
