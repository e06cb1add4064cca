include_directories(${SOURCE}/include)
compile(src cc format)
install(DIRECTORY ${SOURCE}/include/fmt DESTINATION include)
