# The outside libraries of the native build. cmake/web/Libraries.cmake gives the same targets for the browser.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(OpenCV REQUIRED COMPONENTS core imgproc features2d)
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET libpng libjpeg libwebp libwebpdemux libhwy libexif lcms2)
pkg_check_modules(late REQUIRED tesseract>=5 libheif) # for their headers: see support/late_library.h
add_link_options(-Wl,--as-needed)
