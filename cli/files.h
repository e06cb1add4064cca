#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/answer.h"
#include "ingest/files/source.h"

// Between paths and the named bytes that app/ works with.
namespace shardwise {

// What a report calls it: the name of the folder or file, never the path to it.
std::string title_of(const std::filesystem::path& path);

// A folder or a single file. What it holds is from then on an input, which `save` never replaces.
Source open_source(const std::filesystem::path& path);
bool is_input(const std::filesystem::path& path);

// Empty when there is no such file.
std::string text_if_present(const std::filesystem::path& path);

// $XDG_DATA_HOME/shardwise, or else ~/.local/share/shardwise. Empty when there is no home.
std::filesystem::path user_data_folder();
// Adds the heroes of heroes.json there, if there is one, before anything asks for a hero. A damaged file is named on
// standard error, and stops nothing.
void load_users_heroes();
// The files of taught heroes that these folders and the user's data folder hold.
std::vector<InputFile> taught_files(const std::vector<std::filesystem::path>& folders = {});

// Writes all or none. An input is refused. A file there that we did not write, or that was edited since, is first
// copied aside, which is said on standard error. A new account file is no more open than the file `like`.
void save(const std::filesystem::path& folder, const std::vector<app::OutputFile>& files,
          const std::filesystem::path& like = {});
// One file, which is named on standard error.
void save_as(const std::filesystem::path& path, std::string bytes);

// Replaces the file of a source that the answer holds a new text for. Edits at once take turns. A file with comments is
// first copied aside. A folder's corrections file stands for the folder.
app::Answer edit_source(const std::filesystem::path& path, const std::function<app::Answer(const Source&)>& edit);

}  // namespace shardwise
