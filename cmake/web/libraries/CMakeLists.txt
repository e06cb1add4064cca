# Builds one outside library for the browser; scripts/web-toolchain calls it. Each recipe compiles only the files that
# we link and writes the library's configuration header itself: the libraries' own builds spend minutes probing a
# platform that never changes, and compiling what we never call.
cmake_minimum_required(VERSION 4.4)
project(web_library LANGUAGES C CXX)
include(../Flags.cmake)
set(CMAKE_CXX_STANDARD 17) # what these libraries are written in
add_compile_options(-O2 -DNDEBUG -w)

set(GENERATED ${CMAKE_BINARY_DIR}/generated)
list(TRANSFORM BUILT APPEND /include)
include_directories(${GENERATED} ${BUILT})

# Adds the files of `folder` that the names or patterns match, each with the extension given.
function(compile folder extension)
  foreach(name IN LISTS ARGN)
    file(GLOB found ${SOURCE}/${folder}/${name}.${extension})
    if(NOT found)
      message(FATAL_ERROR "${LIBRARY} has no ${folder}/${name}.${extension}")
    endif()
    target_sources(library PRIVATE ${found})
  endforeach()
endfunction()

# Writes a header that defines each "NAME" or "NAME value".
function(write_defines header)
  list(TRANSFORM ARGN PREPEND "#define ")
  list(JOIN ARGN "\n" text)
  file(WRITE ${GENERATED}/${header} "#pragma once\n${text}\n")
endfunction()

add_library(library STATIC)
set_target_properties(library PROPERTIES OUTPUT_NAME ${LIBRARY})
include(${LIBRARY}.cmake)
install(TARGETS library DESTINATION lib)
install(FILES ${SOURCE}/debian/copyright DESTINATION share RENAME ${LIBRARY}.copyright)
