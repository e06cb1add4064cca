#include "ingest/ownership/own_screens.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "account/notation.h"
#include "ingest/ownership/foreign_reports.h"
#include "ingest/ownership/groups.h"

namespace shardwise {
namespace {

using ocr::Screen;

bool is_of_game(const CapturedScreen& each, ocr::Game game) { return each.screen->game.value() == game; }

// A name may hold commas too.
bool lists_file(const std::string& list, const std::string& file) {
  return ("," + list + ",").contains("," + file + ",") ||
         std::ranges::any_of(split_at(list, ","), [&](const std::string& name) { return names_file(name, file); });
}

std::vector<std::string> files_of(const std::vector<CapturedScreen>& screens) {
  std::vector<std::string> files;
  for (const CapturedScreen& each : screens) {
    if (!std::ranges::contains(files, each.file())) files.push_back(each.file());
  }
  return files;
}

PictureGroup described(const Clues& sum) {
  constexpr std::size_t kHeroesNamed = 3;
  PictureGroup group{.files = files_of(sum.screens),
                     .top_level = sum.top_level,
                     .mean_bonus = sum.report_bonus ? sum.report_bonus : sum.overview_bonus};
  for (const auto& [id, hero] : sum.heroes) {
    if (hero.step) group.best_heroes.push_back({hero_of(id).troop_class, id, *hero.step});
  }
  std::ranges::stable_sort(group.best_heroes, std::greater{},
                           [](const SupposedLeader& each) { return hero_of(*each.hero).star_bonus(each.step); });
  group.best_heroes.resize(std::min(group.best_heroes.size(), kHeroesNamed));
  return group;
}

class Selection {
 public:
  Selection(std::span<const Capture> captures, const Corrections& corrections, const Account& known, MergeLog& log)
      : captures_(captures), corrections_(corrections), known_(known), log_(log), result_{screens_of(captures)} {}

  OwnScreens select() && {
    warn_of_missing_names();
    for (const auto& scout : showing<ocr::ScoutReport>(result_.screens))
      log_.note(scout.file(), FileUse::Enemy, {RemarkKind::Scout});
    std::erase_if(result_.screens, [](const CapturedScreen& each) { return each.screen->kind() == Screen::Scout; });
    gather_without_other_game();
    set_aside_trials();
    if (choose_among(group_by_roster, true)) {
      set_aside_foreign_reports();
      choose_among(group_by_army, false);
    }
    return std::move(result_);
  }

 private:
  // Copies of a picture are one picture under any of their names.
  bool is_named(const CapturedScreen& screen) const {
    const ReportCorrections& report = corrections_.report;
    return std::ranges::any_of(captures_, [&](const Capture& each) {
      const auto names_it = [&](const std::string& name) { return names_file(name, each.file); };
      return each.picture == screen.capture->picture &&
             (lists_file(corrections_.mine, each.file) || names_it(report.file) ||
              std::ranges::any_of(report.with, names_it));
    });
  }
  bool is_named(const std::vector<CapturedScreen>& screens) const {
    return std::ranges::any_of(screens, [&](const CapturedScreen& each) { return is_named(each); });
  }

  void warn_of_missing_names() {
    const auto is_listed = [&](const Capture& each) { return lists_file(corrections_.mine, each.file); };
    if (!corrections_.mine.empty() && std::ranges::none_of(captures_, is_listed))
      log_.warn({RemarkKind::MineNotFound, corrections_.mine});
  }

  // A report goes with its table.
  void set_aside(std::vector<CapturedScreen> screens, const Remark& reason) {
    const auto goes = [&](const CapturedScreen& each) { return std::ranges::contains(screens, each); };
    std::erase_if(reports(), [&](const Report& report) {
      if (std::ranges::none_of(report.tables, goes)) return false;
      screens.append_range(report.screens());
      return true;
    });
    for (Report& report : reports()) {
      std::erase_if(report.comparisons, goes);
      std::erase_if(report.popups, goes);
      std::erase_if(report.overviews, goes);
    }
    std::erase_if(result_.reports.unpaired, goes);
    std::erase_if(result_.screens, goes);
    log_.note(screens, FileUse::SetAside, reason);
  }

