write_defines(jconfig.h "JPEG_LIB_VERSION 62" "LIBJPEG_TURBO_VERSION 2.1.5" "LIBJPEG_TURBO_VERSION_NUMBER 2001005"
  "D_ARITH_CODING_SUPPORTED 1" "MEM_SRCDST_SUPPORTED 1" "BITS_IN_JSAMPLE 8")
write_defines(jconfigint.h "BUILD \"\"" "INLINE inline __attribute__((always_inline))" THREAD_LOCAL
  "PACKAGE_NAME \"libjpeg-turbo\"" "VERSION \"2.1.5\"" "SIZEOF_SIZE_T 4" HAVE_BUILTIN_CTZL FALLTHROUGH)
configure_file(${SOURCE}/jversion.h.in ${GENERATED}/jversion.h)
compile(. c jaricom jcapi* jccoefct jccolor jcdctmgr jchuff jcinit jcmainct jcmarker jcmaster jcomapi jcparam jcphuff
  jcprepct jcsample jdapi* jdarith jdata* jdcoefct jdcolor jddctmgr jdhuff jdicc jdinput jdmainct jdmarker jdmaster
  jdmerge jdphuff jdpostct jdsample jerror jfdct* jidct* jmemmgr jmemnobs jquant* jsimd_none jutils)
install(FILES ${SOURCE}/jpeglib.h ${SOURCE}/jmorecfg.h ${SOURCE}/jerror.h ${GENERATED}/jconfig.h DESTINATION include)
