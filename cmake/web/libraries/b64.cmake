include_directories(${SOURCE}/include)
compile(src c cencode)
install(DIRECTORY ${SOURCE}/include/b64 DESTINATION include)
