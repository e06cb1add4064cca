cmake_minimum_required(VERSION 4.4)
project(shardwise VERSION 2.0.0 DESCRIPTION "Shard roadmaps for KingShot, from screenshots" LANGUAGES C CXX)

option(SHARDWISE_FUZZ "Build the fuzzers (needs clang)" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Folders.cmake)

if(EMSCRIPTEN)
  include(cmake/web/Libraries.cmake)
else()
  include(cmake/Libraries.cmake)
endif()

foreach(folder support game engine peel account ocr ingest benchmark search report app web/binding)
  add_subdirectory(${folder})
endforeach()
if(EMSCRIPTEN)
  add_subdirectory(web/wasm)
  return()
endif()
add_subdirectory(cli)
add_subdirectory(fixtures)

option(BUILD_TESTING "Build the tests and timing programs" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Packaging.cmake)
