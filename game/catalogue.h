#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/progression.h"

// The heroes and generations: those built in, and those of a user's own file. docs/extending.md has its format.
namespace shardwise {

struct HeroCatalogue {
  std::vector<Hero> heroes;
  std::vector<Generation> generations;
};

// The built-in catalogue with a user's file laid over it: a new key adds a hero, and a known one replaces that hero.
// It changes nothing, so it can check a file at any time. Throws InputError with the file, the field and the cause.
HeroCatalogue read_catalogue_with(std::string_view bytes, const std::string& file_name);

// Makes that the catalogue of the whole run. Tables everywhere are sized from it, so this comes before its first use,
// and before any thread starts. Giving the same bytes again is harmless; giving others that late throws InputError.
void use_catalogue_with(std::string_view bytes, const std::string& file_name);

const HeroCatalogue& hero_catalogue();

}  // namespace shardwise
