include(GNUInstallDirs)

install(TARGETS shardwise)
# The program needs a newer standard library than Debian's, so it brings its compiler's.
set(private_libraries ${CMAKE_INSTALL_LIBDIR}/shardwise)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
  OUTPUT_VARIABLE standard_library OUTPUT_STRIP_TRAILING_WHITESPACE)
file(REAL_PATH ${standard_library} standard_library)
install(FILES ${standard_library} DESTINATION ${private_libraries} RENAME libstdc++.so.6)
set_target_properties(shardwise PROPERTIES INSTALL_RPATH $ORIGIN/../${private_libraries})
install(DIRECTORY fixtures/demo fixtures/accounts fixtures/battles DESTINATION ${CMAKE_INSTALL_DATADIR}/shardwise)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Shardwise authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Reads a player's screenshots, simulates battles, and ranks which heroes to\nspend shards on. Not an official tool.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so the scan of libraries cannot find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libheif1, liblept5, libtesseract5, tesseract-ocr-eng")
include(CPack)
