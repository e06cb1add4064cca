find_package(CLI11 REQUIRED)
# The commands add themselves as the program starts, so they are its own sources and no library's.
shardwise_folder(cli USES app EXCEPT "^(main|commands/)")
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(shardwise main.cpp ${commands})
target_link_libraries(shardwise PRIVATE shardwise::cli CLI11::CLI11 TBB::tbb)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SHARDWISE_VERSION="${PROJECT_VERSION}")
