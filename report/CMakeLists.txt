pkg_check_modules(leptonica REQUIRED IMPORTED_TARGET lept) # for base64
shardwise_folder(report USES benchmark ingest LINKS PkgConfig::leptonica)
