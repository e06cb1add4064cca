# The two WebAssembly modules. Each is a .wasm file and the .js module that starts it inside a worker.
function(web_module name exports)
  add_executable(${name} ${name}.cpp)
  list(TRANSFORM exports PREPEND _)
  list(JOIN exports , exports)
  target_link_options(${name} PRIVATE -Os --no-entry -Wno-version-check -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sEXPORTED_FUNCTIONS=_malloc,_free,${exports}
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,printErr)
endfunction()

web_module(core "add_file;ask")
target_link_libraries(core PRIVATE shardwise::binding)
tune_for_browser(core)
target_link_options(core PRIVATE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/host.js)

web_module(words "start;read_line")
target_link_libraries(words PRIVATE tesseract leptonica)
