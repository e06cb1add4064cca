#pragma once

// Natively the iterators of std::array and std::string_view are pointers, and clang-tidy has us declare them as such.
// Emscripten's library wraps them, in its headers only, unless these two settings are taken back.
#include <version>
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
