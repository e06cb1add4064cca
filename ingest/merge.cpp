#include "ingest/merge.h"

#include <algorithm>
#include <utility>

#include "account/assumptions.h"
#include "account/changes.h"
#include "account/fields.h"
#include "account/purchases.h"
#include "account/worn_pieces.h"
#include "ingest/claims/army.h"
#include "ingest/claims/roster.h"
#include "ingest/folder_account.h"
#include "ingest/ownership/own_screens.h"
#include "ingest/reports/bonuses.h"

namespace shardwise {
namespace {

class Merger {
 public:
  Merger(std::span<const Capture> captures, const TypedInput& typed) : captures_(captures), typed_(typed) {
    if (typed.account && is_earlier_state(*typed.account, captures)) {
      earlier_ = typed.account->account;
      take_pieces_out_of_bonuses(*earlier_, typed.corrections.values);
    }
    if (typed.account && !earlier_) typed_in_file_ = typed_into(*typed.account);
  }

  Import merge() && {
    const OwnScreens own = own_screens(captures_, typed_.corrections, known_beforehand(), log_);
    result_.choice = own.choice;
    result_.mine = typed_.corrections.mine;
    if (!own.choice) {
      read_account(own);
      keep_up_with(result_.account, typed_.corrections.bought, std::string(kCorrectionsFileName));
    }
    assume_the_rest(result_.account);
    for (const SkippedFile& file : typed_.skipped) {
      log_.note(file.name, FileUse::Unrelated, {.kind = RemarkKind::Skipped, .skip = file.reason, .cause = file.cause});
    }
    log_.write_to(result_, captures_);
    return std::move(result_);
  }

 private:
  // Without skills, whose caps may need the pictures.
  Account known_beforehand() const {
    Account known = earlier_.value_or(Account{});
    for (std::vector<TypedValue> values : {typed_in_file_, typed_.corrections.values}) {
      std::erase_if(values, [](const TypedValue& value) { return value.assignment.field.kind == FieldKind::Skills; });
      record_typed(known, values, {Origin::Typed});
    }
    return known;
  }

  void read_account(const OwnScreens& own) {
    Account& account = result_.account;
    Claims claims(log_);
    claim_roster(own.screens, claims);
    keep_cards(own.screens, result_);
    claims.settle(account);
    take_earlier_heroes(own);
    record_typed_values();
    find_vector(own.screens, own.reports, typed_.corrections.report, result_, claims);
    claim_army(own.screens, claims);
    claims.settle(account);
    claims.note_corrections(account);
    if (earlier_ && !own.screens.empty()) carry_over_army(*earlier_, account);
  }

  void take_earlier_heroes(const OwnScreens& own) {
    if (!earlier_) return;
    const std::string& file = typed_.account->file;
    if (!can_have_become(*earlier_, result_.account)) {
      earlier_.reset();
      return log_.note(file, FileUse::SetAside, {RemarkKind::EarlierOfAnother});
    }
    log_.note(file, FileUse::Used, {RemarkKind::GaveEarlierValues});
    if (own.screens.empty()) {
      result_.account = *earlier_;
    } else {
      carry_over_heroes(*earlier_, result_.account);
    }
  }

  void record_typed_values() {
    Account& account = result_.account;
    if (!typed_in_file_.empty()) {
      record_typed(account, typed_in_file_, {Origin::Typed, typed_.account->file});
      log_.note(typed_.account->file, FileUse::Used,
                {.kind = RemarkKind::GaveTypedValues, .figure = std::ssize(typed_in_file_)});
    }
    const Corrections& corrections = typed_.corrections;
    record_typed(account, corrections.values, {Origin::Typed, std::string(kCorrectionsFileName)});
    drop_outdated_calendar(account, corrections.values);
    for (const std::optional<HeroId>& leader : corrections.report.leaders) {
      if (leader) account.heroes[*leader].locked = false;
    }
    assume_the_rest(account);
    for (const HeroId id : account.owned_heroes()) {
      if (hero_of(id).generation <= account.generation) continue;
      log_.warn({.kind = RemarkKind::HeroBeyondGeneration, .figure = account.generation, .fields = {field::stars(id)}});
    }
  }

  std::span<const Capture> captures_;
  const TypedInput& typed_;
  std::optional<Account> earlier_;
  std::vector<TypedValue> typed_in_file_;
  MergeLog log_;
  Import result_;
};

}  // namespace

Import merge(std::span<const Capture> captures, const TypedInput& typed) { return Merger(captures, typed).merge(); }

bool is_usable(const Import& imported) {
  return !imported.account.heroes.empty() || std::ranges::any_of(imported.account.provenance, [](const auto& entry) {
    const FieldKind kind = entry.first.kind;
    return kind >= FieldKind::MarchSize && kind <= FieldKind::HeroGear && !entry.second.file.empty();
  });
}

}  // namespace shardwise
