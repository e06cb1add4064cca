find_package(GTest REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(test_harness STATIC ${sources})
target_link_libraries(test_harness PUBLIC shardwise::game GTest::gtest ${RAPIDCHECK})
set_source_files_properties(harness/locations.cpp PROPERTIES COMPILE_DEFINITIONS
  "SHARDWISE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SHARDWISE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# One test program a folder. Those of cli and fixtures run the built programs.
foreach(folder support game engine peel account ocr ingest benchmark search report app cli fixtures)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_harness GTest::gtest_main TBB::tbb
    $<TARGET_NAME_IF_EXISTS:shardwise::${folder}>)
  if(folder MATCHES "cli|fixtures")
    add_dependencies(${folder}_tests shardwise)
  endif()
  add_test(NAME ${folder} COMMAND ${folder}_tests)
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

add_test(NAME signature COMMAND ${PROJECT_SOURCE_DIR}/scripts/signature --check)
set_tests_properties(signature PROPERTIES ENVIRONMENT "SHARDWISE=$<TARGET_FILE:shardwise>")

# These check how their findings are worded too.
target_link_libraries(account_tests PRIVATE shardwise::report)
target_link_libraries(ingest_tests PRIVATE shardwise::report)
target_link_libraries(app_tests PRIVATE shardwise::binding)
target_link_libraries(ocr_tests PRIVATE heif) # to make HEIC files

add_subdirectory(fuzz)
add_subdirectory(speed)
