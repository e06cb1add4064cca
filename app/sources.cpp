#include "app/sources.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "account/account_file.h"
#include "account/settings.h"
#include "app/saved_account.h"
#include "ingest/files/folder_contents.h"
#include "ingest/folder_account.h"
#include "report/import/remark_words.h"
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
  taught.append_range(context.taught);
  std::vector<Capture> captures = context.pictures.captures_of(contents.pictures, taught, context.progress);
  context.warnings.append_range(context.pictures.faults());
  return captures;
}

std::string text_if_sound(const InputFile& file) {
  try {
    return bytes_within(file, kMaxTextFileBytes);
  } catch (const InputError&) {
    return "";  // the picture reader will give the cause
  }
}

// Any other JSON file joins the pictures, to get a verdict like every stray file.
std::vector<AccountInFolder> accounts_in(const Source& source, FolderContents& contents) {
  std::vector<AccountInFolder> accounts;
  for (const InputFile& file : contents.json_files) {
    const std::string text = text_if_sound(file);
    const bool is_saved = is_saved_account(text);
    const bool at_top = !file.name.contains('/');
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

std::optional<AccountInFolder> only_one(const Source& source, std::vector<AccountInFolder> accounts) {
  // Our own output may lie beside the file that a person typed.
  const auto is_typed = [](const AccountInFolder& each) { return !each.is_saved || !typed_into(each).empty(); };
  if (std::ranges::any_of(accounts, [](const AccountInFolder& each) { return !each.is_saved; })) {
    std::erase_if(accounts, std::not_fn(is_typed));
  }
  if (accounts.size() > 1) {
    refuse(source, "source.several_accounts",
           Json::object({{"first", accounts[0].file}, {"second", accounts[1].file}}));
  }
  return accounts.empty() ? std::nullopt : std::optional(std::move(accounts.front()));
}

Import import_contents(const Source& source, FolderContents contents, const Corrections& corrections,
                       Context& context) {
  std::vector<AccountInFolder> accounts = accounts_in(source, contents);
  const std::vector<Capture> captures = captures_in(contents, context);
  // What we saved from these pictures, and nobody edited, adds nothing.
  std::erase_if(accounts, [&](const AccountInFolder& each) {
    return each.is_saved && !is_earlier_state(each, captures) && typed_into(each).empty();
  });
  Import imported = merge(captures, {corrections, only_one(source, std::move(accounts)), contents.skipped});
  imported.source = source.name;
  return imported;
}

Import import_folder(const Source& source, Context& context) {
  const FolderContents contents = contents_of(source);
  // A slip in the corrections is found before the slow part.
  const Corrections corrections = contents.corrections ? parse_corrections(text_of(source, *contents.corrections),
                                                                           place_of(source, *contents.corrections))
                                                       : Corrections{};
  return import_contents(source, contents, corrections, context);
}

void check_usable(const Source& folder, const Import& imported) {
  if (imported.choice) throw InputError(choice_text(imported));
  if (is_usable(imported)) return;
  std::string message = say("source.nothing_usable", Json::object({{"source", folder.name}}));
  for (const FileVerdict& file : imported.files) {
    message += "\n  " + printable(file.file) + ": " + verdict_text(imported, file, Audience::Owner);
  }
  throw InputError(message);
}

}  // namespace

Import import_source(const Source& source, Context& context) {
  if (source.is_folder) return import_folder(source, context);
  if (holds_pictures(source)) refuse(source, "source.one_screenshot");
  return {.account = parse_account(text_of(source), source.name), .source = source.name};
}

Import load_account(const Source& source, const Overrides& overrides, Context& context) {
  Import imported = import_source(source, context);
  if (source.is_folder) check_usable(source, imported);
  context.warnings.append_range(source_warnings(imported, Audience::Owner));
  apply_facts(overrides, imported);
  apply_what_ifs(overrides, imported);
  return imported;
}

void apply_facts(const Overrides& overrides, Import& imported) {
  if (!overrides.facts.empty()) apply_settings(imported.account, overrides.facts, overrides.place);
}

void apply_what_ifs(const Overrides& overrides, Import& imported) {
  shardwise::apply_what_ifs(imported.account, overrides.what_ifs);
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
