shardwise_folder(support EXPOSES fmt::fmt LINKS nlohmann_json::nlohmann_json TBB::tbb libb64.a ${CMAKE_DL_LIBS})

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  set_source_files_properties(parallel.cpp PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS SHARDWISE_THREAD_SANITIZER)
endif()
