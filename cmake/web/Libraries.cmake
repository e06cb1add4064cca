# The outside libraries of the browser build, under the names that cmake/Libraries.cmake gives them natively.
# scripts/web-toolchain builds the compiled ones and lists their folders in SHARDWISE_WEB_LIBRARIES.
include(${CMAKE_CURRENT_LIST_DIR}/Flags.cmake)
if(NOT SHARDWISE_WEB_LIBRARIES)
  message(FATAL_ERROR "Build for the browser with scripts/web.")
endif()
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libraries)
foreach(prefix IN LISTS SHARDWISE_WEB_LIBRARIES)
  # By a link without the cache's key in its name, so that a rebuilt library leaves the compiler's cache valid.
  get_filename_component(name ${prefix} NAME)
  string(REGEX REPLACE "-.*" "" name ${name})
  file(CREATE_LINK ${prefix} ${PROJECT_BINARY_DIR}/libraries/${name} SYMBOLIC)
  include_directories(SYSTEM ${PROJECT_BINARY_DIR}/libraries/${name}/include)
  link_directories(${prefix}/lib)
endforeach()

# Libraries that are only headers come from the system, each by a link: the rest of /usr/include must stay unseen.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name nlohmann kainjow xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})

add_compile_definitions(HWY_COMPILE_ONLY_STATIC CMS_NO_REGISTER_KEYWORD OPENCV_DISABLE_THREAD_SUPPORT)

function(outside_library name)
  add_library(${name} INTERFACE IMPORTED)
  target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()
foreach(name nlohmann_json::nlohmann_json TBB::tbb hwy::hwy)
  outside_library(${name})
endforeach()
foreach(module core imgproc features2d)
  outside_library(opencv_${module} opencv)
endforeach()
outside_library(PkgConfig::pictures png jpeg webp exif lcms zlib)
outside_library(fmt::fmt fmt)

# Where the time is spent, code is compiled for speed, and elsewhere for the size of the download. Parsing the common
# headers again for every file would take half of the build's time, so each setting has them precompiled.
file(CONFIGURE OUTPUT ${headers}/common.cpp CONTENT "")
foreach(level O2 Os)
  add_library(headers_${level} OBJECT ${headers}/common.cpp)
  target_compile_options(headers_${level} PRIVATE -${level} "SHELL:-Xclang -fno-pch-timestamp") # so that ccache can reuse it
  target_precompile_headers(headers_${level} PRIVATE ${CMAKE_CURRENT_LIST_DIR}/pointer_iterators.h
    ${PROJECT_SOURCE_DIR}/cmake/common_headers.h)
endforeach()

function(tune_for_browser target)
  set(level Os)
  if(target MATCHES "_(support|game|engine|peel|ocr|benchmark|search)$")
    set(level O2)
  endif()
  target_compile_options(${target} PRIVATE -${level})
  target_precompile_headers(${target} REUSE_FROM headers_${level})
endfunction()
