# The browser's build ends here, with core.js and core.wasm. tools/build-web makes it.
add_executable(core $<TARGET_OBJECTS:fourcheck_wasm>)
target_link_libraries(core PRIVATE fourcheck_web)
# conda-forge's Binaryen is too old for its Emscripten, and only a link at -O2 or more needs it.
target_link_options(core PRIVATE -O1 -fwasm-exceptions --no-entry
  --js-library=${PROJECT_SOURCE_DIR}/src/wasm/imports.js
  -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sEXPORTED_FUNCTIONS=_fourcheck_inbox,_fourcheck_answer -sEXPORTED_RUNTIME_METHODS=HEAPU8)
file(WRITE ${PROJECT_BINARY_DIR}/version ${PROJECT_VERSION})
