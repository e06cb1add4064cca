#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "account/field_id.h"
#include "ingest/files/source.h"
#include "ocr/seen.h"
#include "peel/peel.h"

// What a merge has to say about a file, or about the whole folder.
namespace shardwise {

enum class RemarkKind {
  // What a file gave.
  Gave,
  GaveOverviewRows,
  GaveFigures,
  GaveMissingFigures,
  GaveLeaders,
  GaveSpecials,
  GaveTypedValues,
  GaveEarlierValues,
  TopOfReport,
  FiguresMissing,
  LeftBlank,
  // Why it gave less, or nothing.
  Outdated,
  Agrees,
  Copy,
  NothingNeeded,
  NotOurScreen,
  NotRecognised,
  Unreadable,
  Skipped,
  Scout,
  ImpossibleValue,
  WidgetOwnerUnknown,
  OlderOverview,
  OverviewLacksSquads,
  GearInFigures,
  OverviewIsHigher,
  DoesNotPeel,
  DoesNotFitFigures,
  TableMissing,
  PairingUncertain,
  BetterReport,
  OtherReportNamed,
  // Why it was set aside.
  OtherGame,
  NotAgainstAPlayer,
  LikeATrial,
  TooLowForHeroes,
  JointArmy,
  BeyondGeneration,
  FitsNoHero,
  AnotherAccount,
  EitherAccount,
  AwaitsChoice,
  EarlierOfAnother,
  // Warnings.
  PanelsLeftOut,
  ReportLeftOut,
  ReportNotNamed,
  ReportNotFound,
  MineNotFound,
  HeroBeyondGeneration,
  MarchWithoutHeroes,
  OnlyOtherGame,
};
constexpr auto enum_names(RemarkKind /*tag*/) {
  return names("gave", "gave_overview_rows", "gave_figures", "gave_missing_figures", "gave_leaders", "gave_specials",
               "gave_typed_values", "gave_earlier_values", "top_of_report", "figures_missing", "left_blank", "outdated",
               "agrees", "copy", "nothing_needed", "not_our_screen", "not_recognised", "unreadable", "skipped", "scout",
               "impossible_value", "widget_owner_unknown", "older_overview", "overview_lacks_squads", "gear_in_figures",
               "overview_is_higher", "does_not_peel", "does_not_fit_figures", "table_missing", "pairing_uncertain",
               "better_report", "other_report_named", "other_game", "not_against_a_player", "like_a_trial",
               "too_low_for_heroes", "joint_army", "beyond_generation", "fits_no_hero", "another_account",
               "either_account", "awaits_choice", "earlier_of_another", "panels_left_out", "report_left_out",
               "report_not_named", "report_not_found", "mine_not_found", "hero_beyond_generation",
               "march_without_heroes", "only_other_game");
}

// Why two sets of pictures are not taken for one account.
enum class Mismatch {
  EachAhead,
  FellWithTime,
  LevelsApart,
  TooMuchGrowth,
  AheadInARally,
  TroopsApart,
  TroopsAgainstBonuses,
  BonusesApart,
};
constexpr auto enum_names(Mismatch /*tag*/) {
  return names("each_ahead", "fell_with_time", "levels_apart", "too_much_growth", "ahead_in_a_rally", "troops_apart",
               "troops_against_bonuses", "bonuses_apart");
}

// Its kind decides which of the figures it has.
struct Remark {
  RemarkKind kind = RemarkKind::NothingNeeded;
  std::string file;  // one that it names, apart from the one that it is about
  std::int64_t figure = 0;
  std::vector<FieldId> fields;
  std::vector<ocr::BlankReason> blanks;
  std::optional<NegativeRemainder> fault;
  std::optional<Mismatch> mismatch;
  std::optional<SkipReason> skip;
  std::string cause;  // in the words of the system or the decoder
};

}  // namespace shardwise
