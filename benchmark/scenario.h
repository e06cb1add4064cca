#pragma once

#include "game/vocabulary.h"

namespace shardwise {

enum class Scenario { Solo, Rally, Defence, Garrison, Joining, Bear };
constexpr auto enum_names(Scenario /*tag*/) { return names("solo", "rally", "defence", "garrison", "joining", "bear"); }

template <class T>
using ByScenario = EnumArray<Scenario, T>;

// How much each scenario counts. They add up to 1.
using Weights = ByScenario<double>;

// Per cent of a march in each class.
using Split = ByClass<int>;

}  // namespace shardwise