  // The other game's tables stay until the panels are paired, so that their popups do not pass to the player's report.
  void gather_without_other_game() {
    std::set<const Capture*> pictures;
    for (const CapturedScreen& each : result_.screens) {
      if (is_of_game(each, ocr::Game::Whiteout)) pictures.insert(each.capture);
    }
    const auto of_other_game = [&](bool with_tables) {
      std::vector<CapturedScreen> found;
      std::ranges::copy_if(result_.screens, std::back_inserter(found), [&](const CapturedScreen& each) {
        return pictures.contains(each.capture) && (with_tables || each.screen->kind() != Screen::ReportStats);
      });
      return found;
    };
    const bool has_this_game = !known_.heroes.empty() || !clues_in(result_.screens).heroes.empty() ||
                               std::ranges::any_of(result_.screens, [](const CapturedScreen& each) {
                                 return is_of_game(each, ocr::Game::KingShot);
                               });
    if (!has_this_game && !pictures.empty()) {
      log_.warn({RemarkKind::OnlyOtherGame});
      pictures.clear();
    }
    set_aside(of_other_game(false), {RemarkKind::OtherGame});
    result_.reports = gather_reports(result_.screens, corrections_.report);
    set_aside(of_other_game(true), {RemarkKind::OtherGame});
  }

  // What is typed about "the report" vouches for the only one that there is.
  bool is_vouched_for(const Report& report) const {
    const bool is_the_only_one =
        corrections_.report.any && corrections_.report.file.empty() && result_.reports.reports.size() == 1;
    return is_the_only_one || is_named(report.screens());
  }

  void set_aside_trials() {
    for (const Report& report : std::vector(reports())) {
      if (report.opponent().value_or(ocr::Opponent::Player) != ocr::Opponent::Player) {
        set_aside(report.screens(), {RemarkKind::NotAgainstAPlayer});
      } else if (const auto sign = trial_sign(report); sign && !is_named(report.screens())) {
        set_aside(report.screens(), *sign);
      }
    }
  }

  // Each report, and what else each picture shows.
  std::vector<Clues> sets() const {
    std::vector<Clues> all;
    std::set<const ocr::SeenScreen*> in_reports;
    for (const Report& report : result_.reports.reports) {
      for (const CapturedScreen& each : all.emplace_back(clues_in(report)).screens) in_reports.insert(each.screen);
    }
    std::map<std::string, std::vector<CapturedScreen>> by_file;
    for (const CapturedScreen& each : result_.screens) {
      if (!in_reports.contains(each.screen)) by_file[each.file()].push_back(each);
    }
    for (const auto& [file, screens] : by_file) all.push_back(clues_in(screens));
    return all;
  }

  // What the player's own screens show, and the heroes that are known besides.
  Clues own_clues() const {
    Clues own;
    for (const Clues& set : sets()) {
      if (set.is_own_screen) own.add(set);
    }
    own.heroes.merge(clues_in(known_).heroes);
    return own;
  }

  static std::optional<Remark> mismatch_with_own(const Clues& set, const std::vector<Clues>& all, const Clues& own) {
    for (const Clues& other : all) {
      const auto mismatch = other.is_own_screen ? mismatch_between(set, other) : std::nullopt;
      if (mismatch)
        return Remark{.kind = RemarkKind::AnotherAccount, .file = other.screens.front().file(), .mismatch = mismatch};
    }
    // Its heroes may be spread over several screens of the roster.
    const auto mismatch = mismatch_between(set, {.heroes = own.heroes, .top_level = own.top_level, .day = own.day});
    return mismatch ? std::optional(Remark{.kind = RemarkKind::AnotherAccount, .mismatch = mismatch}) : std::nullopt;
  }

