#pragma once

#include <string_view>

#include "peel/layers.h"

// The buffs of a fight that is still to come.
namespace shardwise {

// What one side has switched on.
struct SideBuffs {
  BuffSizes own;
  BuffSizes against_enemy;  // as positive sizes

  bool operator==(const SideBuffs&) const = default;
};

// "city_attack=20", in per cent; "giant_rhino", at its largest; "city" or "pets" for every one of them at its largest.
// Commas part several. Throws InputError with the cause.
void add_typed_buffs(SideBuffs& side, std::string_view typed);

// One of the sizes that the buff comes in, or 0. Throws InputError.
Percent parse_buff_size(const Buff& buff, std::string_view typed);

// Every city and pet buff at its largest.
SideBuffs all_buffs();

// A buff that is in both does not count twice.
BuffSizes larger_of(const BuffSizes& some, const BuffSizes& others);
SideBuffs larger_of(const SideBuffs& some, const SideBuffs& others);

// A panel that was shown under some special bonuses, as it would be under others.
Panel with_other_buffs(const Panel& shown, const Layers& then, const Layers& now, const Rules& rules);

}  // namespace shardwise
