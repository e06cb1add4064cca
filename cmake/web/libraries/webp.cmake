include_directories(${SOURCE})
compile(src/dec c *)
compile(src/demux c demux)
compile(src/dsp c alpha_processing cpu dec dec_clip_tables filters lossless rescaler upsampling yuv)
compile(src/utils c bit_reader_utils color_cache_utils filters_utils huffman_utils quant_levels_dec_utils random_utils
  rescaler_utils thread_utils utils)
install(DIRECTORY ${SOURCE}/src/webp DESTINATION include)
