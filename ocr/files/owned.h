#pragma once

#include <memory>

namespace shardwise::ocr {

template <auto Release>
struct Releaser {
  void operator()(auto* object) const { Release(object); }
};

// An object of a C library, with the function that frees it.
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

}  // namespace shardwise::ocr
