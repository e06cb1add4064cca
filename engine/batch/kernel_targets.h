#pragma once

// The instruction sets that a kernel is built for. It goes before any header of Highway, whose macros stay in the
// kernels' own files.

// Vectors whose size is not known when compiling cannot be members of Lanes. SSSE3 cannot round, and so gains little.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