  void set_aside_foreign_reports() {
    const Clues own = own_clues();
    for (const auto& comparison : showing<ocr::ReportHeroes>(result_.screens)) {
      const auto sign = foreign_leaders_sign(comparison, own);
      if (!sign || is_named(comparison)) continue;
      std::vector<CapturedScreen> picture = result_.screens;
      std::erase_if(picture, [&](const CapturedScreen& each) { return each.capture != comparison.capture; });
      set_aside(picture, *sign);
    }
    const std::vector<Clues> all = sets();
    const std::vector<Report> all_reports = reports();
    for (std::size_t i = 0; i < all.size(); ++i) {
      const bool is_report = i < all_reports.size();
      if (is_named(all[i].screens)) continue;
      auto sign = all[i].is_own_screen ? std::nullopt : mismatch_with_own(all[i], all, own);
      if (!sign && is_report && !is_vouched_for(all_reports[i]))
        sign = foreign_march_sign(all_reports[i], all[i], own, known_);
      if (!sign) sign = generation_sign(all[i], own, known_);
      if (sign) set_aside(all[i].screens, *sign);
    }
  }

  // The groups that the corrections name; else the only one whose heroes are as the player's are known to be.
  std::vector<const AccountGroup*> own_groups(const Grouping& grouping, const Clues& known) const {
    std::vector<const AccountGroup*> named;
    std::vector<const AccountGroup*> alike;
    for (const AccountGroup& group : grouping.groups) {
      const auto is_mine = [&](const CapturedScreen& each) {
        return is_named(each) && (each.screen->kind() != Screen::ReportStats || !group.sum.has_cards ||
                                  lists_file(corrections_.mine, each.file()));
      };
      if (std::ranges::any_of(group.sum.screens, is_mine)) named.push_back(&group);
      if (heroes_alike(group.sum, known) >= 2 && !mismatch_between({.heroes = group.sum.heroes}, known))
        alike.push_back(&group);
    }
    return !named.empty() || alike.size() != 1 ? named : alike;
  }

  // False when the player must choose.
  bool choose_among(Grouping (*group)(std::span<const Clues>), bool others_are_in_doubt) {
    const std::vector<Clues> all = sets();
    const Grouping grouping = group(all);
    if (grouping.groups.size() < 2) return true;
    std::vector<CapturedScreen> unplaced;
    for (const std::size_t place : grouping.others) {
      if (!others_are_in_doubt || is_named(all[place].screens)) continue;
      unplaced.append_range(all[place].screens);
    }
    const auto chosen =
        own_groups(grouping, others_are_in_doubt ? clues_in(known_) : Clues{.heroes = own_clues().heroes});
    if (chosen.empty()) {
      GroupChoice choice{.unplaced = files_of(unplaced), .reason = grouping.reason};
      for (const AccountGroup& each : grouping.groups) choice.groups.push_back(described(each.sum));
      set_aside(result_.screens, {RemarkKind::AwaitsChoice});
      result_.choice = std::move(choice);
      return false;
    }
    for (const AccountGroup& each : grouping.groups) {
      if (std::ranges::contains(chosen, &each)) continue;
      for (const std::size_t member : each.members) {
        if (is_named(all[member].screens)) continue;
        set_aside(all[member].screens, {.kind = RemarkKind::AnotherAccount,
                                        .file = chosen.front()->sum.screens.front().file(),
                                        .mismatch = grouping.reason});
      }
    }
    set_aside(unplaced, {RemarkKind::EitherAccount});
    return true;
  }

  std::vector<Report>& reports() { return result_.reports.reports; }

  std::span<const Capture> captures_;
  const Corrections& corrections_;
  const Account& known_;
  MergeLog& log_;
  OwnScreens result_;
};

}  // namespace

OwnScreens own_screens(std::span<const Capture> captures, const Corrections& corrections, const Account& known,
                       MergeLog& log) {
  return Selection(captures, corrections, known, log).select();
}

}  // namespace shardwise
