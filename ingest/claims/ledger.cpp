#include "ingest/claims/ledger.h"

#include <fmt/format.h>

#include <algorithm>

#include "account/fields.h"
#include "account/notation.h"
#include "ingest/files/folder_contents.h"
#include "support/input_error.h"

namespace shardwise {
namespace {

void add_once(std::vector<std::string>& list, const std::string& text) {
  if (std::ranges::find(list, text) == list.end()) list.push_back(text);
}

std::string shown(const Assignment& setting) { return value_text(setting.value); }

// "Zoe" for any of Zoe's values but the widget, so that a roster's verdict is a list of names.
std::string topic_of(FieldId key) {
  const std::vector<std::string> parts = split_at(key_of(key), ".");
  if (parts[0] == "heroes" && key.kind != FieldKind::OwnWidget) return hero_named(parts[1]).name;
  if (parts[0] == "heroes") return hero_of(key.hero).name + "'s widget";
  if (parts[0] == "gear") return parts[1] + " gear";
  if (key == field::kMarch) return "the march size";
  return parts.back() == "tier" ? "troop tiers" : "Truegold levels";
}

std::string reason_for(const Ledger::Claim& winner, const Ledger::Claim& loser) {
  const auto winner_time = time_taken(*winner.shot.capture);
  const auto loser_time = time_taken(*loser.shot.capture);
  if (winner_time && loser_time && *loser_time > *winner_time) {
    return "This never goes down, yet the lower screenshot is dated later. If one is of another account, remove it.";
  }
  return "This never goes down, so the higher screenshot is the newer.";
}

std::string unread_fields(const ocr::Reading& reading) {
  std::vector<std::string> reasons;
  int count = 0;
  const auto look_at = [&](const ocr::ScreenReading& panel) {
    for (const ocr::Field& field : panel.fields) {
      if (field.blank() == nullptr || field.key.starts_with("right.")) continue;
      ++count;
      add_once(reasons, ocr::explain({field.blank()->reason}));
    }
  };
  look_at(reading);
  std::ranges::for_each(reading.further, look_at);
  if (count == 0) return "";
  return fmt::format("{} value{} left blank: {}", count, count == 1 ? "" : "s", fmt::join(reasons, "; "));
}

std::string as_sentence(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

}  // namespace

void Ledger::claim(Claim claim) {
  if (is_possible(claim.setting)) claims_[claim.setting.field].push_back(std::move(claim));
}

void Ledger::claim(FieldId key, const Shot& shot, const std::string& field) {
  try {
    if (const auto value = shot.number(field))
      claim({{key, parse_value(key, fmt::format("{}", *value))}, *value, shot, field});
  } catch (const InputError& error) {
    remark(shot, FileUse::NotUsed, fmt::format("{} was left out: {}", key_of(key), error.what()));
  }
}

const Ledger::Claim* Ledger::largest(FieldId key) const {
  const auto found = claims_.find(key);
  return found == claims_.end() ? nullptr : &*std::ranges::max_element(found->second, {}, &Claim::size);
}

void Ledger::lose(const Claim& loser, const Claim& winner, const std::string& reason) {
  remark(loser.shot, FileUse::NotUsed, "");
  add_once(files_[loser.shot.file()].outdated, topic_of(loser.setting.field));
  Conflict conflict{key_of(winner.setting.field),
                    {shown(winner.setting), winner.shot.file()},
                    {shown(loser.setting), loser.shot.file()},
                    reason};
  const bool listed_already = std::ranges::any_of(conflicts_, [&](const Conflict& other) {
    return other.label == conflict.label && other.dropped.shown == conflict.dropped.shown;
  });
  if (!listed_already) add(std::move(conflict));
}

void Ledger::settle(Account& account) {
  for (const FieldId id : account_fields()) {
    const Claim* winner = largest(id);
    if (winner == nullptr || !settled_.insert(id).second || account.knows(id)) continue;
    record(account, winner->setting, {Origin::Read, winner->shot.file()});
    gave(winner->shot, topic_of(id));
    show_crop(id, winner->shot, winner->field);
    for (const Claim& other : claims_[id]) {
      if (other.setting != winner->setting) {
        lose(other, *winner, reason_for(*winner, other));
      } else {
        remark(other.shot, FileUse::Repeat, "");
      }
    }
  }
}

void Ledger::note_corrections(const Account& account, const std::string& file) {
  for (const auto& [key, claims] : claims_) {
    const Claim& read = *largest(key);
    const FieldValue now = value_of(account, key).value_or(false);
    if (now == read.setting.value) continue;
    add({key_of(key),
         {value_text(now), file},
         {shown(read.setting), read.shot.file()},
         "A correction wins. If the screenshot is newer, remove the correction with `set --unset`."});
  }
}

void Ledger::gave(const Shot& shot, const std::string& what) {
  files_[shot.file()].use = FileUse::Used;
  add_once(files_[shot.file()].gave, what);
}

void Ledger::remark(const Shot& shot, FileUse use, const std::string& text) {
  FileNotes& notes = files_.try_emplace(shot.file(), FileNotes{use}).first->second;
  // The best that can be said of any part of the file is said of the file.
  notes.use = std::min(notes.use, use);
  if (!text.empty()) add_once(notes.remarks, text);
}

void Ledger::show_crop(FieldId key, const Shot& shot, const std::string& field) {
  crops_[key_of(key)] = {shot.file(), shot.crop(field)};
}

FileVerdict Ledger::verdict_on(const Capture& capture) const {
  const ocr::Reading& reading = capture.picture->reading;
  if (reading.error) {
    // Notes and videos are no loss, but a picture that cannot be opened is.
    const FileUse use = is_named_like_a_picture(capture.file) ? FileUse::Unreadable : FileUse::Unrelated;
    return {capture.file, "", use, as_sentence(*reading.error)};
  }
  FileVerdict verdict{capture.file, std::string(name_of(reading.screen))};
  if (reading.screen == ocr::Screen::Other) {
    const ocr::Field* doubt = reading.find("screen");
    verdict.note = doubt != nullptr ? "Not recognised, and " + ocr::explain(*doubt->blank())
                                    : "Not a screen that tells of an account";
    return verdict;
  }
  const auto found = files_.find(capture.file);
  const FileNotes notes = found == files_.end() ? FileNotes{} : found->second;
  std::vector<std::string> sentences;
  if (!notes.gave.empty()) sentences.push_back("Gave " + listed(notes.gave));
  if (!notes.outdated.empty()) sentences.push_back("Out of date on " + listed(notes.outdated));
  if (notes.use == FileUse::Repeat && notes.outdated.empty() && notes.remarks.empty())
    sentences.emplace_back("Agrees with other screenshots");
  sentences.insert(sentences.end(), notes.remarks.begin(), notes.remarks.end());
  if (const std::string unread = unread_fields(reading); !unread.empty()) sentences.push_back(unread);
  if (sentences.empty()) sentences.emplace_back("Shows nothing that an account needs");
  verdict.use = notes.use;
  verdict.note = fmt::format("{}", fmt::join(sentences, ". "));
  return verdict;
}

void Ledger::close(Import& result, std::span<const Capture> captures) const {
  for (AuditValue& value : result.values) {
    const auto crop = crops_.find(value.key);
    if (crop != crops_.end() && crop->second.first == value.provenance.file) value.crop = crop->second.second;
  }
  std::map<const ReadPicture*, std::string> first_file;
  for (const Capture& capture : captures) {
    FileVerdict& verdict = result.files.emplace_back(verdict_on(capture));
    const auto [first, is_first] = first_file.emplace(capture.picture.get(), capture.file);
    if (is_first || verdict.screen.empty()) continue;
    verdict.use = FileUse::Repeat;
    verdict.note = "A copy of " + first->second;
  }
  std::ranges::sort(result.files, {}, &FileVerdict::file);
  result.conflicts = conflicts_;
  result.warnings = warnings_;
}

}  // namespace shardwise
