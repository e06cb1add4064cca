# Without any picture format: Tesseract is handed pixels.
write_defines(endianness.h L_LITTLE_ENDIAN)
write_defines(config_auto.h "HAVE_FMEMOPEN 1")
target_compile_definitions(library PRIVATE HAVE_CONFIG_H NO_CONSOLE_IO)
target_compile_options(library PRIVATE -O1)
compile(src c *)
install(DIRECTORY ${SOURCE}/src/ ${GENERATED}/ DESTINATION include/leptonica FILES_MATCHING PATTERN *.h)
