cmake_minimum_required(VERSION 3.25)
project(shardwise VERSION 1.0.0 DESCRIPTION "Shard roadmaps for KingShot, from screenshots" LANGUAGES C CXX)

option(SHARDWISE_FUZZ "Build the fuzzers (needs clang)" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Folders.cmake)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

foreach(folder support game engine peel account ocr ingest benchmark search report cli fixtures)
  add_subdirectory(${folder})
endforeach()

option(BUILD_TESTING "Build the tests and timing programs" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Packaging.cmake)
