#include "ingest/merge_log.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "ingest/files/folder_contents.h"
#include "ocr/members.h"

namespace shardwise {
namespace {

template <class T>
void add_once(std::vector<T>& list, const T& item) {
  if (!std::ranges::contains(list, item)) list.push_back(item);
}

// What was lost of the player's own side.
Remark blanks_in(const ocr::Reading& reading) {
  Remark remark{RemarkKind::LeftBlank};
  const auto count_in = [&](const auto& part) {
    ocr::for_each_seen(part, [&](const auto& seen) {
      if (!seen.is_lost()) return;
      ++remark.figure;
      add_once(remark.blanks, *seen.blank());
    });
  };
  constexpr auto kOwn = ocr::Column::Left;
  for (const ocr::SeenScreen& screen : reading.screens) {
    if (const auto* table = screen.as<ocr::ReportStats>()) {
      count_in(table->bonuses[kOwn]);
      count_in(table->troops[kOwn]);
    } else if (const auto* comparison = screen.as<ocr::ReportHeroes>()) {
      count_in(comparison->heroes[kOwn]);
    } else if (screen.kind() != ocr::Screen::ReportOverview && screen.kind() != ocr::Screen::Scout) {
      count_in(screen.content);
    }
  }
  return remark;
}

}  // namespace

void MergeLog::note(const std::string& file, FileUse use, Remark remark) {
  FileVerdict& verdict = files_.try_emplace(file, FileVerdict{.file = file, .use = use}).first->second;
  verdict.use = std::min(verdict.use, use);
  const auto same = std::ranges::find(verdict.remarks, remark.kind, &Remark::kind);
  if (same == verdict.remarks.end()) return verdict.remarks.push_back(std::move(remark));
  for (const FieldId id : remark.fields) add_once(same->fields, id);
}

void MergeLog::note(std::span<const CapturedScreen> screens, FileUse use, const Remark& remark) {
  for (const CapturedScreen& each : screens) note(each.file(), use, remark);
}

void MergeLog::gave(FieldId id, const CapturedScreen& from, const ocr::Box& box) {
  note(from.file(), FileUse::Used, {.kind = RemarkKind::Gave, .fields = {id}});
  show_crop(id, from, box);
}

void MergeLog::show_crop(FieldId id, const CapturedScreen& from, const ocr::Box& box) {
  crops_[id] = {from.file(), from.crop(box)};
}

void MergeLog::add(const Conflict& conflict) {
  const auto is_same = [&](const Conflict& other) { return other.dropped.assignment == conflict.dropped.assignment; };
  if (std::ranges::none_of(conflicts_, is_same)) conflicts_.push_back(conflict);
}

FileVerdict MergeLog::verdict_on(const Capture& capture) const {
  const ocr::Reading& reading = capture.picture->reading;
  if (reading.error) {
    // Notes and videos are no loss, but a picture that cannot be opened is.
    const FileUse use = is_named_like_a_picture(capture.file) ? FileUse::Unreadable : FileUse::Unrelated;
    return {capture.file, std::nullopt, use, {{.kind = RemarkKind::Unreadable, .cause = *reading.error}}};
  }
  if (reading.screens.empty()) {
    if (!reading.doubt) return {capture.file, ocr::Screen::Other, FileUse::Unrelated, {{RemarkKind::NotOurScreen}}};
    return {capture.file,
            ocr::Screen::Other,
            FileUse::Unreadable,
            {{.kind = RemarkKind::NotRecognised, .blanks = {*reading.doubt}}}};
  }
  const auto found = files_.find(capture.file);
  FileVerdict verdict =
      found == files_.end() ? FileVerdict{.file = capture.file, .use = FileUse::NotUsed} : found->second;
  verdict.screen = reading.screens.front().kind();
  if (verdict.remarks.size() > 1)
    std::erase_if(verdict.remarks, [](const Remark& each) { return each.kind == RemarkKind::Agrees; });
  if (Remark blanks = blanks_in(reading); blanks.figure > 0 && verdict.use != FileUse::SetAside) {
    verdict.remarks.push_back(std::move(blanks));
  }
  if (verdict.remarks.empty()) verdict.remarks.push_back({RemarkKind::NothingNeeded});
  std::ranges::stable_sort(verdict.remarks, {},
                           [](const Remark& each) { return std::pair(each.kind == RemarkKind::LeftBlank, each.kind); });
  return verdict;
}

void MergeLog::write_to(Import& result, std::span<const Capture> captures) const {
  std::map<std::string, FileVerdict> verdicts = files_;
  std::map<const ReadPicture*, std::string> first_file;
  for (const Capture& capture : captures) {
    FileVerdict& verdict = verdicts[capture.file] = verdict_on(capture);
    const auto [first, is_first] = first_file.emplace(capture.picture.get(), capture.file);
    if (is_first || capture.picture->reading.screens.empty()) continue;
    verdict.use = FileUse::Repeat;
    verdict.remarks = {{RemarkKind::Copy, first->second}};
  }
  for (auto& [file, verdict] : verdicts) result.files.push_back(std::move(verdict));
  result.crops = crops_;
  result.conflicts = conflicts_;
  result.warnings = warnings_;
}

}  // namespace shardwise
