pkg_check_modules(leptonica REQUIRED lept) # for its header: see ocr/late_library.h
shardwise_folder(report USES benchmark ingest LINKS ${CMAKE_DL_LIBS})
