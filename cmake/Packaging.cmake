include(GNUInstallDirs)

install(TARGETS shardwise)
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
