compile(. c adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h DESTINATION include)
