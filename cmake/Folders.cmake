# Builds every file under the current folder's data/ into the target, as `<folder>_data()` (see support/embedded.h).
function(shardwise_embed_data target folder)
  set(root ${CMAKE_CURRENT_SOURCE_DIR}/data)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*)
  if(NOT names)
    return()
  endif()
  foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER "shardwise_${folder}_${name}" symbol)
    string(APPEND blobs "alignas(64) static const unsigned char ${symbol}[] = {\n#embed \"${root}/${name}\"\n};\n")
    string(APPEND entries "      {\"${name}\", {reinterpret_cast<const char*>(${symbol}), sizeof ${symbol}}},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${folder}_data.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded_data.cpp.in ${source} @ONLY)
  add_library(${target}_data OBJECT ${source})
  target_include_directories(${target}_data PRIVATE ${PROJECT_SOURCE_DIR})
  # #embed is C++26, and both compilers offer it earlier. Debian's ccache would miss a change to an embedded file.
  target_compile_options(${target}_data PRIVATE -Wno-$<IF:$<CXX_COMPILER_ID:GNU>,c++26,c23>-extensions)
  set_target_properties(${target}_data PROPERTIES CXX_COMPILER_LAUNCHER "")
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_data>)
endfunction()

# Makes the current folder the library shardwise::<folder>.
#   USES     the folders that it may include
#   LINKS    outside libraries that only its sources use
#   EXPOSES  outside libraries that its headers use too
#   EXCEPT   a pattern of sources to leave out
# Sources under tools/ are programs of their own and are left out. In the browser build NAME.browser.cpp takes the
# place of NAME.cpp.
function(shardwise_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "USES;LINKS;EXPOSES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
  list(FILTER sources EXCLUDE REGEX "^tools/")
  if(EMSCRIPTEN)
    set(replaced ${sources})
    list(FILTER replaced INCLUDE REGEX "[.]browser[.]cpp$")
    list(TRANSFORM replaced REPLACE "[.]browser" "")
    list(REMOVE_ITEM sources "" ${replaced})
  else()
    list(FILTER sources EXCLUDE REGEX "[.]browser[.]cpp$")
  endif()
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "${arg_EXCEPT}")
  endif()
  set(target shardwise_${folder})
  add_library(${target} STATIC ${sources})
  add_library(shardwise::${folder} ALIAS ${target})
  list(TRANSFORM arg_USES PREPEND shardwise::)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_EXPOSES} PRIVATE ${arg_LINKS})
  shardwise_embed_data(${target} ${folder})
  if(EMSCRIPTEN)
    tune_for_browser(${target})
  endif()
  # The fuzzer is guided by the code that reads input. In the fights it would only slow the tests.
  if(SHARDWISE_FUZZ AND folder MATCHES "support|game|account|ocr")
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()
