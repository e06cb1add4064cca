#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace shardwise {

// A library that is loaded on first use. Tesseract, Leptonica and libheif bring some fifty others with them, and
// linking those would double the time that every command takes to start.
struct LateLibrary {
  const char* file;
  const char* package;

  void* function_named(const char* name) const {
    void* const library = dlopen(file, RTLD_LAZY);
    void* const function = library == nullptr ? nullptr : dlsym(library, name);
    if (function == nullptr)
      throw std::runtime_error(std::string(file) + " is missing: install the package " + package);
    return function;
  }
};

}  // namespace shardwise

// A function of the library, with the type that its header declares.
#define LATE_FUNCTION(library, function) reinterpret_cast<decltype(&(function))>((library).function_named(#function))
