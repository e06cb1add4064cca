shardwise_folder(game EXPOSES fmt::fmt LINKS nlohmann_json::nlohmann_json TBB::tbb)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  set_source_files_properties(parallel.cpp PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS SHARDWISE_THREAD_SANITIZER)
endif()
