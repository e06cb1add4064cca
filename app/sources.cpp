#include "app/sources.h"

#include <algorithm>

#include "account/account_file.h"
#include "account/assumptions.h"
#include "account/settings.h"
#include "app/saved_account.h"
#include "ingest/files/folder_contents.h"
#include "ingest/merge.h"
#include "report/template.h"
#include "support/file_kind.h"
#include "support/files.h"
#include "support/text.h"

namespace shardwise::app {
namespace {

[[noreturn]] void refuse(const Source& source, std::string_view sentence, Json figures = Json::object()) {
  throw InputError(say(sentence, figures.set("source", source.name)));
}

std::vector<Capture> captures_in(const FolderContents& contents, Context& context) {
  std::vector<InputFile> taught = contents.taught;
  taught.insert(taught.end(), context.taught.begin(), context.taught.end());
  std::vector<Capture> captures = context.pictures.captures_of(contents.pictures, taught, context.progress);
  std::ranges::copy(context.pictures.faults(), std::back_inserter(context.warnings));
  return captures;
}

std::string text_if_sound(const InputFile& file) {
  try {
    return bytes_within(file, kMaxTextFileBytes);
  } catch (const InputError&) {
    return "";  // the picture reader will give the cause
  }
}

// An account file that lies among the screenshots.
struct AccountInFolder {
  std::string file;
  Account account;
  bool is_saved = false;  // by us, from an import
};

// Any other JSON file joins the pictures, to get a verdict like every stray file.
std::vector<AccountInFolder> accounts_in(const Source& source, FolderContents& contents) {
  std::vector<AccountInFolder> accounts;
  for (const InputFile& file : contents.json_files) {
    const std::string text = text_if_sound(file);
    const bool is_saved = is_saved_account(text);
    const bool at_top = file.name.find('/') == std::string::npos;
    if (is_saved && !at_top) continue;  // a report's folder inside the screenshots'
    if (at_top && (looks_like_an_account(text) || folded(file.name).starts_with("account"))) {
      accounts.push_back({file.name, parse_account(text, place_of(source, file)), is_saved});
    } else {
      contents.pictures.push_back(file);
    }
  }
  std::ranges::stable_sort(contents.pictures, {}, &InputFile::name);
  return accounts;
}

const AccountInFolder* only_one(const Source& source, const std::vector<AccountInFolder>& accounts) {
  if (accounts.size() > 1) {
    refuse(source, "source.several_accounts",
           Json::object({{"first", accounts[0].file}, {"second", accounts[1].file}}));
  }
  return accounts.empty() ? nullptr : &accounts.front();
}

Import import_contents(const Source& source, FolderContents contents, const Corrections& corrections,
                       Context& context) {
  std::vector<AccountInFolder> accounts = accounts_in(source, contents);
  const std::vector<Capture> captures = captures_in(contents, context);
  std::vector<FileVerdict> skipped;
  for (const SkippedFile& file : contents.skipped) {
    skipped.push_back({.file = file.name,
                       .use = FileUse::Unrelated,
                       .note = say("source.skipped", file.reason, Json::object({{"cause", file.cause}}))});
  }
  only_one(source, accounts);
  return merge(captures, corrections, skipped);
}

Import import_folder(const Source& source, Context& context) {
  const FolderContents contents = contents_of(source);
  // A slip in the corrections is found before the slow part.
  const Corrections corrections = contents.corrections ? parse_corrections(text_of(source, *contents.corrections),
                                                                           place_of(source, *contents.corrections))
                                                       : Corrections{};
  Import imported = import_contents(source, contents, corrections, context);
  std::ranges::copy(imported.warnings, std::back_inserter(context.warnings));
  if (is_usable(imported)) return imported;
  std::string message = say("source.nothing_usable", Json::object({{"source", source.name}}));
  for (const FileVerdict& file : imported.files) message += "\n  " + printable(file.file + ": " + file.note);
  throw InputError(message);
}

Import import_file(const Source& source) {
  if (holds_pictures(source)) refuse(source, "source.one_screenshot");
  Import imported{.account = parse_account(text_of(source), source.name)};
  imported.values = audit_of(imported.account);
  return imported;
}

void apply(const std::vector<std::string>& settings, const std::string& place, Import& imported) {
  if (settings.empty()) return;
  apply_settings(imported.account, settings, place);
  imported.values = audit_of(imported.account, imported.values);
}

}  // namespace

Import load_account(const Source& source, const Overrides& overrides, Context& context) {
  Import imported = source.is_folder ? import_folder(source, context) : import_file(source);
  apply_facts(overrides, imported);
  apply_what_ifs(overrides, imported);
  return imported;
}

void apply_facts(const Overrides& overrides, Import& imported) { apply(overrides.facts, overrides.place, imported); }

void apply_what_ifs(const Overrides& overrides, Import& imported) {
  if (overrides.what_ifs.empty()) return;
  shardwise::apply_what_ifs(imported.account, overrides.what_ifs);
  imported.values = audit_of(imported.account, imported.values);
}

Import import_with(const Source& folder, const Corrections& corrections, Context& context) {
  return import_contents(folder, contents_of(folder), corrections, context);
}

bool holds_pictures(const Source& source) { return source.is_folder || is_named_like_a_picture(source.name); }

std::vector<Capture> read_captures(const Source& source, Context& context) {
  return captures_in(contents_of(source), context);
}

std::string text_of(const Source& source) {
  if (source.is_folder || source.files.empty()) refuse(source, "source.not_a_file");
  return text_of(source, source.files.front());
}

std::string text_of(const Source& source, const InputFile& file) {
  return at_place(place_of(source, file), [&] {
    // A video is told for what it is, and not only for its size.
    std::string bytes = file.bytes();
    const FileKind kind = kind_of_file(bytes);
    if (kind != FileKind::Unknown && kind != FileKind::Empty) throw InputError(std::string(why_refused(kind)));
    return bytes_within(file_in_memory("", std::move(bytes)), kMaxTextFileBytes);
  });
}

JsonInput json_of(const Source& source) { return JsonInput::parse(text_of(source), printable(source.name)); }

std::string place_of(const Source& source, const InputFile& file) {
  if (!source.is_folder || source.name.empty()) return printable(source.is_folder ? file.name : source.name);
  return printable(source.name + (source.name.ends_with('/') ? "" : "/") + file.name);
}

}  // namespace shardwise::app
