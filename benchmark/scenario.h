#pragma once

#include <string_view>

#include "game/vocabulary.h"

namespace shardwise {

enum class Scenario { Solo, Rally, Defence, Garrison, Joining };
constexpr auto enum_names(Scenario /*tag*/) { return names("solo", "rally", "defence", "garrison", "joining"); }

template <class T>
using ByScenario = EnumArray<Scenario, T>;

// How much each scenario counts. They add up to 1.
using Weights = ByScenario<double>;

// Per cent of a march in each class.
using Split = ByClass<int>;

// "Solo attack"
std::string_view title_of(Scenario scenario);
// What follows "in": "solo attacks"
std::string_view phrase_of(Scenario scenario);
// A sentence.
std::string_view description_of(Scenario scenario);

}  // namespace shardwise
