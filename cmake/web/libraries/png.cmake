configure_file(${SOURCE}/scripts/pnglibconf.h.prebuilt ${GENERATED}/pnglibconf.h COPYONLY)
compile(. c png pngerror pngget pngmem pngpread pngread pngrio pngrtran pngrutil pngset pngtrans pngw*)
install(FILES ${SOURCE}/png.h ${SOURCE}/pngconf.h ${GENERATED}/pnglibconf.h DESTINATION include)
