# The line recogniser alone: no legacy engine, no viewer and no renderers.
set(GENERIC_MAJOR_VERSION 5)
set(GENERIC_MINOR_VERSION 3)
set(GENERIC_MICRO_VERSION 0)
set(PACKAGE_VERSION 5.3.0)
configure_file(${SOURCE}/include/tesseract/version.h.in ${GENERATED}/tesseract/version.h @ONLY)
target_compile_definitions(library PRIVATE DISABLED_LEGACY_ENGINE GRAPHICS_DISABLED FAST_FLOAT PACKAGE_VERSION="5.3.0")

set(folders arch ccmain ccstruct ccutil classify cutil dict lstm textord viewer wordrec)
foreach(folder IN LISTS folders)
  include_directories(${SOURCE}/src/${folder})
endforeach()
list(TRANSFORM BUILT APPEND /leptonica)
include_directories(${SOURCE}/include ${BUILT})

foreach(folder ccmain ccstruct ccutil dict lstm textord)
  compile(src/${folder} cpp *)
endforeach()
compile(src/api cpp baseapi)
compile(src/arch cpp dotproduct simddetect intsimdmatrix intsimdmatrixsse)
compile(src/classify cpp classify)
compile(src/wordrec cpp tface wordrec)
get_target_property(sources library SOURCES)
set(legacy adaptions docqual equationdetect fixspace fixxht osdetect par_control recogtraining superscript tessbox
  tfacepp fontinfo params_training_featdef ambigs bitvector indexmapbidi permdawg hyphen)
list(JOIN legacy "|" legacy)
list(FILTER sources EXCLUDE REGEX "/(${legacy}).cpp")
set_target_properties(library PROPERTIES SOURCES "${sources}" UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)

# Nearly all of a line's time goes to the network; Emscripten turns its SSE into WebAssembly's own vectors.
target_compile_options(library PRIVATE -Os)
set(network ${sources})
list(FILTER network INCLUDE REGEX "/arch/")
set_source_files_properties(${network} PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE ${SOURCE}/src/arch/intsimdmatrixsse.cpp APPEND PROPERTY COMPILE_OPTIONS -msse4.1)

install(DIRECTORY ${SOURCE}/include/tesseract ${GENERATED}/tesseract DESTINATION include FILES_MATCHING PATTERN *.h)
install(FILES ${SOURCE}/src/arch/intsimdmatrix.h ${SOURCE}/src/ccutil/tesstypes.h DESTINATION include/tesseract)
