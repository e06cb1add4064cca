target_compile_definitions(library PRIVATE Z_HAVE_UNISTD_H)
compile(. c adler32 compress crc32 deflate gz* inffast inflate inftrees trees uncompr zutil)
install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h DESTINATION include)
