# The outside libraries of the browser build, under the names that cmake/Libraries.cmake gives them natively.
# scripts/web-toolchain builds the compiled ones and lists their folders in SHARDWISE_WEB_LIBRARIES.
include(${CMAKE_CURRENT_LIST_DIR}/Flags.cmake)
if(NOT SHARDWISE_WEB_LIBRARIES)
  message(FATAL_ERROR "Build for the browser with scripts/web.")
endif()
foreach(prefix IN LISTS SHARDWISE_WEB_LIBRARIES)
  include_directories(SYSTEM ${prefix}/include)
  link_directories(${prefix}/lib)
endforeach()

# Libraries that are only headers come from the system, each by a link: the rest of /usr/include must stay unseen.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt nlohmann kainjow)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})

add_compile_definitions(HWY_COMPILE_ONLY_STATIC CMS_NO_REGISTER_KEYWORD OPENCV_DISABLE_THREAD_SUPPORT)

function(outside_library name)
  add_library(${name} INTERFACE IMPORTED)
  target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()
foreach(name nlohmann_json::nlohmann_json TBB::tbb hwy::hwy fmt::fmt)
  outside_library(${name})
endforeach()
foreach(module core imgproc features2d)
  outside_library(opencv_${module} opencv)
endforeach()
outside_library(PkgConfig::pictures png jpeg webp exif lcms zlib)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# Parsing these again for every file would take half of the build's time.
file(CONFIGURE OUTPUT ${headers}/common.cpp CONTENT "")
add_library(common_headers OBJECT ${headers}/common.cpp)
target_link_libraries(common_headers PRIVATE fmt::fmt)
target_precompile_headers(common_headers PRIVATE <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory>
  <numeric> <optional> <ranges> <set> <span> <string> <variant> <vector> <fmt/format.h>)
