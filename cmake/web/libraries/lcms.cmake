include_directories(${SOURCE}/include)
target_compile_options(library PRIVATE -Os -DCMS_NO_PTHREADS)
compile(src c *)
install(FILES ${SOURCE}/include/lcms2.h DESTINATION include)
