set(modules core imgproc features2d)
write_defines(cvconfig.h CV_ENABLE_INTRINSICS)
write_defines(opencv2/cvconfig.h)
write_defines(opencv2/opencv_modules.hpp HAVE_OPENCV_CORE HAVE_OPENCV_IMGPROC HAVE_OPENCV_FEATURES2D)
write_defines(cv_cpu_config.h "CV_CPU_BASELINE_FEATURES 0" "CV_CPU_DISPATCH_FEATURES 0")
write_defines(custom_hal.hpp)
write_defines(opencv_data_config.hpp)
file(WRITE ${GENERATED}/version_string.inc "\"\"")

# What OpenCV's own build generates for a processor with one set of instructions.
foreach(module IN LISTS modules)
  file(WRITE ${GENERATED}/opencl_kernels_${module}.hpp
    "#include <opencv2/core/ocl.hpp>\n#include <opencv2/core/opencl/ocl_defs.hpp>\n")
  file(GLOB dispatched ${SOURCE}/modules/${module}/src/*.simd.hpp)
  foreach(file IN LISTS dispatched)
    get_filename_component(name ${file} NAME_WE)
    file(WRITE ${GENERATED}/${name}.simd_declarations.hpp "#define CV_CPU_DISPATCH_MODES_ALL BASELINE\n")
  endforeach()
  include_directories(${SOURCE}/modules/${module}/include)
  install(DIRECTORY ${SOURCE}/modules/${module}/include/opencv2 DESTINATION include)
endforeach()
install(DIRECTORY ${GENERATED}/opencv2 DESTINATION include)

target_compile_definitions(library PRIVATE __OPENCV_BUILD OPENCV_DISABLE_THREAD_SUPPORT OPENCV_HAVE_FILESYSTEM_SUPPORT=0)
file(WRITE ${GENERATED}/common.h "#include <emscripten/version.h>\n")
foreach(header algorithm array atomic chrono cmath complex fstream functional iostream map memory mutex sstream string
    vector wasm_simd128.h)
  file(APPEND ${GENERATED}/common.h "#include <${header}>\n")
endforeach()
target_precompile_headers(library PRIVATE ${GENERATED}/common.h)

compile(modules/core/src cpp algorithm alloc arithm arithm.dispatch array batch_distance buffer_area channels check
  convert.dispatch convert_c convert_scale.dispatch copy count_non_zero.dispatch cuda_gpu_mat cuda_host_mem datastructs
  dxt kmeans lapack logger lut mathfuncs mathfuncs_core.dispatch matmul.dispatch matrix matrix_c matrix_decomp
  matrix_expressions matrix_iterator matrix_operations matrix_sparse matrix_transform matrix_wrap mean.dispatch
  merge.dispatch minmax norm ocl opengl parallel parallel/parallel rand softfloat split.dispatch stat.dispatch
  sum.dispatch system tables trace types umatrix utils/log* persistence*)
compile(modules/imgproc/src cpp approx box_filter.dispatch color color_hsv.dispatch color_lab color_rgb.dispatch
  color_yuv.dispatch connectedcomponents contours convhull demosaicing deriv distransform drawing filter.dispatch
  floodfill geometry hershey_fonts imgwarp median_blur.dispatch moments morph.dispatch pyramids resize rotcalipers
  samplers shapedescr smooth.dispatch sumpixels.dispatch tables templmatch thresh utils)
compile(modules/features2d/src cpp feature2d keypoint sift.dispatch)
