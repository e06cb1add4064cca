shardwise_folder(ocr USES game
  EXPOSES opencv_core opencv_imgproc
  LINKS opencv_features2d PkgConfig::pictures)

file(GLOB sources CONFIGURE_DEPENDS tools/glyphs/*.cpp)
add_executable(train_glyphs ${sources})
target_link_libraries(train_glyphs PRIVATE shardwise::ocr)
add_executable(measure_art tools/measure_art.cpp)
target_link_libraries(measure_art PRIVATE shardwise::ocr)
add_executable(measure_looks tools/measure_looks.cpp)
target_link_libraries(measure_looks PRIVATE shardwise::ocr)
