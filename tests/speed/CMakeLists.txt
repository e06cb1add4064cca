# One timing program a source file. They are built with the tests, so that they cannot rot, and never run by them.
find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE shardwise::report test_harness benchmark::benchmark TBB::tbb)
endforeach()
